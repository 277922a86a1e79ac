//! How large a value may be.

use crate::factoradic::fault::{Fault, OnlyItem};
use crate::stream::{At, Reject, Verdict};

/// Values must be below the factorial of this, so they have at most this many places. The
/// limit keeps the memory of a conversion small, and its quadratic cost short. It also lets a
/// place, or the index of an item, fit in 16 bits.
pub const MOST_PLACES: usize = 1 << 16;
/// How many decimal digits that factorial has.
pub const MOST_DIGITS: usize = 287_194;

/// What bounds the values of one conversion.
#[derive(Clone, Copy)]
pub enum Limit {
    /// Only [`MOST_PLACES`].
    Memory,
    /// They are printed as orders of this many items, and *n* items have *n*! orders.
    Items(usize, OnlyItem),
}

impl Limit {
    /// Makes the line bad if a value of `count` places, without leading zeros, is too large.
    pub fn check(&self, count: usize) -> Verdict<Fault> {
        let most = match *self {
            Self::Memory => MOST_PLACES,
            Self::Items(items, _) => items,
        };
        if count > most { Err(self.exceeded()) } else { Ok(()) }
    }

    pub fn exceeded(&self) -> Reject<Fault> {
        let fault = match *self {
            Self::Memory => Fault::TooLarge(MOST_PLACES),
            Self::Items(items, only_item) => Fault::PastLastOrder(items, only_item),
        };
        Reject::Bad(At::Line, fault)
    }
}
