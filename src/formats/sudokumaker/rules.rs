//! SudokuMaker's rules, by the number of their type.

use super::{
    super::{paint::colour, sketch::Sketch},
    canvas::Canvas,
};
use crate::variant::{
    drawings::{Colour, Drawing, middle_of},
    error::{Result, quoted},
    json::Json,
    kind::{Form, Kind},
    layout::{DIAGONALS, SIDES, Step},
    rule::Rule,
};
use alloc::vec::Vec;

#[rustfmt::skip]
const TYPES: [(usize, Kind); 32] = [
    (10, Kind::FallingDiagonal), (11, Kind::RisingDiagonal), (12, Kind::AntiKing), (13, Kind::AntiKnight),
    (14, Kind::DisjointGroups), (15, Kind::NonConsecutive),
    (100, Kind::Even), (101, Kind::Odd), (102, Kind::Maximum), (103, Kind::Minimum),
    (200, Kind::Difference), (201, Kind::Ratio), (202, Kind::Xv),
    (300, Kind::Thermometer), (301, Kind::Cage), (302, Kind::Clone), (303, Kind::Quadruple), (305, Kind::ExtraRegion),
    (400, Kind::Renban), (401, Kind::Whispers), (402, Kind::Palindrome), (403, Kind::Between), (404, Kind::RegionSum),
    (407, Kind::Lockout), (408, Kind::Arrow), (409, Kind::DoubleArrow),
    (500, Kind::LittleKiller), (501, Kind::Sandwich), (502, Kind::XSum), (503, Kind::Skyscraper),
    (600, Kind::RowIndexer), (601, Kind::ColumnIndexer),
];
/// A line of this type has groups of digits, as bits. These are the groupings of 1 to 9 that we know.
const GROUPED_LINE: usize = 406;
const GROUPINGS: [(&[usize], Kind); 3] = [
    (&[14, 112, 896], Kind::Entropic),
    (&[146, 292, 584], Kind::Modular),
    (&[340, 682], Kind::ParityLine),
];

fn kind_of(json: &Json, size: usize) -> Option<Kind> {
    let (number, groups) = (json.get("type").whole()?, json.get("groups").items());
    let is_grouping = |own: &[usize]| {
        size == 9
            && own.len() == groups.len()
            && own.iter().all(|&group| groups.contains(&Json::Whole(group)))
    };
    match TYPES.iter().find(|own| own.0 == number) {
        Some((_, Kind::Thermometer)) if json.get("slow").is_true() => Some(Kind::SlowThermometer),
        Some(&(_, kind)) => Some(kind),
        None => GROUPINGS
            .iter()
            .find(|own| number == GROUPED_LINE && is_grouping(own.0))
            .map(|own| own.1),
    }
}

pub fn read(json: &Json, canvas: Canvas, sketch: &mut Sketch) -> Result<()> {
    let mut reader = Reader { json, canvas, sketch };
    match kind_of(json, reader.sketch.size()) {
        Some(kind) => reader.read(kind),
        None => reader.draw_unknown(),
    }
}

struct Reader<'a> {
    json: &'a Json,
    canvas: Canvas,
    sketch: &'a mut Sketch,
}

impl Reader<'_> {
    fn note(&mut self, what: &str) {
        let names =
            [self.json.get("name"), self.json.get("definition").get("name"), self.json.get("type")];
        let name =
            names.into_iter().find(|name| !name.is_blank()).map(Json::shown).unwrap_or_default();
        self.sketch.parsed.note(&[what, "SudokuMaker's rule ", &quoted(&name)]);
    }

    /// Custom code, or a rule that we lack. Its lines, cells and outside numbers are still shown.
    fn draw_unknown(&mut self) -> Result<()> {
        self.note("");
        let (json, canvas) = (self.json, self.canvas);
        let stroke = colour(json.get("style").get("color"));
        for line in json.get("lines").items() {
            self.sketch.draw(Drawing::line(
                canvas.places(line).into_iter().map(middle_of).collect(),
                stroke,
                150,
            ))?;
        }
        for place in canvas.places(json.get("cells")) {
            self.sketch.draw(Drawing::cell_colour(place, stroke))?;
        }
        for clue in json.get("clues").items().iter().chain(json.get("cages").items()) {
            let label = clue.get("value").shown();
            self.sketch.draw(match clue.get("outerCell").whole() {
                Some(outer) => Drawing::text(middle_of(canvas.outer_place(outer)), &label, 450),
                None => {
                    Drawing::cage(&canvas.places(clue.get("cells")), &label, Some(Colour::BLACK))
                }
            })?;
        }
        Ok(())
    }

    /// A clue that leaves the board, or that our rule cannot hold, is drawn as a cage.
    fn add(&mut self, places: &[Step], rule: Rule) -> Result<()> {
        let layout = self.sketch.parsed.puzzle.layout();
        match self.sketch.cells(places).map(|cells| Rule { cells, ..rule.clone() }) {
            Some(rule) if rule.check(layout).is_ok() => self.sketch.parsed.add("constraints", rule),
            _ if places.is_empty() => Ok(()),
            _ => {
                self.note("a clue of ");
                let label = rule.value.map(crate::words::numeral).unwrap_or_default();
                self.sketch.draw(Drawing::cage(places, &label, Some(Colour::BLACK)))
            }
        }
    }

    fn read(&mut self, kind: Kind) -> Result<()> {
        let (json, canvas, plain) = (self.json, self.canvas, Rule::new(kind, &[]));
        if kind.form() == Form::Board {
            return self.sketch.parsed.add_to_board(&[kind]);
        }
        self.add(&canvas.places(json.get("cells")), plain.clone())?;
        for line in json.get("lines").items().iter().chain(json.get("thermometers").items()) {
            self.read_line(
                &canvas.places(line),
                Rule { value: json.get("minDifference").whole(), ..plain.clone() },
            )?;
        }
        for cage in json.get("cages").items() {
            let value = cage.get("value").number().filter(|&sum| sum > 0);
            self.add(&canvas.places(cage.get("cells")), Rule { value, ..plain.clone() })?;
        }
        // The cells of each group hold one digit.
        for group in json.get("groups").items().iter().filter(|_| kind == Kind::Clone) {
            for pair in canvas.places(group).windows(2) {
                self.add(
                    &pair[..1],
                    plain.clone().with_extra(self.sketch.cell(pair[1]).as_slice()),
                )?;
            }
        }
        for arrow in json.get("bulbsWithArrows").items() {
            let bulb = canvas.places(arrow.get("bulbCells"));
            let rule = plain.clone().with_extra(&self.sketch.cells(&bulb).unwrap_or_default());
            for shaft in arrow.get("arrows").items() {
                self.add(canvas.places(shaft).get(1..).unwrap_or_default(), rule.clone())?;
            }
        }
        json.get("clues").items().iter().try_for_each(|clue| self.read_clue(clue, kind))?;
        self.read_negative(kind)
    }

    fn read_line(&mut self, places: &[Step], rule: Rule) -> Result<()> {
        let (regions, cells) =
            (self.sketch.parsed.puzzle.regions(), self.sketch.cells(places).unwrap_or_default());
        let visits: Vec<_> =
            cells.chunk_by(|&a, &b| regions[a] == regions[b]).map(|own| regions[own[0]]).collect();
        // Our rule sums each visit to a region apart.
        if self.json.get("singleRegionTotals").is_true()
            && (1..visits.len()).any(|own| visits[..own].contains(&visits[own]))
        {
            self.note("a clue of ");
            let stroke = colour(self.json.get("style").get("color"));
            return self.sketch.draw(Drawing::line(
                places.iter().copied().map(middle_of).collect(),
                stroke,
                150,
            ));
        }
        self.add(places, rule)
    }

    /// A clue on an edge, on a corner, or outside.
    fn read_clue(&mut self, clue: &Json, kind: Kind) -> Result<()> {
        let (canvas, number) = (self.canvas, |name| clue.get(name).whole());
        let digits: Vec<usize> =
            clue.get("digits").items().iter().filter_map(Json::whole).collect();
        let value =
            number("value").filter(|&value| Some(value) != kind.usual_value(self.sketch.size()));
        let rule = Rule { value, ..Rule::new(kind, &[]).with_extra(&digits) };
        if let Some(edge) = number("edge") {
            return self.add(&canvas.beside_edge(edge), rule);
        }
        if let Some(corner) = number("corner").filter(|_| !digits.is_empty()) {
            return self.add(&canvas.around_corner(corner), rule);
        }
        let Some(start) =
            number("outerCell").filter(|_| value.is_some()).map(|own| canvas.outer_place(own))
        else {
            return Ok(());
        };
        let is_rising = number("diagonal") == Some(1);
        let ways = if kind == Kind::LittleKiller { DIAGONALS } else { SIDES.map(|side| side.1) };
        let mut ways = ways
            .into_iter()
            .filter(|way| kind != Kind::LittleKiller || (way.0 != way.1) == is_rising);
        let ray = |way: Step| {
            let places = (1..).map(|step| (start.0 + step * way.0, start.1 + step * way.1));
            let places: Vec<_> =
                places.take_while(|&place| self.sketch.is_on_canvas(place)).collect();
            (!places.is_empty()).then_some(places)
        };
        let places = ways.find_map(ray).unwrap_or([start].into());
        self.add(&places, rule)
    }

    /// Ours rule out the usual value and those of the clues. Any other list is not checked.
    fn read_negative(&mut self, kind: Kind) -> Result<()> {
        let banned: Vec<usize> =
            self.json.get("negative").items().iter().filter_map(Json::whole).take(99).collect();
        let (negative, usual, other): (_, &[usize], _) = match kind {
            _ if banned.is_empty() => return Ok(()),
            Kind::Difference => (Kind::NegativeDifference, &[1], "overrideNegativeRatios"),
            Kind::Ratio => (Kind::NegativeRatio, &[2], "overrideNegativeDifferences"),
            _ => (Kind::NegativeXv, &[5, 10], "clues"),
        };
        let shown =
            self.json.get("clues").items().iter().filter_map(|clue| clue.get("value").whole());
        let ours: Vec<usize> = shown.chain(usual.iter().copied()).collect();
        let is_same = ours.iter().all(|own| banned.contains(own))
            && banned.iter().all(|own| ours.contains(own));
        if !is_same || *self.json.get(other) == Json::Flag(false) {
            self.note("the unmarked edges of ");
        }
        self.sketch.parsed.add_to_board(is_same.then_some(negative).as_slice())
    }
}
