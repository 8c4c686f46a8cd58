//! The kinds of rule, and how each is written.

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
    #[cfg(feature = "js-variant-grid")]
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
    const fn name(self) -> &'static str {
        ["", "bulb", "copy", "digits"][self as usize]
    }
}

pub struct Spec {
    /// Its `type` in JSON.
    pub name: &'static str,
    /// Its key in f-puzzles.
    pub key: &'static str,
    pub form: Form,
    /// The name of its number, if it has one.
    pub value: &'static str,
    pub usual: Usual,
    pub second_list: Extra,
    /// The name of its second list, if it has one.
    pub extra: &'static str,
}

macro_rules! kinds {
    ($($(#[$doc:meta])+ $kind:ident: $name:literal $key:literal $form:ident $value:literal $usual:ident $(($number:literal))? $extra:ident,)+) => {
        /// A kind of rule. Each says what a [`Rule`](super::Rule)'s `value` and `extra` are to it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[$doc])+ $kind,)+
        }

        impl Kind {
            /// Every kind.
            pub const ALL: &'static [Self] = &[$(Self::$kind,)+];
        }

        static SPECS: &[Spec] = &[$(Spec {
            name: $name,
            key: $key,
            form: Form::$form,
            value: $value,
            usual: Usual::$usual $(($number))?,
            second_list: Extra::$extra,
            extra: Extra::$extra.name(),
        },)+];
    };
}

// The columns: name, key, form, the name of its number, that number's default, and its second list.
kinds! {
    /// No repeats from the bottom left to the top right.
    RisingDiagonal: "risingDiagonal" "diagonal+" Board "" Absent Nothing,
    /// No repeats from the top left to the bottom right.
    FallingDiagonal: "fallingDiagonal" "diagonal-" Board "" Absent Nothing,
    /// No repeats in the windows between the boxes.
    Windoku: "windoku" "" Board "" Absent Nothing,
    /// No repeats at the same place of each region.
    DisjointGroups: "disjointGroups" "disjointgroups" Board "" Absent Nothing,
    /// Cells a knight's move apart differ.
    AntiKnight: "antiKnight" "antiknight" Board "" Absent Nothing,
    /// Cells a king's move apart differ.
    AntiKing: "antiKing" "antiking" Board "" Absent Nothing,
    /// Neighbours with no dot between them are not consecutive.
    NonConsecutive: "nonConsecutive" "nonconsecutive" Board "" Absent Nothing,
    /// Neighbours with no dot differ neither by 1 nor as any white dot does.
    NegativeDifference: "negativeDifference" "" Board "" Absent Nothing,
    /// Neighbours with no dot are neither 1 to 2 nor in any black dot's ratio.
    NegativeRatio: "negativeRatio" "" Board "" Absent Nothing,
    /// Neighbours with no X or V add up to neither 10 nor 5.
    NegativeXv: "negativeXV" "" Board "" Absent Nothing,
    /// No repeats, and the cells add up to the value, if there is one.
    Cage: "cage" "killercage" Area "sum" Absent Nothing,
    /// No repeats.
    ExtraRegion: "extraRegion" "extraregion" Area "" Absent Nothing,
    /// The cells hold each digit of `extra`, as often as it is listed.
    Quadruple: "quadruple" "quadruple" Area "" Absent Digits,
    /// Each cell equals the one at the same place of `extra`.
    Clone: "clone" "clone" Area "" Absent Copy,
    /// The cells, a whole diagonal from the clue inwards, add up to the value.
    LittleKiller: "littleKiller" "littlekillersum" Area "sum" Required Nothing,
    /// The cells add up to the bulb in `extra`, whose digits are read as one number.
    Arrow: "arrow" "arrow" Line "" Absent Bulb,
    /// The digits rise from the first cell.
    Thermometer: "thermometer" "thermometer" Line "" Absent Nothing,
    /// The digits never fall.
    SlowThermometer: "slowThermometer" "slowthermometer" Line "" Absent Nothing,
    /// The line reads the same both ways.
    Palindrome: "palindrome" "palindrome" Line "" Absent Nothing,
    /// The inner digits lie between the ends.
    Between: "between" "betweenline" Line "" Absent Nothing,
    /// The ends differ by the value or more, and the inner digits lie outside their range.
    Lockout: "lockout" "lockout" Line "difference" HalfDown Nothing,
    /// The digits are a run, in any order.
    Renban: "renban" "renban" Line "" Absent Nothing,
    /// Neighbours on the line differ by the value or more.
    Whispers: "whispers" "whispers" Line "difference" HalfUp Nothing,
    /// Each stretch within one region has the same sum.
    RegionSum: "regionSum" "regionsumline" Line "" Absent Nothing,
    /// Any three cells in a row hold a low, a middle and a high digit.
    Entropic: "entropic" "entropicline" Line "" Absent Nothing,
    /// Any three cells in a row leave different remainders by 3.
    Modular: "modular" "modularline" Line "" Absent Nothing,
    /// Any two digits differ by 2 or more.
    Nabner: "nabner" "nabner" Line "" Absent Nothing,
    /// The inner cells add up to the two ends.
    DoubleArrow: "doubleArrow" "doublearrow" Line "" Absent Nothing,
    /// Mirrored pairs share one sum, which a middle cell holds.
    Zipper: "zipper" "zipperline" Line "" Absent Nothing,
    /// The two cells differ by the value, or by 1.
    Difference: "difference" "difference" Pair "difference" Always(1) Nothing,
    /// One cell is the value times the other, or twice it.
    Ratio: "ratio" "ratio" Pair "ratio" Always(2) Nothing,
    /// The two cells add up to the value: 10 for X, or 5 for V.
    Xv: "xv" "xv" Pair "sum" Required Nothing,
    /// The digits are odd.
    Odd: "odd" "odd" Marks "" Absent Nothing,
    /// The digits are even.
    Even: "even" "even" Marks "" Absent Nothing,
    /// Each is below its neighbours that are not minimums too.
    Minimum: "minimum" "minimum" Marks "" Absent Nothing,
    /// Each is above its neighbours that are not maximums too.
    Maximum: "maximum" "maximum" Marks "" Absent Nothing,
    /// Each holds one of the digits in `extra`.
    Restricted: "restricted" "" Marks "" Absent Digits,
    /// Each names the row of its column that holds its own row's number.
    RowIndexer: "rowIndexer" "rowindexer" Marks "" Absent Nothing,
    /// Each names the column of its row that holds its own column's number.
    ColumnIndexer: "columnIndexer" "columnindexer" Marks "" Absent Nothing,
    /// Each names the place in its region that holds its own place's number.
    BoxIndexer: "boxIndexer" "boxindexer" Marks "" Absent Nothing,
    /// The digits between 1 and the highest add up to the value.
    Sandwich: "sandwich" "sandwichsum" Outside "sum" Required Nothing,
    /// The first X digits add up to the value, where X is the first.
    XSum: "xSum" "xsum" Outside "sum" Required Nothing,
    /// As many digits as the value are higher than all before them.
    Skyscraper: "skyscraper" "skyscraper" Outside "count" Required Nothing,
    /// The cells add up to the value, and digits may repeat.
    SumCage: "sumCage" "sumcage" Area "sum" Required Nothing,
    /// The first cell is greater than the second.
    GreaterThan: "greaterThan" "greaterthan" Pair "" Absent Nothing,
    /// Odd and even digits take turns.
    ParityLine: "parityLine" "parityline" Line "" Absent Nothing,
    /// Nine cells, row by row, whose three rows, three columns and two diagonals share one sum.
    MagicSquare: "magicSquare" "magicsquare" Area "" Absent Nothing,
    /// A digit that stands in one of the cells stands in just as many of them as it says.
    CountingCircles: "countingCircles" "countingcircles" Area "" Absent Nothing,
}

impl Kind {
    /// Its `type` in JavaScript and in JSON, such as `antiKnight`.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    pub(crate) fn spec(self) -> &'static Spec {
        &SPECS[self as usize]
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
