//! One clue under a key of f-puzzles.

use super::{
    super::{paint::colour, sketch::Sketch},
    place::position,
};
use crate::variant::{
    drawings::{Colour, Drawing, geometry::centre_of, middle_of},
    error::{Error, Result, quoted},
    json::Json,
    kind::{Form, Kind},
    layout::{SIDES, Step},
    rule::Rule,
};
use alloc::vec::Vec;

pub const DIRECTIONS: [(&str, Step); 4] =
    [("DR", (1, 1)), ("DL", (1, -1)), ("UR", (-1, 1)), ("UL", (-1, -1))];

/// What is no number becomes a 0, which no rule allows.
pub fn digits_of(list: &Json) -> Vec<usize> {
    list.items().iter().map(|digit| digit.number().unwrap_or(0)).collect()
}

pub struct Item<'a> {
    pub kind: Kind,
    pub json: &'a Json,
    pub field: &'a str,
    pub sketch: &'a mut Sketch,
}

impl Item<'_> {
    fn fault(&self, name: &Json) -> Error {
        let words =
            format!("names {}, which is no place for it on the board", quoted(name.as_str()));
        Error::in_field(self.field, &words)
    }

    fn cells(&self, names: &[Json]) -> Result<Vec<usize>> {
        let cell = |name| position(name).and_then(|place| self.sketch.cell(place));
        names.iter().map(|name| cell(name).ok_or_else(|| self.fault(name))).collect()
    }

    /// The cells that a clue outside the grid looks along.
    fn ray(&self) -> Result<Vec<usize>> {
        let (name, direction) = (self.json.get("cell"), self.json.get("direction").as_str());
        let ways = if self.kind == Kind::LittleKiller { DIRECTIONS } else { SIDES };
        let start = position(name).filter(|&place| self.sketch.cell(place).is_none());
        let layout = self.sketch.parsed.puzzle.layout();
        let mut ways =
            ways.iter().filter(|way| self.kind != Kind::LittleKiller || way.0 == direction);
        let cells = ways.find_map(|&(_, way)| layout.ray_from(self.sketch.on_board(start?), way));
        cells.ok_or_else(|| self.fault(name))
    }

    /// Every place that it names.
    fn places(&self) -> Vec<Step> {
        let lines = self.json.get("lines").items().iter().flat_map(Json::items);
        let names = [self.json.get("cell")].into_iter().chain(self.json.get("cells").items());
        names.chain(lines).filter_map(position).collect()
    }

    /// Shows a value that is no number where the clue has it.
    fn draw_value(&mut self, value: &str) -> Result<()> {
        self.sketch.parsed.note(&format!("the value {} of a {}", quoted(value), self.kind.name()));
        let places = self.places();
        self.sketch.draw(match (self.kind.form(), &places[..]) {
            (Form::Pair, &[one, other]) => {
                Drawing::text(centre_of(&[one, other].map(middle_of)), value, 300)
            }
            (_, &[outside, ..]) if self.json.has("cell") => {
                Drawing::text(middle_of(outside), value, 450)
            }
            _ => Drawing::cage(&places, value, Some(Colour::BLACK)),
        })
    }

    pub fn read(&mut self) -> Result<()> {
        let (kind, json, written) = (self.kind, self.json, self.json.get("value"));
        let is_outside = kind.is_outside();
        let is_in_margin =
            |&place: &Step| self.sketch.is_on_canvas(place) && self.sketch.cell(place).is_none();
        if !is_outside && self.places().iter().any(is_in_margin) {
            self.sketch.parsed.note(&format!("a {} that leaves the board", kind.name()));
            return self.sketch.draw_cage(&self.places(), &written.shown());
        }
        let mut rule = Rule { color: colour(json.get("color")), ..Rule::new(kind, &[]) };
        rule.value = match written.as_str() {
            _ if kind.spec().value.is_empty() => None,
            "X" | "x" if kind == Kind::Xv => Some(10),
            "V" | "v" if kind == Kind::Xv => Some(5),
            // SudokuPad shows no sum for a 0.
            _ if kind == Kind::Cage && written.number() == Some(0) => None,
            _ => written.number(),
        };
        let is_odd = rule.value.is_none()
            && !written.is_blank()
            && !(kind == Kind::Cage && written.number().is_some());
        if is_odd {
            if self.sketch.add_label(written.as_str(), true)? {
                return Ok(());
            }
            self.draw_value(&written.shown())?;
        }
        if rule.value.is_none() && (is_outside || kind == Kind::Xv || is_odd && kind != Kind::Cage)
        {
            return Ok(());
        }
        let listed = || match json.get("cells") {
            Json::Null => self.cells(core::slice::from_ref(json.get("cell"))),
            names => self.cells(names.items()),
        };
        rule.extra = match kind {
            Kind::Arrow => listed()?,
            Kind::Clone => self.cells(json.get("cloneCells").items())?,
            Kind::Quadruple if json.get("values").is_blank() => return Ok(()),
            Kind::Quadruple => digits_of(json.get("values")),
            _ => Vec::new(),
        };
        if kind.form() != Form::Line {
            rule.cells = if is_outside { self.ray()? } else { listed()? };
            return self.sketch.parsed.puzzle.add_from(self.field, rule);
        }
        if !matches!(json.get("lines"), Json::List(_)) {
            return Err(Error::in_field(self.field, "has no lines"));
        }
        for line in json.get("lines").items() {
            let cells = self.cells(line.items())?;
            rule.cells = cells.get(usize::from(kind == Kind::Arrow)..).unwrap_or_default().into();
            if !rule.cells.is_empty() {
                self.sketch.parsed.puzzle.add_from(self.field, rule.clone())?;
            }
        }
        Ok(())
    }
}
