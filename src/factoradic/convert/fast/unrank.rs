//! Printing orders of up to twenty items.
//!
//! The list of unused items is one integer, with five bits to an index and the first lowest. To
//! take an index out, all those above it move down one step, and those below stay:
//!
//! ```text
//! unused     … 3 2 1 0    a place of 1 picks index 1
//! then       … 4 3 2 0
//! ```

use super::fraction::{FACTORIALS, Fraction, PLACES_IN_U64};
use crate::factoradic::Items;
use crate::fast::Room;
use crate::output::ShortText;

const INDEX_BITS: usize = 5;
const INDEXES: usize = 1 << INDEX_BITS;
/// How many indexes fit in 64 bits.
const NARROW: usize = u64::BITS as usize / INDEX_BITS;
/// For an item, its space and its length.
const TEXT_SIZE: usize = 32;

pub struct Unranker {
    count: usize,
    /// Each item and a space.
    texts: [ShortText<TEXT_SIZE>; INDEXES],
}

impl Unranker {
    pub fn new(items: &Items) -> Option<Self> {
        if items.len() > PLACES_IN_U64 || items.words.iter().any(|word| word.len() + 2 > TEXT_SIZE)
        {
            return None;
        }
        let mut texts = [ShortText::EMPTY; INDEXES];
        for (text, word) in texts.iter_mut().zip(items.words.iter()) {
            *text = word.iter().fold(*text, |text, &byte| text.byte(byte)).byte(b' ');
        }
        Some(Self { count: items.len(), texts })
    }

    #[inline(always)]
    pub fn put(&self, value: u64, out: &mut Room) -> Option<()> {
        if value >= FACTORIALS[self.count] {
            return None;
        }
        let mut fraction = Fraction::new(value, self.count);
        let mut unused = all_unused();
        for bound in (NARROW..self.count).rev() {
            let shift = INDEX_BITS * fraction.next_place(bound);
            out.put_text(&self.texts[(unused >> shift) as usize % INDEXES]);
            unused = without(unused, shift);
        }
        // The same again, for the last few, which fit in a faster type.
        let mut unused = unused as u64;
        for bound in (0..self.count.min(NARROW)).rev() {
            let shift = INDEX_BITS * fraction.next_place(bound);
            out.put_text(&self.texts[(unused >> shift) as usize % INDEXES]);
            unused ^= (unused ^ unused >> INDEX_BITS) & u64::MAX << shift;
        }
        out.replace_last(b'\n');
        Some(())
    }
}

#[inline(always)]
fn all_unused() -> u128 {
    (0..PLACES_IN_U64).fold(0, |all, index| all | (index as u128) << (INDEX_BITS * index))
}

/// `unused` without the index that starts at the bit `shift`.
#[inline(always)]
fn without(unused: u128, shift: usize) -> u128 {
    unused ^ (unused ^ unused >> INDEX_BITS) & u128::MAX << shift
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_indexes_above_move_down() {
        let lowest = |unused: u128| {
            [3, 2, 1, 0].map(|nth| (unused >> (INDEX_BITS * nth)) as usize % INDEXES)
        };
        assert_eq!(lowest(all_unused()), [3, 2, 1, 0]);
        assert_eq!(lowest(without(all_unused(), INDEX_BITS)), [4, 3, 2, 0]);
    }
}
