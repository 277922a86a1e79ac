//! The shortcuts of `primecrack`.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod decode;
mod encode;
mod factors;

pub use decode::DecodeShortcut;
pub use encode::{Codebook, encode_with_random_keys};
