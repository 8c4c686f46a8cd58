//! A set of cells as three 27-bit lanes, one for each band of three rows.

use crate::Cell;
use core::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr, Sub};

#[cfg(target_feature = "simd128")]
mod lanes {
    use core::arch::wasm32::*;
    pub use core::arch::wasm32::{
        u32x4_add as add, u32x4_shl as shl, u32x4_shr as shr, u32x4_sub as sub, v128 as Lanes,
        v128_and as and, v128_andnot as and_not, v128_any_true as any, v128_or as or,
        v128_xor as xor,
    };

    pub const fn new([a, b, c]: [u32; 3]) -> Lanes {
        u32x4(a, b, c, 0)
    }

    pub fn get(v: Lanes) -> [u32; 3] {
        [u32x4_extract_lane::<0>(v), u32x4_extract_lane::<1>(v), u32x4_extract_lane::<2>(v)]
    }

    pub fn rotate(v: Lanes) -> Lanes {
        u32x4_shuffle::<1, 2, 0, 3>(v, v)
    }
}

#[cfg(not(target_feature = "simd128"))]
#[rustfmt::skip]
mod lanes {
    pub type Lanes = [u32; 3];

    fn zip(a: Lanes, b: Lanes, join: fn(u32, u32) -> u32) -> Lanes { core::array::from_fn(|lane| join(a[lane], b[lane])) }

    pub const fn new(bands: [u32; 3]) -> Lanes { bands }
    pub fn get(v: Lanes) -> [u32; 3] { v }
    pub fn rotate([a, b, c]: Lanes) -> Lanes { [b, c, a] }
    pub fn any(v: Lanes) -> bool { v != [0; 3] }
    pub fn add(a: Lanes, b: Lanes) -> Lanes { zip(a, b, u32::wrapping_add) }
    pub fn sub(a: Lanes, b: Lanes) -> Lanes { zip(a, b, u32::wrapping_sub) }
    pub fn and(a: Lanes, b: Lanes) -> Lanes { zip(a, b, |a, b| a & b) }
    pub fn and_not(a: Lanes, b: Lanes) -> Lanes { zip(a, b, |a, b| a & !b) }
    pub fn or(a: Lanes, b: Lanes) -> Lanes { zip(a, b, |a, b| a | b) }
    pub fn xor(a: Lanes, b: Lanes) -> Lanes { zip(a, b, |a, b| a ^ b) }
    pub fn shl(v: Lanes, by: u32) -> Lanes { v.map(|lane| lane << by) }
    pub fn shr(v: Lanes, by: u32) -> Lanes { v.map(|lane| lane >> by) }
}

/// Bit `row * 9 + column` of a lane is that cell of the band. Operators work lane by lane.
#[derive(Clone, Copy)]
pub struct Bands(lanes::Lanes);

impl Bands {
    pub const NONE: Self = Self::each(0);
    pub const ALL: Self = Self::each((1 << 27) - 1);

    pub const fn new(bands: [u32; 3]) -> Self {
        Self(lanes::new(bands))
    }

    /// The same cells in every band.
    pub const fn each(band: u32) -> Self {
        Self::new([band; 3])
    }

    pub fn cell(cell: Cell) -> Self {
        static SINGLES: [Bands; 81] = for_each_cell(false);
        SINGLES[cell.index()]
    }

    /// The cells that share a unit with this one, and itself.
    pub fn neighbours(cell: Cell) -> Self {
        static NEIGHBOURS: [Bands; 81] = for_each_cell(true);
        NEIGHBOURS[cell.index()]
    }

    pub fn any(self) -> bool {
        lanes::any(self.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(lanes::and_not(self.0, other.0))
    }

    /// Each band takes the cells of the next, and the last those of the first.
    pub fn next_band(self) -> Self {
        Self(lanes::rotate(self.0))
    }

    pub fn count(self) -> u32 {
        let [top, middle, bottom] = lanes::get(self.0);
        (u64::from(top) << 32 | u64::from(middle)).count_ones() + bottom.count_ones()
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let [top, middle, mut low] = lanes::get(self.0);
        let mut high = u64::from(top) | u64::from(middle) << 27;
        core::iter::from_fn(move || {
            if high != 0 {
                let index = high.trailing_zeros();
                high &= high - 1;
                return Cell::new(index as usize);
            }
            let index = 54 + low.trailing_zeros();
            low &= low.wrapping_sub(1);
            Cell::new(index as usize)
        })
    }
}

/// Each cell alone, or with its row, column and box.
const fn for_each_cell(has_units: bool) -> [Bands; 81] {
    let mut table = [Bands::NONE; 81];
    let mut cell = 0;
    while cell < 81 {
        let column = 0o001_001_001 << (cell % 9);
        let row_and_box = 0o777 << (cell % 27 / 9 * 9) | 0o007_007_007 << (cell % 9 / 3 * 3);
        let mut bands = [if has_units { column } else { 0 }; 3];
        bands[cell / 27] |= if has_units { row_and_box } else { 1 << (cell % 27) };
        table[cell] = Bands::new(bands);
        cell += 1;
    }
    table
}

impl FromIterator<Cell> for Bands {
    fn from_iter<Cells: IntoIterator<Item = Cell>>(cells: Cells) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::cell(cell))
    }
}

macro_rules! operators {
    ($($name:ident $method:ident($other:ident: $type:ty) $function:ident $operand:expr;)*) => {$(
        impl $name<$type> for Bands {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                Self(lanes::$function(self.0, $operand))
            }
        }
    )*};
}

operators! {
    Add add(other: Bands) add other.0;
    Sub sub(other: Bands) sub other.0;
    BitAnd bitand(other: Bands) and other.0;
    BitOr bitor(other: Bands) or other.0;
    BitXor bitxor(other: Bands) xor other.0;
    Shl shl(by: u32) shl by;
    Shr shr(by: u32) shr by;
}
