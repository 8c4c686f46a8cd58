//! The exports behind `valid-sudoku/logic`. The results are those of js/logic/types.ts.

use super::{
    scratch,
    values::{self, Record, number},
};
use crate::logic::{
    self, Candidate, Hint, Level, Rating, Step, Symmetry,
    figure::{House, Remark, Spot},
    sets::{Cells, members, named_units},
    technique::Family,
};
use crate::{DigitSet, Unit};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../logic/results.js")]
extern "C" {
    fn rating(score: f64, level: u8, techniques: Array) -> JsValue;
}

fn send_rating(found: &Rating) -> JsValue {
    let techniques = found.techniques().iter().map(|&name| JsValue::from(name)).collect();
    rating(found.score(), found.level() as u8, techniques)
}

fn of_kind(kind: &str) -> Record {
    Record::new().with("kind", kind)
}

fn send_candidate((cell, digit): Candidate) -> Record {
    send_spot((cell.index(), usize::from(digit.get() - 1)))
}

fn send_spot((cell, digit): Spot) -> Record {
    Record::new().with("cell", number(cell)).with("digit", number(digit + 1))
}

fn send_candidates(candidates: &mut dyn Iterator<Item = Candidate>) -> Array {
    candidates.map(send_candidate).collect()
}

fn send_cells(cells: Cells) -> Array {
    members(cells).map(number).collect()
}

fn send_unit(unit: Unit) -> Record {
    Record::new().with("unit", unit.kind().name()).with("index", number(unit.index()))
}

fn send_house(house: House) -> Record {
    match house {
        House::Cell(cell) => Record::new().with("cell", number(cell)),
        House::Unit { unit, digit } => named_units(1 << unit)
            .next()
            .map_or_else(Record::new, send_unit)
            .with("digit", number(digit + 1)),
    }
}

fn send_remark(remark: &Remark) -> Record {
    match *remark {
        Remark::Suppose(spot) => of_kind("suppose").with("assumed", send_spot(spot)),
        Remark::Leaves { house, cells, digit } => of_kind("leaves")
            .with("house", send_house(house))
            .with("cells", send_cells(cells))
            .with("digit", number(digit + 1)),
        Remark::Empties(house) => of_kind("empties").with("house", send_house(house)),
        Remark::Clash(one, other) => {
            of_kind("clash").with("one", send_spot(one)).with("other", send_spot(other))
        }
    }
}

/// Its name in js/logic/words.ts.
fn wording(family: Family) -> &'static str {
    match family {
        Family::Intersection => "intersection",
        Family::HiddenSubset | Family::NakedSubset => "subset",
        Family::Fish => "fish",
        Family::Links => "links",
        Family::Wing => "wing",
        Family::Loop => "loop",
        Family::Grave => "grave",
        Family::Cases => "cases",
        _ => "chain",
    }
}

fn send_step(step: &Step) -> Record {
    let links = step.links().map(|link| {
        Record::new()
            .with("from", send_candidate(link.from))
            .with("to", send_candidate(link.to))
            .with("strong", link.strong)
    });
    let cases = step.cases().map(|mut case| send_candidates(&mut case));
    let data = Record::new()
        .with("technique", step.technique())
        .with("cells", values::cells(step.cells()))
        .with("digits", values::digits(step.digits().collect()))
        .with("units", step.units().map(send_unit).collect::<Array>())
        .with("candidates", send_candidates(&mut step.candidates()))
        .with("links", links.collect::<Array>())
        .with("removes", send_candidates(&mut step.removes()))
        .with("cases", cases.collect::<Array>());
    if let Some(places) = step.places() {
        data.set("places", &send_candidate(places));
    }
    data.with("family", wording(step.kind().family()))
        .with("groups", step.groups.iter().copied().map(send_cells).collect::<Array>())
        .with("remarks", step.figure.remarks.iter().map(send_remark).collect::<Array>())
}

#[wasm_bindgen]
pub fn rate() -> Result<JsValue, JsValue> {
    Ok(send_rating(&logic::rate(&scratch::board())?))
}

/// In each cell's notes, bit `d` stands for the digit `d`.
#[wasm_bindgen]
pub fn hint(notes: &[u32]) -> Result<Record, JsValue> {
    let notes = core::array::from_fn(|cell| DigitSet::from_bits(notes[cell]));
    Ok(match logic::hint_with_notes(&scratch::earlier_board(), &scratch::board(), &notes)? {
        Hint::Solved => of_kind("solved"),
        Hint::Mistake(cells) => of_kind("mistake").with("cells", values::cells(cells)),
        Hint::Place((cell, digit), steps) => of_kind("place")
            .with("cell", number(cell.index()))
            .with("digit", number(digit.get().into()))
            .with("steps", steps.iter().map(send_step).collect::<Array>()),
    })
}

#[wasm_bindgen(js_name = mostClues)]
pub fn most_clues(level: usize) -> usize {
    Level::ALL[level].most_clues()
}

#[wasm_bindgen]
pub fn generate(
    level: usize,
    symmetry: usize,
    clues: usize,
    high: u32,
    low: u32,
) -> Option<Record> {
    let symmetry = [Symmetry::None, Symmetry::Rotate, Symmetry::Mirror][symmetry];
    let seed = u64::from(high) << 32 | u64::from(low);
    logic::generate_with_clues(Level::ALL[level], symmetry, seed, clues).map(|made| {
        Record::new()
            .with("puzzle", made.puzzle.as_str())
            .with("solution", made.solution.as_str())
            .with("rating", send_rating(&made.rating))
    })
}
