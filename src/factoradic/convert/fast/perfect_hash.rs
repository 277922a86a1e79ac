//! Finding a word among a few items with one multiplication.

use crate::factoradic::Items;

/// An odd number with well-mixed bits.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

pub struct PerfectHash {
    /// Gives each item's fingerprint a slot of its own.
    multiplier: u64,
    /// A fingerprint, which is never 0, and its item's index.
    slots: [(u64, u8); 256],
}

impl PerfectHash {
    /// Nearly one multiplier in two suits twenty items, so this fails only if two fingerprints are equal.
    pub fn new(items: &Items) -> Option<Self> {
        (1..100).find_map(|power| {
            let mut hash = Self { multiplier: MIXER.wrapping_pow(power), slots: [(0, 0); 256] };
            for (index, fingerprint) in items.words.iter().map(fingerprint_of).enumerate() {
                let slot = hash.slot(fingerprint);
                if hash.slots[slot].0 != 0 {
                    return None;
                }
                hash.slots[slot] = (fingerprint, index as u8);
            }
            Some(hash)
        })
    }

    #[inline(always)]
    pub fn find(&self, fingerprint: u64) -> Option<usize> {
        let (found, index) = self.slots[self.slot(fingerprint)];
        (found == fingerprint).then_some(index.into())
    }

    fn slot(&self, fingerprint: u64) -> usize {
        (fingerprint.wrapping_mul(self.multiplier) >> 56) as usize
    }
}

/// For a word in [eights](crate::fast::Field::eights). If it has only one, that is its fingerprint.
/// A longer word may share its fingerprint, but not with a short one, whose top byte is never 0.
#[inline(always)]
pub fn fingerprint(first: u64, rest: &[[u8; 8]]) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(MIXER);
    rest.iter().fold(first, |fingerprint, &eight| {
        mix(mix(fingerprint) ^ u64::from_le_bytes(eight)) >> 8 | 1
    })
}

#[inline(always)]
pub fn fingerprint_of(word: &[u8]) -> u64 {
    let (start, rest) = word.split_at((word.len() - 1) % 8 + 1);
    let first = start.iter().fold(0, |bytes, &byte| bytes >> 8 | u64::from(byte) << 56);
    fingerprint(first, rest.as_chunks().0)
}
