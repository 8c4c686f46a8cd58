//! A puzzle as a picture. [`to_svg`] and the variant element show the same shapes.
//!
//! Lengths are in thousandths of a cell, as in a [`Drawing`](crate::variant::Drawing).

// In the order of the data: each imports only earlier ones.
mod node;
mod sheet;

mod shapes;

mod layers;

mod document;

pub use document::{SvgOptions, to_svg};
#[cfg(feature = "js-variant-grid")]
pub(crate) use {
    layers::{Layers, framed, sample},
    node::Node,
};
