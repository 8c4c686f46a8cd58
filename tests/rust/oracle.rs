//! The rules written as naively as possible, sharing nothing with the crate.

use valid_sudoku::Verdict;

pub fn row(cell: usize) -> usize {
    cell / 9
}

pub fn column(cell: usize) -> usize {
    cell % 9
}

pub fn square(cell: usize) -> usize {
    row(cell) / 3 * 3 + column(cell) / 3
}

pub fn share_a_unit(a: usize, b: usize) -> bool {
    a != b && (row(a) == row(b) || column(a) == column(b) || square(a) == square(b))
}

pub fn is_digit(byte: u8) -> bool {
    b"123456789".contains(&byte)
}

pub fn conflict_cells(flat: &[u8]) -> Vec<usize> {
    let clashes = |a: usize| (0..81).any(|b| flat[a] == flat[b] && share_a_unit(a, b));
    (0..81).filter(|&cell| is_digit(flat[cell]) && clashes(cell)).collect()
}

pub fn verdict(flat: &[u8]) -> Verdict {
    if flat.len() != 81 || !flat.iter().all(|byte| b".0123456789".contains(byte)) {
        Verdict::Malformed
    } else if !conflict_cells(flat).is_empty() {
        Verdict::Conflict
    } else if flat.iter().all(|&byte| is_digit(byte)) {
        Verdict::Solved
    } else {
        Verdict::Valid
    }
}

pub fn verdicts_by_line(text: &[u8]) -> Vec<Verdict> {
    let text = text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(text);
    let lines = text.split_inclusive(|&byte| byte == b'\n').map(|line| {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let skipped = line.starts_with(b"#") || line.iter().all(|byte| b" \t\r".contains(byte));
        if skipped { Verdict::Skipped } else { verdict(line) }
    });
    lines.collect()
}

/// Exact cover by brute force. It branches on the place of a digit as well as on the digit of a
/// cell, without which the sparse boards of an explanation would take it hours.
pub fn has_solution(flat: &[u8; 81]) -> bool {
    fn needs(option: usize) -> [usize; 4] {
        let (cell, digit) = (option / 9, option % 9);
        [
            cell,
            81 + row(cell) * 9 + digit,
            162 + column(cell) * 9 + digit,
            243 + square(cell) * 9 + digit,
        ]
    }
    fn cover(options: &[usize], met: [bool; 324]) -> bool {
        let mut counts = [0; 324];
        options.iter().flat_map(|&option| needs(option)).for_each(|need| counts[need] += 1);
        let Some(need) = (0..324).filter(|&need| !met[need]).min_by_key(|&need| counts[need])
        else {
            return true;
        };
        options.iter().map(|&option| needs(option)).filter(|taken| taken.contains(&need)).any(
            |taken| {
                let mut met = met;
                taken.iter().for_each(|&need| met[need] = true);
                let rest: Vec<_> = options
                    .iter()
                    .copied()
                    .filter(|&option| needs(option).iter().all(|&need| !met[need]))
                    .collect();
                cover(&rest, met)
            },
        )
    }
    let allows = |&option: &usize| {
        !is_digit(flat[option / 9]) || usize::from(flat[option / 9] - b'1') == option % 9
    };
    cover(&(0..729).filter(allows).collect::<Vec<_>>(), [false; 324])
}
