use super::{
    Action::*,
    Trail::*,
    rules::{Classic, Violation},
    *,
};

fn flat(start: &str) -> String {
    format!("{start:.<81}")
}

fn editor(givens: &str) -> Editor<Classic> {
    let mut editor = Editor::resume(Classic, &[]);
    editor.restart(Layers { givens: &flat(givens), ..Layers::default() });
    let templates = "cell|r{row}c{column}|given|given|notes|notes {digits}|separator|, |row|row {number}|\
        twice|{digit} twice in {unit} {unknown}|conflicts|{list}.|wrong|wrong|valid|Fine.|\
        corners|corners {digits}|colorNames|red, orange|selected|selected|selection|{count} cells.";
    editor.set_words(Words { items: templates.split('|').map(String::from).collect() }, &[]);
    editor
}

fn load_value(editor: &mut Editor<Classic>, start: &str) {
    editor.load(Layers { value: &flat(start), ..Layers::default() });
}

fn edits<R: Rules>(editor: &mut Editor<R>, action: Action) -> bool {
    editor.apply(action);
    core::mem::take(&mut editor.effects).edited
}

#[test]
fn typing_with_advance_equals_pasting() {
    let mut typed = editor("5");
    typed.settings.advance = true;
    "5３ .٧_x۹".chars().for_each(|character| typed.apply(Type(&character.to_string())));
    assert_eq!(typed.sheet.flat(false), flat("53..7..9"));
}

#[test]
fn givens_never_change() {
    let mut editor = editor("5");
    for action in [Type("4"), Mark(Tool::Note, 5), Erase, Backspace, Paste("4")] {
        assert!(!edits(&mut editor, action) && editor.notice.is_some());
    }
    editor.apply(Fill(&flat("4")));
    assert_eq!(editor.effects.changed_given.take(), Some(0));
    load_value(&mut editor, "4");
    assert_eq!(editor.effects.changed_given.take(), Some(0));
    assert_eq!(editor.sheet.flat(false), flat("5"));
}

#[test]
fn only_a_different_value_ends_the_history() {
    let mut editor = editor("");
    editor.apply(Type("1"));
    load_value(&mut editor, "1");
    assert!(edits(&mut editor, Undo) && edits(&mut editor, Redo));
    load_value(&mut editor, "2");
    assert!(!edits(&mut editor, Undo));
}

#[test]
fn undo_and_redo_retrace_random_edits_across_suspension() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut editor = editor("12.4");
    let (mut states, mut now) = (vec![editor.sheet.clone()], 0);
    let whole = flat("..3.56");
    for _ in 0..5000 {
        let digit = rng.u8(..10).to_string();
        let moving = Move(rng.isize(-1..2), rng.isize(-1..2), [Drop, Extend, Hold][rng.usize(..3)]);
        let writing = [
            Type(&digit),
            Type(&digit),
            Mark(Tool::numbered(rng.usize(..4)), rng.u8(1..10)),
            Fill(&whole),
            Erase,
        ];
        let actions =
            [&writing[..], &[moving, NextTool, Clear, FillNotes, Undo, Undo, Redo]].concat();
        let action = actions[rng.usize(..actions.len())];
        editor.settings.tidy_notes = rng.bool();
        match (action, edits(&mut editor, action)) {
            (Undo, true) => now -= 1,
            (Redo, true) => now += 1,
            (Undo, false) => assert_eq!(now, 0),
            (Redo, false) => assert_eq!(now + 1, states.len()),
            (_, true) => {
                now += 1;
                states.splice(now.., [editor.sheet.clone()]);
            }
            (_, false) => {}
        }
        let selection = editor.selection();
        editor = Editor::resume(Classic, &editor.suspend());
        assert_eq!((&editor.sheet, editor.selection()), (&states[now], selection));
    }
}

#[test]
fn a_cell_is_described_with_its_reasons_marks_and_notes() {
    let mut editor = editor("5");
    editor.marks = vec![" wrong mine".into()];
    for action in
        [Move(0, 8, Drop), Type("5"), Move(1, 0, Drop), Toggle(Tool::Note), Type("1"), Type("6")]
    {
        editor.apply(action);
    }
    let look = editor.look();
    assert_eq!((&*look.status, look.fault), ("5 twice in row 1 {unknown}.", Some(8)));
    assert_eq!(look.cells[0].label, "r1c1, given, wrong, 5 twice in row 1 {unknown}");
    assert_eq!(look.cells[0].parts, "cell given wrong mine conflict");
    assert_eq!(
        (&*look.cells[17].label, look.cells[17].marks[0]),
        ("r2c9, notes 1 6", 1 << 1 | 1 << 6)
    );
    assert_eq!(look.cells.iter().filter(|cell| cell.tinted).count(), 9);
}

#[test]
fn shortcuts_follow_the_layout_or_else_the_place_of_the_key() {
    let command = |name, code| Key { name, code, command: true, ..Key::default() }.action();
    assert_eq!(command("z", "KeyY"), Some(Undo));
    assert_eq!(command("я", "KeyZ"), Some(Undo));
    assert_eq!(command("&", "Digit1"), Some(Mark(Tool::Corner, 1)));
    assert_eq!(command("7", "Numpad7"), Some(Mark(Tool::Corner, 7)));
    assert_eq!([command("0", "Digit0"), command("+", "NumpadAdd")], [None, None]);
    assert_eq!(Key { name: "ArrowLeft", alt: true, ..Key::default() }.action(), None);
    let shifted = |name| Key { name, code: "Digit5", shift: true, ..Key::default() }.action();
    assert_eq!(["%", "5", "۵"].map(shifted), [Some(Mark(Tool::Note, 5)), None, None]);
}

#[derive(Default)]
struct Sixteen;

impl Rules for Sixteen {
    fn size(&self) -> usize {
        16
    }

    fn region(&self, cell: usize) -> Option<usize> {
        Some(cell / 64 * 4 + cell % 16 / 4)
    }

    fn candidates(&self, _: &[u8]) -> Vec<u32> {
        Vec::new()
    }

    fn violations(&self, _: &[u8], _: &Words) -> Vec<Violation> {
        Vec::new()
    }
}

#[test]
fn the_rules_alone_decide_the_size() {
    let mut editor = Editor::resume(Sixteen, &[]);
    for action in
        [Move(99, 99, Drop), Type("g"), Type("h"), Move(-1, 0, Drop), Mark(Tool::Note, 16)]
    {
        editor.apply(action);
    }
    let look = editor.look();
    assert_eq!((editor.cursor, look.cells[255].digit), (239, "G"));
    assert_eq!(look.cells[239].marks[0], 1 << 16);
    assert_eq!(look.cells.iter().filter(|cell| cell.parts.contains("peer")).count(), 39);
}

#[test]
fn two_quick_digits_are_one_number_and_one_step() {
    let puzzle = crate::variant::Puzzle::new(16).unwrap();
    let mut editor = Editor::resume(variant::Variant { puzzle, uses_letters: true }, &[]);
    let mut after = |is_quick, actions: &[Action]| {
        for &action in actions {
            editor.type_at(editor.last_typed + if is_quick { 999.0 } else { 1000.0 });
            editor.apply(action);
        }
        editor.sheet.digit(0)
    };
    assert_eq!(after(true, &[Type("1"), Type("5")]), 15);
    assert_eq!(after(true, &[Undo]), 0);
    assert_eq!(after(true, &[Type("1"), Type("0")]), 10);
    assert_eq!(after(true, &[Type("1"), Type("7")]), 7);
    assert_eq!(after(true, &[Type("1"), Move(0, 0, Drop), Type("2")]), 2);
    assert_eq!(after(false, &[Type("1"), Type("5")]), 5);
}

#[test]
fn a_key_acts_on_all_the_selected_cells_as_one_step() {
    let mut editor = editor("5");
    for action in [Move(0, 1, Drop), Mark(Tool::Note, 7), Move(0, -1, Drop), Move(0, 3, Extend)] {
        editor.apply(action);
    }
    assert_eq!((editor.selection(), &*editor.look().status), (vec![0, 1, 2, 3], "4 cells."));
    let mut after = |action| {
        editor.apply(action);
        [0, 1, 2, 3]
            .map(|cell| (editor.sheet.digit(cell), editor.sheet.layer(Tool::Note)[cell] >> 7))
    };
    let all = |own| [(5, 0), own, own, own];
    assert_eq!(after(Mark(Tool::Note, 7)), all((0, 1)));
    assert_eq!(after(Mark(Tool::Note, 7)), all((0, 0)));
    assert_eq!(after(Undo), all((0, 1)));
    assert_eq!(after(Type("2")), all((2, 1)));
    assert_eq!(after(Erase), all((0, 1)));
    assert_eq!(after(Erase), all((0, 0)));
}

#[test]
fn cells_that_lie_apart_can_be_selected_by_keys() {
    let mut editor = editor("");
    for action in [ToggleKept, Move(1, 0, Hold), Move(0, 1, Hold), ToggleKept, Move(0, 2, Hold)] {
        editor.apply(action);
    }
    assert_eq!(editor.selection(), [0, 10, 12]);
    editor.toggle(12);
    assert_eq!((editor.selection(), editor.cursor), (vec![0, 10], 10));
    editor.apply(Deselect);
    assert_eq!(editor.selection(), [10]);
}

#[test]
fn nothing_is_said_of_a_board_without_entries() {
    let mut editor = editor("5");
    assert!(edits(&mut editor, FillNotes) && !edits(&mut editor, FillNotes));
    let look = editor.look();
    assert_eq!((&*look.status, look.cells[1].lit, look.cells[40].lit), ("", 0, 1 << 5));
    load_value(&mut editor, "51");
    assert_eq!(editor.look().status, "Fine.");
}

#[test]
fn erasing_takes_one_layer_at_a_time_and_the_tools_own_first() {
    for (tool, order) in
        [(Tool::Digit, [0, 1, 2, 3]), (Tool::Corner, [0, 2, 1, 3]), (Tool::Color, [3, 0, 1, 2])]
    {
        let mut editor = editor("");
        Tool::ALL.into_iter().rev().for_each(|tool| editor.apply(Mark(tool, 4)));
        editor.set_tool(tool);
        for layer in order.map(Tool::numbered) {
            assert!(editor.sheet.layer(layer)[0] != 0 && edits(&mut editor, Erase));
            assert_eq!(editor.sheet.layer(layer)[0], 0);
        }
    }
}

#[test]
fn a_given_takes_a_colour_and_every_layer_is_spoken() {
    let mut editor = editor("5");
    assert!(edits(&mut editor, Mark(Tool::Color, 2)) && !edits(&mut editor, Mark(Tool::Corner, 2)));
    editor.select(&[1]);
    Tool::MARKS.into_iter().for_each(|tool| editor.apply(Mark(tool, 1)));
    editor.apply(Mark(Tool::Color, 9));
    let look = editor.look();
    assert_eq!(look.cells[0].label, "r1c1, given, orange");
    assert_eq!(look.cells[1].label, "r1c2, notes 1, corners 1, red 9");
    editor.select(&[40]);
    assert!(edits(&mut editor, Undo) && editor.cursor == 1);
}

#[test]
fn a_small_board_has_nine_colours_and_no_mark_above_its_size() {
    let puzzle = crate::variant::Puzzle::new(4).unwrap();
    let mut editor = Editor::resume(variant::Variant { puzzle, uses_letters: true }, &[]);
    assert_eq!(Tool::MARKS.map(|tool| edits(&mut editor, Mark(tool, 7))), [false, false, true]);
}

#[test]
fn a_chosen_digit_goes_into_a_tapped_cell_and_out_again() {
    let mut editor = editor("5");
    editor.settings.digit_first = true;
    editor.press(Type("5"));
    assert!(!editor.effects.edited && !edits(&mut editor, Tap));
    editor.select(&[40]);
    editor.apply(Mark(Tool::Note, 1));
    for digit in [5, 0, 5] {
        assert!(edits(&mut editor, Tap));
        assert_eq!((editor.sheet.digit(40), editor.sheet.layer(Tool::Note)[40] >> 1), (digit, 1));
    }
    editor.press(Type("5"));
    assert!(!edits(&mut editor, Tap));
}
