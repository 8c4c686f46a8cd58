//! No text may make the checker panic or hang, nor check differently in chunks, nor pass a variant as classic.
#![no_main]

use valid_sudoku::batch::{Checked, Checker, Options, Standing};

fn check(text: &[u8], chunk_size: usize, variants: bool) -> Vec<Checked> {
    let mut options = Options::default();
    options.variants = variants;
    let mut checker = Checker::new(options);
    checker.rules_only = true;
    for chunk in text.chunks(chunk_size) {
        checker.push(chunk).expect("no line is long");
    }
    checker.finish().expect("no line is long");
    checker.take_checked()
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let whole = check(text, usize::MAX, true);
    assert_eq!(check(text, 1 + text.len() % 13, true), whole);

    let classic = check(text, usize::MAX, false);
    assert!(
        classic
            .iter()
            .all(|checked| checked.standing == Standing::Faulty || checked.board.is_some())
    );
});
