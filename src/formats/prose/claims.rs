//! Which rules a text claims, and which of its sentences are not understood.

use super::{
    is_listed,
    sentences::{sentences, words},
    vocabulary::{COLOURS, Vocabulary},
    wordings::{ANYWHERE, BESIDE_NAMES, BESIDE_REPEATS, Says, WORDINGS, Wording},
};
use crate::variant::{json::decimal, kind::Kind, rule::each_once};
use alloc::{string::String, vec::Vec};

/// The terms before which a clause may end.
const BREAKS: &str = ", : ( ) and ie eg";
/// No sentence about known rules has more words or breaks, and no puzzle more sentences. These bound
/// the work.
const MOST_WORDS: usize = 90;
const MOST_BREAKS: usize = 24;
const MOST_SENTENCES: usize = 150;
/// A heading such as "Resonance:" is a name that the setter made up.
const LONGEST_HEADING: usize = 3;

pub struct Sentence<'a> {
    pub text: &'a str,
    pub terms: Vec<String>,
    pub starts_paragraph: bool,
    pub is_understood: bool,
}

/// What one or more clauses say about a rule.
#[derive(Clone)]
pub struct Claim {
    pub wording: &'static Wording,
    /// The terms of all those clauses.
    pub terms: Vec<String>,
    /// The rule's own number.
    pub value: Option<usize>,
    /// The places of the sentences that say it.
    pub sentences: Vec<usize>,
}

#[derive(Default)]
pub struct Prose<'a> {
    pub sentences: Vec<Sentence<'a>>,
    pub claims: Vec<Claim>,
}

fn has_any(terms: &[String], list: &str) -> bool {
    terms.iter().any(|term| is_listed(term, list))
}

fn colours(terms: &[String]) -> Vec<&str> {
    terms.iter().map(String::as_str).filter(|term| is_listed(term, COLOURS)).collect()
}

/// Whether two lists of colours may be about the same things.
fn agree(one: &[&str], other: &[&str]) -> bool {
    one.is_empty() || other.is_empty() || one.iter().any(|colour| other.contains(colour))
}

/// An example ends with the brackets that it stands in, or else where a new clause starts.
fn end_of_example(terms: &[String]) -> usize {
    let mut depth = 0;
    let closing = terms.iter().position(|term| {
        depth += i32::from(term == "(") - i32::from(term == ")");
        depth < 0
    });
    let starts_clause = |pair: &[String]| pair[0] == "," && is_listed(&pair[1], "all and");
    closing.or_else(|| terms.windows(2).position(starts_clause)).unwrap_or(terms.len())
}

impl Sentence<'_> {
    pub fn has(&self, list: &str) -> bool {
        has_any(&self.terms, list)
    }

    /// Whether it speaks of the things that a claim is about, or goes on from it at this place.
    pub fn is_about(&self, place: usize, claim: &Claim) -> bool {
        let goes_on = claim.sentences.last().is_some_and(|last| place == last + 1)
            && !self.starts_paragraph
            && !self.has_subject();
        goes_on
            || self.has("clue") && self.has("bent")
            || self.has(claim.wording.subject) && agree(&colours(&self.terms), &claim.colours())
    }

    /// As "Place the digits 0 to 8 in each row" does.
    pub fn counts_from_zero(&self, size: usize) -> bool {
        let is_range = |pair: &[String]| pair[0] == "0" && decimal(&pair[1]) == Some(size - 1);
        self.has("row sudoku") && self.terms.windows(2).any(is_range)
    }

    /// Whether it has a word that only rules have.
    pub fn has_subject(&self) -> bool {
        WORDINGS.iter().any(|wording| self.has(wording.subject))
    }
}

impl Claim {
    fn new(wording: &'static Wording) -> Self {
        Self { wording, terms: Vec::new(), value: None, sentences: Vec::new() }
    }

    pub fn has(&self, list: &str) -> bool {
        has_any(&self.terms, list)
    }

    pub fn colours(&self) -> Vec<&str> {
        colours(&self.terms)
    }

    pub fn kind(&self) -> Option<Kind> {
        match self.wording.says {
            Says::Rule(Kind::Cage, _) if self.has("mayrepeat") => Some(Kind::SumCage),
            Says::Rule(kind, _) => Some(kind),
            _ => None,
        }
    }

    /// "Kropki" names two rules at once, of which a puzzle may have just one.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        self.has(other.wording.subject) && self.terms.iter().all(|term| other.terms.contains(term))
    }

    /// What a rule of a source's data claims, in no words.
    pub fn of_kind(kind: Kind) -> Option<Self> {
        let is_own = |wording: &&Wording| matches!(wording.says, Says::Rule(own, _) if own == kind);
        WORDINGS.iter().find(is_own).map(Self::new)
    }
}

/// A run of terms, which may say one thing.
#[derive(Clone, Copy)]
struct Clause<'a> {
    terms: &'a [String],
    size: usize,
    /// A rule's name alone is not enough. In "on arrows, digits are odd" it only says where.
    must_define: bool,
}

impl Clause<'_> {
    fn fits(self, term: &str, pattern: &str) -> bool {
        match pattern {
            "colour" => is_listed(term, COLOURS),
            "#" => decimal(term).is_some() && decimal(term) == self.number(),
            "N" => decimal(term) == Some(self.size),
            "D" => decimal(term).is_some_and(|number| self.size.is_multiple_of(number)),
            _ => term == pattern,
        }
    }

    /// The last number, since "two adjacent digits differ by 5" has another before it.
    fn number(self) -> Option<usize> {
        self.terms.iter().rev().find_map(|term| decimal(term))
    }

    /// Whether it has these terms, which hyphens join, next to each other.
    fn has_run(self, run: &str) -> bool {
        (0..self.terms.len()).any(|start| {
            let mut terms = self.terms[start..].iter();
            run.split('-').all(|pattern| terms.next().is_some_and(|term| self.fits(term, pattern)))
        })
    }

    /// Whether it has nothing that a column forbids.
    fn avoids(self, column: &str) -> bool {
        !column.split(' ').filter_map(|item| item.strip_prefix('!')).any(|run| self.has_run(run))
    }

    /// Whether it has the terms of one of the ways in a column, in their order.
    fn meets(self, ways: &str) -> bool {
        let is_way = |way: &str| {
            let mut rest = self.terms.iter();
            let is_met = |need: &str| {
                let is_needed =
                    |term: &String| need.split(['~', '|']).any(|pattern| self.fits(term, pattern));
                if need.starts_with('~') {
                    self.terms.iter().any(is_needed)
                } else {
                    rest.any(is_needed)
                }
            };
            way.split(' ').filter(|need| !need.starts_with('!') && !need.is_empty()).all(is_met)
                && (!self.has_run("not") || is_listed("not", way) || is_listed("~not", way))
                && self.avoids(way)
        };
        !ways.is_empty() && ways.split('/').any(is_way)
    }

    /// Whether these columns account for all its terms.
    fn stays_within(self, columns: &[&str]) -> bool {
        let repeats = if has_any(self.terms, "mayrepeat") { BESIDE_REPEATS } else { "" };
        let columns = columns.iter().copied().chain([ANYWHERE, repeats]);
        let patterns = columns.flat_map(|column| column.split([' ', '|', '~']));
        self.terms.iter().all(|term| patterns.clone().any(|pattern| self.fits(term, pattern)))
    }

    fn suits(self, wording: &Wording) -> bool {
        self.stays_within(&[wording.needs, wording.allows, wording.names, wording.subject])
            && self.avoids(wording.allows)
    }

    /// "All arrows are given" is a rule of its own, and neither a name nor a remark.
    fn is_sweeping(self) -> bool {
        has_any(self.terms, "all")
    }

    fn states(self, wording: &Wording) -> bool {
        self.meets(wording.needs) && self.suits(wording)
            || self.meets(wording.names)
                && !self.must_define
                && self.stays_within(&[wording.names, BESIDE_NAMES])
                && !self.is_sweeping()
    }

    fn value(self, wording: &Wording) -> Option<usize> {
        if !wording.needs.contains('#') {
            return None;
        }
        self.number().or_else(|| has_any(self.terms, "dutch").then(|| self.size.div_ceil(2) - 1))
    }

    /// Whether it could be more about a claim, with no other colour or number.
    fn goes_with(self, claim: &Claim) -> bool {
        let value = self.value(claim.wording);
        agree(&colours(self.terms), &claim.colours())
            && (value.is_none() || claim.value.is_none() || value == claim.value)
    }
}

/// The claims so far, while a sentence is read.
#[derive(Clone, Default)]
struct Reading {
    claims: Vec<Claim>,
    /// The claim that the clause before was about, if that was understood.
    topic: Option<usize>,
    sentence: usize,
    /// It may be "Normal arrow, killer and thermo rules apply".
    lists_rules: bool,
}

impl Reading {
    fn extend(&mut self, place: usize, clause: Clause) {
        let claim = &mut self.claims[place];
        claim.terms = each_once(&[&claim.terms, clause.terms].concat());
        claim.value = claim.value.or(clause.value(claim.wording));
        claim.sentences.push(self.sentence);
        self.topic = Some(place);
    }

    /// Takes a clause that states rules, or remarks on one. False if it does neither.
    fn take(&mut self, clause: Clause) -> bool {
        if clause.stays_within(&[]) {
            return !(clause.is_sweeping() && has_any(clause.terms, "given"));
        }
        // That digits may repeat is only courtesy where it changes no rule.
        if has_any(clause.terms, "mayrepeat")
            && !has_any(clause.terms, "sum")
            && self.take_remark(clause)
        {
            return true;
        }
        let mut is_stated = false;
        for wording in WORDINGS.iter().filter(|wording| clause.states(wording)) {
            is_stated = true;
            if wording.says == Says::Courtesy {
                continue;
            }
            let is_same =
                |claim: &Claim| claim.wording.says == wording.says && clause.goes_with(claim);
            let place = self.claims.iter().rposition(is_same).unwrap_or_else(|| {
                self.claims.push(Claim::new(wording));
                self.claims.len() - 1
            });
            self.extend(place, clause);
        }
        is_stated || self.take_remark(clause)
    }

    /// As in "These may stand in any order", or later on "Digits may repeat on an arrow".
    fn take_remark(&mut self, clause: Clause) -> bool {
        let is_named = |place: &usize| has_any(clause.terms, self.claims[*place].wording.subject);
        let mut places =
            self.topic.into_iter().chain((0..self.claims.len()).rev().filter(is_named));
        let fits = |place: &usize| {
            let claim = &self.claims[*place];
            // What a definition needs with a `not` before it is no remark without one.
            let is_turned = has_any(clause.terms, "not")
                || claim.wording.needs.contains("not ")
                    && has_any(clause.terms, "same consecutive decrease");
            clause.suits(claim.wording)
                && clause.goes_with(claim)
                && !clause.is_sweeping()
                && !is_turned
        };
        places.find(fits).map(|place| self.extend(place, clause)).is_some()
    }

    /// How many terms the clause at the start has, once it is taken. The longest is tried first.
    fn take_first(&mut self, terms: &[String], size: usize) -> Option<usize> {
        if terms[0] == "eg" {
            // An example of a known rule adds nothing to it.
            let end = end_of_example(terms);
            return self.topic.filter(|_| !has_any(&terms[..end], "bent twisted")).map(|_| end);
        }
        // A break is a clause by itself, or else starts the next.
        let is_break = |end: usize| terms.get(end).is_none_or(|term| is_listed(term, BREAKS));
        let mut ends =
            (1..=terms.len()).rev().filter(|&end| is_break(end) || end == 1 && is_break(0));
        ends.find(|&end| {
            let is_link =
                |place| terms.get(place).is_some_and(|term: &String| is_listed(term, ", and"));
            let is_in_series = is_link(0) || is_link(end);
            let must_define =
                is_in_series && !self.lists_rules && colours(&terms[..end]).is_empty();
            self.take(Clause { terms: &terms[..end], size, must_define })
        })
    }

    /// `None` unless every clause is understood.
    fn after(mut self, mut terms: &[String], size: usize) -> Option<Self> {
        while !terms.is_empty() {
            terms = &terms[self.take_first(terms, size)?..];
        }
        Some(self)
    }

    /// The same, past a heading that is not understood, if rules follow it.
    fn after_heading(&self, terms: &[String], size: usize) -> Option<Self> {
        let end =
            terms.iter().position(|term| term == ":").filter(|&end| end <= LONGEST_HEADING)?;
        let is_name = !has_any(&terms[..end], "not bent twisted row column box")
            && colours(&terms[..end]).is_empty()
            && terms[..end].iter().all(|term| decimal(term).is_none());
        let reading = Self { topic: None, ..self.clone() }.after(&terms[end..], size)?;
        (is_name && reading.topic.is_some()).then_some(reading)
    }
}

impl<'a> Prose<'a> {
    /// The sentences that are not understood, with their places.
    pub fn unknown(&self) -> impl Iterator<Item = (usize, &Sentence<'a>)> {
        self.sentences.iter().enumerate().filter(|(_, sentence)| !sentence.is_understood)
    }

    pub fn read(text: &'a str, size: usize) -> Self {
        let mut reading = Reading::default();
        let (mut read, all) = (Vec::new(), sentences(text));
        let vocabulary = if all.is_empty() { Vocabulary::NONE } else { Vocabulary::new() };
        for (place, &(text, starts_paragraph)) in all.iter().enumerate().take(MOST_SENTENCES + 1) {
            let words = words(text);
            // What is too long to read may say anything about any clue.
            let is_read = place < MOST_SENTENCES && words.len() <= 4 * MOST_WORDS;
            let terms = if is_read { vocabulary.terms(&words) } else { ["twisted".into()].into() };
            (reading.sentence, reading.lists_rules) = (place, has_any(&terms, "normal apply"));
            // Fillers alone may be "Also:", but at any length they say something.
            let is_empty = Clause { terms: &terms, size, must_define: false }.stays_within(&[]);
            let breaks = terms.iter().filter(|term| is_listed(term, BREAKS)).count();
            let is_short = words.len() <= if is_empty { 4 } else { MOST_WORDS };
            let after = (is_short && breaks <= MOST_BREAKS)
                .then(|| {
                    reading
                        .clone()
                        .after(&terms, size)
                        .or_else(|| reading.after_heading(&terms, size))
                })
                .flatten();
            read.push(Sentence { text, terms, starts_paragraph, is_understood: after.is_some() });
            reading = after.unwrap_or(Reading { topic: None, ..reading });
        }
        Self { sentences: read, claims: reading.claims }
    }
}
