//! A puzzle as a setter's program holds it: a canvas with a board somewhere on it, drawings and prose.

use super::{parsed::Parsed, prose::is_listed};
use crate::Reason;
use crate::variant::{
    drawings::{CELL, Colour, Drawing, Figure, geometry, middle_of},
    error::{Error, Result, quoted},
    json::Json,
    kind::Kind,
    layout::{Layout, Step, groups},
    puzzle::{LARGEST_SIZE, Puzzle},
    rule::each_once,
    schema::read_cell,
};
use alloc::{vec, vec::Vec};

/// A board of the largest size, with a wide margin.
const LARGEST_CANVAS: usize = 2 * LARGEST_SIZE;
const BORDER: i32 = 45;
/// What the programs call the rules of the whole board.
const FLAGS: [(&str, Kind); 7] = [
    ("antiknight", Kind::AntiKnight),
    ("antiking", Kind::AntiKing),
    ("nonconsecutive", Kind::NonConsecutive),
    ("disjoint disjointgroups", Kind::DisjointGroups),
    ("antidifference", Kind::NegativeDifference),
    ("antiratio", Kind::NegativeRatio),
    ("antixv", Kind::NegativeXv),
];
/// The facts that no solution depends on.
const REMARKS: &str = "source giftmessage customstyle bgimageopacity bgimagetarget video";

/// A region's number, and its places on the canvas.
pub type Region = (usize, Vec<Step>);

pub struct Sketch {
    pub parsed: Parsed,
    rows: usize,
    columns: usize,
    /// Where the board's first cell is on the canvas.
    origin: Step,
    /// The givens and a player's digits.
    pub entries: Vec<u8>,
    /// The setter's digit for each cell, or 0.
    pub solution: Vec<u8>,
}

/// The name and the text of a cage that holds a fact about the puzzle, such as `title: Sums`.
fn fact_in(value: &str) -> Option<(&str, &str)> {
    let (name, text) = value.split_once(':')?;
    let is_name = name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_name.then(|| (name, text.trim_ascii()))
}

/// The first cell and the size of a square that regions of that size fill.
fn frame(regions: &[Region]) -> Option<(Step, usize)> {
    (4..=LARGEST_SIZE).rev().find_map(|size| {
        let own = regions.iter().filter(|(_, places)| [size, size * size].contains(&places.len()));
        // A margin may have regions of its own, which are single rows or columns.
        let is_straight = |(_, places): &&Region| {
            places.iter().all(|place| place.0 == places[0].0)
                || places.iter().all(|place| place.1 == places[0].1)
        };
        let places = own.filter(|region| !is_straight(region)).flat_map(|region| &region.1);
        let (rows, columns): (Vec<_>, Vec<_>) = places.copied().unzip();
        let first = (*rows.iter().min()?, *columns.iter().min()?);
        let spans = [rows.iter().max()? - first.0, columns.iter().max()? - first.1];
        (spans == [size as isize - 1; 2] && rows.len() >= size * size).then_some((first, size))
    })
}

/// Whether they are the boxes of several boards, as in a samurai: too many for one, and with gaps.
fn are_of_several_boards(regions: &[Region], side: usize) -> bool {
    let size = regions.first().map_or(0, |region| region.1.len());
    (4..side).contains(&size)
        && regions.len() > size
        && regions.len() * size < side * side
        && regions.iter().all(|region| region.1.len() == size)
}

pub fn other_digits(size: usize) -> Error {
    let words = format!("This puzzle's digits are other than 1 to {size}, so it cannot be opened.");
    Error::new(Reason::OtherRules, &words)
}

impl Sketch {
    /// A canvas that is all board.
    pub fn around(parsed: Parsed) -> Self {
        let size = parsed.puzzle.size();
        let (entries, solution) = (vec![0; size * size], vec![0; size * size]);
        Self { parsed, rows: size, columns: size, origin: (0, 0), entries, solution }
    }

    /// The board is what the regions fill, or else the whole canvas.
    pub fn new(rows: usize, columns: usize, regions: &[Region]) -> Result<Self> {
        let is_on_canvas =
            |&(row, column): &Step| (row as usize) < rows && (column as usize) < columns;
        if !regions.iter().flat_map(|region| &region.1).all(is_on_canvas) {
            return Err(Error::in_field("regions", "names a cell that is not on the board"));
        }
        let is_square = rows == columns && (4..=LARGEST_SIZE).contains(&rows);
        let whole = (is_square && !are_of_several_boards(regions, rows)).then_some(((0, 0), rows));
        let places: usize = regions.iter().map(|region| region.1.len()).sum();
        let is_small = rows.max(columns) <= LARGEST_CANVAS && places <= 4 * rows * columns;
        let Some((origin, size)) = is_small.then(|| frame(regions).or(whole)).flatten() else {
            let words = format!(
                "This puzzle has {rows} rows and {columns} columns, and no one square board from 4×4 to 25×25."
            );
            return Err(Error::new(Reason::OtherShape, &words));
        };
        let mut sketch =
            Self { rows, columns, origin, ..Self::around(Parsed::new(Puzzle::new(size)?)) };
        sketch.set_regions(regions)?;
        Ok(sketch)
    }

    /// Those that cannot be a region of the board are drawn.
    fn set_regions(&mut self, regions: &[Region]) -> Result<()> {
        let size = self.size();
        let mut labels = vec![None; size * size];
        for (label, places) in regions.iter().filter(|region| region.1.len() != size * size) {
            let mut cells = self.cells(places).unwrap_or_default();
            cells.retain(|&cell| labels[cell].is_none());
            if places.len() == size && each_once(&cells).len() == size {
                cells.iter().for_each(|&cell| labels[cell] = Some(*label));
            } else if places.iter().any(|&place| self.cell(place).is_some()) {
                self.parsed.note(&format!("regions that overlap, or have other than {size} cells"));
                outline(places).try_for_each(|edge| self.draw(edge))?;
            }
        }
        self.parsed.puzzle.set_regions(&labels)
    }

    pub fn size(&self) -> usize {
        self.parsed.puzzle.size()
    }

    pub fn is_on_canvas(&self, (row, column): Step) -> bool {
        (row as usize) < self.rows && (column as usize) < self.columns
    }

    /// A place on the canvas, counted from the board's first cell.
    pub fn on_board(&self, (row, column): Step) -> Step {
        (row - self.origin.0, column - self.origin.1)
    }

    pub fn cell(&self, place: Step) -> Option<usize> {
        self.parsed.puzzle.layout().cell(self.on_board(place))
    }

    pub fn cells(&self, places: &[Step]) -> Option<Vec<usize>> {
        places.iter().map(|&place| self.cell(place)).collect()
    }

    /// Takes a drawing whose points are on the canvas.
    pub fn draw(&mut self, mut drawing: Drawing) -> Result<()> {
        let shift = [self.origin.1, self.origin.0].map(|lines| lines as i32 * CELL);
        for point in &mut drawing.points {
            *point = [point[0].saturating_sub(shift[0]), point[1].saturating_sub(shift[1])];
        }
        // A second copy of a cage would be set inside the first.
        let is_copy =
            drawing.figure == Figure::Cage && self.parsed.puzzle.drawings().contains(&drawing);
        if is_copy || !drawing.is_visible() {
            return Ok(());
        }
        if drawing.check().is_err() {
            self.note_unshown();
            return Ok(());
        }
        self.parsed.puzzle.draw(drawing)
    }

    pub fn note_unshown(&mut self) {
        self.parsed.note("a picture, which is not shown");
    }

    /// A cage that is only shown, in black.
    pub fn draw_cage(&mut self, places: &[Step], label: &str) -> Result<()> {
        self.draw(Drawing::cage(places, label, Some(Colour::BLACK)))
    }

    pub fn draw_line(&mut self, places: &[Step], stroke: Option<Colour>, width: i32) -> Result<()> {
        self.draw(Drawing::line(places.iter().copied().map(middle_of).collect(), stroke, width))
    }

    /// Takes a given or an entry. A given that stands in the margin, or is no digit, is drawn.
    pub fn enter(&mut self, place: Step, value: &Json, is_given: bool) -> Result<()> {
        let (digit, size) = (read_cell(value), self.size());
        match self.cell(place) {
            Some(cell) if (1..=size).contains(&digit.into()) => {
                self.entries[cell] = digit;
                if is_given {
                    self.parsed.puzzle.give(cell, digit);
                }
                return Ok(());
            }
            _ if !is_given || value.is_blank() => return Ok(()),
            Some(_) if value.number().is_some() => return Err(other_digits(size)),
            Some(_) => {
                let given = quoted(&value.shown());
                self.parsed.note(&format!("the given {given}, which is no digit from 1 to {size}"));
            }
            None => {}
        }
        self.draw(Drawing::text(middle_of(place), &value.shown(), 700))
    }

    /// Takes a symbol for each cell of the canvas, or of the board alone.
    pub fn set_solution(&mut self, json: &Json) -> Result<()> {
        let (size, written) = (self.size(), json.shown());
        let symbols: Vec<Json> = match json {
            Json::List(items) => items.clone(),
            _ if written.contains(',') => written.split(',').map(Json::text).collect(),
            _ => written.trim().chars().map(|symbol| Json::Text(symbol.into())).collect(),
        };
        let (origin, width) = match symbols.len() {
            count if count == size * size => ((0, 0), size),
            count if count == self.rows * self.columns => (self.origin, self.columns),
            _ => return Ok(()),
        };
        let symbol = |cell: usize| {
            &symbols[(origin.0 as usize + cell / size) * width + origin.1 as usize + cell % size]
        };
        let digits = (0..size * size).map(|cell| read_cell(&symbol(cell).shown().into()));
        // A few zeros are cells that are left empty. One in every row is a digit.
        let zeros = (0..size * size).filter(|&cell| symbol(cell).number() == Some(0)).count();
        let is_high = |cell| symbol(cell).number().is_some_and(|number| number > size);
        if zeros == size || (0..size * size).any(is_high) {
            return Err(other_digits(size));
        }
        self.solution =
            digits.map(|digit| if usize::from(digit) > size { 0 } else { digit }).collect();
        Ok(())
    }

    /// Takes a named fact, as metadata and cages hold them.
    pub fn add_fact(&mut self, name: &str, value: &Json) -> Result<()> {
        let (name, puzzle) = (name.to_ascii_lowercase(), &mut self.parsed.puzzle);
        match name.as_str() {
            _ if value.is_blank() || value.as_str() == "false" => {}
            "title" => puzzle.title = value.shown(),
            "author" => puzzle.author = value.shown(),
            "rules" => {
                for line in value.one_or_more() {
                    if puzzle.description != line.as_str() {
                        puzzle.description += if puzzle.description.is_empty() { "" } else { "\n" };
                        // Some programs escape a line break twice.
                        puzzle.description += &line.shown().replace("\\n", "\n");
                    }
                }
            }
            "solution" => self.set_solution(value)?,
            "foglight" | "fogofwar" | "triggereffect" => self.parsed.note_fog(),
            "unchecked" => value.items().iter().for_each(|note| self.parsed.note(&note.shown())),
            "bgimage" => self.note_unshown(),
            "norowcol" => self.parsed.note("that digits may repeat in its rows and columns"),
            name if name.starts_with("msg") || is_listed(name, REMARKS) => {}
            name => match FLAGS.iter().find(|(names, _)| is_listed(name, names)) {
                Some(&(_, kind)) => self.parsed.add_to_board(&[kind])?,
                None => self.parsed.note(&format!("the unknown key {}", quoted(name))),
            },
        }
        Ok(())
    }

    /// Takes a cage's label if that is a fact or a fog's lamp, and says whether it was.
    pub fn add_label(&mut self, label: &str, is_seen: bool) -> Result<bool> {
        let is_known =
            |name: &str| is_listed(name, "title author rules solution") || name.starts_with("msg");
        match fact_in(label) {
            _ if is_listed(label, "fow foglight") => self.parsed.note_fog(),
            Some((name, text)) if !is_seen || is_known(name) => {
                self.add_fact(name, &Json::text(text))?
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// The places with each label, on a canvas so many cells wide.
pub fn regions_of(labels: &[Option<usize>], width: usize) -> impl Iterator<Item = Region> {
    groups(labels).into_iter().map(move |(label, cells)| (label, Layout(width).places(&cells)))
}

/// A line for each edge of a region.
fn outline(places: &[Step]) -> impl Iterator<Item = Drawing> {
    let line = |ends: [_; 2]| Drawing::line(ends.into(), Some(Colour::BLACK), BORDER);
    geometry::outline(places, 0)
        .into_iter()
        .map(move |ends| Drawing { is_over: true, ..line(ends) })
}
