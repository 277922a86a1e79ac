//! Finding a word among a few items with one multiplication.

use crate::factoradic::Items;

/// An odd number with well-mixed bits.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

pub struct Keys {
    /// Gives each item's key a slot of its own.
    multiplier: u64,
    /// A key, which is never 0, and its item's index.
    slots: [(u64, u8); 256],
}

impl Keys {
    /// Nearly one multiplier in two suits twenty items, so this fails only if two keys are equal.
    pub fn new(items: &Items) -> Option<Self> {
        (1..100).find_map(|power| {
            let mut keys = Self { multiplier: MIXER.wrapping_pow(power), slots: [(0, 0); 256] };
            for (index, key) in items.words.iter().map(key_of).enumerate() {
                let slot = keys.slot(key);
                if keys.slots[slot].0 != 0 {
                    return None;
                }
                keys.slots[slot] = (key, index as u8);
            }
            Some(keys)
        })
    }

    #[inline(always)]
    pub fn find(&self, key: u64) -> Option<usize> {
        let (found, index) = self.slots[self.slot(key)];
        (found == key).then_some(index.into())
    }

    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(self.multiplier) >> 56) as usize
    }
}

/// For a word in [eights](crate::fast::Field::eights). If it has only one, that is its key.
/// A longer word may share its key, but not with a short one, whose top byte is never 0.
#[inline(always)]
pub fn key(first: u64, rest: &[[u8; 8]]) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(MIXER);
    rest.iter().fold(first, |key, &eight| mix(mix(key) ^ u64::from_le_bytes(eight)) >> 8 | 1)
}

#[inline(always)]
pub fn key_of(word: &[u8]) -> u64 {
    let (start, rest) = word.split_at((word.len() - 1) % 8 + 1);
    let first = start.iter().fold(0, |bytes, &byte| bytes >> 8 | u64::from(byte) << 56);
    key(first, rest.as_chunks().0)
}
