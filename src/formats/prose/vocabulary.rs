//! The many words of setters, brought down to the few terms in which wordings.rs is written.

use super::{is_listed, wordings::WORDINGS};
use crate::variant::json::decimal;
use alloc::{string::String, vec::Vec};

/// What a word becomes that is not listed here.
const UNKNOWN: &str = "?";
/// What a word becomes that says nothing about which rule is meant.
const FILLER: &str = "_";

/// Each line is a term, and then the other words for it. Hyphens join the words of a phrase, and
/// the longest phrase wins. A plural needs no entry, and nor does a colour or a term of
/// wordings.rs that has no other word.
///
/// No rule has the terms `bent` and `twisted`. The first casts doubt on the rule that its sentence
/// is about, and the second on every clue.
const WORDS: &str = "\
_ a an the digit number numeral cell value in on along of must be is are being contain containing contained have has having
_ that which it its their they them these those this there each with by at for into inside within onto will should shall
_ always also additionally appear appearing occur placed place placing put fill filled filling enter entered hold form forming formed
_ make s such so as grid puzzle separated separate separating seperated joined join joining connected connect connecting attached
_ linked link show showing give giving indicate indicating indicated represent representing denote tell you your need needs-to
_ equals equal-to equal-the must-equal then if when whenever wherever where whose small strictly exactly precisely lie-on sit
_ sitting written printed displayed specified corresponding respective associated relevant found located using use consist consisting
_ comprise include including do does up thin thick light dark bold note nb please here mean meaning particular individual finally
_ moreover furthermore in-addition as-well as-usual simply just own itself marking mark labelled labeled pale large big follow following
_ arranged domino dashed dotted wide numerically out copy valid share sharing exact
_ provide directly numbered arrowed only-contain only-contains together
_ value-of-a-digit must-lie lies-on lying-on lie-in lies-in lie-within lie-along lie-strictly lie-inside lie-at lies-at
and while whereas but plus however
either
from away away-from
to toward
mutual each-other one-another
pair two-cell two-digit two-number
ie i-e that-is in-other-words
eg e-g for-example for-instance such-as example
,
:
(
)
all every
any anywhere
given shown marked provided drawn present
rule constraint ruleset condition
normal standard classic regular usual ordinary basic traditional
apply applies
not no non never cannot cant dont doesnt mustnt without nor neither may-not can-not may-never can-never arent isnt
may can could might
necessarily necessary
other another
allowed permitted allow permit permitting
some sometimes
perhaps may-or-may-not
norepeat nonrepeating
1 one
2 two both
3 three
4 four
5 five
6 six
7 seven
8 eight
9 nine
10 ten
set group sequence string run series collection
complete full whole entire
empty blank
box boxes block
region area zone shape
irregular jigsaw outlined bordered irregularly shaped
border boundary boundaries
repeat repeated repeating repetition duplicate duplicated more-than-once
same identical equal matching
different distinct unique
differ vary difference differing
atleast at-least or-more or-greater or-higher minimum-of greater-than-or-equal-to no-less-than
adjacent neighbouring neighboring neighbour neighbor successive next adjacent-to-each-other next-to-each-other touching touch touches meet sequential contiguous beside adjoining
orthogonal orthogonally horizontally-or-vertically vertically-or-horizontally edge
consecutive consecutively
order arrangement
sum summing total totalling totaling add adding added
cage caged
corner top-left upper-left left-hand left-corner top-left-hand upper-left-hand lefthand
arrow shaft
circle circled circular
pill oval
read reading
direction way forward backward left right top bottom downward down across forth back
thermo thermometer
bulb round rounded
increase increasing rise rising ascend ascending
decrease decreasing
stay remain
end tip endpoint ending
start starting beginning begin moving going
line stripe
dot spot
double twice 2-times two-times half
between lie-between lies-between lying-between in-between
side either-side
x xs xes x-sum-to x-sums-to x-sum-up
v vs
antiknight anti-knight
antiking anti-king
apart single
diagonal diagonal-path
main long major positive
littlekiller little-killer
outside lie-outside outer external
point pointing pointed
sandwich sandwiched
xsum x-sum x-sums
first nearest closest
n nth
count counting counted
skyscraper building
seen see visible looking viewed
hide block-the-view obscure hidden
palindrome palindromic
regionsum region-sum region-sums equal-sum-line equal-sum-lines
divide divided split cut broken break
segment section part portion stretch
pass passes passing visit crosses enters
entropic entropy
middle medium mid centre center central midpoint
modulo mod remainder residue
distance equidistant step
doublearrow double-arrow double-arrows
alternate alternating
quadruple quad
surrounding surround around
position relative location
windoku hypersudoku hyper window
extra additional
clone cloned
indexer indexing index
maximum fortress
greater higher larger bigger taller
smaller lower less lesser shorter
inequality inequalities chevron greater-than-sign greater-than-signs less-than-sign less-than-signs
times how-many that-many
fog foggy fog-of-war
clearing clear cleared reveal revealed revealing lift covered cover partially partly dynamic correct correctly possibly more further new somewhere initially
guessing guess
required needed
greeting good-luck have-fun enjoy happy-solving thank thanks hope solving solve
peach beige
yellow gold golden
green lime mint
teal turquoise cyan aqua
blue navy
lavender lilac
purple violet
pink magenta
grey gray silver
shaded coloured colored highlighted opaque solid
bent multiply multiplied multiplying product average averaging except exception instead unless ambiguous
bent off-by prime multiple-of multiples-of divisible unknown determined deduced invisible reversed ignore ignored ignoring exclude excluding negated
bent contribute multi-digit combined optional some-of exactly-one-of-the
twisted doubler doubled halver halved negator negators tripler multiplier modifier modified schrodinger schrödinger liar
twisted lie lying false incorrect invalid wrong cipher ciphered encrypted letter count-as counts-as counts-double worth
twisted value-of-a has-value has-a-value-of has-a-value-equal have-a-value-equal have-values-equal double-in-value
twisted takes-the-value take-the-value have-a-value-of
twisted mirror mirrored toroidal torus wrap wraps wraparound
";

/// The same again, for runs of terms once the fillers are gone.
const PHRASES: &str = "\
norepeat not-repeat not-any-repeat not-same same-not not-2-same not-pair-same not-may-repeat repeat-not not-allowed-repeat repeat-not-allowed
mayrepeat may-repeat repeat-allowed allowed-repeat repeat-possible
othersum different-sum sum-different cage-sum-not-repeat sum-may-different sum-may-differ sum-not-necessarily-same
notall not-all not-necessarily-all
perhaps not-negative
123 1-2-3
456 4-5-6
789 7-8-9
147 1-4-7
258 2-5-8
369 3-6-9
loosely not-necessarily-consecutive
anyorder any-order some-order not-necessarily-order
nonconsecutive not-consecutive
";

/// The terms for colours. `shaded` is any colour but white.
pub const COLOURS: &str =
    "red orange peach brown yellow green teal blue lavender purple pink grey black white shaded";

/// Before these, and before a colour, `from` and `to` tell a direction. Elsewhere they are fillers.
const LANDMARKS: &str = "bulb circle end line smaller";

/// Each word or phrase of a table, with its term.
pub struct Vocabulary([Vec<(&'static str, &'static str)>; 2]);

fn entries(table: &'static str) -> Vec<(&'static str, &'static str)> {
    let lines = table.lines().map(str::split_ascii_whitespace);
    lines.flat_map(|words| words.clone().zip(words.take(1).cycle())).collect()
}

/// How many of the words an entry covers, if they start with it.
fn covered(entry: &str, words: &[&str]) -> Option<usize> {
    let mut rest = entry;
    for (place, word) in words.iter().enumerate() {
        let singular = word.strip_suffix("s").filter(|singular| singular.len() > 2);
        if rest == *word || Some(rest) == singular {
            return Some(place + 1);
        }
        rest = rest.strip_prefix(word)?.strip_prefix("-")?;
    }
    None
}

/// The term that the words start with, and how many of them it stands for.
fn first_term(entries: &[(&str, &'static str)], words: &[&str]) -> Option<(&'static str, usize)> {
    let initial = words[0].as_bytes().first();
    let fitting = entries.iter().filter(|(entry, _)| entry.as_bytes().first() == initial);
    // Of two that cover as many words, the longer is the one that needed no plural.
    let best = fitting
        .filter_map(|&(entry, term)| Some((covered(entry, words)?, entry.len(), term)))
        .max_by_key(|&(count, length, _)| (count, length));
    best.map(|(count, _, term)| (term, count))
}

/// A word that is itself a term, or the plural of one.
fn plain_term(word: &str) -> &'static str {
    let columns = WORDINGS.iter().flat_map(|row| [row.subject, row.names, row.needs, row.allows]);
    let mut terms = columns.chain([COLOURS]).flat_map(|column| column.split([' ', '|', '~']));
    terms.find(|term| covered(term, &[word]).is_some()).unwrap_or(UNKNOWN)
}

impl Vocabulary {
    /// For a puzzle with no prose, which need not wait for the tables.
    pub const NONE: Self = Self([Vec::new(), Vec::new()]);

    pub fn new() -> Self {
        Self([entries(WORDS), entries(PHRASES)])
    }

    /// A number stays as it is.
    pub fn terms(&self, words: &[String]) -> Vec<String> {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let unlisted = |word| if decimal(word).is_some() { word } else { plain_term(word) };
        let mut terms = rewritten(&self.0[0], &words, &unlisted);
        let mut following = terms.clone().into_iter().skip(1);
        terms.retain(|term| {
            let next = following.next().unwrap_or(FILLER);
            !is_listed(term, "from to") || is_listed(next, LANDMARKS) || is_listed(next, COLOURS)
        });
        rewritten(&self.0[1], &terms, &|term| term).into_iter().map(String::from).collect()
    }
}

fn rewritten<'a>(
    entries: &[(&str, &'static str)],
    mut words: &[&'a str],
    unlisted: &dyn Fn(&'a str) -> &'a str,
) -> Vec<&'a str> {
    let mut terms = Vec::new();
    while let [word, ..] = words {
        let (term, count) = first_term(entries, words).unwrap_or_else(|| (unlisted(word), 1));
        terms.extend((term != FILLER).then_some(term));
        words = &words[count..];
    }
    terms
}
