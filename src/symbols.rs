//! Which characters and words stand for cells.

/// What every character without an ASCII equivalent folds to. It counts as a letter.
pub const FOREIGN: u8 = 0x80;
/// What a control character folds to, and one that only a wrong encoding gives.
pub const GARBLED: u8 = 0;
/// What bytes that are not UTF-8 fold to. They may be a letter of another encoding, and so a mere word.
pub const UNDECODED: u8 = 1;

/// The ASCII that a character stands for, and how many times: 0 for invisible ones.
pub fn fold(character: char) -> (u8, usize) {
    let code = u32::from(character);
    let ascii = match character {
        '\0'..'\t' => GARBLED,
        '\t'..='\u{7f}' => code as u8,
        '！'..='～' => (code - 0xfee0) as u8,
        // Arabic-Indic and Persian digits.
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => b'0' + (code & 0xf) as u8,
        '…' => return (b'.', 3),
        '·' | '•' | '․' | '‧' | '∘' | '∙' | '⋅' | '・' | '･' | '。' | '◦' | '○' | '●' | '◯' => {
            b'.'
        }
        '■'..='▫' | '◻'..='◾' | '☐' | '⬛'..='⬞' => b'.',
        '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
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
        '\u{fffd}' => UNDECODED,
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

/// Whether the word is in a list of words, in any case.
pub fn is_one_of(word: &[u8], list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|listed| word.eq_ignore_ascii_case(listed))
}

/// Whether one text has another in it.
pub fn contains(text: &[u8], part: &str) -> bool {
    text.windows(part.len()).any(|window| window == part.as_bytes())
}

/// How many bytes at the start pass the test.
pub fn run_length(text: &[u8], test: impl Fn(u8) -> bool) -> usize {
    text.iter().take_while(|&&byte| test(byte)).count()
}
