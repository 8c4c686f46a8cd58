//! A puzzle as a picture. [`to_svg`] and the variant element show the same shapes.
//!
//! Lengths are in thousandths of a cell, as in a [`Drawing`](crate::variant::Drawing).

// In the order of the data: each imports only earlier ones.
mod geometry;
mod look;

mod node;
mod outside;
mod pen;
mod sheet;

mod clues;
mod shapes;

mod layers;

mod document;

pub(crate) use clues::{colour_name, drawings_of};
pub use document::{SvgOptions, to_svg};
pub(crate) use geometry::arrow_head;
#[cfg(feature = "js-variant-grid")]
pub(crate) use {
    clues::cells_of,
    layers::{Layers, framed, sample},
    node::Node,
};
