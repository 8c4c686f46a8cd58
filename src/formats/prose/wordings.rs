//! How setters word each rule: a row for each, in the terms of vocabulary.rs.

use crate::variant::kind::Kind;

/// How a rule is drawn. A colour is the usual one, for where the sentence names none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// It holds for the whole board, and needs no drawing.
    Everywhere,
    /// It is known only from a source's data.
    Unseen,
    Diagonal,
    Cage,
    /// An arrow from a circle or a pill.
    Arrow,
    /// A line from a bulb.
    Thermometer,
    /// A line between two circles.
    Circled,
    /// A line between two diamonds.
    Diamonds,
    Line(&'static str),
    /// A line that may have a spot at its middle.
    Spotted(&'static str),
    Dot(&'static str),
    /// A letter on an edge, and the sum that it stands for.
    Letter(&'static str, usize),
    /// A sign on an edge that points to one side.
    Chevron,
    /// Digits in a circle on a corner.
    Corner,
    /// A number and a diagonal arrow outside the board.
    Pointer,
    /// A number outside a row or a column.
    Outside,
    /// A circle or a square in a cell, whichever the sentence names. The term is the usual one.
    Mark(&'static str),
    /// Coloured cells.
    Shading,
    /// Patches of coloured cells, each as large as a row.
    Patch,
    /// Patches of one colour and one shape.
    Twins,
    /// Three by three coloured cells, or the middle box.
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Says {
    Rule(Kind, Shape),
    /// No digit repeats in a row, a column or a region.
    Sudoku,
    Fog,
    /// Nothing that a solution depends on.
    Courtesy,
}

/// In `names` and `needs`, `/` parts the ways to say it, each of which lists the terms that must
/// stand in a clause, in that order. `a|b` is either term, and `~a` may stand anywhere. `not` is
/// forbidden wherever it is not needed. In any column, `!a` forbids a term and `!a-b` a run of terms,
/// `#` is the rule's own number, `N` is the size, `D` a number that divides it, and `colour` any colour.
pub struct Wording {
    pub says: Says,
    /// What it is about. A sentence that is not understood and has one of these may bend it.
    pub subject: &'static str,
    /// Its names, which stand for it in a heading or in "renban rules apply".
    pub names: &'static str,
    /// What a clause that defines it must have.
    pub needs: &'static str,
    /// What else such a clause may have.
    pub allows: &'static str,
}

/// The terms that any clause may have.
pub const ANYWHERE: &str = ", : ( ) and ie all given rule normal apply pair mutual either from to";
/// What may stand beside a name.
pub const BESIDE_NAMES: &str = "colour sudoku line clue outside";
/// `mayrepeat` is usually followed by "if allowed by other rules".
pub const BESIDE_REPEATS: &str = "allowed other sudoku";

const fn rule(kind: Kind, shape: Shape, columns: [&'static str; 4]) -> Wording {
    other(Says::Rule(kind, shape), columns)
}

const fn other(says: Says, [subject, names, needs, allows]: [&'static str; 4]) -> Wording {
    Wording { says, subject, names, needs, allows }
}

/// Each row's texts are its `subject`, `names`, `needs` and `allows`.
#[rustfmt::skip]
pub static WORDINGS: &[Wording] = &[
    other(Says::Sudoku, [
        "sudoku row", "sudoku !colour !line !outside",
        "~row ~column ~N|norepeat|once|different / ~sudoku D|irregular / ~box|region 1 N",
        "1 D or same any set complete through empty box region irregular border",
    ]),
    other(Says::Courtesy, [
        "", "", "~notall given !all",
        "possible necessarily colour dot kropki x v xv or circle square sign inequality clue arrow thermo line cage sum",
    ]),
    other(Says::Courtesy, [
        "", "", "perhaps / ~perhaps not",
        "colour dot kropki x v xv or other may 1 2 adjacent consecutive ratio line different othersum",
    ]),
    other(Says::Courtesy, ["", "", "all ~clue normal", ""]),
    other(Says::Courtesy, ["", "", "~mayrepeat allowed", "line arrow diagonal"]),
    other(Says::Courtesy, ["", "", "greeting / not guessing", "required necessarily"]),
    other(Says::Fog, [
        "fog", "fog", "fog / ~clearing clue|surrounding / ~fog not guessing",
        "clearing may clue surrounding adjacent other some 3 region required necessarily",
    ]),

    rule(Kind::AntiKnight, Shape::Everywhere, [
        "knight antiknight", "antiknight",
        "~knight norepeat|different|differ / ~not ~knight same",
        "king antiking move chess apart start or 1 2 any other seen may !2-knight !2-chess !2-1 !differ-1 !differ-2",
    ]),
    rule(Kind::AntiKing, Shape::Everywhere, [
        "king antiking", "antiking",
        "~king norepeat|different|differ / ~not ~king same / ~king ~norepeat ie not adjacent / ~norepeat|different ~adjacent diagonally !knight",
        "knight antiknight move chess apart start or 1 2 any other seen may orthogonal point !2-king !2-chess !2-1 !differ-1 !differ-2",
    ]),
    rule(Kind::NonConsecutive, Shape::Everywhere, [
        "nonconsecutive", "nonconsecutive !line !colour",
        "~adjacent|orthogonal nonconsecutive / ~not ~adjacent|orthogonal consecutive",
        "2 any other may",
    ]),
    rule(Kind::DisjointGroups, Shape::Everywhere, [
        "disjoint", "disjoint / disjoint set",
        "position ~box|region ~norepeat|different / ~not same position ~box|region",
        "same set D 2 any other",
    ]),
    rule(Kind::NegativeDifference, Shape::Everywhere, [
        "dot kropki", "", "all dot|kropki ~given !black / all dot|kropki ~given ~white", "possible black",
    ]),
    rule(Kind::NegativeRatio, Shape::Everywhere, [
        "dot kropki", "", "all dot|kropki ~given !white / all dot|kropki ~given ~black", "possible white",
    ]),
    rule(Kind::NegativeXv, Shape::Everywhere, [
        "x v xv", "", "all ~x ~v given !10 / ~all xv given !10 / ~adjacent not sum ~5 ~10 !x !v", "possible or orthogonal 2 clue",
    ]),
    rule(Kind::FallingDiagonal, Shape::Diagonal, [
        "diagonal", "~diagonal sudoku|rule",
        "~diagonal norepeat|different|once / ~diagonal 1 N",
        "main negative 2 colour line set complete through any !2-different",
    ]),

    rule(Kind::Cage, Shape::Cage, [
        "cage killer", "killer / cage",
        "~cage|killer sum|norepeat|different",
        "clue corner some any once mayrepeat",
    ]),
    rule(Kind::Arrow, Shape::Arrow, [
        "arrow pill", "arrow !outside",
        "~arrow sum ~circle|bulb|pill",
        "colour line or 2 3 read direction start end mayrepeat !sum-to-end !either-direction !sum-2 !sum-3",
    ]),
    rule(Kind::Thermometer, Shape::Thermometer, [
        "thermo bulb", "thermo",
        "~thermo|bulb increase",
        "colour line end start move order circle read adjacent loosely !from-end !either-end !to-bulb !to-circle !start-end",
    ]),
    rule(Kind::SlowThermometer, Shape::Thermometer, [
        "thermo bulb", "slow thermo",
        "~thermo|bulb ~increase or ~same / ~thermo|bulb not decrease",
        "colour line end start move read stay mayrepeat !from-end !either-end !to-bulb !start-end",
    ]),
    rule(Kind::Between, Shape::Circled, [
        "line circle", "between line",
        "~line between circle|bulb",
        "colour end 2 mayrepeat",
    ]),
    rule(Kind::DoubleArrow, Shape::Circled, [
        "line circle doublearrow", "doublearrow",
        "~line|doublearrow sum|same sum ~circle ~2|end|pair",
        "colour between same mayrepeat",
    ]),
    rule(Kind::Lockout, Shape::Diamonds, ["lockout diamond", "lockout", "", ""]),
    rule(Kind::Renban, Shape::Line("purple"), [
        "line renban", "renban",
        "~line|renban consecutive ~set|anyorder|norepeat|different",
        "colour any some may",
    ]),
    rule(Kind::Whispers, Shape::Line("green"), [
        "line whisper", "whisper / german|dutch whisper",
        "~line|whisper ~adjacent ~differ|apart ~atleast|minimum # / ~line|whisper ~differ|apart ~atleast|minimum # !any !all !mutual",
        "colour any 2 mayrepeat !adjacent-to",
    ]),
    rule(Kind::RegionSum, Shape::Line("blue"), [
        "line regionsum segment", "regionsum",
        "~line|regionsum ~box|region ~sum ~same !othersum / ~line box|region border ~divide ~segment !othersum",
        "colour D n pass through different othersum may mayrepeat !sum-N",
    ]),
    rule(Kind::Palindrome, Shape::Line("grey"), [
        "line palindrome", "palindrome",
        "~line|palindrome read ~same",
        "colour direction 2 or set end mayrepeat",
    ]),
    rule(Kind::Entropic, Shape::Line("peach"), [
        "line entropic", "entropic",
        "~line|entropic ~3 ~low middle ~high / ~line|entropic ~3 ~123 456 ~789",
        "colour any set adjacent consecutive or 1 4 6 7 9 mayrepeat !all-low !all-123 !or-high !or-789",
    ]),
    rule(Kind::Modular, Shape::Line("teal"), [
        "line modular", "modular",
        "~line|modular ~3 ~147 258 ~369 / ~line|modular ~3 modulo ~different|complete",
        "colour any set adjacent consecutive or 1 mayrepeat !all-147 !or-369",
    ]),
    rule(Kind::Nabner, Shape::Line("yellow"), [
        "line nabner", "nabner",
        "~nabner norepeat|nonconsecutive / ~line ~norepeat nonconsecutive !adjacent / ~nabner not consecutive",
        "colour any 2 may or same position",
    ]),
    rule(Kind::ParityLine, Shape::Line("red"), [
        "line parity", "parity line",
        "~line alternate ~odd ~even / ~line ~alternate|differ|different parity / ~line adjacent 1 ~odd ~even",
        "colour between adjacent 2 any other mayrepeat",
    ]),
    rule(Kind::Zipper, Shape::Spotted("lavender"), [
        "line zipper zipperline", "zipper|zipperline",
        "~line|zipper|zipperline distance middle ~sum",
        "colour same any 2 start dot circle odd length mayrepeat",
    ]),

    rule(Kind::Difference, Shape::Dot("white"), [
        "dot kropki", "kropki !black / white dot|kropki / kropki dot !black",
        "~dot|kropki|white consecutive / ~dot|kropki differ 1 / white circle ~consecutive",
        "colour 2 between side adjacent orthogonal",
    ]),
    rule(Kind::Ratio, Shape::Dot("black"), [
        "dot kropki", "kropki !white / black dot|kropki / kropki dot !white",
        "~dot|kropki|black ratio ~2 / ~dot|kropki double / black circle ~ratio ~2",
        "colour 1 other or between side adjacent orthogonal",
    ]),
    rule(Kind::Xv, Shape::Letter("x", 10), [
        "x xv", "xv / ~x v", "~x 10 !v / x v 10 5 respectively / v x 5 10 respectively", "sum 2 or between side adjacent",
    ]),
    rule(Kind::Xv, Shape::Letter("v", 5), [
        "v xv", "xv / ~x v", "~v 5 !x / x v 10 5 respectively / v x 5 10 respectively", "sum 2 or between side adjacent",
    ]),
    rule(Kind::GreaterThan, Shape::Chevron, [
        "inequality sign", "inequality / inequality sign",
        "inequality point smaller", "2 between adjacent start !from-smaller",
    ]),
    rule(Kind::Quadruple, Shape::Corner, [
        "circle quadruple", "quadruple / quadruple circle",
        "~circle|quadruple surrounding|adjacent|4 !once / ~circle|quadruple ~surrounding|adjacent|4 atleast once",
        "white clue 1 2 any set region",
    ]),

    rule(Kind::Odd, Shape::Mark("circle"), ["odd circle", "odd", "odd ~circle|square|colour", ""]),
    rule(Kind::Even, Shape::Mark("square"), ["even square", "even", "even ~circle|square|colour", ""]),
    rule(Kind::CountingCircles, Shape::Mark("circle"), [
        "circle", "count circle", "circle times circle / times circle circle / circle circle times", "colour count any",
    ]),
    rule(Kind::MagicSquare, Shape::Square, [
        "magic", "magic square", "magic square",
        "colour middle box region 2 3 row column main diagonal sum same",
    ]),
    rule(Kind::Maximum, Shape::Shading, [
        "maximum shaded", "maximum",
        "colour|maximum greater adjacent / unshaded adjacent colour greater", "than orthogonal surrounding unshaded any 4",
    ]),
    rule(Kind::Minimum, Shape::Shading, [
        "minimum shaded", "minimum",
        "colour|minimum smaller adjacent / unshaded adjacent colour smaller", "than orthogonal surrounding unshaded any 4",
    ]),
    rule(Kind::ExtraRegion, Shape::Patch, [
        "shaded extra windoku", "windoku / extra region",
        "colour|extra|windoku region|box 1 N / colour|extra|windoku region|box ~norepeat",
        "D 2 4 once set complete through",
    ]),

    rule(Kind::LittleKiller, Shape::Pointer, [
        "outside littlekiller diagonal", "littlekiller",
        "~diagonal|littlekiller sum",
        "arrow clue point direction mayrepeat",
    ]),
    rule(Kind::Sandwich, Shape::Outside, [
        "outside sandwich", "sandwich / sandwich sum",
        "~outside|sandwich sum between|sandwich 1 N",
        "clue row column or",
    ]),
    rule(Kind::XSum, Shape::Outside, [
        "outside xsum", "xsum",
        "~outside|xsum sum first x !n / ~outside|xsum sum first n !x",
        "clue row column or direction side seen adjacent start count",
    ]),
    rule(Kind::Skyscraper, Shape::Outside, [
        "outside skyscraper", "skyscraper",
        "~outside skyscraper ~seen / skyscraper ~height / greater hide smaller / smaller hide greater",
        "clue row column or direction side times count may behind point position 1 !times-skyscraper-hide",
    ]),

    rule(Kind::Clone, Shape::Twins, [
        "clone", "clone / clone region",
        "clone ~same / colour region ~clone / colour region same position|order",
        "colour region position order 2",
    ]),
    rule(Kind::RowIndexer, Shape::Unseen, ["indexer", "row indexer", "", ""]),
    rule(Kind::ColumnIndexer, Shape::Unseen, ["indexer", "column indexer", "", ""]),
    rule(Kind::BoxIndexer, Shape::Unseen, ["indexer", "box indexer", "", ""]),
];
