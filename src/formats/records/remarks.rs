//! Words near a board that name a rule, such as the title "Killer". The board may then have that rule.

use super::{
    super::prose::named_rules,
    record::{Record, Subject},
};
use crate::text::input::split::Source;
use alloc::{boxed::Box, collections::VecDeque, vec::Vec};

/// With so many waiting for a record, that one is in doubt already.
const MOST_WAITING: usize = 100_000;

#[derive(Debug, Default)]
pub struct Remarks {
    /// The line and the name of each rule that no record has taken yet.
    waiting: VecDeque<(usize, &'static str)>,
    /// Those above the first record, which speak of all. `None` before it.
    heading: Option<Vec<&'static str>>,
}

impl Remarks {
    pub fn read(&mut self, source: Source) {
        if self.waiting.len() < MOST_WAITING {
            self.waiting.extend(named_rules(source.text).iter().map(|own| (source.number, own.0)));
        }
    }

    fn take_before(&mut self, line: usize) -> Vec<&'static str> {
        let count = self.waiting.partition_point(|remark| remark.0 < line);
        let mut names = Vec::new();
        for (_, name) in self.waiting.drain(..count) {
            names.extend((!names.contains(&name)).then_some(name));
        }
        names
    }

    /// Gives a record the heading, and what stands above it or on its own lines.
    pub fn apply(&mut self, record: &mut Record) {
        if self.heading.is_none() {
            self.heading = Some(self.take_before(record.line));
        }
        let own = self.take_before(record.end_line + 1);
        self.heading.iter().flatten().chain(&own).for_each(|name| note(record, name));
    }

    /// Gives the last record of a text what stands below it.
    pub fn apply_rest(&mut self, record: &mut Record) {
        self.take_before(usize::MAX).iter().for_each(|name| note(record, name));
    }
}

fn note(record: &mut Record, name: &str) {
    let Ok(mut parsed) = record.parsed() else { return };
    parsed.note_prose(name);
    record.subject = Subject::Variant(Box::new(parsed));
}
