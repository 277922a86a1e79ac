//! Pairs of characters multiplied by a prime: the filters of `primecrack(1)`.

mod alphabet;
mod decode;
mod encode;
mod key;
mod random;

pub use decode::Decode;
pub use encode::Encode;
pub use key::Key;
