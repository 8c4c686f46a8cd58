//! The techniques by name, and the families that share a kind of pattern.

/// Techniques of one family are drawn and worded alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    HiddenSingle,
    NakedSingle,
    Intersection,
    HiddenSubset,
    NakedSubset,
    Fish,
    /// Strong links on one digit, joined end to end.
    Links,
    Wing,
    /// A rectangle or a loop that would allow a second solution.
    Loop,
    Grave,
    /// An assumption that leads to a clash.
    Chain,
    /// Every case of a cell or a unit has the same effect.
    Cases,
    /// An assumption that leaves a cell or a unit with nothing.
    Trial,
    /// What follows from the rules of a variant.
    Clue,
}

macro_rules! techniques {
    ($($(#[$mark:meta])? $technique:ident: $name:literal $family:ident,)+) => {
        /// A way to make a deduction.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $name, "`")] $(#[$mark])? $technique,)+
        }

        static TABLE: &[(&str, Family)] = &[$(($name, Family::$family),)+];
    };
}

techniques! {
    #[default]
    HiddenSingle: "hidden-single" HiddenSingle,
    DirectPointing: "direct-pointing" Intersection,
    DirectClaiming: "direct-claiming" Intersection,
    DirectHiddenPair: "direct-hidden-pair" HiddenSubset,
    NakedSingle: "naked-single" NakedSingle,
    DirectHiddenTriple: "direct-hidden-triple" HiddenSubset,
    Pointing: "pointing" Intersection,
    Claiming: "claiming" Intersection,
    NakedPair: "naked-pair" NakedSubset,
    XWing: "x-wing" Fish,
    HiddenPair: "hidden-pair" HiddenSubset,
    NakedTriple: "naked-triple" NakedSubset,
    Swordfish: "swordfish" Fish,
    HiddenTriple: "hidden-triple" HiddenSubset,
    Skyscraper: "skyscraper" Links,
    Kite: "kite" Links,
    TwoLinks: "two-links" Links,
    XyWing: "xy-wing" Wing,
    GroupedSkyscraper: "grouped-skyscraper" Links,
    GroupedKite: "grouped-kite" Links,
    GroupedTwoLinks: "grouped-two-links" Links,
    XyzWing: "xyz-wing" Wing,
    UniqueRectangle: "unique-rectangle" Loop,
    UniqueLoop: "unique-loop" Loop,
    NakedQuad: "naked-quad" NakedSubset,
    Jellyfish: "jellyfish" Fish,
    HiddenQuad: "hidden-quad" HiddenSubset,
    ThreeLinks: "three-links" Links,
    WxyzWing: "wxyz-wing" Wing,
    Bug: "bug" Grave,
    GroupedThreeLinks: "grouped-three-links" Links,
    VwxyzWing: "vwxyz-wing" Wing,
    UvwxyzWing: "uvwxyz-wing" Wing,
    XChain: "x-chain" Chain,
    ForcingChain: "forcing-chain" Chain,
    Nishio: "nishio" Chain,
    CellChains: "cell-chains" Cases,
    UnitChains: "unit-chains" Cases,
    DynamicChain: "dynamic-chain" Chain,
    Contradiction: "contradiction" Trial,
    NestedContradiction: "nested-contradiction" Trial,
    NakedSubset: "naked-subset" NakedSubset,
    HiddenSubset: "hidden-subset" HiddenSubset,
    Fish: "fish" Fish,
    Clue: "clue" Clue,
    ClueDigit: "clue-digit" Clue,
    UnitSum: "unit-sum" Clue,
}

impl Technique {
    /// Its name in JavaScript, such as `hidden-single`.
    pub fn name(self) -> &'static str {
        TABLE[self as usize].0
    }

    pub(crate) fn family(self) -> Family {
        TABLE[self as usize].1
    }
}
