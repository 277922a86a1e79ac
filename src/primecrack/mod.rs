//! Pairs of characters multiplied by a prime: the filters of `primecrack(1)`.

mod alphabet;
mod codebook;
mod decode;
mod encode;
mod key;
mod primes;
mod random;

pub use decode::Decode;
pub use encode::Encode;
pub use key::Key;
