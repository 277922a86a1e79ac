//! Pairs of characters multiplied by a prime: the filters of `primecrack(1)`.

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
