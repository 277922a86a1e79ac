//! Finding a word among a few items with one multiplication.
//!
//! A word of up to eight bytes is one number, its *fingerprint*. The top ten bits of that times a
//! multiplier are its slot. Multipliers are tried until one gives each item a slot of its own, so a
//! search never has to try a second. For `ace king queen` the first one does:
//!
//! ```text
//! word    fingerprint              slot
//! ace     65 63 61 00 00 00 00 00  504     its bytes in hexadecimal, with the last highest
//! king    67 6e 69 6b 00 00 00 00  532
//! queen   6e 65 65 75 71 00 00 00  429
//! ```
//!
//! Another word may fall in one of those slots, so each slot keeps its fingerprint to compare.

use crate::factoradic::Items;

/// An odd number with well-mixed bits.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
const SLOT_BITS: u32 = 10;

pub struct PerfectHash {
    /// Gives each item's fingerprint a slot of its own.
    multiplier: u64,
    /// A fingerprint and its item's index, or zeros in a free slot.
    slots: [(u64, u8); 1 << SLOT_BITS],
}

impl PerfectHash {
    /// About one multiplier in seven suits 64 items. None does if two have one fingerprint.
    pub fn new(items: &Items) -> Option<Self> {
        (1..100).find_map(|power| {
            let mut hash =
                Self { multiplier: MIXER.wrapping_pow(power), slots: [(0, 0); 1 << SLOT_BITS] };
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
    pub fn find(&self, fingerprint: u64) -> Option<u8> {
        let (found, index) = self.slots[self.slot(fingerprint)];
        (found == fingerprint).then_some(index)
    }

    fn slot(&self, fingerprint: u64) -> usize {
        (fingerprint.wrapping_mul(self.multiplier) >> (u64::BITS - SLOT_BITS)) as usize
    }
}

/// For a word in [eights](crate::fast::Field::eights). If it has only one, that is its fingerprint.
///
/// A longer word is mixed down to 64 bits, so two may share a fingerprint, and the caller must
/// compare their bytes. The shift clears the top byte, so that none is taken for a short word,
/// whose top byte is its last and is never 0. The `| 1` keeps it from being taken for a free slot.
#[inline(always)]
pub fn fingerprint(first: u64, rest: &[[u8; 8]]) -> u64 {
    rest.iter().fold(first, |fingerprint, &eight| {
        mix(mix(fingerprint) ^ u64::from_le_bytes(eight)) >> 8 | 1
    })
}

#[inline(always)]
fn mix(bits: u64) -> u64 {
    (bits ^ bits >> 32).wrapping_mul(MIXER)
}

#[inline(always)]
pub fn fingerprint_of(word: &[u8]) -> u64 {
    let (start, rest) = word.split_at((word.len() - 1) % 8 + 1);
    let first = start.iter().fold(0, |bytes, &byte| bytes >> 8 | u64::from(byte) << 56);
    fingerprint(first, rest.as_chunks().0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Driver;
    use crate::factoradic::FromPermutation;

    #[test]
    fn each_item_has_a_slot_of_its_own() {
        let hash = PerfectHash::new(&Items::new("ace king queen").unwrap()).unwrap();
        let fingerprints = ["ace", "king", "queen"].map(|word| fingerprint_of(word.as_bytes()));
        assert_eq!(
            fingerprints,
            [0x6563_6100_0000_0000, 0x676e_696b_0000_0000, 0x6e65_6575_7100_0000]
        );
        assert_eq!(fingerprints.map(|fingerprint| hash.slot(fingerprint)), [504, 532, 429]);
        assert_eq!(fingerprints.map(|fingerprint| hash.find(fingerprint)), [0, 1, 2].map(Some));
    }

    /// Whether the shortcut or the plain filter takes `word` for `item`.
    fn is_taken_for(word: &[u8], item: &[u8]) -> bool {
        let mut filter = FromPermutation::new(Items::new(item).unwrap());
        let mut output = Vec::new();
        Driver::new(&mut output).run(&mut filter, &[word, b"\n"].concat()[..], |_| {}).unwrap();
        !output.is_empty()
    }

    /// A word of sixteen bytes, whose second half cancels its `first`.
    fn colliding(first: u64) -> Vec<u8> {
        [first, mix(first)].map(u64::to_le_bytes).concat()
    }

    #[test]
    fn a_long_word_is_not_taken_for_another_with_its_fingerprint() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut words = std::iter::repeat_with(|| colliding(rng.u64(..)))
            .filter(|word| word.iter().all(|&byte| byte > b']'));
        let (item, other) = (words.next().unwrap(), words.next().unwrap());
        // These mix down to 0, and yet must not look like a free slot.
        assert_eq!([fingerprint_of(&item), fingerprint_of(&other)], [1, 1]);
        assert!(is_taken_for(&item, &item) && !is_taken_for(&other, &item));
    }

    #[test]
    fn a_short_word_is_not_taken_for_a_long_one_whose_fingerprint_it_spells() {
        for number in 0..300 {
            let item = format!("long-word-{number}").into_bytes();
            let spelled = fingerprint_of(&item).to_le_bytes();
            assert!(!is_taken_for(&spelled, &item), "{number}");
        }
    }
}
