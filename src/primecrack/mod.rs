//! Pairs of characters multiplied by a prime: the filters of `primecrack(1)`.
//!
//! Each two characters of a message make a number, their *pair*. The *key* is a six-digit prime
//! below 500,000. A coded line is the count of pairs, and then each pair times the key, here
//! 395,611:
//!
//! ```
//! use digitpipe::{Driver, primecrack};
//!
//! let input = "4 318466855 989027500 85056365 90594919".as_bytes();
//! let mut output = Vec::new();
//! let mut filter = primecrack::Decode::default();
//! Driver::new(&mut output).run(&mut filter, input, |fault| eprintln!("{fault}"))?;
//! assert_eq!(output, b"HEY BOB!\n");
//! # Ok::<(), digitpipe::Error>(())
//! ```

mod alphabet;
mod decode;
mod encode;
mod fast;
mod key;
mod primes;
mod random;

pub use decode::Decode;
pub use encode::Encode;
pub use key::Key;
