//! Accounting for every sentence and every drawing of a puzzle. Each becomes a rule, or is noted.
//!
//! ```text
//! 1. the prose claims rules, and each claim takes the drawings that fit it
//! 2. a kind of rule is stopped if the stored solution breaks it, or an unknown sentence may bend it
//! 3. the rules of the other kinds are added; whatever is left is drawn, and named in `unchecked`
//! 4. rules from prose are a guess, and `unchecked` says so, unless the search confirms them
//! ```

use super::{
    drawn::{Found, Picture, TURNS, is_blank, turn_of},
    parsed::{Parsed, Reading},
    prose::{Claim, Prose, Says, Sentence, Shape, mentions},
    sketch::{Sketch, other_digits},
};
use crate::Reason;
use crate::variant::clue::drawings_of;
use crate::variant::{
    Analysis, analyze,
    drawings::Drawing,
    error::{Error, Result, quoted},
    kind::{Form, Kind},
    puzzle::Puzzle,
    report::validate,
    rule::{Rule, each_once},
    search::limited,
    wording::{english, key},
};
use alloc::{vec, vec::Vec};

/// In looks at the clock: a few tenths of a second at most, and the same work on any machine.
const EFFORT_TO_CONFIRM: usize = 10_000;

/// These go by which edges have a mark, so they stand or fall with the marks.
const NEGATIVES: [Kind; 4] =
    [Kind::NonConsecutive, Kind::NegativeDifference, Kind::NegativeRatio, Kind::NegativeXv];

/// Whether two claims could mean the same drawings.
fn compete(one: &Claim, other: &Claim) -> bool {
    use Shape::{Line, Spotted};
    match (one.wording.says, other.wording.says) {
        (Says::Rule(_, Shape::Mark(_)), _) => false,
        (Says::Rule(_, Line(_) | Spotted(_)), Says::Rule(_, Line(_) | Spotted(_))) => true,
        (Says::Rule(_, one), Says::Rule(_, other)) => {
            core::mem::discriminant(&one) == core::mem::discriminant(&other)
        }
        _ => false,
    }
}

/// What each claim finds, in the order of the claims.
fn find_all(prose: &Prose, picture: &mut Picture) -> Vec<Found> {
    let mut found: Vec<Found> = prose.claims.iter().map(|_| Found::default()).collect();
    for turn in 0..TURNS {
        for (place, claim) in prose.claims.iter().enumerate().filter(|own| turn_of(own.1) == turn) {
            // One that names its colour has had its turn, and has left only what is not its own.
            let is_rival = |(own, other): (usize, &Claim)| {
                own != place && compete(claim, other) && other.colours().is_empty()
            };
            let is_alone = !prose.claims.iter().enumerate().any(is_rival);
            found[place] = picture.take(claim, is_alone);
        }
    }
    found
}

/// Whether they ask the same, as a rule in the data and its drawing do.
fn is_same(one: &Rule, other: &Rule, size: usize) -> bool {
    let within = |one: &Rule, other: &Rule| one.cells.iter().all(|cell| other.cells.contains(cell));
    let is_ordered = matches!(one.kind.form(), Form::Line | Form::Outside);
    (one.kind, &one.extra, one.value_or_default(size))
        == (other.kind, &other.extra, other.value_or_default(size))
        && within(one, other)
        && within(other, one)
        && (!is_ordered
            || one.cells == other.cells
            || one.kind.form() == Form::Line && one.cells.iter().eq(other.cells.iter().rev()))
}

/// Why a kind of rule is not applied.
const BROKEN: &str = "the stored solution breaks";
const BENT: &str = "this puzzle's other rules may change";

#[derive(Default)]
struct Account<'a> {
    prose: Prose<'a>,
    /// The rules that the source holds as data.
    stated: Vec<Rule>,
    found: Vec<Found>,
    /// The stored solution is complete, so a rule that it keeps was read rightly.
    is_witnessed: bool,
    stopped: Vec<(Kind, &'static str)>,
}

impl Account<'_> {
    fn rules(&self, size: usize) -> Vec<Rule> {
        let mut rules = self.stated.clone();
        for rule in self.found.iter().flat_map(|found| &found.rules) {
            match rules.iter_mut().find(|known| is_same(known, rule, size)) {
                Some(known) => known.color = known.color.or(rule.color),
                None => rules.push(rule.clone()),
            }
        }
        rules
    }

    fn stop(&mut self, kind: Kind, why: &'static str) {
        if !self.is_stopped(kind) {
            self.stopped.push((kind, why));
        }
    }

    fn is_stopped(&self, kind: Kind) -> bool {
        self.stopped.iter().any(|own| own.0 == kind)
    }

    fn is_stated(&self, kind: Kind) -> bool {
        self.stated.iter().any(|rule| rule.kind == kind)
    }

    /// "All dots are given" is about the colours of dot that the puzzle has.
    fn drop_idle_negatives(&mut self) {
        for (negative, dot) in
            [(Kind::NegativeDifference, Kind::Difference), (Kind::NegativeRatio, Kind::Ratio)]
        {
            if self.claims_of(dot).is_empty() {
                for found in &mut self.found {
                    found.rules.retain(|rule| rule.kind != negative);
                }
            }
        }
    }

    /// Counting circles count the circles of other clues too, unless the sentence names a colour.
    fn count_all_circles(&mut self, size: usize) {
        let circles_of = |rule: Rule| match (rule.kind, &rule.cells[..]) {
            (Kind::Arrow, _) if rule.extra.len() == 1 => rule.extra,
            (Kind::Between | Kind::DoubleArrow, &[first, .., last]) => vec![first, last],
            _ => Vec::new(),
        };
        let is_stated = self.is_stated(Kind::CountingCircles);
        let circles: Vec<usize> = self.rules(size).into_iter().flat_map(circles_of).collect();
        for (claim, found) in self.prose.claims.iter().zip(&mut self.found) {
            if claim.kind() == Some(Kind::CountingCircles)
                && claim.colours().is_empty()
                && !is_stated
            {
                let plain = found.rules.pop().map_or(Vec::new(), |rule| rule.cells);
                let cells = each_once(&[plain, circles.clone()].concat());
                found
                    .rules
                    .extend((!cells.is_empty()).then(|| Rule::new(Kind::CountingCircles, &cells)));
            }
        }
    }

    /// Programs have only the one kind of cage, so setters use it for both.
    fn let_cages_repeat(&mut self) {
        if self.prose.claims.iter().any(|claim| claim.kind() == Some(Kind::SumCage)) {
            let cages = self.stated.iter_mut().filter(|rule| rule.kind == Kind::Cage);
            cages.filter(|cage| cage.value.is_some()).for_each(|cage| cage.kind = Kind::SumCage);
            self.stop(Kind::Cage, BENT);
        }
    }

    /// Whether a sentence that is not understood may change what a claim means.
    fn bends(&self, place: usize, sentence: &Sentence, claim: &Claim, is_stated: bool) -> bool {
        let is_about = sentence.is_about(place, claim);
        let is_a_clue =
            !matches!(claim.wording.says, Says::Rule(_, Shape::Everywhere | Shape::Diagonal));
        if sentence.has("twisted") && (is_a_clue || is_about) {
            return !(is_stated && self.is_witnessed);
        }
        // Data is the setter's own word for which rule it is, and so takes more to doubt.
        let is_turned =
            sentence.has("bent") || claim.kind() == Some(Kind::Cage) && sentence.has("mayrepeat");
        // But setters borrow a sandwich's place for any number outside the board.
        let is_borrowed = claim.kind() == Some(Kind::Sandwich)
            && !self.prose.sentences.iter().any(|own| own.has("sandwich between"));
        is_about && !self.is_witnessed && (!is_stated || is_turned || is_borrowed)
    }

    /// What the prose claims of a kind, and what the data does in no words.
    fn claims_of(&self, kind: Kind) -> Vec<Claim> {
        let spoken = self.prose.claims.iter().filter(|claim| claim.kind() == Some(kind));
        spoken.cloned().chain(Claim::of_kind(kind).filter(|_| self.is_stated(kind))).collect()
    }

    fn stop_bent(&mut self) {
        for &kind in Kind::ALL {
            let is_bent = |claim: &Claim| {
                self.prose.unknown().any(|(place, sentence)| {
                    self.bends(place, sentence, claim, self.is_stated(kind))
                })
            };
            if self.claims_of(kind).iter().any(is_bent) {
                self.stop(kind, BENT);
            }
        }
    }

    /// Data is the setter's own word, so only a sentence that may bend it can excuse a solution.
    fn may_stop(&self, kind: Kind) -> bool {
        let claims = self.claims_of(kind);
        let may_bend = |(place, sentence): (usize, &Sentence)| {
            sentence.has("twisted bent")
                || claims.iter().any(|claim| sentence.is_about(place, claim))
        };
        !self.is_stated(kind) || self.prose.unknown().any(may_bend)
    }

    fn stop_broken(&mut self, mut trial: Puzzle, solution: &[u8]) -> Result<()> {
        self.rules(trial.size()).into_iter().try_for_each(|rule| trial.add(rule))?;
        for violation in validate(&trial, Some(solution))?.violations {
            if let Some(kind) = Kind::named(violation.rule).filter(|&kind| self.may_stop(kind)) {
                self.stop(kind, BROKEN);
            }
        }
        Ok(())
    }

    /// Each sentence that gave rules, with their places among the puzzle's.
    fn readings(&self, puzzle: &Puzzle) -> Vec<Reading> {
        let size = puzzle.size();
        let mut places = vec![Vec::new(); self.prose.sentences.len()];
        for (claim, found) in self.prose.claims.iter().zip(&self.found) {
            for (index, rule) in puzzle.rules().iter().enumerate() {
                let is_among = |rules: &[Rule]| rules.iter().any(|own| is_same(own, rule, size));
                // Only the prose says that a cage of the data may repeat digits.
                let is_retyped = rule.kind == Kind::SumCage && claim.kind() == Some(rule.kind);
                if is_retyped || is_among(&found.rules) && !is_among(&self.stated) {
                    claim.sentences.iter().for_each(|&place| places[place].push(index));
                }
            }
        }
        let read = self.prose.sentences.iter().zip(places).filter(|(_, rules)| !rules.is_empty());
        read.map(|(sentence, rules)| Reading::new(sentence.text, rules)).collect()
    }

    /// Whether a claim's rule is checked, from its drawings or from the data.
    fn is_met(&self, place: usize, puzzle: &Puzzle) -> bool {
        let is_stated = |kind| self.is_stated(kind) && !self.is_stopped(kind);
        match self.prose.claims[place].wording.says {
            // With no regions, "normal rules" are about boxes that are only drawn, if there are any.
            Says::Sudoku => {
                puzzle.regions().iter().all(Option::is_some)
                    || !self.prose.claims[place].has("sudoku box region")
            }
            Says::Rule(_, Shape::Diagonal) if is_stated(Kind::RisingDiagonal) => true,
            // Where all marks are given, that there is none of some kind is a clue too.
            Says::Rule(_, Shape::Letter(..)) if puzzle.has(Kind::NegativeXv) => true,
            Says::Rule(..) => {
                self.prose.claims[place].kind().is_some_and(is_stated)
                    || self.found[place].rules.iter().any(|rule| !self.is_stopped(rule.kind))
            }
            Says::Fog | Says::Courtesy => true,
        }
    }

    /// Quotes what is not understood, and what claims only rules that are not there to check.
    fn quote_sentences(&self, parsed: &mut Parsed) {
        let claims = &self.prose.claims;
        for (place, sentence) in self.prose.sentences.iter().enumerate() {
            let said = || (0..claims.len()).filter(|&claim| claims[claim].sentences[0] == place);
            let is_covered = |claim: usize| {
                let mut met = said().filter(|&other| self.is_met(other, &parsed.puzzle));
                met.any(|other| other == claim || claims[claim].is_twin_of(&claims[other]))
            };
            if !sentence.is_understood || !said().all(is_covered) {
                parsed.note_sentence(sentence.text);
            }
        }
        if claims.iter().any(|claim| claim.wording.says == Says::Fog) {
            parsed.note_fog();
        }
    }
}

fn note_drawings(parsed: &mut Parsed, drawings: &[Drawing]) {
    for drawing in drawings.iter().filter(|drawing| !is_blank(drawing)) {
        parsed.note(&format!("a drawing of the kind {}", quoted(drawing.figure.name())));
    }
}

/// Why a stored solution cannot be this puzzle's. It is an error if the puzzle is then no Sudoku.
fn fault_of_solution(
    puzzle: &Puzzle,
    solution: &[u8],
    prose: &Prose,
) -> Result<Option<&'static str>> {
    let differs = |(&given, &digit): (&u8, &u8)| given.min(digit) > 0 && given != digit;
    if puzzle.givens().iter().zip(solution).any(differs) {
        return Ok(Some("differs from the givens"));
    }
    let mut lines = Puzzle::new(puzzle.size())?;
    lines.set_regions(&vec![None; solution.len()])?;
    if validate(&lines, Some(solution))?.violations.is_empty() {
        return Ok(None);
    }
    let is_sudoku = prose.sentences.is_empty()
        || prose.claims.iter().any(|claim| claim.wording.says == Says::Sudoku);
    if is_sudoku {
        return Ok(Some("repeats a digit in a row or a column"));
    }
    let words =
        "Digits repeat in the rows or columns of this puzzle's solution, so it is no Sudoku.";
    Err(Error::new(Reason::OtherRules, words))
}

/// A misread puzzle hardly ever has exactly one solution.
fn is_confirmed(parsed: &Parsed) -> Result<bool> {
    let (puzzle, stored) = (&parsed.puzzle, parsed.solution.as_deref());
    Ok(match analyze(puzzle, None, &mut limited(EFFORT_TO_CONFIRM, &mut || false))? {
        Analysis::Unique(solution) => stored.is_none_or(|stored| stored == solution),
        Analysis::Undecided => stored.is_some() && validate(puzzle, stored)?.is_valid(),
        _ => false,
    })
}

/// Decides what is checked. The sketch's rules are those that its source holds as data.
pub fn settle(sketch: Sketch) -> Result<Parsed> {
    let Sketch { mut parsed, mut solution, .. } = sketch;
    let (size, description) = (parsed.puzzle.size(), parsed.puzzle.description.clone());
    let (stated, drawings) = parsed.puzzle.take_clues();
    let (prose, mut picture) =
        (Prose::read(&description, size), Picture::new(&drawings, parsed.puzzle.layout()));
    if prose.unknown().any(|(_, sentence)| sentence.counts_from_zero(size)) {
        return Err(other_digits(size));
    }
    if let Some(fault) = fault_of_solution(&parsed.puzzle, &solution, &prose)? {
        parsed.note(&format!("the stored solution, which {fault}"));
        solution.fill(0);
    }
    let found = find_all(&prose, &mut picture);
    let is_witnessed = !solution.contains(&0);
    let mut account = Account { prose, stated, found, is_witnessed, stopped: Vec::new() };
    account.drop_idle_negatives();
    account.let_cages_repeat();
    account.count_all_circles(size);
    if solution.iter().any(|&digit| digit > 0) {
        account.stop_broken(parsed.puzzle.clone(), &solution)?;
    }
    account.stop_bent();

    let is_applied = |found: &&Found| !found.rules.iter().any(|rule| account.is_stopped(rule.kind));
    let applied = account.found.iter().filter(is_applied);
    let mut left: Vec<_> = drawings.iter().cloned().map(Some).collect();
    applied.flat_map(|found| &found.drawings).for_each(|&place| left[place] = None);
    let left: Vec<Drawing> = left.into_iter().flatten().collect();
    let rules = account.rules(size);
    if rules.iter().any(|rule| rule.kind.form() == Form::Pair && account.is_stopped(rule.kind)) {
        NEGATIVES.into_iter().for_each(|kind| account.stop(kind, BENT));
    }

    let mut whole = parsed.puzzle.clone();
    account.stated.iter().try_for_each(|rule| whole.add(rule.clone()))?;
    for rule in rules.iter().filter(|rule| !account.is_stopped(rule.kind)) {
        parsed.puzzle.add(rule.clone())?;
    }
    account.quote_sentences(&mut parsed);
    for &(kind, why) in
        account.stopped.iter().filter(|(kind, _)| rules.iter().any(|rule| rule.kind == *kind))
    {
        let name = quoted(english().get(&key("name", kind)));
        parsed.note(&format!("the usual rule for {name}, which {why}"));
    }
    note_drawings(&mut parsed, &left);
    if !left.iter().all(is_blank) {
        left.into_iter().try_for_each(|drawing| parsed.puzzle.draw(drawing))?;
    }
    let stopped =
        (0..whole.rules().len()).filter(|&index| account.is_stopped(whole.rules()[index].kind));
    for drawing in stopped.flat_map(|index| drawings_of(&whole, index)) {
        parsed.puzzle.draw(drawing)?;
    }
    parsed.solution = is_witnessed.then_some(solution);
    parsed.readings = account.readings(&parsed.puzzle);
    if !parsed.readings.is_empty() && !is_confirmed(&parsed)? {
        parsed.note(super::parsed::UNCONFIRMED);
    }
    Ok(parsed.with_notes_kept())
}

/// Our own JSON holds its rules as data, and no prose or drawing adds to them. Yet either may show
/// that there is more to the puzzle.
pub fn note_beyond_data(parsed: &mut Parsed) {
    let puzzle = parsed.puzzle.clone();
    let prose = Prose::read(&puzzle.description, puzzle.size());
    let found = prose.claims.iter().map(|_| Found::default()).collect();
    let account = Account { prose, stated: puzzle.rules().into(), found, ..Account::default() };
    // Its description may also be a mere remark, such as a dedication.
    if account.prose.sentences.iter().any(|own| own.has_subject() || own.has("twisted"))
        || ["digit", "cell"].iter().any(|word| mentions(&puzzle.description, word))
    {
        account.quote_sentences(parsed);
    }
    note_drawings(parsed, puzzle.drawings());
}

/// Whether a text states the classic rules, and no other.
pub fn says_only_classic(text: &str, size: usize) -> bool {
    let prose = Prose::read(text, size);
    !prose.claims.is_empty()
        && prose.sentences.iter().all(|sentence| sentence.is_understood)
        && prose
            .claims
            .iter()
            .all(|claim| matches!(claim.wording.says, Says::Sudoku | Says::Courtesy))
}
