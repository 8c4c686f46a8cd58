//! Step 3: the one parser that finds the grids in a text, at any size.
//!
//! ```text
//! line ─ markup.rs → pieces ─┬─ row.rs or arrays.rs → rows ─ run.rs, by fit.rs → grids
//!                            └─ flat.rs → boards of one word
//! ```

// Each imports only earlier ones.
pub mod grid;
mod line;

pub mod cell;
mod row;

pub mod event;
pub mod markup;
mod saved;

mod extras;

mod assemble;

mod fit;
pub mod flat;
mod frames;
mod run;

mod collector;

mod arrays;

mod finder;

#[cfg(test)]
mod tests;

pub use finder::Finder;
