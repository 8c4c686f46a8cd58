use valid_sudoku::{Board, is_valid};

#[unsafe(no_mangle)]
pub extern "C" fn allows_everywhere(number: u8) -> bool {
    Board::try_from([number; 81]).is_ok_and(is_valid)
}
