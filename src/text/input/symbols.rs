//! Which characters and words stand for cells.

/// What every character without an ASCII equivalent folds to. It counts as a letter.
pub const FOREIGN: u8 = 0x80;
/// The mark of a cell that was left empty, with no symbol written for it.
pub const UNWRITTEN: u8 = b' ';

/// The ASCII that a character stands for, and how many times: 0 for invisible ones.
pub fn fold(character: char) -> (u8, usize) {
    let code = u32::from(character);
    let ascii = match character {
        '\0'..='\u{7f}' => code as u8,
        '！'..='～' => (code - 0xfee0) as u8,
        // Arabic-Indic and Persian digits.
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => b'0' + (code & 0xf) as u8,
        '…' => return (b'.', 3),
        '·' | '•' | '․' | '‧' | '∘' | '∙' | '⋅' | '・' | '･' | '。' | '◦' | '○' | '●' | '◯' => {
            b'.'
        }
        '■'..='▫' | '◻'..='◾' | '☐' | '⬛'..='⬞' => b'.',
        '×' => b'x',
        '‐'..='―' | '−' => b'-',
        '‘' | '’' => b'\'',
        '“' | '”' => b'"',
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '¦' => b'|',
        '─'..='╿' => b'+',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => b' ',
        '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{20e3}'
        | '\u{fe0f}'
        | '\u{feff}' => return (b' ', 0),
        _ => FOREIGN,
    };
    (ascii, 1)
}

/// A digit, or a symbol for an empty cell.
pub const fn is_cell(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'.' | b'_' | b'-' | b'*' | b'x' | b'X')
}

pub const fn is_letter(byte: u8) -> bool {
    (byte.is_ascii_alphabetic() || byte == FOREIGN) && !is_cell(byte)
}

/// What frames a box or a cell within a row.
pub const fn is_bar(byte: u8) -> bool {
    matches!(byte, b'|' | b'!' | b':' | b'[' | b']')
}

/// What may stand between cells.
pub const fn is_separator(byte: u8) -> bool {
    is_bar(byte)
        || matches!(
            byte,
            b' ' | b'\t' | b'\x0c' | b'\x1a' | b',' | b';' | b'/' | b'\\' | b'"' | b'\'' | b'`'
        )
        || matches!(byte, b'(' | b')' | b'{' | b'}' | b'<' | b'>')
}

/// The cell that a whole field stands for: a symbol, `5.0`, `5.0e+00`, `None` and the like.
pub fn value(field: &[u8]) -> Option<u8> {
    const NOTHINGS: [&str; 6] = ["null", "none", "nil", "nan", "na", "undefined"];
    match unquote(field) {
        [] => Some(UNWRITTEN),
        &[symbol] => is_cell(symbol).then_some(symbol),
        [digit @ b'0'..=b'9', b'.', fraction @ ..] => {
            let fraction = fraction
                .strip_suffix(b"e+00")
                .or(fraction.strip_suffix(b"E+00"))
                .unwrap_or(fraction);
            fraction.iter().all(|&byte| byte == b'0').then_some(*digit)
        }
        word => NOTHINGS
            .iter()
            .any(|nothing| word.eq_ignore_ascii_case(nothing.as_bytes()))
            .then_some(b'0'),
    }
}

/// A field without its padding and its quotes.
pub fn unquote(field: &[u8]) -> &[u8] {
    match field.trim_ascii() {
        [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] => inner.trim_ascii(),
        // Bold, in Markdown.
        bold @ [b'*', b'*', b'0'..=b'9' | b'A'..=b'I', b'*', b'*'] => &bold[2..3],
        bare => bare,
    }
}

/// Whether every byte is a cell.
pub fn all_cells(bytes: &[u8]) -> bool {
    super::scan::position(bytes, &mut |byte| !is_cell(byte)).is_none()
}

/// How many digits there are, zeros included.
pub fn digits(bytes: &[u8]) -> usize {
    super::scan::count(bytes, |byte| byte.is_ascii_digit())
}

/// How many cells there are.
pub fn cells(bytes: &[u8]) -> usize {
    super::scan::count(bytes, is_cell)
}
