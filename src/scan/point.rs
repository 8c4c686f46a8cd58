//! A place in a picture, or the way from one to another.

use core::ops::{Add, Div, Mul, Sub};

/// A pixel is one unit wide, and the picture's top left corner is the origin.
#[derive(Clone, Copy, Debug, Default)]
pub struct Point(pub f32, pub f32);

impl Point {
    pub fn length(self) -> f32 {
        (self.0 * self.0 + self.1 * self.1).sqrt()
    }

    /// Positive if the other turns clockwise from this.
    pub fn cross(self, other: Self) -> f32 {
        self.0 * other.1 - self.1 * other.0
    }

    #[inline(always)]
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

/// Each works on both axes: with those of another point, or with one number.
macro_rules! operators {
    ($($name:ident::$method:ident($other:ident: $type:ty) $x:expr, $y:expr;)+) => {$(
        impl $name<$type> for Point {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                Self(self.0.$method($x), self.1.$method($y))
            }
        }
    )+};
}

operators! {
    Add::add(other: Point) other.0, other.1;
    Sub::sub(other: Point) other.0, other.1;
    Mul::mul(factor: f32) factor, factor;
    Div::div(divisor: f32) divisor, divisor;
}

/// Whether a point lies within corners that go clockwise.
pub fn encloses(corners: [Point; 4], point: Point) -> bool {
    (0..4).all(|side| (corners[(side + 1) % 4] - corners[side]).cross(point - corners[side]) > 0.0)
}

pub fn area([a, b, c, d]: [Point; 4]) -> f32 {
    (c - a).cross(d - b) / 2.0
}
