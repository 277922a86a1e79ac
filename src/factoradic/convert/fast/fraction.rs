//! Finding a value's places from the left, with no division.

use crate::output::table;

/// The most places for which every number fits in 64 bits.
pub const PLACES_IN_U64: usize = 20;

pub const FACTORIALS: [u64; PLACES_IN_U64 + 1] = table!(PLACES_IN_U64 + 1, |n| factorial(n as u64));

const fn factorial(n: u64) -> u64 {
    if n == 0 { 1 } else { n * factorial(n - 1) }
}

/// A value over *n*!, in units of 2⁻⁶⁴. Multiplying it by *n*, *n* − 1 and so on pushes out one
/// place each time.
pub struct Fraction(u64);

impl Fraction {
    #[inline(always)]
    pub fn new(value: u64, count: usize) -> Self {
        const RECIPROCALS: [u128; PLACES_IN_U64 + 1] =
            table!(PLACES_IN_U64 + 1, |n| u128::MAX / FACTORIALS[n] as u128);
        debug_assert!(value < FACTORIALS[count]);
        // It must be at least the exact fraction, and below that of the next value, which is over
        // 7 units higher. The product falls short by less than 2.
        Self(((u128::from(value) * RECIPROCALS[count]) >> u64::BITS) as u64 + 2)
    }

    /// The next place, which is from 0 to `bound`.
    #[inline(always)]
    pub fn next_place(&mut self, bound: usize) -> usize {
        let product = u128::from(self.0) * (bound as u128 + 1);
        self.0 = product as u64;
        (product >> u64::BITS) as usize
    }
}
