//! Words in base 3, each divided by its key: the filters of `sly(1)`.

mod decode;
mod encode;
mod fast;

pub use decode::Decode;
pub use encode::Encode;

/// The base of a word's numbers.
const RADIX: u8 = 3;
