//! All that is drawn on a puzzle's board, in the order in which it lies.

use super::{node::Node, shapes, sheet::Sheet};
use crate::variant::{
    clue::{Clue, Level},
    drawings::Point,
    kind::Kind,
    puzzle::Puzzle,
    rule::Rule,
};
use alloc::vec::Vec;

/// A part of the picture, with the place of the rule that it shows, unless it is the setter's.
pub type Piece = (Option<usize>, Node);

pub struct Layers {
    /// Below the lines of the grid, and above them.
    pub pieces: [Vec<Piece>; 2],
    /// The top left and the bottom right corner of it all, the board included.
    pub bounds: [Point; 2],
    /// Some cell has a label at its top, or digits at its foot. Pencil marks keep clear of both.
    pub has_labels: bool,
    pub has_feet: bool,
}

/// The attributes that every shape takes from the picture around it.
pub fn framed(node: Node) -> Node {
    let node = node.with("fill", "none").with("text-anchor", "middle");
    node.with("stroke-linecap", "round").with("stroke-linejoin", "round")
}

/// A group of the clue's shapes for each layer that it has any in.
fn groups(kind: Kind, clue: Clue, sheet: &mut Sheet) -> [Option<Node>; 2] {
    let (hue, mut layers) = (clue.hue, [Vec::new(), Vec::new()]);
    for (drawing, look) in clue.drawn() {
        for (layer, node) in layers.iter_mut().zip(shapes::draw(&drawing, Some(look), sheet)) {
            layer.extend(node);
        }
    }
    layers.map(|nodes| {
        let node = Node { classes: kind.name().into(), ..Node::group(nodes) };
        (!node.children.is_empty()).then(|| node.with("color", &hue.hex()))
    })
}

impl Layers {
    pub fn of(puzzle: &Puzzle, uses_letters: bool) -> Self {
        let (rules, mut pieces) = (puzzle.rules(), [Vec::new(), Vec::new()]);
        let mut sheet = Sheet::new(puzzle.layout());
        let mut add = |rule, nodes: [Option<Node>; 2]| {
            for (layer, node) in pieces.iter_mut().zip(nodes) {
                layer.extend(node.map(|node| (rule, node)));
            }
        };
        // What is checked lies uppermost, so that no decoration can hide it.
        for drawing in puzzle.drawings().iter().filter(|drawing| drawing.is_visible()) {
            add(None, shapes::draw(drawing, None, &mut sheet));
        }
        // A given says more than any list of digits under it.
        let is_shown = |rule: &Rule| {
            rule.kind != Kind::Restricted
                || rule.cells.iter().any(|&cell| puzzle.givens()[cell] == 0)
        };
        for level in [Level::Area, Level::Broad, Level::Usual, Level::Thin] {
            for (index, rule) in rules.iter().enumerate() {
                if rule.kind.style().level == level && is_shown(rule) {
                    let clue = Clue::of(rules, index, puzzle.layout(), uses_letters);
                    add(Some(index), groups(rule.kind, clue, &mut sheet));
                }
            }
        }
        let has_feet = rules.iter().any(|rule| rule.kind == Kind::Restricted && is_shown(rule));
        Self { pieces, bounds: sheet.bounds, has_labels: sheet.has_labels(), has_feet }
    }
}

/// A rule as it would look on the first two cells of the board. Empty if it has no look there.
#[cfg(feature = "js-variant-grid")]
pub fn sample(puzzle: &Puzzle, rule: &Rule, uses_letters: bool) -> Vec<Node> {
    use crate::variant::kind::{Extra, Form};
    let layout = puzzle.layout();
    if rule.kind.form() == Form::Board || rule.kind.is_outside() {
        return Vec::new();
    }
    let mut own = Rule { cells: [0, 1].into(), ..rule.clone() };
    if matches!(rule.kind.spec().second_list, Extra::Bulb | Extra::Copy) {
        (own.cells, own.extra) = ([1].into(), [0].into());
    } else if rule.kind.form() == Form::Marks {
        own.cells = [1].into();
    }
    let rules = [own];
    let clue = Clue::of(&rules, 0, layout, uses_letters);
    groups(rule.kind, clue, &mut Sheet::new(layout)).into_iter().flatten().collect()
}
