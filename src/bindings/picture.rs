//! A puzzle's picture for the variant element. js/variant-grid/picture.ts is the other end.

use super::exchange::answer;
use crate::draw::{Layers, Node, framed, sample};
use crate::variant::{drawings::CELL, json::Json, rules::board::cells_of, schema};
use alloc::vec::Vec;
use wasm_bindgen::prelude::*;

fn of_node(node: &Node) -> Json {
    let mut attributes = Json::OBJECT.with("class", Json::if_any(node.classes.trim_ascii()));
    node.attributes.iter().for_each(|(name, value)| attributes.set(name, Json::text(value)));
    let children = node.children.iter().map(of_node).collect();
    let content = if node.text.is_empty() { Json::List(children) } else { Json::text(&node.text) };
    Json::List([Json::text(node.tag), attributes, content].into())
}

fn of_picture(nodes: Vec<Node>) -> Json {
    if nodes.is_empty() { Json::Null } else { of_node(&framed(Node::group(nodes))) }
}

#[wasm_bindgen]
pub fn picture() -> usize {
    answer(&|request, _| {
        let puzzle = schema::read(request.get("puzzle"))?;
        let (rules, uses_letters) = (puzzle.rules(), request.get("usesLetters").is_true());
        let Layers { pieces, bounds, has_labels, has_feet } = Layers::of(&puzzle, uses_letters);
        let [under, over] = pieces.map(|layer| {
            let named = |(rule, node): (Option<usize>, Node)| match rule {
                Some(index) => node.with("data-rules", &crate::words::numeral(index)),
                None => node,
            };
            of_picture(layer.into_iter().map(named).collect())
        });
        let ([[left, top], [right, bottom]], side) = (bounds, puzzle.size() as i32 * CELL);
        let margins = [-top, right - side, bottom - side, -left].map(Json::from_thousandths);
        let of_rule = |index: usize| {
            let rule = &rules[index];
            let value = rule.value.or(rule.kind.usual_value(puzzle.size()));
            Json::OBJECT
                .with("form", rule.kind.form().name())
                .with("cells", Json::numbers(&cells_of(rule, puzzle.layout())))
                .with("value", value)
                .with("sample", of_picture(sample(&puzzle, rule, uses_letters)))
        };
        Ok(Json::OBJECT
            .with("under", under)
            .with("over", over)
            .with("margins", Json::List(margins.into()))
            .with("hasLabels", has_labels)
            .with("hasFeet", has_feet)
            .with("rules", Json::list(rules.len(), &of_rule)))
    })
}
