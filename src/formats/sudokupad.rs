//! SudokuPad's own format. It describes a picture, of which only givens, regions and cages are data.

use super::{
    account::settle,
    curve::lines_of,
    paint::{TEXT_GROWTH, colour, fill_colour},
    parsed::Parsed,
    prose::is_listed,
    sketch::{Region, Sketch},
};
use crate::variant::{
    drawings::{Colour, Drawing, Figure, Point, middle_of, schema::read_point},
    error::{Error, Result},
    json::Json,
    kind::Kind,
    layout::Step,
    rule::Rule,
    rules::board::diagonal,
};
use alloc::{string::String, vec::Vec};

/// Each key of the shortened form, and what it stands for.
const SHORT_KEYS: &str = "a=arrows c=color c1=borderColor c2=backgroundColor ca=cages ce=cells cs=cellSize ct=center d2=d fs=fontSize h=height hl=headLength l=lines o=overlays r=rounded re=regions t=title te=text th=thickness u=underlays v=value vd=videos w=width wp=wayPoints";
/// What is read here, and what no solution depends on. Any other key is a fact.
const OWN_KEYS: &str = "id cells regions cages lines arrows overlays underlays metadata global cellSize settings videos duration d";
const CELL_KEYS: &str = "value given pencilMarks centremarks";
/// Thicknesses and fonts are in pixels of a cell this wide, whatever `cellSize` says.
const CELL_PIXELS: i32 = 64;
const FEWEST_CLASSIC_GIVENS: usize = 17;

fn lengthen_keys(json: &mut Json, keys: &[(&str, &str)]) {
    match json {
        Json::List(items) => items.iter_mut().for_each(|item| lengthen_keys(item, keys)),
        Json::Object(fields) => {
            for (name, value) in fields {
                if let Some((_, long)) = keys.iter().find(|(short, _)| short == name) {
                    *name = String::from(*long);
                }
                lengthen_keys(value, keys);
            }
        }
        _ => {}
    }
}

fn places(list: &Json, field: &str) -> Result<Vec<Step>> {
    let place = |pair: &Json| Some(read_point(pair)?.map(|line| (line / 1000) as isize).into());
    // The shortened form turns an empty list into an empty object.
    let places = list.items().iter().filter(|pair| !pair.is_blank()).map(place);
    places
        .collect::<Option<_>>()
        .ok_or_else(|| Error::in_field(field, "names a cell that is not on the board"))
}

/// From `[row, column]`.
fn point(json: &Json) -> Option<Point> {
    read_point(json).map(|[down, right]| [right, down])
}

fn pixels(json: &Json, names: &[&str], usual: i32) -> i32 {
    names.iter().find_map(|name| json.get(name).thousandths()).unwrap_or(usual * 1000).max(0)
        / CELL_PIXELS
}

pub fn read(json: &Json) -> Result<Parsed> {
    let mut json = json.clone();
    if json.has("ce") {
        let keys = SHORT_KEYS.split(' ').filter_map(|pair| pair.split_once('='));
        lengthen_keys(&mut json, &keys.collect::<Vec<_>>());
    }
    let mut sketch = read_board(&json)?;
    for cage in json.get("cages").items() {
        read_cage(cage, &mut sketch)?;
    }
    let facts = json.fields().iter().filter(|(name, _)| !is_listed(name, OWN_KEYS));
    let metadata = ["metadata", "metaData"].into_iter().flat_map(|key| json.get(key).fields());
    for (name, value) in metadata.chain(facts) {
        sketch.add_fact(name, value)?;
    }
    if json.has("foglight") {
        sketch.parsed.note_fog();
    }
    for name in json.get("global").items() {
        sketch.add_fact(&name.shown(), &Json::Flag(true))?;
    }
    for layer in ["underlays", "lines", "arrows", "overlays"] {
        for part in json.get(layer).items() {
            match layer {
                "lines" => read_line(part, Figure::Line, &mut sketch)?,
                "arrows" => read_line(part, Figure::Arrow, &mut sketch)?,
                _ => read_shape(part, layer == "overlays", &mut sketch)?,
            }
        }
    }
    let puzzle = &sketch.parsed.puzzle;
    let givens = puzzle.givens().iter().filter(|&&digit| digit > 0).count();
    if json.has("videos") && puzzle.description.is_empty() && givens < FEWEST_CLASSIC_GIVENS {
        sketch.parsed.note("its rules, which only its video tells");
    }
    settle(sketch)
}

fn read_board(json: &Json) -> Result<Sketch> {
    let rows = json.get("cells").items();
    let columns = rows.first().map_or(0, |row| row.items().len());
    if rows.iter().any(|row| row.items().len() != columns) {
        return Err(Error::in_field("cells", "must have as many cells in each row"));
    }
    let mut regions: Vec<Region> = Vec::new();
    for cells in json.get("regions").items().iter().filter(|cells| !cells.is_blank()) {
        regions.push((regions.len(), places(cells, "regions")?));
    }
    let mut sketch = Sketch::new(rows.len(), columns, &regions)?;
    let regions = sketch.parsed.puzzle.regions().to_vec();
    sketch.parsed.set_pieces(&regions)?;
    for (row, cells) in rows.iter().enumerate() {
        for (column, cell) in cells.items().iter().enumerate() {
            let place = (row as isize, column as isize);
            sketch.enter(place, cell.get("value"), true)?;
            let marks =
                ["pencilMarks", "centremarks"].iter().flat_map(|name| cell.get(name).items());
            let [x, y] = middle_of(place);
            let text: String = marks.map(Json::shown).collect();
            sketch.draw(Drawing::text([x, y - 320], &text, 240))?;
            sketch.parsed.note_other_keys(cell, &|key| is_listed(key, CELL_KEYS));
        }
    }
    Ok(sketch)
}

fn is_hidden(cage: &Json) -> bool {
    cage.get("hidden").is_true() || cage.get("style").as_str() == "hidden" || cage.has("type")
}

fn read_cage(cage: &Json, sketch: &mut Sketch) -> Result<()> {
    let (value, places) = (cage.get("value"), places(cage.get("cells"), "cages")?);
    let stroke =
        if cage.has("outlineC") { colour(cage.get("outlineC")) } else { Some(Colour::BLACK) };
    let label = if value.whole() == Some(0) { String::new() } else { value.shown() };
    if sketch.add_label(&label, !places.is_empty() && stroke.is_some())? || places.is_empty() {
        return Ok(());
    }
    let cells = sketch
        .cells(&places)
        .filter(|cells| cage.get("unique").is_true() && cells.len() <= sketch.size());
    let sum = value.number().filter(|&sum| sum > 0);
    match cells {
        Some(cells) if is_hidden(cage) && sum.is_none() => add_unseen(&cells, &mut sketch.parsed),
        Some(cells) if sum.is_some() || label.is_empty() => {
            sketch.parsed.add_cage(&cells, sum.or(cage.get("sum").number()))
        }
        _ if is_hidden(cage) => Ok(()),
        _ => sketch.draw(Drawing::cage(&places, &label, stroke)),
    }
}

/// Cells that differ, with nothing to show it: SudokuPad needs them to mark conflicts.
fn add_unseen(cells: &[usize], parsed: &mut Parsed) -> Result<()> {
    let (layout, holds_all) =
        (parsed.puzzle.layout(), |own: &[usize]| cells.iter().all(|cell| own.contains(cell)));
    let lines = [layout.row(cells[0] / layout.0), layout.column(cells[0] % layout.0)];
    let regions = parsed.puzzle.regions();
    let is_in_region =
        cells.iter().all(|&cell| regions[cell].is_some() && regions[cell] == regions[cells[0]]);
    if is_in_region || lines.iter().any(|line| holds_all(line)) {
        return Ok(());
    }
    for (kind, is_rising) in [(Kind::RisingDiagonal, true), (Kind::FallingDiagonal, false)] {
        if cells.len() == layout.0 && holds_all(&diagonal(layout, is_rising)) {
            return parsed.add_to_board(&[kind]);
        }
    }
    parsed.puzzle.add_from("cages", Rule::new(Kind::ExtraRegion, cells))
}

fn read_line(json: &Json, figure: Figure, sketch: &mut Sketch) -> Result<()> {
    let lines = match json.get("d") {
        _ if json.has("transform") => None,
        Json::Null => {
            let points = json.get("wayPoints").items().iter().map(point);
            points.collect::<Option<Vec<_>>>().map(|points| [points].into())
        }
        path => lines_of(path.as_str(), CELL_PIXELS),
    };
    let Some(lines) = lines else {
        sketch.note_unshown();
        return Ok(());
    };
    let thickness = pixels(json, &["thickness"], 1);
    let head = json.get("headLength").thousandths().unwrap_or(5 * thickness.clamp(30, 60));
    let style = Drawing {
        stroke: colour(json.get("color")),
        // The inner stroke of a path is a hole, which a polygon of its own would fill.
        fill: colour(json.get("fill")).filter(|_| lines.len() == 1),
        thickness,
        size: if figure == Figure::Arrow { head } else { 0 },
        is_dashed: json.has("stroke-dasharray"),
        is_over: !matches!(json.get("target").as_str(), "" | "underlay" | "arrows"),
        ..Drawing::new(figure, Vec::new())
    };
    if style.fill != colour(json.get("fill")) {
        sketch.note_unshown();
    }
    lines.into_iter().try_for_each(|points| sketch.draw(Drawing { points, ..style.clone() }))
}

/// A shape, with any text in its middle.
fn read_shape(json: &Json, is_overlay: bool, sketch: &mut Sketch) -> Result<()> {
    let Some(centre) = point(json.get("center")) else { return Ok(()) };
    let number = |name| json.get(name).thousandths().unwrap_or(0);
    let (angle, is_over) =
        (number("angle") % 360_000, is_overlay || json.get("target").as_str() == "overlay");
    let (written, border) = (json.get("backgroundColor"), colour(json.get("borderColor")));
    let fill = fill_colour(written);
    let stroke = border.filter(|_| border != colour(written));
    let figure = if json.get("rounded").is_true() { Figure::Circle } else { Figure::Rectangle };
    sketch.draw(Drawing {
        thickness: if stroke.is_some() { pixels(json, &["borderSize", "thickness"], 2) } else { 0 },
        stroke,
        fill,
        angle,
        is_over,
        ..Drawing::shape(figure, centre, number("width"), number("height"))
    })?;
    let size = pixels(json, &["fontSize"], 14) + TEXT_GROWTH;
    let text = Drawing::text(centre, &json.get("text").shown(), size);
    let ink = json.first_of(&["textColor", "color"]).map_or(text.fill, colour);
    sketch.draw(Drawing { fill: ink, angle, is_over, ..text })
}
