//! The limit on decimal conversion, which keeps its memory small and its quadratic cost short.

/// Values must be below the factorial of this, so they have at most this many places.
pub const MOST_PLACES: usize = 1 << 16;
/// How many decimal digits the limit has.
pub const MOST_DIGITS: usize = 287_194;
/// How many 64-bit limbs hold any number of `MOST_DIGITS` digits. A digit is just under 3.32193 bits.
pub const MOST_LIMBS: usize = (MOST_DIGITS as u64 * 332_193).div_ceil(6_400_000) as usize;
