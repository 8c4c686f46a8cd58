//! A drawing as our own JSON, in which lengths are in cells.

use super::{Colour, Drawing, Figure, Point};
use crate::variant::{
    error::{Error, Result},
    json::Json,
};

pub const FIELDS: [&str; 12] = [
    "type",
    "points",
    "width",
    "height",
    "size",
    "thickness",
    "angle",
    "stroke",
    "fill",
    "text",
    "dashed",
    "over",
];

/// From a list that starts with two numbers.
pub fn read_point(json: &Json) -> Option<Point> {
    let [first, second, ..] = json.items() else { return None };
    Some([first.thousandths()?, second.thousandths()?])
}

/// Reads a field that may be left out.
fn optional<Value: Default>(
    json: &Json,
    field: &str,
    expected: &str,
    read: impl Fn(&Json) -> Option<Value>,
) -> Result<Value> {
    match json.get(field) {
        Json::Null => Ok(Value::default()),
        value => read(value).ok_or_else(|| Error::in_field(field, &format!("must be {expected}"))),
    }
}

pub fn read_colour(json: &Json, field: &str) -> Result<Option<Colour>> {
    optional(json, field, "a colour such as #ff8800", |value| {
        Colour::from_hex(value.as_str().strip_prefix("#")?).map(Some)
    })
}

pub fn write_colour(colour: Option<Colour>) -> Json {
    colour.map_or(Json::Null, |colour| Json::Text(colour.hex()))
}

pub fn read(json: &Json) -> Result<Drawing> {
    let figure = Figure::ALL.into_iter().find(|figure| figure.name() == json.get("type").as_str());
    let number = |field| optional(json, field, "a number", Json::thousandths);
    let flag = |field| {
        optional(json, field, "true or false", |value| {
            matches!(value, Json::Flag(_)).then(|| value.is_true())
        })
    };
    Ok(Drawing {
        figure: figure.ok_or_else(|| {
            Error::in_field("type", "must be line, arrow, circle, rectangle, text or cage")
        })?,
        points: optional(json, "points", "a list of [x, y]", |points| {
            let pair = |pair| read_point(pair).filter(|_| pair.items().len() == 2);
            points.items().iter().map(pair).collect()
        })?,
        width: number("width")?,
        height: number("height")?,
        size: number("size")?,
        thickness: number("thickness")?,
        angle: number("angle")?,
        stroke: read_colour(json, "stroke")?,
        fill: read_colour(json, "fill")?,
        text: optional(json, "text", "a text", |text| {
            matches!(text, Json::Text(_)).then(|| text.as_str().into())
        })?,
        is_dashed: flag("dashed")?,
        is_over: flag("over")?,
    })
}

/// Whatever is nothing is left out.
pub fn write(drawing: &Drawing) -> Json {
    let number = |number| if number == 0 { Json::Null } else { Json::from_thousandths(number) };

    let flag = |is_set| if is_set { Json::Flag(true) } else { Json::Null };
    let point =
        |place: usize| Json::list(2, &|axis| Json::from_thousandths(drawing.points[place][axis]));
    Json::OBJECT
        .with("type", Json::text(drawing.figure.name()))
        .with("points", Json::list(drawing.points.len(), &point))
        .with("width", number(drawing.width))
        .with("height", number(drawing.height))
        .with("size", number(drawing.size))
        .with("thickness", number(drawing.thickness))
        .with("angle", number(drawing.angle))
        .with("stroke", write_colour(drawing.stroke))
        .with("fill", write_colour(drawing.fill))
        .with("text", if drawing.text.is_empty() { Json::Null } else { Json::text(&drawing.text) })
        .with("dashed", flag(drawing.is_dashed))
        .with("over", flag(drawing.is_over))
}
