//! A drawing as SVG, whether the setter made it or it is part of a rule's clue.

use super::{
    node::{Node, lengths},
    sheet::{LABEL_HEIGHT, Sheet},
};
use crate::variant::{
    drawings::{
        CELL, Colour, Drawing, Figure, Point,
        geometry::{arrow_head, length_of, outline, places_of, plus},
        look::{DASHED, INK, Look, THIN, Tone},
    },
    json::fraction,
};
use alloc::{vec, vec::Vec};

/// An arrow's head, where the setter gives no size.
const USUAL_HEAD: i32 = 300;

/// From the edge of a shaded area to the line around it.
const RIM_INSET: i32 = 30;

/// The opacity has an attribute of its own, since not every renderer reads it in a colour.
fn coloured(mut node: Node, is_fill: bool, colour: Option<Colour>, tone: Option<Tone>) -> Node {
    let Some(colour) = colour else { return node };
    let [name, opacity] =
        if is_fill { ["fill", "fill-opacity"] } else { ["stroke", "stroke-opacity"] };
    if let Some(tone) = tone {
        node.classes += &format!("{name}-{} ", tone.name());
    }
    let node = node.with(name, &colour.with_opacity(u8::MAX).hex());
    match colour.0[3] {
        u8::MAX => node,
        share => node.with(opacity, &fraction(i32::from(share) * 1000 / 255, 3)),
    }
}

fn filled(node: Node, colour: Option<Colour>, tone: Option<Tone>) -> Node {
    coloured(node, true, colour, tone)
}

fn outlined(node: Node, drawing: &Drawing, look: Option<Look>) -> Node {
    let &Drawing { stroke: Some(stroke), thickness, is_dashed, .. } = drawing else { return node };
    let usual = [thickness + 50, 2 * thickness + 50];
    let (width, dashes) = match look {
        Some(look) => (look.width, look.dashes),
        None if drawing.figure == Figure::Cage => (DASHED.width, DASHED.dashes),
        None => (thickness, if is_dashed { &usual[..] } else { &[] }),
    };
    let mut node = coloured(node, false, Some(stroke), look.map(|look| look.stroke));
    if look.is_some() && width <= THIN.width {
        node.classes += "fine ";
    }
    let node = node.sized("stroke-width", width);
    if dashes.is_empty() { node } else { node.with("stroke-dasharray", &lengths(dashes)) }
}

/// Turns a shape about its middle, and makes room for it. `reach` is half its width and its height.
fn turned(node: Node, drawing: &Drawing, reach: Point, sheet: &mut Sheet) -> Node {
    let middle = drawing.points[0];
    let reach = match drawing.angle.rem_euclid(180_000) {
        0 => reach,
        90_000 => [reach[1], reach[0]],
        _ => [length_of(reach); 2],
    };
    sheet.include(middle, reach);
    if drawing.angle == 0 {
        return node;
    }
    let angle = fraction(drawing.angle, 3);
    node.with("transform", &format!("rotate({angle} {})", lengths(&middle)))
}

fn line(drawing: &Drawing, look: Option<Look>, sheet: &mut Sheet) -> Node {
    let Drawing { points, size, .. } = drawing;
    let mut runs = vec![points.clone()];
    if let (Figure::Arrow, [earlier @ .., tip]) = (drawing.figure, &points[..])
        && let Some(before) = earlier.iter().rfind(|&point| point != tip)
    {
        runs.push(arrow_head(*tip, *before, if *size == 0 { USUAL_HEAD } else { *size }).into());
    }
    runs.iter().flatten().for_each(|&point| sheet.include(point, [drawing.thickness / 2; 2]));
    let fill = drawing.fill.filter(|_| drawing.figure == Figure::Line);
    outlined(filled(Node::path(&runs), fill, None), drawing, look)
}

fn shape(drawing: &Drawing, look: Option<Look>, sheet: &mut Sheet) -> Node {
    let &Drawing { width, height, thickness, .. } = drawing;
    let (middle @ [x, y], is_round) = (drawing.points[0], drawing.figure == Figure::Circle);
    let is_cell_colour = (width, height, drawing.angle, drawing.stroke) == (CELL, CELL, 0, None);
    let node = match Node::rectangle(middle, width, height) {
        _ if is_round && width == height => {
            Node::new("circle").sized("cx", x).sized("cy", y).sized("r", width / 2)
        }
        pill if is_round => pill.sized("rx", width.min(height) / 2),
        // Otherwise a pale seam would show between two cells of one colour.
        cell if is_cell_colour => cell.with("shape-rendering", "crispEdges"),
        other => other.with("stroke-linejoin", "miter"),
    };
    let node = filled(node, drawing.fill, look.map(|look| look.fill));
    let node = outlined(node, drawing, look);
    turned(node, drawing, [width, height].map(|side| (side + thickness) / 2), sheet)
}

fn text(drawing: &Drawing, look: Option<Look>, sheet: &mut Sheet) -> Node {
    let (rows, size) = (drawing.text.split('\n'), drawing.size);
    let (pitch, mut widest, mut nodes) = (size * 6 / 5, 0, Vec::new());
    let height = pitch * rows.clone().count() as i32;
    for (place, row) in (0..).zip(rows) {
        let middle = plus(drawing.points[0], [0, pitch * place + (pitch - height) / 2]);
        // Setters place a text by padding it with spaces.
        let node = Node::text(middle, row, size);
        nodes.push(if row.contains(' ') { node.with("xml:space", "preserve") } else { node });
        // No font is at hand to measure by, so this is a little more than most take.
        let tenths: i32 = row.chars().map(|own| if own.is_ascii() { 6 } else { 11 }).sum();
        widest = widest.max(size / 10 * tenths);
    }
    let node = if nodes.len() == 1 { nodes.remove(0) } else { Node::group(nodes) };
    let node = filled(node, drawing.fill, look.map(|look| look.fill));
    turned(node, drawing, [widest / 2, height / 2], sheet)
}

/// Gives its line, and its label.
fn cage(drawing: &Drawing, look: Option<Look>, sheet: &mut Sheet) -> [Option<Node>; 2] {
    let places = places_of(&drawing.points);
    let line = drawing.stroke.map(|_| {
        let is_rim = look.is_some() && !drawing.is_dashed;
        let pieces = outline(&places, if is_rim { RIM_INSET } else { sheet.cage_inset(&places) });
        pieces.iter().flatten().for_each(|&point| sheet.include(point, [DASHED.width; 2]));
        outlined(Node::path(&pieces), drawing, look)
    });
    let label = (!drawing.text.is_empty()).then(|| {
        let (middle, width) = sheet.label(&places, &drawing.text);
        let backing = Node::rectangle(middle, width, LABEL_HEIGHT - 20);
        // A label in the colour of a white or a hidden line would not show.
        let ink = drawing.stroke.filter(|own| !own.is_white()).unwrap_or(INK);
        let text = Node::text(middle, &drawing.text, LABEL_HEIGHT);
        Node::group(vec![
            filled(backing, Some(Colour::WHITE), Some(Tone::Paper)),
            filled(text, Some(ink), look.map(|look| look.stroke)),
        ])
    });
    [line, label]
}

/// Gives what lies below the lines of the grid, and what lies above them. Only a clue has a look.
pub fn draw(drawing: &Drawing, look: Option<Look>, sheet: &mut Sheet) -> [Option<Node>; 2] {
    let node = match drawing.figure {
        Figure::Line | Figure::Arrow => line(drawing, look, sheet),
        Figure::Circle | Figure::Rectangle => shape(drawing, look, sheet),
        Figure::Text => text(drawing, look, sheet),
        Figure::Cage => return cage(drawing, look, sheet),
    };
    if drawing.is_over { [None, Some(node)] } else { [Some(node), None] }
}
