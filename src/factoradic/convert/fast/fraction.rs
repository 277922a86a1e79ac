//! Finding a value's places from the left, with no division.
//!
//! Multiplying a decimal fraction by 10 pushes out its next digit. In the same way, take a value of
//! *n* places over *n*!, and multiply by *n*, *n* − 1 and so on. For 19, in four places:
//!
//! ```text
//! 19/24 × 4 = 3 + 1/6
//!  1/6  × 3 = 0 + 1/2
//!  1/2  × 2 = 1 + 0
//!    0  × 1 = 0          so 19 is 3 0 1 0
//! ```
//!
//! The fraction is kept in 64 bits, so each product has the place in its high half and the next
//! fraction in its low half. 19/24 has no exact form there, and must be rounded up, to
//! `0xcaaa_aaaa_aaaa_aaac`. Rounded down, it would make the third product 0.999…, and give 18.

use std::ops::Range;

use crate::output::table;

/// The most places for which every number fits in 64 bits.
pub const PLACES_IN_U64: usize = 20;

pub const FACTORIALS: [u64; PLACES_IN_U64 + 1] = table!(PLACES_IN_U64 + 1, |n| radices(0..n));

/// The product of the radices of the places with these `bounds`.
pub const fn radices(bounds: Range<usize>) -> u64 {
    let Range { start, end } = bounds;
    if start == end { 1 } else { end as u64 * radices(start..end - 1) }
}

/// One over `denominator`, in units of 2⁻¹²⁸.
pub const fn reciprocal(denominator: u64) -> u128 {
    assert!(denominator < 1 << 63, "its fractions would be too close together for rounding");
    u128::MAX / denominator as u128
}

/// In units of 2⁻⁶⁴.
pub struct Fraction(u64);

impl Fraction {
    /// For a `value` that is to have `count` places.
    #[inline(always)]
    pub fn new(value: u64, count: usize) -> Self {
        const RECIPROCALS: [u128; PLACES_IN_U64 + 1] =
            table!(PLACES_IN_U64 + 1, |n| reciprocal(FACTORIALS[n]));
        debug_assert!(value < FACTORIALS[count]);
        Self::over(value, RECIPROCALS[count])
    }

    /// `value` over a larger number, of which this is the [`reciprocal`].
    #[inline(always)]
    pub fn over(value: u64, reciprocal: u128) -> Self {
        // It must be at least the exact fraction, and below that of the next value, which is over
        // 2 units higher. The product falls short by less than 2.
        Self(((u128::from(value) * reciprocal) >> u64::BITS) as u64 + 2)
    }

    /// The next place, which is from 0 to `bound`.
    #[inline(always)]
    pub fn next_place(&mut self, bound: usize) -> usize {
        let product = u128::from(self.0) * (bound as u128 + 1);
        self.0 = product as u64;
        (product >> u64::BITS) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nineteen_must_be_rounded_up() {
        let places = |mut fraction: Fraction| [3, 2, 1, 0].map(|bound| fraction.next_place(bound));
        assert_eq!(Fraction::new(19, 4).0, 0xcaaa_aaaa_aaaa_aaac);
        assert_eq!(places(Fraction::new(19, 4)), [3, 0, 1, 0]);
        assert_eq!(places(Fraction(0xcaaa_aaaa_aaaa_aaaa)), [3, 0, 0, 0]);
    }
}
