use super::{Action::*, *};
use crate::Board;

fn board(start: &str) -> Board {
    format!("{start:.<81}").parse().unwrap()
}

fn editor(givens: &str) -> Editor {
    Editor { sheet: Sheet::new(board(givens)), ..Editor::default() }
}

fn english() -> Words {
    let templates = [
        ("cell", "r{row}c{column}"),
        ("given", "given"),
        ("notes", "notes {digits}"),
        ("separator", ", "),
        ("row", "row {number}"),
        ("twice", "{digit} twice in {unit} {unknown}"),
        ("conflicts", "{list}."),
    ];
    Words::new(templates.map(|(name, text)| (name.into(), text.into())).into())
}

#[test]
fn typing_with_advance_equals_pasting() {
    let text = format!("{:0<81}", "5３ .٧_x۹");
    let (mut typed, mut pasted) = (editor("5"), editor("5"));
    typed.options.advance = true;
    text.chars().for_each(|character| _ = typed.apply(Type(&character.to_string())));
    assert!(pasted.apply(Paste(&text.replace(' ', "."))));
    assert_eq!([typed.sheet.value(), pasted.sheet.value()], [board("53..7..9"); 2]);
}

#[test]
fn givens_never_change() {
    let mut editor = editor("5");
    for action in [Type("4"), Erase, Backspace, Paste("4"), Paste(&"4".repeat(81))] {
        assert!(!editor.apply(action));
        assert!(editor.notice.is_some());
    }
    assert_eq!(editor.sheet.set_value(&board("4")), Err(Cell::default()));
    assert_eq!(editor.sheet.value(), board("5"));
}

#[test]
fn only_a_different_value_ends_the_history() {
    let mut editor = editor("");
    editor.apply(Type("1"));
    editor.sheet.set_value(&board("1")).unwrap();
    assert!(editor.apply(Undo) && editor.apply(Redo));
    editor.sheet.set_value(&board("2")).unwrap();
    assert!(!editor.apply(Undo));
}

#[test]
fn undo_and_redo_retrace_random_edits_across_suspension() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut editor = editor("12.4");
    let snapshot = |editor: &Editor| editor.suspend()[2..83].to_vec();
    let (mut states, mut now) = (vec![snapshot(&editor)], 0);
    let whole = board("..3.56").to_string();
    for _ in 0..5000 {
        let digit = rng.u8(..10).to_string();
        let moving = Move(rng.isize(-2..3), rng.isize(-2..3));
        let actions = [
            Type(&digit),
            Type(&digit),
            moving,
            Erase,
            TogglePencil,
            Paste(&whole),
            Undo,
            Undo,
            Redo,
        ];
        let action = actions[rng.usize(..actions.len())];
        match (action, editor.apply(action)) {
            (Undo, true) => now -= 1,
            (Redo, true) => now += 1,
            (Undo, false) => assert_eq!(now, 0),
            (Redo, false) => assert_eq!(now + 1, states.len()),
            (_, true) => {
                now += 1;
                states.splice(now.., [snapshot(&editor)]);
            }
            (_, false) => {}
        }
        editor = Editor::resume(&editor.suspend());
        assert_eq!(snapshot(&editor), states[now]);
    }
}

#[test]
fn a_cell_is_described_with_its_reasons_and_notes() {
    let mut editor = editor("5");
    for action in [Move(0, 8), Type("5"), Move(1, 0), TogglePencil, Type("1"), Type("6")] {
        editor.apply(action);
    }
    let look = editor.look(&english());
    assert_eq!(look.status, "5 twice in row 1 {unknown}.");
    assert_eq!(look.cells[0].label, "r1c1, given, 5 twice in row 1 {unknown}");
    assert_eq!(
        (&*look.cells[17].label, &*look.cells[17].notes),
        ("r2c9, notes 1 6", "1    \n    6\n     ")
    );
    assert_eq!(look.cells.iter().filter(|cell| cell.tinted).count(), 9);
}

#[test]
fn shortcuts_follow_the_layout_or_else_the_place_of_the_key() {
    let command = |name, code| Key { name, code, command: true, ..Key::default() }.action();
    assert_eq!(command("z", "KeyY"), Some(Undo));
    assert_eq!(command("я", "KeyZ"), Some(Undo));
    assert_eq!(command("1", "Digit1"), None);
    assert_eq!(Key { name: "ArrowLeft", alt: true, ..Key::default() }.action(), None);
}
