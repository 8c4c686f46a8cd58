//! Reading a classic board from a photo or a screenshot.
//!
//! It reads what is there. The rules of Sudoku never change a reading, and only add to what is uncertain.
//! The work on pixels is our own code, since a crate for it would add many times the bytes.
//!
//! ```
//! use valid_sudoku::scan::{ScanError, scan};
//!
//! let blank_page = vec![255; 200 * 100 * 4];
//! assert_eq!(scan(200, 100, &blank_page, None), Err(ScanError::NoBoard));
//! ```

// In the order of the data: each imports only earlier ones.
mod error;
mod median;
mod point;

mod grey;

mod lines;
mod picture;
mod seeds;

mod mesh;

mod find;

mod glyph;
mod lattice;

mod network;
mod sums;

mod drawing;
mod view;

mod cells;
mod entries;

mod result;

mod reading;

pub use drawing::Drawing;
pub use error::{MOST_PIXELS, ScanError};
pub(crate) use picture::Intake;
pub use result::{Corners, Scan};

use mesh::Mesh;
use point::Point;
use reading::{Reading, read};

/// Reads the largest grid in a picture of RGBA bytes, or the one with these corners.
pub fn scan(
    width: usize,
    height: usize,
    rgba: &[u8],
    corners: Option<Corners>,
) -> Result<Scan, ScanError> {
    let mut intake = Intake::new(width, height, rgba.len())?;
    intake.push(rgba);
    scan_pushed(intake, corners)
}

/// The first board, unless a later one improves on it. Text and a JPEG's noise can pass for lines.
fn best_fitting(mut boards: impl Iterator<Item = Reading>) -> Option<Reading> {
    let mut best = boards.next()?;
    while !best.is_clear
        && let Some(other) = boards.next()
    {
        if other.improves_on(&best) {
            best = other;
        }
    }
    Some(best)
}

pub(crate) fn scan_pushed(intake: Intake, corners: Option<Corners>) -> Result<Scan, ScanError> {
    let picture = intake.finish();
    let (grey, scale) = (&picture.grey, picture.scale);
    let reading = match corners {
        Some(corners) => {
            let mesh = Mesh::between(corners.map(|[x, y]| Point(x, y) / scale), 9)
                .filter(|mesh| mesh.lies_on(grey));
            let grid = find::fit(grey, mesh.ok_or(ScanError::BadCorners)?);
            grid.map(|grid| read(&picture, grid))
        }
        None => {
            // Lines that seem straight may be a photo's, and a mesh follows those more closely.
            let is_drawn = picture.is_flat(picture.corners());
            let straight =
                |is_wanted: bool| is_wanted.then(|| lattice::grids(&picture)).into_iter().flatten();
            let first = straight(is_drawn).filter(|grid| picture.is_flat(grid.mesh.corners()));
            let last = straight(true).filter(|grid| is_drawn || grid.has_boxes);
            let grids = first.chain(find::grids(grey)).chain(last);
            let mut boards = grids.map(|grid| read(&picture, grid)).filter(|own| own.is_board);
            // A photo has its doubts whatever the grid, so a second one would only cost time.
            if is_drawn { best_fitting(boards) } else { boards.next() }
        }
    };
    reading.map(|reading| reading.scan).ok_or(ScanError::NoBoard)
}
