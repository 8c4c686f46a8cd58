//! A drawing as our own JSON, in which lengths are in cells.

use super::{Colour, Drawing, Figure, Point};
use crate::variant::{
    error::{Error, Result},
    json::Json,
};
use alloc::string::String;

pub const FIELDS: &str =
    "type points width height size thickness angle stroke fill text dashed over";

/// From a list that starts with two numbers.
pub fn read_point(json: &Json) -> Option<Point> {
    let [first, second, ..] = json.items() else { return None };
    Some([first.thousandths()?, second.thousandths()?])
}

/// Reads a field that may be left out.
pub fn optional<Value: Default>(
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

pub fn read_text(json: &Json, field: &str) -> Result<String> {
    optional(json, field, "a text", |text| matches!(text, Json::Text(_)).then(|| text.shown()))
}

pub fn read_colour(json: &Json, field: &str) -> Result<Option<Colour>> {
    optional(json, field, "a colour such as #ff8800", |value| {
        Colour::from_hex(value.as_str().strip_prefix("#")?).map(Some)
    })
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
        text: read_text(json, "text")?,
        is_dashed: flag("dashed")?,
        is_over: flag("over")?,
    })
}

/// Whatever is nothing is left out.
pub fn write(drawing: &Drawing) -> Json {
    let number = |number| if number == 0 { Json::Null } else { Json::from_thousandths(number) };
    let point = |point: &Point| Json::from_iter(point.map(Json::from_thousandths));
    Json::OBJECT
        .with("type", drawing.figure.name())
        .with("points", Json::from_iter(drawing.points.iter().map(point)))
        .with("width", number(drawing.width))
        .with("height", number(drawing.height))
        .with("size", number(drawing.size))
        .with("thickness", number(drawing.thickness))
        .with("angle", number(drawing.angle))
        .with("stroke", drawing.stroke.map(Colour::hex))
        .with("fill", drawing.fill.map(Colour::hex))
        .with("text", Json::if_any(drawing.text.as_str()))
        .with("dashed", Json::if_any(drawing.is_dashed))
        .with("over", Json::if_any(drawing.is_over))
}
