use crate::{check, samples::PUZZLE};
use valid_sudoku::{BadNumber, Board, Cell, Digit, ParseError, is_valid};

#[check]
fn zeros_are_read_as_empty_and_written_as_dots() {
    assert_eq!(PUZZLE.replace('.', "0").parse::<Board>().unwrap().to_string(), PUZZLE);
}

#[check]
fn a_wrong_length_is_counted_in_characters() {
    for (text, found) in [(String::new(), 0), (".".repeat(82), 82), ("é".repeat(80), 80)] {
        assert_eq!(text.parse::<Board>(), Err(ParseError::WrongLength { found }));
    }
}

#[check]
fn a_bad_character_is_named_with_its_cell() {
    for character in ['a', '/', ':', 'ı', '５', '😀'] {
        let error =
            format!("{}{character}{}", &PUZZLE[..11], &PUZZLE[12..]).parse::<Board>().unwrap_err();
        assert_eq!(error, ParseError::BadCharacter { cell: Cell::new(11).unwrap(), character });
        assert!(error.to_string().starts_with(&format!("'{character}' at row 2, column 3")));
    }
}

#[check]
fn a_character_that_cannot_be_seen_is_spelt_out() {
    let message =
        |first| format!("{first}{}", &PUZZLE[1..]).parse::<Board>().unwrap_err().to_string();
    assert_eq!(message('\n'), r"'\n' at row 1, column 1 is not 1-9, '.' or '0'");
    assert!(message('\u{feff}').ends_with("at row 1, column 1 is U+FEFF, not 1-9, '.' or '0'"));
}

#[check]
fn numbers_make_a_board_flat_or_in_rows() {
    let board: Board = PUZZLE.parse().unwrap();
    let numbers = board.as_ascii().map(|mark| mark.saturating_sub(b'0'));
    let rows: [[u8; 9]; 9] = numbers.as_chunks().0.try_into().unwrap();
    assert_eq!(Board::try_from(numbers), Ok(board));
    assert_eq!(Board::try_from(rows), Ok(board));
}

#[check]
fn a_number_above_nine_is_named_with_its_cell() {
    for number in 10..=u8::MAX {
        let mut rows = [[0; 9]; 9];
        rows[1][2] = number;
        let error = Board::try_from(rows).unwrap_err();
        assert_eq!(error, BadNumber { cell: Cell::new(11).unwrap(), number });
        assert!(error.to_string().starts_with(&format!("{number} at row 2, column 3")));
    }
}

#[check]
fn is_valid_takes_a_board() {
    let mut board: Board = PUZZLE.parse().unwrap();
    assert!(is_valid(board));
    board.set(Cell::new(6).unwrap(), Digit::new(5));
    assert_eq!([board].iter().map(is_valid).collect::<Vec<_>>(), [false]);
}

#[check]
fn cells_and_digits_keep_to_their_ranges() {
    assert_eq!((Cell::new(81), Digit::new(0), Digit::new(10)), (None, None, None));
    assert_eq!((Cell::all().count(), Digit::all().count()), (81, 9));
}
