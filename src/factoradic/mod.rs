//! Numbers in the factorial base: the filters of `factoradic(1)`.

mod convert;
mod excerpt;
mod fast;
mod fault;
mod places;
mod restore;
mod strip;

pub use convert::{
    Convert, FromDecimal, FromPermutation, Items, ItemsError, Notation, ToDecimal, ToPermutation,
};
pub use restore::Restore;
pub use strip::Strip;
