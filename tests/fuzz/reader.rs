//! No text may make the reader panic or hang, nor read differently in chunks.
#![no_main]

use valid_sudoku::text::{Reader, parse, parse_all};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let whole = parse_all(text).expect("the text is small");
    assert!(whole.iter().all(|entry| entry.err().is_none_or(|error| error.line.is_some())));
    assert_eq!(parse(text).is_ok(), matches!(whole[..], [Ok(_)]));

    let mut reader = Reader::default();
    for chunk in text.chunks(1 + text.len() % 13) {
        reader.push(chunk).expect("no line is long");
    }
    reader.finish().expect("no line is long");
    assert_eq!(reader.take_entries(), whole);
});
