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
