//! The filters behind `sly`, `primecrack` and `factoradic`.
//!
//! A [`Driver`] runs any [`Filter`] from a reader to a writer. It takes lines of any length,
//! writes each answer before it waits for more input, and allocates nothing while it runs.
//!
//! ```
//! use digitpipe::{Driver, factoradic};
//!
//! let input = "72\n7x\n11\n".as_bytes();
//! let mut output = Vec::new();
//! let mut faults = Vec::new();
//! Driver::new(&mut output).run(&mut factoradic::Restore::default(), input, |fault| {
//!     faults.push(fault.to_string())
//! })?;
//!
//! assert_eq!(output, b"7 0 0 0 0 2 0 0\n1 1 0\n");
//! assert_eq!(faults, ["2:2: expected a digit from 1 to 9, found 'x'"]);
//! # Ok::<(), digitpipe::Error>(())
//! ```
//!
//! The filters are in [`sly`], [`primecrack`] and [`factoradic`]. The manual pages of the same
//! names define their input and output, and `digitpipe(7)` the rules that they share.

// Imports run: cli, the three tools, scan, stream, fast, output. Start at `stream/filter.rs`.

#[doc(hidden)]
pub mod cli;
pub mod factoradic;
mod fast;
mod output;
pub mod primecrack;
mod scan;
pub mod sly;
mod stream;

// For the tests: a disk that can fail, and the sizes at which the core changes what it does.
#[doc(hidden)]
pub use fast::SHORTCUT_ROOM;
#[doc(hidden)]
pub use output::FULL as OUTPUT_FULL;
pub use stream::{Diagnostic, Driver, Error, Filter};
#[doc(hidden)]
pub use stream::{Disk, READ_SIZE, SPOOL_BLOCK};
