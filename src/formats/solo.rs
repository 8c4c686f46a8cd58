//! The game IDs of Simon Tatham's Solo: `PARAMS:givens[,regions][,cages,sums]`.

use super::{
    killer,
    parsed::{DIAGONALS, Parsed},
};
use crate::Reason;
use crate::variant::{
    error::{Error, Result},
    json::decimal,
    layout::groups,
    puzzle::Puzzle,
    schema::NO_DIGIT,
};
use alloc::vec::Vec;

fn split_number(text: &str) -> (Option<usize>, &str) {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (decimal(digits), rest)
}

/// A number for each cell, or 0. A letter skips that many cells.
fn numbers(mut text: &str, count: usize) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    while let Some(byte) = text.bytes().next().filter(|_| numbers.len() <= count) {
        let (number, rest) = split_number(text);
        match byte {
            b'_' => {}
            b'a'..=b'z' => numbers.resize(numbers.len() + usize::from(byte - b'a' + 1), 0),
            _ => numbers.push(number?),
        }
        text = if number.is_some() { rest } else { text.get(1..)? };
    }
    (numbers.len() == count).then_some(numbers)
}

/// A label for each cell, from the runs of open edges between walls. `z` is a run with no wall, which
/// Solo writes as 25 edges and reads as 26, so the one that fits is taken.
fn pieces(text: &str, size: usize) -> Option<Vec<Option<usize>>> {
    let edges = size * (size - 1);
    let with_z = |z_length: usize| {
        let (mut labels, mut edge): (Vec<_>, usize) = ((0..size * size).map(Some).collect(), 0);
        for byte in text.bytes() {
            let open = match byte {
                b'_' => 0,
                b'a'..=b'y' => usize::from(byte - b'a' + 1),
                b'z' => z_length,
                _ => return None,
            };
            for own in edge..edge + open {
                let (line, place) = (own % edges / (size - 1), own % (size - 1));
                let (along, across) = if own < edges { (1, size) } else { (size, 1) };
                let (cell, step) = (line * across + place * along, along);
                let (kept, merged) =
                    (own < 2 * edges).then(|| (labels[cell], labels[cell + step]))?;
                labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
            }
            edge += open + usize::from(byte != b'z');
        }
        (edge == 2 * edges + 1).then_some(labels)
    };
    with_z(25).or_else(|| with_z(26))
}

/// `None` if the text does not start as an ID does.
pub fn read(text: &str) -> Option<Result<Parsed>> {
    // The ID may end a link to the game.
    let text =
        text.split_once('#').filter(|_| text.starts_with("http")).map_or(text, |link| link.1);
    let (first, rest) = split_number(text);
    let times = rest.strip_prefix("x").map(split_number);
    let (second, rest) = times.filter(|(second, _)| second.is_some()).unwrap_or((None, rest));
    let (options, rest) =
        rest.split_at_checked(rest.bytes().take_while(u8::is_ascii_alphanumeric).count())?;
    let (first, mut flags) = (first?, Vec::new());
    // The letter after `d` is a difficulty.
    options.bytes().fold(0, |before, byte| {
        flags.extend((before != b'd').then_some(byte));
        if before == b'd' { 0 } else { byte }
    });
    (second.is_some() || flags.contains(&b'j')).then_some(())?;
    if rest.starts_with("#") || rest.starts_with("%23") {
        return Some(Err(Error::new(
            Reason::OtherFormat,
            "This is a seed of Solo, which holds no board. Paste the game's ID, which has a colon.",
        )));
    }
    let description = rest.strip_prefix(":").filter(|rest| {
        !rest.starts_with(":") && !rest.starts_with("d:k:") && rest.bytes().all(|byte| byte > b' ')
    })?;
    Some(described(first, second, &flags, description))
}

fn described(
    first: usize,
    second: Option<usize>,
    flags: &[u8],
    description: &str,
) -> Result<Parsed> {
    let size = first.saturating_mul(second.unwrap_or(1));
    let mut parsed = Parsed::new(Puzzle::new(size)?);
    let mut fields = description.split(',');
    let damaged =
        |what| killer::damaged(&format!("The {what} of this Solo ID do not fit its size."));
    let mut field = || fields.next().unwrap_or_default();
    let givens = numbers(field(), size * size).ok_or_else(|| damaged("givens"))?;
    let givens = givens.into_iter().map(|digit| u8::try_from(digit).unwrap_or(NO_DIGIT));
    parsed.puzzle.set_givens(&givens.collect::<Vec<_>>())?;
    if flags.contains(&b'j') || second == Some(1) {
        parsed.set_pieces(&pieces(field(), size).ok_or_else(|| damaged("regions"))?)?;
    } else {
        parsed.puzzle.set_box(first, size / first)?;
    }
    parsed.add_to_board(if flags.contains(&b'x') { &DIAGONALS } else { &[] })?;
    if flags.contains(&b'k') {
        let labels = pieces(field(), size).ok_or_else(|| damaged("cages"))?;
        let sums = numbers(field(), size * size).ok_or_else(|| damaged("sums"))?;
        killer::add_cages(&mut parsed, &groups(&labels), &sums)?;
    }
    fields.next().map_or(Ok(parsed), |_| Err(damaged("further fields")))
}
