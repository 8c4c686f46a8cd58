use crate::{check, oracle, samples};
use fastrand::Rng;
use valid_sudoku::{LineValidator, validate_many};

fn assert_judged_by_line(text: &[u8]) {
    assert_eq!(validate_many(text), oracle::verdicts_by_line(text), "{}", text.escape_ascii());
}

/// Lines that are not boards, some of which are as long as one.
fn odd_lines() -> Vec<String> {
    let dots = |count| ".".repeat(count);
    let halves = format!("{}\n{}", dots(40), dots(40));
    let lookalikes =
        [format!("#{}", dots(80)), " ".repeat(81), "\n".repeat(81), dots(80) + "\r", halves];
    let others = [dots(80), dots(82), dots(500), "x".repeat(81), String::new(), "\u{feff}".into()];
    lookalikes.into_iter().chain(others).chain(["1".repeat(81), samples::SOLVED.into()]).collect()
}

#[check]
fn an_odd_line_is_found_in_every_lane() {
    for end in ["\n", "\r\n"] {
        for odd in odd_lines() {
            for lane in 0..33 {
                let mut lines = vec![samples::PUZZLE; 34];
                lines[lane] = &odd;
                assert_judged_by_line(lines.join(end).as_bytes());
            }
        }
    }
}

#[check]
fn every_tail_length_is_judged_with_or_without_a_last_line_end() {
    let mut rng = Rng::with_seed(3);
    for end in [&b"\n"[..], b"\r\n"] {
        for count in 0..50 {
            let text = (0..count)
                .map(|_| samples::any_board(&mut rng).to_vec())
                .collect::<Vec<_>>()
                .join(end);
            assert_eq!(validate_many(&text).len(), count);
            assert_judged_by_line(&text);
            assert_judged_by_line(&[b"\xef\xbb\xbf", &text[..], end].concat());
        }
    }
}

#[check]
fn chunks_may_break_anywhere() {
    let mut rng = Rng::with_seed(4);
    let odd = odd_lines();
    for _ in 0..300 {
        let mut text = if rng.bool() { b"\xef\xbb\xbf".to_vec() } else { Vec::new() };
        for _ in 0..rng.usize(..80) {
            match rng.u8(..30) {
                0 => text.extend(odd[rng.usize(..odd.len())].bytes()),
                _ => text.extend(samples::any_bytes(&mut rng)),
            }
            text.extend(if rng.u8(..40) == 0 { &b"\r\n"[..] } else { b"\n" });
        }
        let (mut validator, mut verdicts) = (LineValidator::new(), Vec::new());
        for chunk in text.chunks([1, 2, 81, 83, 1500, 4000][rng.usize(..6)]) {
            validator.push(chunk, |some| verdicts.extend_from_slice(some));
        }
        verdicts.extend(validator.finish());
        assert_eq!(verdicts, oracle::verdicts_by_line(&text));
    }
}
