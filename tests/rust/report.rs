use crate::{
    check, oracle,
    samples::{self, PUZZLE, SOLVED, board, indexes},
};
use fastrand::Rng;
use valid_sudoku::{Verdict, check_attempt, validate};

#[check]
fn reports_list_the_oracles_conflicts_in_order() {
    let mut rng = Rng::with_seed(5);
    let kinds =
        ["row", "column", "box"].into_iter().zip([oracle::row, oracle::column, oracle::square]);
    for _ in 0..1000 {
        let flat = samples::any_board(&mut rng);
        let mut expected = Vec::new();
        for (kind, unit_of) in kinds.clone() {
            for (index, digit) in (0..9).flat_map(|index| (1..=9).map(move |digit| (index, digit)))
            {
                let holds = |&cell: &usize| unit_of(cell) == index && flat[cell] == b'0' + digit;
                let cells: Vec<_> = (0..81).filter(holds).collect();
                if cells.len() > 1 {
                    expected.push((kind, index, digit, cells));
                }
            }
        }
        let report = validate(&board(flat));
        let found = report.conflicts().map(|conflict| {
            (
                conflict.unit.kind().name(),
                conflict.unit.index(),
                conflict.digit.get(),
                indexes(conflict.cells),
            )
        });
        assert_eq!(found.collect::<Vec<_>>(), expected);
        assert_eq!(indexes(report.conflict_cells()), oracle::conflict_cells(&flat));
        assert_eq!(report.is_valid(), expected.is_empty());
        assert_eq!(report.is_solved(), oracle::verdict(&flat) == Verdict::Solved);
        assert_eq!(report.filled(), flat.iter().filter(|&&byte| oracle::is_digit(byte)).count());
    }
}

#[check]
fn an_attempt_must_keep_the_givens() {
    assert!(check_attempt(&board(PUZZLE), &board(SOLVED)).is_solved());
    let changed = check_attempt(&board(PUZZLE), &board(format!("1.{}", &PUZZLE[2..])));
    assert_eq!(indexes(changed.changed_givens), [0, 1]);
    assert!(changed.report.is_valid() && !changed.is_valid());
}
