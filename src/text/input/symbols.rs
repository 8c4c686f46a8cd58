//! Which characters and words stand for cells.

/// What every character without an ASCII equivalent folds to. It counts as a letter.
pub const FOREIGN: u8 = 0x80;
/// The mark of a cell that was left empty, with no symbol written for it.
pub const UNWRITTEN: u8 = b' ';
/// The mark of an item that is missing from an array, as in `[5,,7]`.
pub const HOLE: u8 = b',';
/// The mark of an empty string in an array.
pub const EMPTY_ITEM: u8 = b'"';
/// What a character folds to that only a wrong encoding gives.
pub const GARBLED: u8 = 0;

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
        '\u{fffd}' => GARBLED,
        // Two digits or dots of UTF-8, read as UTF-16. Kana and Hangul lie between the ranges.
        '\u{2e2e}'..='\u{2e39}' | '\u{322e}'..='\u{3939}' if matches!(code as u8, b'.'..=b'9') => {
            GARBLED
        }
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

pub const fn is_garbled(byte: u8) -> bool {
    byte < b'\t'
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
            b' ' | b'\t'
                | b'\n'
                | b'\x0c'
                | b'\x1a'
                | b','
                | b';'
                | b'/'
                | b'\\'
                | b'"'
                | b'\''
                | b'`'
        )
        || matches!(byte, b'(' | b')' | b'{' | b'}' | b'<' | b'>')
}

/// The cell that a whole field stands for: a symbol, `5.0`, `5E+00`, `-1`, `None` and the like.
pub fn value(field: &[u8]) -> Option<u8> {
    let is_zero = |rest: &[u8]| {
        let mut parts = rest.splitn(2, |byte| byte | 0x20 == b'e');
        matches!(parts.next(), Some([] | [b'.' | b',', ..]))
            && digits(rest) == super::scan::count(rest, |byte| byte == b'0')
            && !rest.ends_with(b",")
            && rest.iter().skip(1).all(|byte| b"0eE+".contains(byte))
            && parts.next().is_none_or(|exponent| exponent.ends_with(b"0"))
    };
    match unquote(field) {
        [] => Some(UNWRITTEN),
        &[symbol] => is_cell(symbol).then_some(symbol),
        [digit @ b'0'..=b'9', rest @ ..] => is_zero(rest).then_some(*digit),
        [b'-', b'1', rest @ ..] => is_zero(rest).then_some(b'0'),
        word => is_one_of(word, "null none nil nan na undefined").then_some(b'0'),
    }
}

/// Whether the word is in a list of words, in any case.
pub fn is_one_of(word: &[u8], list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|listed| word.eq_ignore_ascii_case(listed))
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
