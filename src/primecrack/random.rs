//! Random keys.

use super::key::Key;
use super::primes::{KEYS_END, KEYS_START};

/// Draws keys, each as likely as any other. A seed must give the same keys in every release, so
/// neither the generator nor the way it is used may change.
#[derive(Clone, Copy, Debug)]
pub struct RandomKeys {
    state: u64,
}

impl RandomKeys {
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    pub fn draw(&mut self) -> Key {
        loop {
            let candidate =
                KEYS_START + (self.split_mix_64() % u64::from(KEYS_END - KEYS_START)) as u32;
            if let Some(key) = Key::new(candidate | 1) {
                return key;
            }
        }
    }

    /// The SplitMix64 generator.
    fn split_mix_64(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mix = |bits: u64, shift: u32, factor: u64| (bits ^ bits >> shift).wrapping_mul(factor);
        let mixed = mix(mix(self.state, 30, 0xbf58_476d_1ce4_e5b9), 27, 0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
