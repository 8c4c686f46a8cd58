//! The fields of a value of JSON, and the records in it: the items of the lists that hold puzzles.

use super::{
    cells,
    item::{Content, Field, Found, Item, Layout, Origin, Written},
    names::{Name, Speaker, is_unspoken},
    paths::PathId,
    source::{Place, Source},
    value,
};
use crate::{
    formats::notation,
    text::grids::{
        cell::is_nothing,
        flat::{plain_size, rounded_size},
        grid::{FEWEST_CELLS, Grid},
    },
    variant::json::{
        decimal,
        tape::{Kind, Tape, Value},
    },
    words::numeral,
};
use alloc::{string::String, vec::Vec};

/// A wrapper's rules are copied into each of its records. Past this many bytes in all, only their start is.
const MOST_COPIED: usize = 1 << 24;
/// A longer list within a list is a list of records.
const LONGEST_ROW: usize = 16;

#[derive(Default)]
pub struct Gathered {
    pub fields: Vec<Field>,
    pub items: Vec<Item>,
}

impl Gathered {
    fn add(&mut self, path: PathId, content: Content) {
        self.fields.push(Field { path, content });
    }

    fn append(&mut self, other: Self) {
        self.items.extend(other.items);
        self.fields.extend(other.fields);
    }
}

pub struct Walker<'a> {
    pub found: &'a mut Found,
    source: Source<'a>,
    /// Where the values start that options have chosen.
    chosen: [Option<usize>; 2],
    is_in_turn: bool,
}

/// The value at a dotted path, or under a key that has dots in it.
pub fn at_path<'a>(value: Value<'a>, path: &str) -> Option<Value<'a>> {
    let step = |value: Value<'a>, key| match decimal(key) {
        Some(index) if value.kind() == Kind::List => value.items().nth(index),
        _ => value.get(key),
    };
    value.get(path).or_else(|| path.split('.').try_fold(value, step))
}

fn speaker_of(turn: Value) -> Option<Speaker> {
    Speaker::of(&turn.get("role").or_else(|| turn.get("from"))?.text())
}

/// A model's reasoning, its call of a tool, or the tool's turn.
fn is_hidden(value: Value) -> bool {
    value.get("type").is_some_and(|kind| is_unspoken(&kind.text()))
        || speaker_of(value) == Some(Speaker::Tool)
}

/// A board may be lacking, or be written as a number. But neither `attempt: 2` nor `solved: true` holds one.
fn may_stand_for_board(word: &[u8]) -> bool {
    let is_whole = word.len() >= FEWEST_CELLS && word.iter().all(u8::is_ascii_digit);
    is_whole || is_nothing(word) || rounded_size(word).is_some()
}

/// A copy of a wrapper's rules for each of so many records.
fn share(rules: &Written, records: usize) -> Written {
    let bytes = rules.text.as_bytes();
    let length =
        if bytes.len() > MOST_COPIED / records { bytes.len().min(200) } else { bytes.len() };
    Written::new(&bytes[..length], rules.is_json)
}

impl<'a> Walker<'a> {
    pub fn new(found: &'a mut Found, bytes: &'a [u8], start: Place) -> Self {
        Self { found, source: Source::new(bytes, start), chosen: [None; 2], is_in_turn: false }
    }

    /// Whether the field makes a record of what holds it.
    fn is_puzzle(&self, field: &Field) -> bool {
        match self.found.paths.name(field.path) {
            name if self.found.settings.puzzle_field.is_some() => name == Name::ChosenPuzzle,
            name if name.is_answer() => false,
            name => {
                matches!(field.content, Content::Notation(_))
                    || field.puzzle().is_some_and(|grid| grid.is_open() || name.is_puzzle())
            }
        }
    }

    pub fn has_puzzle(&self, fields: &[Field]) -> bool {
        fields.iter().any(|field| self.is_puzzle(field))
    }

    fn puzzle_in<'f>(&self, fields: &'f [Field]) -> Option<&'f Grid> {
        fields.iter().filter(|field| self.is_puzzle(field)).find_map(Field::puzzle)
    }

    pub fn item(&mut self, value: Value, scope: PathId, fields: Vec<Field>) -> Item {
        let span = self.source.span(value.start(), value.written().len());
        let is_faulty = fields.iter().filter_map(Field::grid).any(|grid| grid.fault.is_some());
        let columns_before =
            is_faulty.then(|| self.source.columns_before(value.start())).flatten().unwrap_or(0);
        let mut origin = Origin { span, columns_before, layout: Layout::Part, copied: Vec::new() };
        self.copy_fields(value, &mut origin);
        Item { scope, origin, fields, ..Item::default() }
    }

    /// A record's own fields come before its wrapper's.
    fn copy_fields(&self, value: Value, origin: &mut Origin) {
        for path in &self.found.settings.fields {
            if let Some(field) = at_path(value, path)
                && origin.copied.iter().all(|copied| copied.0 != *path)
            {
                origin.copied.push((path.clone(), Written::new(field.written(), true)));
            }
        }
    }

    /// Reads a value that may be a record, and so may have the fields that options choose.
    pub fn record(&mut self, value: Value, scope: PathId) -> Gathered {
        let (mut gathered, outer) = (Gathered::default(), self.chosen);
        for (place, name) in [Name::ChosenPuzzle, Name::ChosenAnswer].into_iter().enumerate() {
            let Found { settings, paths, .. } = &mut *self.found;
            if let Some(key) = [&settings.puzzle_field, &settings.answer_field][place]
                && let Some(chosen) = at_path(value, key)
            {
                let path = paths.named(scope, key.as_bytes(), name);
                self.walk(chosen, path, &mut gathered);
                self.chosen[place] = Some(chosen.start());
            }
        }
        self.walk(value, scope, &mut gathered);
        self.chosen = outer;
        gathered
    }

    /// Reads a field of a table. Without a header, any field may be a grid that was cut short.
    pub fn cell(
        &mut self,
        text: &[u8],
        path: PathId,
        start: usize,
        is_unnamed: bool,
        into: &mut Gathered,
    ) {
        let count = into.fields.len();
        self.source.go_to(start);
        self.text(text, path, Some(start), into);
        if is_unnamed && into.fields.len() == count {
            let (line, size) = (self.source.line, self.found.settings.size);
            value::read(text, Name::Other, line, size, &mut |content| into.add(path, content));
        }
    }

    /// Reads a text, or the JSON that it holds. `start` is where it stands in the source, if it stands there unchanged.
    pub fn text(&mut self, text: &[u8], path: PathId, start: Option<usize>, into: &mut Gathered) {
        let name = self.found.paths.name(path);
        let line = self.source.line;
        let bare = text.trim_ascii();
        let mut tape = Tape::default();
        if matches!(bare.first(), Some(b'{' | b'['))
            && tape.read(bare, false) == Ok(bare.len())
            && let Some(root) = tape.root(bare)
        {
            let mut inner = Walker::new(self.found, &[], Place { line, ..Place::default() });
            inner.is_in_turn = self.is_in_turn;
            let mut gathered = Gathered::default();
            inner.walk(root, path, &mut gathered);
            into.fields.extend(gathered.items.into_iter().flat_map(|item| item.fields));
            into.fields.append(&mut gathered.fields);
        } else if name.states_rule(text) {
            into.add(path, Content::Rules(Written::new(text, false)));
        } else if name != Name::Thoughts {
            self.grids(text, path, start, into);
        }
    }

    fn grids(&mut self, text: &[u8], path: PathId, start: Option<usize>, into: &mut Gathered) {
        let name = self.found.paths.name(path);
        let is_named = name.is_puzzle() || name.is_answer() && name != Name::Reference;
        if text.len() < FEWEST_CELLS && !is_named && !text.contains(&b'+') {
            return;
        }
        let line = self.source.line;
        value::read(text, name, line, self.found.settings.size, &mut |mut content| {
            let grids = match &mut content {
                Content::Grid(grid) | Content::Scrap(grid) => core::slice::from_mut(grid),
                Content::Prose(grids) => grids,
                Content::Notation(_) => &mut [],
                _ if is_named => &mut [],
                _ => return,
            };
            grids.iter_mut().for_each(|grid| self.source.place(grid, start));
            into.add(path, content);
        });
    }

    pub fn walk(&mut self, value: Value, path: PathId, into: &mut Gathered) {
        let (name, written) = (self.found.paths.name(path), value.written());
        if self.chosen.contains(&Some(value.start())) || name == Name::Thoughts || is_hidden(value)
        {
            return;
        }
        self.source.go_to(value.start());
        let count = into.fields.len() + into.items.len();
        match value.kind() {
            Kind::Text => {
                let text = value.text();
                let start = (text.len() + 2 == written.len()).then_some(value.start() + 1);
                self.text(&text, path, start, into);
            }
            _ if name.states_rule(written) => {
                into.add(path, Content::Rules(Written::new(written, true)))
            }
            Kind::Word if !may_stand_for_board(written) => return,
            Kind::Word => self.grids(written, path, Some(value.start()), into),
            Kind::List => self.list(value, path, into),
            Kind::Object => self.object(value, path, into),
        }
        // A response with nothing in it is still one.
        let is_owed = matches!(name, Name::Response | Name::ChosenAnswer | Name::ChosenPuzzle);
        if is_owed
            && count == into.fields.len() + into.items.len()
            && !self.found.paths.is_inherited(path)
        {
            into.add(path, Content::Blank);
        }
    }

    fn list(&mut self, list: Value, path: PathId, into: &mut Gathered) {
        if list.items().any(|item| speaker_of(item).is_some())
            && self.found.paths.name(path) != Name::Response
        {
            return self.chat(list, path, into);
        }
        if let Some(text) = cells::text_of(list) {
            let mut whole = Gathered::default();
            self.grids(&text, path, (*text == *list.written()).then_some(list.start()), &mut whole);
            let is_one = matches!(&whole.fields[..], [Field { content: Content::Grid(_), .. }]);
            if is_one || whole.fields.len() < 2 && cells::are_short(list) {
                return into.fields.append(&mut whole.fields);
            }
        }
        // A short list within a list is a row, whose fields are known by their places.
        let is_row = self.found.paths.is_item(path) && !self.found.paths.name(path).is_answer();
        if is_row
            && list.items().nth(LONGEST_ROW).is_none()
            && list.all().all(|value| value.kind() != Kind::Object)
        {
            for (place, value) in list.items().enumerate() {
                let column = self.found.paths.child(path, numeral(place).as_bytes());
                self.walk(value, column, into);
            }
            return;
        }
        self.items(&mut list.items(), path, into);
    }

    /// An object whose keys are boards has a record for each, with its value.
    fn entries(&mut self, object: Value, path: PathId, into: &mut Gathered) {
        let scope = self.found.paths.child(path, b"*");
        for (key, value) in object.members() {
            let mut entry = Gathered::default();
            for (part, name) in [(key, &b"puzzle"[..]), (value, b"value")] {
                let path = self.found.paths.child(scope, name);
                self.walk(part, path, &mut entry);
            }
            into.items.push(self.item(key, scope, entry.fields));
            into.items.append(&mut entry.items);
        }
    }

    /// The items are records if any has a puzzle. Otherwise their fields are those of what holds the list.
    fn items(
        &mut self,
        values: &mut dyn Iterator<Item = Value>,
        path: PathId,
        into: &mut Gathered,
    ) {
        let scope = self.found.paths.child(path, b"*");
        let all: Vec<_> = values.map(|value| (value, self.record(value, scope))).collect();
        let are_records =
            !self.is_in_turn && all.iter().any(|(_, item)| self.has_puzzle(&item.fields));
        for (value, mut gathered) in all {
            if are_records && (gathered.items.is_empty() || self.has_puzzle(&gathered.fields)) {
                into.items.push(self.item(value, scope, core::mem::take(&mut gathered.fields)));
            }
            into.append(gathered);
        }
    }

    /// The puzzle is in the last question that has a grid, and the response is the assistant's last turn.
    fn chat(&mut self, turns: Value, path: PathId, into: &mut Gathered) {
        let question = self.found.paths.named(path, b"user", Name::Prompt);
        let reply = self.found.paths.named(path, b"assistant", Name::Response);
        let (mut asked, mut replied) = (Gathered::default(), None);
        let outer = core::mem::replace(&mut self.is_in_turn, true);
        for turn in turns.items() {
            let mut said = Gathered::default();
            match speaker_of(turn) {
                Some(Speaker::Asker) => {
                    self.walk(turn, question, &mut said);
                    replied = replied.map(|_| Gathered::default());
                    if said.fields.iter().any(|field| field.puzzle().is_some_and(Grid::is_open))
                        || !self.has_puzzle(&asked.fields)
                    {
                        asked = said;
                    }
                }
                Some(Speaker::Assistant) => self.walk(turn, reply, replied.insert(said)),
                _ => {}
            }
        }
        self.is_in_turn = outer;
        into.fields.append(&mut asked.fields);
        if let Some(replied) = replied {
            // The parts of one turn are one text.
            let last = replied.fields.into_iter().rfind(|field| field.grid().is_some());
            into.add(reply, last.map_or(Content::Words, |last| last.content));
        }
    }

    fn object(&mut self, object: Value, path: PathId, into: &mut Gathered) {
        if object.members().any(|(key, _)| plain_size(&key.text()).is_some()) {
            return self.entries(object, path, into);
        }
        let is_index = |(key, _): (Value, Value)| key.text().iter().all(u8::is_ascii_digit);
        if object.members().all(is_index) {
            return self.items(&mut object.members().map(|member| member.1), path, into);
        }
        let program = notation::Program::of(object);
        let whole = || Content::Notation(String::from_utf8_lossy(object.written()).into());
        if program.is_some_and(|program| program != notation::Program::Ipuz) {
            return into.add(path, whole());
        }

        let is_ours = notation::is_ours(object);
        let mut own = Gathered::default();
        let mut parts: Vec<(Value, PathId, Vec<Field>)> = Vec::new();
        // The points of our drawings are lists of numbers, and no grids.
        let is_drawn = |key: Value| is_ours && *key.text() == *b"drawings";
        for (key, member) in object.members().filter(|(key, _)| !is_drawn(*key)) {
            let (child, before) = (self.found.paths.child(path, &key.text()), own.fields.len());
            // Of a turn, only what is said counts.
            if self.is_in_turn
                && !self.found.paths.is_inherited(child)
                && !self.found.paths.name(child).is_puzzle()
            {
                continue;
            }
            self.walk(member, child, &mut own);
            if member.kind() == Kind::Object && self.has_puzzle(&own.fields[before..]) {
                parts.push((member, child, own.fields.split_off(before)));
            }
        }
        // Objects with different puzzles are records, whatever their keys.
        let puzzles: Vec<_> = parts.iter().map(|part| self.puzzle_in(&part.2)).collect();
        let are_records = puzzles.windows(2).any(|pair| {
            pair[0].zip(pair[1]).is_some_and(|(one, other)| !one.keeps(other) && !other.keeps(one))
        });
        for (member, child, mut fields) in parts {
            if are_records {
                own.items.push(self.item(member, child, fields))
            } else {
                own.fields.append(&mut fields)
            }
        }

        let is_given = |field: &Field| {
            self.is_puzzle(field)
                && !self.found.paths.written(field.path, path).starts_with("givens")
        };
        if program.is_some() || is_ours && own.items.is_empty() && !own.fields.iter().any(is_given)
        {
            own.add(path, whole());
        }
        if !own.items.is_empty() {
            self.wrap(object, &mut own);
        }
        into.append(own);
    }

    /// Gives the records within an object its rules, and the solutions that stand in a list beside them.
    fn wrap(&mut self, object: Value, Gathered { fields, items }: &mut Gathered) {
        if let Some(puzzle) = self.puzzle_in(fields)
            && items
                .iter()
                .all(|item| self.puzzle_in(&item.fields).is_some_and(|inner| inner.keeps(puzzle)))
        {
            return fields.extend(items.drain(..).flat_map(|item| item.fields));
        }
        let has_puzzle = self.has_puzzle(fields);
        items.iter_mut().for_each(|item| self.copy_fields(object, &mut item.origin));
        for list in core::mem::take(fields).chunk_by(|one, other| one.path == other.path) {
            let is_answers =
                self.found.paths.name(list[0].path).is_answer() || list[0].grid().is_some();
            if let Content::Rules(rules) = &list[0].content {
                let rules = Field { content: Content::Rules(share(rules, items.len())), ..list[0] };
                items.iter_mut().for_each(|item| item.fields.push(rules.clone()));
            } else if !has_puzzle && is_answers && list.len() == items.len() {
                for (item, field) in items.iter_mut().zip(list) {
                    item.fields.push(field.clone());
                }
                continue;
            }
            fields.extend_from_slice(list);
        }
    }
}
