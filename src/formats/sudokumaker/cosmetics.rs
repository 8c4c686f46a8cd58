//! SudokuMaker's drawings: lines, cages and symbols.

use super::{
    super::{paint::colour, sketch::Sketch},
    canvas::Canvas,
};
use crate::variant::{
    drawings::{Drawing, Figure, Point, schema::read_point},
    error::Result,
    json::Json,
};

/// The sine of each multiple of 15 degrees up to a right angle, in thousandths.
const SINES: [i32; 7] = [0, 259, 500, 707, 866, 966, 1000];

/// From an angle in thousandths of a degree, to the nearest 15 degrees.
fn sine(angle: i32) -> i32 {
    let step = (angle + 7500).div_euclid(15_000).rem_euclid(24) as usize;
    SINES[(step % 12).min(12 - step % 12)] * if step < 12 { 1 } else { -1 }
}

pub fn read(json: &Json, canvas: Canvas, sketch: &mut Sketch) -> Result<()> {
    let style = json.get("style");
    for line in json.get("lines").items() {
        let point = |own: &Json| Some([own.get("x").thousandths()?, own.get("y").thousandths()?]);
        let thickness = style.get("thickness").thousandths().unwrap_or(150);
        let points = line.items().iter().filter_map(point).collect();
        sketch.draw(Drawing::line(points, colour(style.get("color")), thickness))?;
    }
    for cage in json.get("cages").items() {
        let (label, stroke) = (cage.get("value").shown(), colour(style.get("cage").get("color")));
        if !sketch.add_label(&label, stroke.is_some())? {
            sketch.draw(Drawing::cage(&canvas.places(cage.get("cells")), &label, stroke))?;
        }
    }
    for placing in json.get("symbols").items() {
        let place = placing.items().get(2).and_then(Json::whole).unwrap_or(0);
        let style = json.get("params").items().get(place);
        match read_point(placing).zip(style).and_then(|(centre, style)| symbol(style, centre)) {
            Some(drawing) => sketch.draw(drawing)?,
            None => sketch.note_unshown(),
        }
    }
    Ok(())
}

fn symbol(style: &Json, centre: Point) -> Option<Drawing> {
    let length = |name| style.get(name).thousandths().unwrap_or(0).clamp(0, 100_000);
    let (angle, fill) =
        (style.get("angle").thousandths().unwrap_or(0) % 360_000, colour(style.get("fill")));
    let shape = |figure, width, height| Drawing {
        angle,
        fill,
        stroke: colour(style.get("stroke")),
        thickness: length("strokeWidth"),
        is_over: true,
        ..Drawing::shape(figure, centre, width, height)
    };
    let text = style.get("text").shown();
    Some(match style.get("type").as_str() {
        "ellipse" => shape(Figure::Circle, 2 * length("rx"), 2 * length("ry")),
        "rectangle" => shape(Figure::Rectangle, length("width"), length("height")),
        "text" => Drawing { angle, fill, ..Drawing::text(centre, &text, length("size")) },
        "arrow" => {
            let half =
                [sine(angle + 90_000), sine(angle)].map(|share| share * length("length") / 2000);
            let points = [-1, 1]
                .map(|sign| [0, 1].map(|axis| centre[axis].saturating_add(sign * half[axis])));
            let arrow = Drawing { size: length("headSize"), ..shape(Figure::Arrow, 0, 0) };
            Drawing { points: points.into(), angle: 0, fill: None, ..arrow }
        }
        _ => return None,
    })
}
