//! Words in base 3, each divided by its key: the filters of `sly(1)`.
//!
//! A word's *key* is the greatest common divisor (gcd) of its bytes. Each word becomes a line with
//! its key, and a line with each byte over the key, in base 3:
//!
//! ```
//! use digitpipe::{Driver, sly};
//!
//! let input = "Fix it".as_bytes();
//! let mut output = Vec::new();
//! let mut filter = sly::Encode::default();
//! Driver::new(&mut output).run(&mut filter, input, |fault| eprintln!("{fault}"))?;
//! assert_eq!(output, b"5\n112 210 220\n1\n10220 11022\n");
//! # Ok::<(), digitpipe::Error>(())
//! ```

mod arithmetic;
mod decode;
mod encode;
mod fast;

pub use decode::Decode;
pub use encode::Encode;
