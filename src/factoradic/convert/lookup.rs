//! Finding a word among the items.

use super::words::Words;

/// A hash table of the items' indexes, which is never over half full. A search tries one slot after
/// another, until it meets the word or a free slot.
///
/// An index takes all 16 bits, so no value is left to mean a free slot, and 0 serves for both. That
/// is harmless: a search compares its word with item 0 before it gives up at a 0.
pub struct Lookup(Vec<u16>);

impl Lookup {
    pub fn new(items: &Words) -> Self {
        // A short list gets many more slots than it needs, so that its words seldom collide.
        let mut lookup = Self(vec![0; (2 * items.len()).next_power_of_two().max(1024)]);
        for (index, word) in items.iter().enumerate() {
            if let Err(slot) = lookup.search(items, word) {
                lookup.0[slot] = index as u16;
            }
        }
        lookup
    }

    /// The index of the first of `items` that is `word`.
    #[inline(always)]
    pub fn find(&self, items: &Words, word: &[u8]) -> Option<usize> {
        self.search(items, word).ok()
    }

    /// The index of `word`, or else the free slot where it would go.
    #[inline(always)]
    fn search(&self, items: &Words, word: &[u8]) -> Result<usize, usize> {
        let mix =
            |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut slot = (word.iter().fold(1, mix) >> (u64::BITS - self.0.len().ilog2())) as usize;
        loop {
            match usize::from(self.0[slot]) {
                // Words are short, so this beats the call that `==` would make.
                index if items.get(index).iter().eq(word) => return Ok(index),
                0 => return Err(slot),
                _ => slot = (slot + 1) & (self.0.len() - 1),
            }
        }
    }
}
