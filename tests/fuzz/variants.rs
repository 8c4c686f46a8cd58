//! No text may make the puzzle readers panic or hang, nor what they read make the check or the search.
#![no_main]

use valid_sudoku::variant::{
    Analysis, Options, Style, SvgOptions, analyze, format_puzzle, parse_puzzle, to_svg, validate,
};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    check(text);
    // Few mutations of a whole puzzle reach its prose, so the text is tried as prose too.
    let prose = String::from_utf8_lossy(text).replace(['"', '\\'], "");
    check(format!(r#"{{"cells":[[{{}},,,],[,,,],[,,,],[,,,]],"rules":"{prose}"}}"#).as_bytes());
});

fn check(text: &[u8]) {
    let Ok(parsed) = parse_puzzle(text, Options::default()) else { return };
    let puzzle = &parsed.puzzle;
    validate(puzzle, parsed.attempt.as_deref()).expect("the attempt suits the puzzle");
    validate(puzzle, parsed.solution.as_deref()).expect("the solution suits the puzzle");
    to_svg(puzzle, SvgOptions::default()).expect("any puzzle can be drawn");
    let mut looks = 0;
    let is_late = &mut || {
        looks += 1;
        looks > 3
    };
    if let Ok(Analysis::Unique(solution) | Analysis::Multiple([solution, _])) =
        analyze(puzzle, None, is_late)
    {
        assert!(validate(puzzle, Some(&solution)).is_ok_and(|report| report.is_solved()));
    }
    for style in [Style::Json, Style::Fpuzzles, Style::Line, Style::Rows] {
        let Ok(written) = format_puzzle(puzzle, style) else { continue };
        let again =
            parse_puzzle(&written, Options::default()).expect("what is written can be read").puzzle;
        assert_eq!(again.givens(), puzzle.givens());
        assert!(style != Style::Json || again == *puzzle);
    }
}
