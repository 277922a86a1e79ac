//! The three ways to write a number.
//!
//! The third needs a list of words, its *items*. An *order* has each of them once. Order 0 is the
//! items as given, and the last change first: if `a b c` is 0, `a c b` is 1 and `c b a` is 5.

use super::items::Items;

/// A way to write a number.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Notation {
    /// In places, such as `2 0 0`. On input it may also be the list `[2, 0, 0]`.
    #[default]
    Factoradic,
    /// In decimal, such as `4`. On input it may be wrapped with backslashes, as `bc` prints it.
    Decimal,
    /// As an order of the items, such as `c a b`. On input it may also be `[c, a, b]` or the like.
    Permutation(Items),
}
