//! NumberReader in the factorial base: the filters of `factoradic(1)`.

mod fault;
mod from_decimal;
mod greedy;
mod limbs;
mod limit;
mod places;
mod restore;
mod strip;
mod to_decimal;

pub use from_decimal::FromDecimal;
pub use restore::Restore;
pub use strip::Strip;
pub use to_decimal::ToDecimal;

use crate::table::table;

/// What each of the last twenty places is worth. Any number of so many fits in 64 bits.
const FACTORIALS: [u64; 20] = table!(20, |place| factorial(place as u64));

const fn factorial(n: u64) -> u64 {
    if n == 0 { 1 } else { n * factorial(n - 1) }
}
