//! What holds for every file, tested on generated files of every container.

use super::{Checked, Checker, Options, PuzzleVerdict, Standing};
use alloc::{format, string::String, vec::Vec};
use fastrand::Rng;

const SIZES: [usize; 4] = [4, 6, 9, 16];
const ROUNDS: u64 = 12;

/// A puzzle and its solution, as rows of symbols.
#[derive(Clone)]
struct Pair {
    puzzle: Vec<String>,
    solution: Vec<String>,
}

/// One row and one column are empty, so there is surely one solution.
fn pair(size: usize, rng: &mut Rng) -> Pair {
    let height = (1..=size.isqrt()).rfind(|&side| size.is_multiple_of(side)).unwrap();
    let mut symbols: Vec<char> = "123456789ABCDEFG".chars().take(size).collect();
    rng.shuffle(&mut symbols);
    let cell = |row: usize, column| {
        symbols[(row % height * (size / height) + row / height + column) % size]
    };
    let empty = [rng.usize(..size), rng.usize(..size)];
    let given =
        |row, column| if row == empty[0] || column == empty[1] { '.' } else { cell(row, column) };
    let rows = |symbol: &dyn Fn(usize, usize) -> char| {
        (0..size).map(|row| (0..size).map(|column| symbol(row, column)).collect()).collect()
    };
    Pair { puzzle: rows(&given), solution: rows(&cell) }
}

/// Every third has two rows of its solution swapped.
fn pairs(size: usize, seed: u64) -> Vec<Pair> {
    let mut rng = Rng::with_seed(seed);
    let count = 5 + seed as usize % 5;
    let mut pairs: Vec<_> = (0..count).map(|_| pair(size, &mut rng)).collect();
    pairs.iter_mut().skip(1).step_by(3).for_each(|pair| pair.solution.swap(0, size - 1));
    pairs
}

fn expected(count: usize) -> Vec<Standing> {
    (0..count)
        .map(|place| if place % 3 == 1 { Standing::Faulty } else { Standing::Sound })
        .collect()
}

/// The names of the puzzle's field and of the solution's, and some words to stand near them.
type Naming = [&'static str; 3];
type Container = fn(&[Pair], Naming) -> String;

const USUAL: Naming = ["puzzle", "solution", "easy"];

fn each(pairs: &[Pair], between: &str, write: impl Fn(usize, &Pair) -> String) -> String {
    pairs.iter().enumerate().map(|(id, pair)| write(id, pair)).collect::<Vec<_>>().join(between)
}

fn spaced(rows: &[String], line_end: &str) -> String {
    let row = |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(" ");
    rows.iter().map(row).collect::<Vec<_>>().join(line_end)
}

fn array(rows: &[String]) -> String {
    let row = |row: &String| format!("{:?}", row.chars().map(String::from).collect::<Vec<_>>());
    format!("[{}]", rows.iter().map(row).collect::<Vec<_>>().join(","))
}

fn objects(
    pairs: &[Pair],
    between: &str,
    [puzzle, solution, words]: Naming,
    write: fn(&[String]) -> String,
) -> String {
    each(pairs, between, |id, pair| {
        let grids = [write(&pair.puzzle), write(&pair.solution)];
        format!(
            r#"{{"id": {id}, "note": "{words}", "{puzzle}": {}, "{solution}": {}}}"#,
            grids[0], grids[1]
        )
    })
}

fn quoted(rows: &[String]) -> String {
    format!("\"{}\"", rows.concat())
}

const CONTAINERS: [(&str, Container); 13] = [
    ("rows in a list", |pairs, [.., words]| {
        let row = |id, pair: &Pair| {
            format!("[{id}, {}, \"{words}\", {}]", quoted(&pair.puzzle), array(&pair.solution))
        };
        format!("{{\"data\": [{}]}}", each(pairs, ",\n", row))
    }),
    ("one list below the other", |pairs, [puzzle, solution, _]| {
        let puzzles = each(pairs, "\n", |_, pair| pair.puzzle.concat());
        format!(
            "{puzzle}:\n{puzzles}\n\n{solution}:\n{}",
            each(pairs, "\n", |_, pair| pair.solution.concat())
        )
    }),
    ("CSV", |pairs, [puzzle, solution, words]| {
        let row = |id, pair: &Pair| {
            format!("{id},{},{words},{}", pair.puzzle.concat(), pair.solution.concat())
        };
        format!("id,{puzzle},note,{solution}\n{}", each(pairs, "\n", row))
    }),
    ("TSV without a header", |pairs, [.., words]| {
        each(pairs, "\r\n", |_, pair| {
            format!("{}\t{words}\t{}", pair.solution.concat(), pair.puzzle.concat())
        })
    }),
    ("CSV of rows", |pairs, [puzzle, solution, _]| {
        let row = |id, pair: &Pair| {
            format!("{id};\"{}\";\"{}\"", spaced(&pair.puzzle, "\n"), spaced(&pair.solution, "\n"))
        };
        format!("id;{puzzle};{solution}\n{}", each(pairs, "\n", row))
    }),
    ("JSON Lines", |pairs, naming| objects(pairs, "\n", naming, quoted)),
    ("JSON Lines of arrays", |pairs, naming| objects(pairs, "\n", naming, array)),
    ("a list", |pairs, naming| format!("[\n  {}\n]", objects(pairs, ",\n  ", naming, quoted))),
    ("a list in wrappers", |pairs, naming| {
        format!(
            r#"{{"variant": "classic", "sets": {{"all": [{}]}}}}"#,
            objects(pairs, ",", naming, array)
        )
    }),
    ("lists side by side", |pairs, [puzzle, solution, _]| {
        let puzzles = each(pairs, ",\n", |_, pair| quoted(&pair.puzzle));
        format!(
            "{{\"{puzzle}\": [{puzzles}], \"{solution}\": [{}]}}",
            each(pairs, ",\n", |_, pair| quoted(&pair.solution))
        )
    }),
    ("XML", |pairs, [puzzle, solution, words]| {
        let game = |_, pair: &Pair| {
            format!(
                "<game by=\"{words}\" {puzzle}={} {solution}={}/>",
                quoted(&pair.puzzle),
                quoted(&pair.solution)
            )
        };
        format!("<games>\n{}\n</games>", each(pairs, "\n", game))
    }),
    ("lines", |pairs, [.., words]| {
        each(pairs, "\n", |_, pair| {
            format!("{} {} {words}", pair.puzzle.concat(), pair.solution.concat())
        })
    }),
    ("turns", |pairs, [puzzle, solution, words]| {
        each(pairs, "\n\n", |_, pair| {
            format!(
                "{words}\n{puzzle}:\n{}\n{solution}:\n{}",
                spaced(&pair.puzzle, "\n"),
                pair.solution.join("\n")
            )
        })
    }),
];

fn check_with(text: &str, options: Options, chunk: usize) -> Vec<Checked> {
    let mut checker = Checker::new(Options { variants: true, ..options });
    text.as_bytes().chunks(chunk).for_each(|chunk| checker.push(chunk).unwrap());
    checker.finish().unwrap();
    checker.take_checked()
}

fn standings(text: &str) -> Vec<Standing> {
    check_with(text, Options::default(), usize::MAX)
        .iter()
        .map(|checked| checked.standing)
        .collect()
}

fn for_each_file(mut test: impl FnMut(Container, Vec<Pair>, &mut Rng, &str)) {
    for (name, container) in CONTAINERS {
        for seed in 0..ROUNDS {
            let size = SIZES[seed as usize % SIZES.len()];
            test(
                container,
                pairs(size, seed),
                &mut Rng::with_seed(seed),
                &format!("{name}, seed {seed}"),
            );
        }
    }
}

#[test]
fn each_grid_is_checked_wherever_the_chunks_break() {
    for_each_file(|write, pairs, rng, name| {
        let text = write(&pairs, USUAL);
        let all = check_with(&text, Options::default(), usize::MAX);
        let is_read = |checked: &Checked| {
            checked.puzzle_verdict == PuzzleVerdict::Unique && checked.score.is_some()
        };
        assert!(all.len() == pairs.len() && all.iter().all(is_read), "{name}\n{text}");
        assert_eq!(check_with(&text, Options::default(), rng.usize(1..200)), all, "{name}");
    });
}

#[test]
fn every_size_gives_the_same_counts() {
    for (name, write) in CONTAINERS {
        for size in SIZES {
            let pairs = pairs(size, 3);
            assert_eq!(standings(&write(&pairs, USUAL)), expected(pairs.len()), "{name} at {size}");
        }
    }
}

#[test]
fn other_names_and_words_change_no_standing() {
    let namings = [
        ["a", "b", "Knight"],
        ["quiz", "sol", "Killer sudoku"],
        ["raetsel", "result", "thermo"],
        ["clues", "expected", "x"],
    ];
    for_each_file(|write, pairs, rng, name| {
        let text = write(&pairs, rng.choice(namings).unwrap());
        assert_eq!(standings(&text), expected(pairs.len()), "{name}\n{text}");
    });
}

#[test]
fn copying_fields_changes_no_verdict() {
    for_each_file(|write, pairs, _, name| {
        let text = write(&pairs, ["quiz", "sol", "easy"]);
        let fields = ["id", "sol", "quiz", "nothing.0"].map(String::from).into();
        let mut copied = check_with(&text, Options { fields, ..Options::default() }, usize::MAX);
        copied.iter_mut().for_each(|checked| checked.fields.clear());
        assert_eq!(copied, check_with(&text, Options::default(), usize::MAX), "{name}");
    });
}

#[test]
fn damage_to_one_record_is_its_fault_alone() {
    let damages: [fn(&mut Vec<String>); 4] = [
        |rows| _ = rows[1].pop(),
        |rows| rows[2].push('3'),
        |rows| rows[1].replace_range(1..2, "q"),
        |rows| _ = rows.remove(2),
    ];
    for_each_file(|write, pairs, rng, name| {
        for damage in damages {
            let (mut damaged, place) = (pairs.clone(), rng.usize(..pairs.len()));
            let Pair { puzzle, solution } = &mut damaged[place];
            damage(if rng.bool() { puzzle } else { solution });
            let (text, mut expected) = (write(&damaged, USUAL), expected(pairs.len()));
            expected[place] = Standing::Faulty;
            assert_eq!(standings(&text), expected, "{name}, record {place}\n{text}");
        }
    });
}

#[test]
fn hostile_records_are_read_or_refused() {
    let puzzle = pair(4, &mut Rng::with_seed(1)).puzzle.concat();
    let keys: String = (0..60_000).map(|key| format!("\"k{key}\":1,")).collect();
    let texts = [
        format!(r#"{{"puzzle":"{puzzle}","response":"{}"}}"#, "</think>".repeat(25_000)),
        format!(r#"{{{keys}"puzzle":"{puzzle}","response":null}}"#),
        format!("{{\"puzzle\":\"{puzzle}\",\"response\":\"{}\"}}", "x".repeat(2 << 20)),
    ];
    for text in texts {
        let next = format!("{text}\n{{\"puzzle\":\"{puzzle}\"}}");
        let options = Options {
            puzzle_field: Some("puzzle".into()),
            answer_field: Some("response".into()),
            ..Options::default()
        };
        let all = check_with(&next, options, 1 << 16);
        assert_eq!(
            all.iter().map(|checked| (checked.line, checked.standing)).collect::<Vec<_>>(),
            [(1, Standing::Faulty), (2, Standing::Faulty)]
        );
        assert_eq!(all[1].puzzle_verdict, PuzzleVerdict::Unique);
    }
}

#[test]
fn two_lists_that_are_too_long_to_pair_do_not_pass() {
    let pairs = vec![pair(9, &mut Rng::with_seed(1)); 8000];
    let puzzles = each(&pairs, "\n", |_, pair| pair.puzzle.concat());
    let solutions = each(&pairs, "\n", |_, pair| pair.solution.concat());
    let list = |lines: &str| format!("[\"{}\"]", lines.replace('\n', "\",\n\""));
    let document =
        |name| format!(r#"{{"puzzles": {}, "{name}": {}}}"#, list(&puzzles), list(&solutions));
    for text in [format!("{puzzles}\n{solutions}"), document("solutions"), document("others")] {
        let mut all = check_with(&text, Options::default(), 1 << 16);
        all.retain(|checked| checked.standing != Standing::Sound);
        let messages: Vec<_> = all.iter().map(|checked| format!("{:?}", checked.message)).collect();
        assert!(
            matches!(&messages[..], [only] if only.contains("too far")),
            "{:?}",
            &messages[..messages.len().min(3)]
        );
    }
}

#[test]
fn long_unread_rules_that_differ_at_their_ends_are_quoted_differently() {
    let puzzle = pair(9, &mut Rng::with_seed(1)).puzzle.concat();
    let [one, other] = ["odd", "even"].map(|word| {
        let text =
            format!(r#"{{"puzzle": "{puzzle}", "rules": "{} {word}"}}"#, "very ".repeat(300));
        crate::variant::parse_puzzle(&text, Default::default()).unwrap().unchecked
    });
    assert_ne!(one, other);
}
