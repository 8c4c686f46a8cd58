//! Irregular pieces, made from the boxes by trading cells between neighbours.

use super::area::{Area, Cells, Neighbours, count};
use crate::{random::Random, variant::layout::Layout};
use alloc::vec::Vec;

/// For each cell of the board. It is enough that few traces of the boxes are left.
const TRADES: usize = 6;
/// From this size on, a piece has at least one block of 2×2 cells, so that none is a mere snake.
const SMALLEST_STOUT: usize = 8;

/// The rows and the columns that a piece spans.
fn extent(piece: Area, size: usize) -> [usize; 2] {
    let lines = |line_of: &dyn Fn(usize) -> usize| {
        count(Cells(piece).fold(0, |lines, cell| lines | 1 << line_of(cell)))
    };
    [lines(&|cell| cell / size), lines(&|cell| cell % size)]
}

/// `None` if they came out too much like boxes.
pub fn pieces(boxes: &[Area], random: &mut Random) -> Option<Vec<Area>> {
    let (size, mut pieces) = (boxes.len(), boxes.to_vec());
    let neighbours = Neighbours::new(Layout(size));
    let is_shapely = |piece: Area| {
        neighbours.is_connected(piece)
            && (size < SMALLEST_STOUT || neighbours.inner_edges(piece) >= size)
            && extent(piece, size).iter().all(|&lines| lines > 1 && lines <= size / 2 + 1)
    };
    for _ in 0..TRADES * size * size {
        let one = random.below(size);
        let mut pick = |area| Cells(area).nth(random.below(count(area)));
        let gained = pick(neighbours.of(pieces[one]))?;
        let other = pieces.iter().position(|piece| piece >> gained & 1 != 0)?;
        let traded: Area = 1 << gained | 1 << pick(neighbours.of(pieces[other]) & pieces[one])?;
        if is_shapely(pieces[one] ^ traded) && is_shapely(pieces[other] ^ traded) {
            pieces[one] ^= traded;
            pieces[other] ^= traded;
        }
    }
    let is_rectangle = |piece: &&Area| extent(**piece, size).iter().product::<usize>() == size;
    (pieces.iter().filter(is_rectangle).count() <= 1).then_some(pieces)
}
