//! Every way of judging a board, against the oracle.

use crate::{check, oracle, samples};
use fastrand::Rng;
use valid_sudoku::{Verdict, is_valid, methods, scalar_verdict, validate_many, verdict};

fn assert_all_say(cases: &[([u8; 81], Verdict)]) {
    for (flat, expected) in cases {
        let shown = flat.escape_ascii();
        assert_eq!(scalar_verdict(flat), *expected, "scalar: {shown}");
        assert_eq!(verdict(flat), *expected, "this target's kernel: {shown}");
        for (name, method) in methods::ALL {
            assert_eq!(method(flat), expected.is_valid(), "{name}: {shown}");
        }
    }
    let text: Vec<u8> =
        cases.iter().flat_map(|(flat, _)| flat.iter().chain(b"\n")).copied().collect();
    assert_eq!(validate_many(&text), oracle::verdicts_by_line(&text));
}

fn assert_all_agree_with_oracle(boards: impl Iterator<Item = [u8; 81]>) {
    assert_all_say(&boards.map(|flat| (flat, oracle::verdict(&flat))).collect::<Vec<_>>());
}

#[cfg(target_arch = "wasm32")]
const _: () = assert!(cfg!(target_feature = "simd128"), "these tests must reach the SIMD kernels");

#[check]
fn exactly_the_810_pairs_that_share_a_unit_conflict() {
    for digit in b'1'..=b'9' {
        let pairs = (0..81).flat_map(|a| (0..a).map(move |b| (a, b)));
        let cases: Vec<_> = pairs
            .map(|(a, b)| {
                let mut flat = [b'.'; 81];
                (flat[a], flat[b]) = (digit, digit);
                (flat, if oracle::share_a_unit(a, b) { Verdict::Conflict } else { Verdict::Valid })
            })
            .collect();
        assert_eq!(cases.iter().filter(|(_, verdict)| *verdict == Verdict::Conflict).count(), 810);
        assert_all_say(&cases);
    }
}

#[check]
fn random_boards_get_the_oracles_verdict() {
    let mut rng = Rng::with_seed(1);
    assert_all_agree_with_oracle((0..10_000).map(|_| samples::any_bytes(&mut rng)));
}

#[check]
fn every_byte_is_judged_in_every_cell() {
    assert_all_agree_with_oracle((0..=255).flat_map(|byte| {
        (0..81).map(move |cell| {
            let mut flat = [b'.'; 81];
            flat[cell] = byte;
            flat
        })
    }));
}

#[check]
fn no_number_of_repeats_overflows_into_looking_valid() {
    assert_all_agree_with_oracle((b'1'..=b'9').flat_map(|digit| {
        (1..=81).flat_map(move |count| {
            let fill = |place: usize| if place < count { digit } else { b'.' };
            [std::array::from_fn(fill), std::array::from_fn(|cell| fill(cell % 9 * 9 + cell / 9))]
        })
    }));
}

#[check]
fn units_that_sum_to_45_can_still_repeat_digits() {
    let mut rng = Rng::with_seed(2);
    let mut cases = vec![([b'5'; 81], Verdict::Conflict)];
    while cases.len() < 500 {
        // Opposite changes at the corners of a rectangle within one band leave every sum alone.
        let mut flat = samples::solved(&mut rng);
        let (top, left) = (rng.usize(..3) * 27, rng.usize(..8));
        let right = rng.usize(left + 1..9);
        for (cell, change) in [(left, 1), (right, -1), (9 + left, -1), (9 + right, 1)] {
            flat[top + cell] = flat[top + cell].wrapping_add_signed(change);
        }
        if oracle::verdict(&flat) == Verdict::Conflict {
            cases.push((flat, Verdict::Conflict));
        }
    }
    for (flat, _) in &cases {
        for unit_of in [oracle::row, oracle::column, oracle::square] {
            let mut sums = [0; 9];
            (0..81).for_each(|cell| sums[unit_of(cell)] += flat[cell] - b'0');
            assert_eq!(sums, [45; 9]);
        }
    }
    assert_all_say(&cases);
}

#[check]
fn other_lengths_are_not_valid() {
    for length in [0, 9, 80, 82, 162] {
        let flat = vec![b'.'; length];
        assert!(!is_valid(&flat));
        assert!(methods::ALL.iter().all(|(_, method)| !method(&flat)));
    }
}
