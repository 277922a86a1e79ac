//! Numbers in the factorial base: the filters of `factoradic(1)`.
//!
//! Counting from 0 at the right, place *n* is worth *n*! and may be 0 to *n*:
//!
//! ```
//! use digitpipe::{Driver, factoradic};
//!
//! let input = "3 0 1 0".as_bytes();
//! let mut output = Vec::new();
//! let mut filter = factoradic::ToDecimal::default();
//! Driver::new(&mut output).run(&mut filter, input, |fault| eprintln!("{fault}"))?;
//! assert_eq!(output, b"19\n");
//! # Ok::<(), digitpipe::Error>(())
//! ```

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
