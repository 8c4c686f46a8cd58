//! An SVG element. All text is escaped, so that a user's words cannot become markup.

use crate::variant::{drawings::Point, json::fraction};
use alloc::{string::String, vec::Vec};

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    /// For the element's style sheet. A document has none, since a page's styles might match them.
    pub classes: String,
    pub text: String,
    pub children: Vec<Node>,
}

/// In SVG a cell is 100 wide: browsers will not set text as small as a fraction of a unit.
pub fn length(thousandths: i32) -> String {
    fraction(thousandths, 1)
}

pub fn lengths(list: &[i32]) -> String {
    list.iter().copied().map(length).collect::<Vec<_>>().join(" ")
}

fn write_text(text: &str, out: &mut String) {
    for character in text.chars() {
        match character {
            '<' => *out += "&lt;",
            '>' => *out += "&gt;",
            '&' => *out += "&amp;",
            '"' => *out += "&quot;",
            '\t' | '\n' | '\r' => out.push(' '),
            // XML has no way to write these.
            ..' ' | '\u{fffe}' | '\u{ffff}' => out.push(char::REPLACEMENT_CHARACTER),
            _ => out.push(character),
        }
    }
}

impl Node {
    #[inline(never)]
    pub fn new(tag: &'static str) -> Self {
        Self { tag, ..Self::default() }
    }

    /// A line through the points of each run.
    pub fn path<Run: AsRef<[Point]>>(runs: &[Run]) -> Self {
        let moves = runs.iter().map(|run| format!("M{}", lengths(run.as_ref().as_flattened())));
        Self::new("path").with("d", &moves.collect::<String>())
    }

    pub fn rectangle([x, y]: Point, width: i32, height: i32) -> Self {
        let corner = Self::new("rect").sized("x", x - width / 2).sized("y", y - height / 2);
        corner.sized("width", width).sized("height", height)
    }

    /// Centred on the point. Renderers differ on `dominant-baseline`, so the baseline is given.
    pub fn text([x, y]: Point, text: &str, height: i32) -> Self {
        let node = Self { text: text.into(), ..Self::new("text") };
        node.sized("x", x).sized("y", y + height * 35 / 100).sized("font-size", height)
    }

    pub fn group(children: Vec<Self>) -> Self {
        Self { children, ..Self::new("g") }
    }

    /// Sets an attribute.
    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.attributes.retain(|(own, _)| *own != name);
        self.attributes.push((name, value.into()));
        self
    }

    #[inline(never)]
    pub fn sized(self, name: &'static str, thousandths: i32) -> Self {
        self.with(name, &length(thousandths))
    }

    pub fn write(&self, out: &mut String) {
        *out += &format!("<{}", self.tag);
        for (name, value) in &self.attributes {
            *out += &format!(" {name}=\"");
            write_text(value, out);
            out.push('"');
        }
        if self.text.is_empty() && self.children.is_empty() {
            return *out += "/>";
        }
        out.push('>');
        write_text(&self.text, out);
        self.children.iter().for_each(|child| child.write(out));
        *out += &format!("</{}>", self.tag);
    }
}
