//! The four steps, joined.

use super::{
    apply::apply,
    record::Record,
    turns::{self, Lists, Turns},
    votes::{Plan, Summary},
};
use crate::text::{
    bytes::Decoder,
    error::{Problem, ReadError},
    grids::grid::Span,
    records::{
        Stream,
        item::{Found, Item, Settings},
        paths::PLAIN,
    },
};
use alloc::vec::Vec;
use core::mem::take;

/// The plan is made from so many records, or from as many as have so many bytes.
const SAMPLE: usize = 1000;
const SAMPLE_BYTES: u64 = 4 << 20;

/// Reads a text of any size in constant memory. Where the chunks break makes no difference.
#[derive(Debug, Default)]
pub struct Records {
    decoder: Decoder,
    stream: Stream,
    plan: Plan,
    /// The records that wait for their plan.
    sample: Vec<Item>,
    turns: Turns,
    lists: Lists,
    last_size: usize,
    /// Those that are complete.
    pub records: Vec<Record>,
}

impl Records {
    pub fn new(settings: Settings) -> Self {
        let turns = Turns { heeds_titles: settings.pairs_turns, ..Turns::default() };
        let last_size = settings.size.unwrap_or(9);
        Self { stream: Stream::new(settings), turns, last_size, ..Self::default() }
    }

    pub fn found(&mut self) -> &mut Found {
        &mut self.stream.found
    }

    /// Why a text has given no record.
    pub fn lack(&self) -> ReadError {
        self.stream.lack.unwrap_or(Problem::Empty.into())
    }

    pub fn summary(&self) -> Option<Summary> {
        self.plan.summary(&self.stream.found)
    }

    /// The offset in the text before which no record starts that is not complete.
    pub fn settled(&self) -> u64 {
        let last = self.turns.last.as_ref().map(|last| &last.origin);
        let held = last.or(self.sample.first().map(|item| &item.origin));
        held.map_or(self.stream.settled(), |origin| origin.span.bytes.start)
    }

    /// Reads a chunk, and tells `hear` its text. An empty chunk ends the file.
    pub fn push(&mut self, chunk: &[u8], hear: &mut dyn FnMut(&[u8])) {
        let text = self.decoder.decode(chunk);
        hear(&text);
        self.stream.push(&text, chunk.is_empty());
        let mut items = take(&mut self.found().items);
        if let Some(kind) = self.decoder.file_kind().filter(|_| chunk.is_empty()) {
            items.push(Item::damaged(PLAIN, Span::of_line(1), Problem::NotText(kind)));
        }
        items.drain(..).for_each(|item| self.add(item));
        self.found().items = items;
        if chunk.is_empty() {
            if self.plan.scopes.is_empty() && self.turns.heeds_titles {
                self.plan.has_lists =
                    turns::pair_lists(&mut self.sample, &mut self.stream.found.paths);
            }
            self.end_sample();
            if let Some(fault) =
                self.lists.fault().filter(|_| self.turns.heeds_titles && !self.plan.has_turns)
            {
                self.give(fault);
            }
            self.turns.finish(&mut self.records);
        }
    }

    fn add(&mut self, item: Item) {
        if self.sample.is_empty() && self.plan.scope(item.scope).is_some() {
            if self.plan.is_short_of(&item) {
                self.plan.extend(core::slice::from_ref(&item), &self.stream.found);
            }
            return self.give(item);
        }
        let start = self.sample.first().unwrap_or(&item).origin.span.bytes.start;
        let is_enough =
            self.sample.len() >= SAMPLE || item.origin.span.bytes.end > start + SAMPLE_BYTES;
        self.sample.push(item);
        if is_enough || self.stream.found.settings.is_prompt() {
            self.end_sample();
        }
    }

    fn end_sample(&mut self) {
        let sample = take(&mut self.sample);
        if self.plan.scopes.is_empty() {
            self.plan.has_remarks = turns::have_remarks(&sample);
        }
        if self.plan.scope(PLAIN).is_none() {
            self.plan.has_turns =
                self.stream.found.settings.pairs_turns && turns::take_turns(&sample);
            self.turns.are_taken = self.plan.has_turns;
        }
        self.plan.extend(&sample, &self.stream.found);
        sample.into_iter().for_each(|item| self.give(item));
    }

    fn give(&mut self, mut item: Item) {
        let Self { stream, plan, turns, lists, records, last_size, .. } = self;
        if let Some(text) = item.remark.take().filter(|_| plan.has_remarks) {
            return stream.found.skip(item.origin.span.line, &text);
        }
        let (is_plain, title) = (item.scope == PLAIN, item.title);
        apply(item, plan, &stream.found, *last_size, &mut |record| {
            if record.puzzle.fault.is_none() {
                *last_size = record.puzzle.size;
            }
            lists.count(&record);
            if is_plain {
                return turns.add(record, title, records);
            }
            turns.finish(records);
            records.push(record);
        });
    }
}
