//! Numbers in the factorial base: the filters of `factoradic(1)`.

mod excerpt;
mod fast;
mod fault;
mod from_decimal;
mod from_permutation;
mod greedy;
mod items;
mod limbs;
mod marks;
mod places;
mod restore;
mod strip;
mod to_decimal;
mod to_permutation;

pub use from_decimal::FromDecimal;
pub use from_permutation::FromPermutation;
pub use items::{Items, ItemsError};
pub use restore::Restore;
pub use strip::Strip;
pub use to_decimal::ToDecimal;
pub use to_permutation::ToPermutation;

/// Values must be below the factorial of this, so they have at most this many places. The
/// limit keeps the memory of a conversion small, and its quadratic cost short.
const MOST_PLACES: usize = 1 << 16;
/// How many decimal digits the limit has.
const MOST_DIGITS: usize = 287_194;
/// How many 64-bit limbs hold any number of `MOST_DIGITS` digits. A digit is just under 3.32193 bits.
const MOST_LIMBS: usize = (MOST_DIGITS as u64 * 332_193).div_ceil(6_400_000) as usize;
