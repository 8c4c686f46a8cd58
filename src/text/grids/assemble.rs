//! Making a grid of cells or of rows, with the first fault that they have.

use super::{
    cell::{Cell, UNWRITTEN},
    extras::Spaced,
    grid::{Grid, Span, nearest_size, problem_of, size_of, strays},
    row::Row,
    saved,
};
use crate::text::error::{Problem, ReadError};
use alloc::vec::Vec;

fn error_of(cell: &Cell, problem: Problem) -> ReadError {
    let column = cell.column.map(|column| column as usize);
    ReadError { column, ..problem.on_line(cell.line as usize) }
}

/// A stray symbol comes before `fault`, since it may be what caused that.
fn of_cells(cells: &[Cell], size: usize, span: Span, fault: Option<ReadError>) -> Grid {
    let mut grid = Grid::new(size, cells.iter().map(|cell| cell.symbol).collect(), span);
    saved::sudocue(&mut grid, cells);
    let stray = strays(&grid.cells, size).next().map(|place| &cells[place]);
    let is_written = |cell: &Cell| {
        cell.is_blank()
            && cell.symbol != UNWRITTEN
            && (size < 10 || !cell.symbol.is_ascii_alphanumeric())
    };
    let lost =
        cells.iter().find(|cell| cell.symbol == UNWRITTEN).filter(|_| cells.iter().any(is_written));
    grid.fault =
        stray.map(|cell| error_of(cell, problem_of(cell.symbol, cell.character))).or(fault);
    grid.fault = grid.fault.or(lost.map(|cell| Problem::MissingCell.on_line(cell.line as usize)));
    grid
}

/// A row as a whole board, or as two.
pub fn boards_of(row: &Row, wanted: Option<usize>) -> Vec<Grid> {
    let found = row.cells.len();
    let is_two = found.is_multiple_of(2) && size_of(found / 2).is_some_and(|size| size >= 9);
    let board = |cells: &[Cell]| match size_of(cells.len()) {
        Some(size) => of_cells(cells, size, row.span.clone(), row.fault),
        None => {
            let size = wanted.unwrap_or(nearest_size(found));
            let fault = row.fault.or(Some(error_of(&cells[0], Problem::CellCount { found })));
            Grid { size, ..of_cells(cells, size.max(9), row.span.clone(), fault) }
        }
    };
    row.cells.chunks(if is_two { found / 2 } else { found.max(1) }).map(board).collect()
}

/// A grid of these columns of rows that should be `width` long.
pub fn of_rows(rows: &[Spaced], width: usize, columns: &Result<Vec<usize>, Problem>) -> Grid {
    let (size, first) = (rows.len(), rows[0].0);
    let fault_of = |(place, (row, _)): (usize, &Spaced)| {
        // A bullet or a side of a frame may have been taken for a label.
        let is_labelled_alike = row.label == first.label.map(|label| label + place)
            || row.label == first.label && row.label == Some(0);
        let problem = match (row.cells.len() + size).saturating_sub(width) {
            _ if row.fault.is_some() => return row.fault,
            found if found != size => Problem::RowLength { found },
            _ if row.layout() != first.layout() || !is_labelled_alike => Problem::MixedRows,
            _ => *columns.as_ref().err()?,
        };
        Some(problem.on_line(row.span.line))
    };
    let places = columns.as_deref().unwrap_or_default();
    let cells =
        rows.iter().flat_map(|row| places.iter().filter_map(|&place| row.0.cells.get(place)));
    let (span, fault) =
        (first.span.through(&rows[size - 1].0.span), rows.iter().enumerate().find_map(fault_of));
    let grid = of_cells(&cells.copied().collect::<Vec<_>>(), size, span, fault);

    let is_side = |side: &usize| (2..size).contains(side) && size.is_multiple_of(*side);
    let is_height = |height: &usize| (1..size).all(|row| (rows[row].1 > 0) == (row % height == 0));
    let height = (1..size).find(|&row| rows[row].1 > 0).filter(is_side).filter(is_height);
    let width = Some(first.group).filter(is_side);
    Grid { frame: (height.map(|side| side as u8), width.map(|side| side as u8)), ..grid }
}
