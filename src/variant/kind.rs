//! The kinds of rule, and the fields that one may have. `rules/` defines each.

/// Which fields a rule has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// None: it is about the whole board.
    Board,
    /// Cells in any order, each once.
    Area,
    /// Cells that each carry the same mark.
    Marks,
    /// Cells in order. A line may cross itself.
    Line,
    Pair,
    /// A row or a column, seen from one side.
    Outside,
}

impl Form {
    #[cfg(any(feature = "js-variant-grid", feature = "js-formats"))]
    pub fn name(self) -> &'static str {
        ["board", "area", "marks", "line", "pair", "outside"][self as usize]
    }
}

/// What a rule's number is when it is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usual {
    /// The rule does without one.
    Absent,
    /// It may not be left out.
    Required,
    Always(usize),
    /// Half of the size, rounded down or up.
    HalfDown,
    HalfUp,
}

/// What a rule's second list holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Nothing,
    /// Up to four cells, which are read as one number.
    Bulb,
    /// A cell for each of the rule's own.
    Copy,
    Digits,
}

impl Extra {
    pub fn name(self) -> &'static str {
        ["", "bulb", "copy", "digits"][self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Spec {
    /// Its `type` in JSON.
    pub name: &'static str,
    pub form: Form,
    /// The name of its number, if it has one.
    pub value: &'static str,
    pub usual: Usual,
    pub second_list: Extra,
}

/// A kind of rule. Each says what a [`Rule`](super::Rule)'s `value` and `extra` are to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// No repeats from the bottom left to the top right.
    RisingDiagonal,
    /// No repeats from the top left to the bottom right.
    FallingDiagonal,
    /// No repeats in the windows between the boxes.
    Windoku,
    /// No repeats at the same place of each region.
    DisjointGroups,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// Neighbours with no dot between them are not consecutive.
    NonConsecutive,
    /// Neighbours with no dot differ neither by 1 nor as any white dot does.
    NegativeDifference,
    /// Neighbours with no dot are neither 1 to 2 nor in any black dot's ratio.
    NegativeRatio,
    /// Neighbours with no X or V add up to neither 10 nor 5.
    NegativeXv,
    /// No repeats, and the cells add up to the value, if there is one.
    Cage,
    /// No repeats.
    ExtraRegion,
    /// The cells hold each digit of `extra`, as often as it is listed.
    Quadruple,
    /// Each cell equals the one at the same place of `extra`.
    Clone,
    /// The cells, a whole diagonal from the clue inwards, add up to the value.
    LittleKiller,
    /// The cells add up to the bulb in `extra`, whose digits are read as one number.
    Arrow,
    /// The digits rise from the first cell.
    Thermometer,
    /// The digits never fall.
    SlowThermometer,
    /// The line reads the same both ways.
    Palindrome,
    /// The inner digits lie between the ends.
    Between,
    /// The ends differ by the value or more, and the inner digits lie outside their range.
    Lockout,
    /// The digits are a run, in any order.
    Renban,
    /// Neighbours on the line differ by the value or more.
    Whispers,
    /// Each stretch within one region has the same sum.
    RegionSum,
    /// Any three cells in a row hold a low, a middle and a high digit.
    Entropic,
    /// Any three cells in a row leave different remainders by 3.
    Modular,
    /// Any two digits differ by 2 or more.
    Nabner,
    /// The inner cells add up to the two ends.
    DoubleArrow,
    /// Mirrored pairs share one sum, which a middle cell holds.
    Zipper,
    /// The two cells differ by the value, or by 1.
    Difference,
    /// One cell is the value times the other, or twice it.
    Ratio,
    /// The two cells add up to the value: 10 for X, or 5 for V.
    Xv,
    /// The digits are odd.
    Odd,
    /// The digits are even.
    Even,
    /// Each is below its neighbours that are not minimums too.
    Minimum,
    /// Each is above its neighbours that are not maximums too.
    Maximum,
    /// Each holds one of the digits in `extra`.
    Restricted,
    /// Each names the row of its column that holds its own row's number.
    RowIndexer,
    /// Each names the column of its row that holds its own column's number.
    ColumnIndexer,
    /// Each names the place in its region that holds its own place's number.
    BoxIndexer,
    /// The digits between 1 and the highest add up to the value.
    Sandwich,
    /// The first X digits add up to the value, where X is the first.
    XSum,
    /// As many digits as the value are higher than all before them.
    Skyscraper,
    /// The cells add up to the value, and digits may repeat.
    SumCage,
    /// The first cell is greater than the second.
    GreaterThan,
    /// Odd and even digits take turns.
    ParityLine,
    /// Nine cells, row by row, whose three rows, three columns and two diagonals share one sum.
    MagicSquare,
    /// A digit that stands in one of the cells stands in just as many of them as it says.
    CountingCircles,
}

impl Kind {
    /// Its `type` in JavaScript and in JSON, such as `antiKnight`.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// The number that a rule of this kind has when it gives none.
    pub(crate) fn usual_value(self, size: usize) -> Option<usize> {
        match self.spec().usual {
            Usual::Absent | Usual::Required => None,
            Usual::Always(value) => Some(value),
            Usual::HalfDown => Some(size / 2),
            Usual::HalfUp => Some(size.div_ceil(2)),
        }
    }

    pub(crate) fn form(self) -> Form {
        self.spec().form
    }

    /// Whether its clue stands outside the board.
    pub(crate) fn is_outside(self) -> bool {
        self.form() == Form::Outside || self == Self::LittleKiller
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }
}
