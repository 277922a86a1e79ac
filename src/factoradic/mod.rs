//! Numbers in the factorial base: the filters of `factoradic(1)`.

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

/// What each place is worth, as far as any number of so many places fits in 64 bits.
const FACTORIALS: [u64; 20] = crate::table::table!(20, |place| factorial(place as u64));

const fn factorial(n: u64) -> u64 {
    if n == 0 { 1 } else { n * factorial(n - 1) }
}
