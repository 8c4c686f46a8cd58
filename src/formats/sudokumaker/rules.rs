//! SudokuMaker's rules, by the number of their type.

use super::{
    super::{
        drawn::{MOST_STEPS, kept_colour, whole_lines},
        paint::colour,
        sketch::Sketch,
    },
    canvas::Canvas,
};
use crate::variant::clue::drawings_of;
use crate::variant::{
    drawings::{Drawing, middle_of},
    error::{Result, quoted},
    json::Json,
    kind::{Form, Kind},
    layout::{DIAGONALS, Layout, SIDES, Step},
    puzzle::Puzzle,
    rule::{Rule, each_once},
    wording::{english, key},
};
use alloc::vec::Vec;

#[rustfmt::skip]
const TYPES: [(usize, Kind); 33] = [
    (10, Kind::FallingDiagonal), (11, Kind::RisingDiagonal), (12, Kind::AntiKing), (13, Kind::AntiKnight),
    (14, Kind::DisjointGroups), (15, Kind::NonConsecutive),
    (100, Kind::Even), (101, Kind::Odd), (102, Kind::Maximum), (103, Kind::Minimum),
    (200, Kind::Difference), (201, Kind::Ratio), (202, Kind::Xv),
    (300, Kind::Thermometer), (301, Kind::Cage), (302, Kind::Clone), (303, Kind::Quadruple), (305, Kind::ExtraRegion),
    (306, Kind::CountingCircles),
    (400, Kind::Renban), (401, Kind::Whispers), (402, Kind::Palindrome), (403, Kind::Between), (404, Kind::RegionSum),
    (407, Kind::Lockout), (408, Kind::Arrow), (409, Kind::DoubleArrow),
    (500, Kind::LittleKiller), (501, Kind::Sandwich), (502, Kind::XSum), (503, Kind::Skyscraper),
    (600, Kind::RowIndexer), (601, Kind::ColumnIndexer),
];
/// The types that we lack, as a solver knows them.
const UNCHECKED_TYPES: [(usize, &str); 5] = [
    (16, "global entropy"),
    (304, "look-and-say cage"),
    (405, "sequence line"),
    (GROUPED_LINE, "line of digit groups"),
    (504, "numbered rooms"),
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

/// Reads one of a puzzle's `elements`.
pub fn read(json: &Json, elements: &[&Json], canvas: Canvas, sketch: &mut Sketch) -> Result<()> {
    let mut reader = Reader { json, elements, canvas, sketch };
    match kind_of(json, reader.sketch.size()) {
        Some(kind) => reader.read(kind),
        None => reader.draw_unknown(),
    }
}

/// It is drawn, and SudokuMaker's own solver does not enforce it.
fn is_ignored(element: &Json) -> bool {
    element.get("solverIgnored").is_true()
}

struct Reader<'a> {
    json: &'a Json,
    elements: &'a [&'a Json],
    canvas: Canvas,
    sketch: &'a mut Sketch,
}

impl Reader<'_> {
    /// Names the rule as its setter does, or else as it is commonly known.
    fn note(&mut self, what: &str) {
        let (json, words) = (self.json, english());
        let ours = kind_of(json, self.sketch.size()).map(|kind| words.get(&key("name", kind)));
        let lacking =
            UNCHECKED_TYPES.iter().find(|entry| json.get("type").whole() == Some(entry.0));
        let names = [json.get("name"), json.get("definition").get("name")].map(Json::as_str);
        let name = names.into_iter().find(|name| !name.is_empty());
        match name.or(ours).or(lacking.map(|entry| entry.1)) {
            Some(name) => self.sketch.parsed.note(&format!("{what}the rule {}", quoted(name))),
            None => self.sketch.parsed.note(&format!("{what}a rule that has no name")),
        }
    }

    /// Custom code, or a rule that we lack. Its lines, cells and outside numbers are still shown.
    fn draw_unknown(&mut self) -> Result<()> {
        self.note("");
        let (json, canvas) = (self.json, self.canvas);
        let stroke = colour(json.get("style").get("color"));
        for line in json.get("lines").items() {
            self.sketch.draw_line(&canvas.places(line), stroke, 150)?;
        }
        for place in canvas.places(json.get("cells")) {
            self.sketch.draw(Drawing::cell_colour(place, stroke))?;
        }
        for clue in json.get("clues").items().iter().chain(json.get("cages").items()) {
            let label = clue.get("value").shown();
            match clue.get("outerCell").whole().map(|outer| middle_of(canvas.outer_place(outer))) {
                Some(middle) => self.sketch.draw(Drawing::text(middle, &label, 450))?,
                None => self.sketch.draw_cage(&canvas.places(clue.get("cells")), &label)?,
            }
        }
        Ok(())
    }

    fn keep(&mut self, rule: Rule) -> Result<()> {
        // SudokuMaker asks nothing of a double arrow with no cell between its ends.
        let is_idle = rule.kind == Kind::DoubleArrow && rule.cells.len() < 3;
        if !is_idle && !is_ignored(self.json) {
            return self.sketch.parsed.puzzle.add_from("constraints", rule);
        }
        self.note("a clue of ");
        let mut alone = Puzzle::new(self.sketch.size())?;
        alone.add(rule)?;
        let puzzle = &mut self.sketch.parsed.puzzle;
        drawings_of(&alone, 0).into_iter().try_for_each(|drawing| puzzle.draw(drawing))
    }

    /// A clue that leaves the board, or that our rule cannot hold, is drawn as a cage.
    fn add(&mut self, places: &[Step], rule: Rule) -> Result<()> {
        let layout = self.sketch.parsed.puzzle.layout();
        match self.sketch.cells(places).map(|cells| Rule { cells, ..rule.clone() }) {
            Some(rule) if rule.check(layout).is_ok() => self.keep(rule),
            _ if places.is_empty() => Ok(()),
            _ => {
                self.note("a clue of ");
                let label = rule.value.map(crate::words::numeral).unwrap_or_default();
                self.sketch.draw_cage(places, &label)
            }
        }
    }

    fn add_to_board(&mut self, kind: Kind) -> Result<()> {
        if self.sketch.parsed.puzzle.has(kind) { Ok(()) } else { self.keep(Rule::new(kind, &[])) }
    }

    /// Renban and region sum lines of one element are one line where they share a cell.
    fn lines(&self, kind: Kind) -> Vec<Vec<Step>> {
        let (json, canvas) = (self.json, self.canvas);
        let lines = json.get("lines").items().iter().chain(json.get("thermometers").items());
        let cells = |line: &Json| line.items().iter().map(Canvas::cell).collect::<Vec<_>>();
        let mut paths: Vec<_> = lines.map(cells).filter(|path| !path.is_empty()).collect();
        if matches!(kind, Kind::Renban | Kind::RegionSum) && paths.concat().len() <= MOST_STEPS {
            paths = whole_lines(kind, paths.clone()).unwrap_or(paths);
        }
        paths.iter().map(|path| Layout(canvas.width).places(path)).collect()
    }

    fn read(&mut self, kind: Kind) -> Result<()> {
        let (json, canvas) = (self.json, self.canvas);
        let color = kept_colour(kind, colour(json.get("style").get("color")));
        let plain = Rule { color, ..Rule::new(kind, &[]) };
        if kind.form() == Form::Board {
            return self.add_to_board(kind);
        }
        self.add(&canvas.places(json.get("cells")), plain.clone())?;
        let value = json.get("minDifference").whole();
        for line in self.lines(kind) {
            self.read_line(&line, Rule { value, ..plain.clone() })?;
        }
        for cage in json.get("cages").items() {
            let value = cage.get("value").number().filter(|&sum| sum > 0);
            self.add(&canvas.places(cage.get("cells")), Rule { value, ..plain.clone() })?;
        }
        // The cells of each group hold one digit.
        for group in json.get("groups").items().iter().filter(|_| kind == Kind::Clone) {
            for pair in canvas.places(group).windows(2) {
                let copy = self.sketch.cell(pair[1]);
                self.add(&pair[..1], plain.clone().with_extra(copy.as_slice()))?;
            }
        }
        for arrow in json.get("bulbsWithArrows").items() {
            // A pill is read from the left or the top, whichever way it was drawn.
            let mut bulb = canvas.places(arrow.get("bulbCells"));
            bulb.sort_unstable();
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
        if self.json.get("singleRegionTotals").is_true() && each_once(&visits) != visits {
            self.note("a clue of ");
            let stroke = colour(self.json.get("style").get("color"));
            return self.sketch.draw_line(places, stroke, 150);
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
            Kind::Difference => {
                (Kind::NegativeDifference, &[1], Some((Kind::Ratio, "overrideNegativeDifferences")))
            }
            Kind::Ratio => {
                (Kind::NegativeRatio, &[2], Some((Kind::Difference, "overrideNegativeRatios")))
            }
            _ => (Kind::NegativeXv, &[5, 10], None),
        };
        let clues_of = |kind| {
            let is_wanted =
                move |element: &&&Json| kind_of(element, 9) == Some(kind) && !is_ignored(element);
            self.elements.iter().filter(is_wanted).flat_map(|element| {
                element.get("clues").items().iter().map(move |clue| (*element, clue))
            })
        };
        let shown = clues_of(kind).filter_map(|(_, clue)| clue.get("value").whole());
        let ours: Vec<usize> = shown.chain(usual.iter().copied()).collect();
        let is_same = ours.iter().all(|value| banned.contains(value))
            && banned.iter().all(|value| ours.contains(value));
        // Any dot lifts our rule. Theirs is lifted by a dot of the other colour only if that says so.
        let is_lifted = other.is_none_or(|(dot, flag)| {
            clues_of(dot).all(|(element, _)| *element.get(flag) != Json::Flag(false))
        });
        if !is_same || !is_lifted {
            self.note("the unmarked edges of ");
        }
        if is_same { self.add_to_board(negative) } else { Ok(()) }
    }
}
