//! A solver that shares nothing with the crate's.

/// Plain backtracking on the cell with the fewest candidates.
pub fn naive_count(flat: &mut [u8; 81], limit: usize) -> usize {
    let mut used = [[0_u16; 9]; 3];
    let units =
        |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3].into_iter().enumerate();
    for cell in (0..81).filter(|&cell| flat[cell] != b'.') {
        for (kind, unit) in units(cell) {
            let bit = 1 << (flat[cell] - b'1');
            if used[kind][unit] & bit != 0 {
                return 0;
            }
            used[kind][unit] |= bit;
        }
    }
    let free = |cell| units(cell).fold(0x1ff_u16, |free, (kind, unit)| free & !used[kind][unit]);
    let empty = (0..81).filter(|&cell| flat[cell] == b'.');
    let Some(cell) = empty.min_by_key(|&cell| free(cell).count_ones()) else { return 1 };
    let mut count = 0;
    for digit in (0..9).filter(|digit| free(cell) >> digit & 1 != 0) {
        if count < limit {
            flat[cell] = b'1' + digit;
            count += naive_count(flat, limit - count);
        }
    }
    flat[cell] = b'.';
    count
}
