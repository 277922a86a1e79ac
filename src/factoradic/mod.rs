//! Numbers in the factorial base: the filters of `factoradic(1)`.

mod from_decimal;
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
