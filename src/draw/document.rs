//! A whole SVG document: the board, its clues, and the digits and pencil marks on it.

use super::{
    layers::{Layers, framed},
    node::{Node, lengths},
};
use crate::{
    Reason,
    variant::{
        drawings::{
            CELL, Colour, Point,
            geometry::{HALF, middle_of, plus},
            look::{ENTRY, INK, LINE, PALE, mixed},
        },
        error::{Error, Result},
        puzzle::Puzzle,
        report::with_givens,
    },
    words::symbol,
};
use alloc::{string::String, vec, vec::Vec};

const THICK: i32 = 50;
const DIGIT_HEIGHT: i32 = 560;
/// How much of the ink a thin line has, in percent.
const FAINT: u16 = 35;

/// What [`to_svg`] shows besides the puzzle.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct SvgOptions<'a> {
    /// The player's digits. They may leave givens out.
    pub attempt: Option<&'a [u8]>,
    /// The pencil marks of each cell. Those of a filled cell are not shown.
    pub notes: Option<&'a [Vec<u8>]>,
    /// The picture's name for a screen reader. The default is the puzzle's title.
    pub title: Option<&'a str>,
    /// A list of font families, as in CSS.
    pub font: Option<&'a str>,
    /// The givens, the lines and the clues that have no colour of their own.
    pub color: Option<Colour>,
    /// The player's digits and pencil marks.
    pub entry_color: Option<Colour>,
    /// One with no opacity leaves the background out.
    pub background: Option<Colour>,
}

impl SvgOptions<'_> {
    /// The ink, and the paper that masks a line behind a sum. Without a background, it is what the ink shows on.
    fn ink_and_paper(self) -> [Colour; 2] {
        let ink = self.color.unwrap_or(INK);
        let is_light = ink.on_paper().iter().sum::<i32>() > 3 * 128;
        let usual =
            if is_light && self.background.is_some() { Colour::BLACK } else { Colour::WHITE };
        [ink, self.background.filter(|colour| colour.0[3] > 0).unwrap_or(usual)]
    }
}

/// Gives a clue the document's colours, by the tones that its classes name. `hue` is its group's.
fn repaint(node: &mut Node, hue: Colour, [ink, paper]: [Colour; 2]) {
    let named = node.attributes.iter().find(|(name, _)| *name == "color");
    let hue = named.and_then(|(_, hex)| Colour::from_hex(&hex[1..])).unwrap_or(hue);
    for (name, value) in &mut node.attributes {
        for (tone, colour) in [("-ink", ink), ("-paper", paper), ("-pale", mixed(hue, paper, PALE))]
        {
            if node.classes.contains(&format!("{name}{tone}")) {
                *value = colour.hex();
            }
        }
    }
    node.children.iter_mut().for_each(|child| repaint(child, hue, [ink, paper]));
}

fn check_notes(puzzle: &Puzzle, notes: &[Vec<u8>]) -> Result<()> {
    let (layout, count) = (puzzle.layout(), puzzle.givens().len());
    if notes.len() != count {
        let words = format!("Expected notes for {count} cells, but found {}.", notes.len());
        return Err(Error::new(Reason::CellCount, &words));
    }
    let is_digit = |&digit: &u8| (1..=layout.0).contains(&digit.into());
    notes.iter().position(|digits| !digits.iter().all(is_digit)).map_or(Ok(()), |cell| {
        let words = format!("The notes at {} must be from 1 to {}.", layout.name(cell), layout.0);
        Err(Error { cell: Some(cell), ..Error::new(Reason::OutOfRange, &words) })
    })
}

fn grid_lines(puzzle: &Puzzle, options: SvgOptions) -> [Node; 2] {
    let (layout, regions) = (puzzle.layout(), puzzle.regions());
    let (side, mut thin) = (layout.0 as i32 * CELL, Vec::new());
    for place in (CELL..side).step_by(CELL as usize) {
        thin.extend([[[place, 0], [place, side]], [[0, place], [side, place]]]);
    }
    let corners = [[0, 0], [side, 0], [side, side], [0, side]];
    let mut thick: Vec<_> =
        (0..4).map(|place| [corners[place], corners[(place + 1) % 4]]).collect();
    for cell in 0..layout.count() {
        let corner = plus(middle_of(layout, cell), [HALF; 2]);
        for (step, edge) in [((0, 1), [0, -CELL]), ((1, 0), [-CELL, 0])] {
            if layout.step(cell, step).is_some_and(|next| regions[next] != regions[cell]) {
                thick.push([corner, plus(corner, edge)]);
            }
        }
    }
    let [ink, paper] = options.ink_and_paper();
    let faint = options.color.map_or(LINE, |_| mixed(ink, paper, FAINT));
    [(thin, faint, 20), (thick, ink, THICK)].map(|(pieces, colour, width)| {
        let lines = Node::path(&pieces).with("stroke", &colour.hex());
        lines.sized("stroke-width", width).with("stroke-linecap", "square")
    })
}

/// Each digit has its own place in the cell, as in the element.
fn marks(middle: Point, digits: &[u8], size: i32, layers: &Layers) -> impl Iterator<Item = Node> {
    let across =
        if layers.has_labels && size <= 9 { (size + 1) / 2 } else { (size - 1).isqrt() + 1 };
    let top = if layers.has_labels { 320 } else { 60 };
    let room = CELL - top - if layers.has_feet { 260 } else { 60 };
    let [width, height] = [880 / across, room / ((size - 1) / across + 1)];
    // A digit is narrower than it is high, which only the crowded rows below a sum make use of.
    let high = height.min(if layers.has_labels { width * 3 / 2 } else { width }) * 95 / 100;
    let first = plus(middle, [60 + width / 2 - HALF, top + height / 2 - HALF]);
    (0..size).filter(move |&place| digits.contains(&(place as u8 + 1))).map(move |place| {
        let point = plus(first, [place % across * width, place / across * height]);
        Node::text(point, symbol(place as u8 + 1), high)
    })
}

/// The givens, and then what the player wrote.
fn writing(puzzle: &Puzzle, digits: &[u8], options: SvgOptions, layers: &Layers) -> [Node; 2] {
    let (mut givens, mut entries) = (Vec::new(), Vec::new());
    for (cell, &digit) in digits.iter().enumerate() {
        let middle = middle_of(puzzle.layout(), cell);
        let list = if puzzle.givens()[cell] == 0 { &mut entries } else { &mut givens };
        if digit != 0 {
            list.push(Node::text(middle, symbol(digit), DIGIT_HEIGHT));
        } else if let Some(own) = options.notes.and_then(|notes| notes.get(cell)) {
            list.extend(marks(middle, own, puzzle.size() as i32, layers));
        }
    }
    let has_clues = layers.pieces.iter().any(|layer| !layer.is_empty());
    let [ink, paper] = options.ink_and_paper();
    let entry = options.entry_color.unwrap_or(ENTRY);
    [(givens, ink, "bold"), (entries, entry, "normal")].map(|(texts, colour, weight)| {
        let node = Node::group(texts).with("fill", &colour.hex()).with("font-weight", weight);
        if !has_clues {
            return node;
        }
        // An edge of the paper's colour keeps a digit legible on a line or a dark cell.
        let edged = node.with("stroke", &paper.hex()).sized("stroke-width", 45);
        edged.with("paint-order", "stroke")
    })
}

/// The puzzle as an SVG document, which has no script and refers to nothing outside itself.
///
/// ```
/// use valid_sudoku::variant::{Puzzle, SvgOptions, to_svg};
///
/// let mut options = SvgOptions::default();
/// options.title = Some("Small & easy");
/// assert!(to_svg(&Puzzle::new(4)?, options)?.contains("<title>Small &amp; easy</title>"));
/// # Ok::<(), valid_sudoku::variant::Error>(())
/// ```
pub fn to_svg(puzzle: &Puzzle, options: SvgOptions) -> Result<String> {
    let digits = with_givens(puzzle, options.attempt)?;
    options.notes.map_or(Ok(()), |notes| check_notes(puzzle, notes))?;
    let layers = Layers::of(puzzle, true);
    let writing = writing(puzzle, &digits, options, &layers);

    let [left, top] = layers.bounds[0].map(|edge| edge - THICK / 2);
    let [width, height] = plus(layers.bounds[1], [THICK / 2 - left, THICK / 2 - top]);
    let sheet = Node::rectangle([left + width / 2, top + height / 2], width, height);
    let background = options.background.unwrap_or(Colour::WHITE);
    let title = options.title.unwrap_or(&puzzle.title);
    let mut children = vec![Node {
        text: if title.is_empty() { "Sudoku" } else { title }.into(),
        ..Node::new("title")
    }];
    children.extend((background.0[3] > 0).then(|| sheet.with("fill", &background.hex())));
    let [under, over] = layers.pieces.map(|layer| layer.into_iter().map(|(_, node)| node));
    children.extend(under.chain(grid_lines(puzzle, options)).chain(over).chain(writing));
    children.iter_mut().for_each(|child| repaint(child, INK, options.ink_and_paper()));

    let root = Node { children, ..Node::new("svg") }
        .with("xmlns", "http://www.w3.org/2000/svg")
        .with("viewBox", &lengths(&[left, top, width, height]))
        .with("role", "img")
        .with("font-family", options.font.unwrap_or("Arial, Helvetica, sans-serif"));
    let mut text = String::new();
    framed(root).write(&mut text);
    Ok(text)
}
