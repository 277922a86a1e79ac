//! Printing orders of up to 64 items.

use super::fraction::{FACTORIALS, Fraction, PLACES_IN_U64};
use super::{Put, ROW_LEN, Row, trimmed};
use crate::factoradic::Items;
use crate::fast::Room;
use crate::output::{ShortText, table};

const INDEX_BITS: usize = 5;
const INDEXES: usize = 1 << INDEX_BITS;
/// How many indexes fit in 64 bits.
const NARROW: usize = u64::BITS as usize / INDEX_BITS;
/// For an item, its space and its length.
const TEXT_SIZE: usize = 32;

pub struct Unranker {
    count: usize,
    /// Each item and a space.
    texts: [ShortText<TEXT_SIZE>; ROW_LEN],
}

impl Unranker {
    pub fn new(items: &Items) -> Option<Self> {
        if items.len() > ROW_LEN || items.words.iter().any(|word| word.len() + 2 > TEXT_SIZE) {
            return None;
        }
        let mut texts = [ShortText::EMPTY; ROW_LEN];
        for (text, word) in texts.iter_mut().zip(items.words.iter()) {
            *text = word.iter().fold(*text, |text, &byte| text.byte(byte)).byte(b' ');
        }
        Some(Self { count: items.len(), texts })
    }
}

impl Put for Unranker {
    /// For up to twenty items. The list of unused ones is one integer, with five bits to an index
    /// and the first lowest. To take an index out, all those above it move down one step, and those
    /// below stay:
    ///
    /// ```text
    /// unused     … 3 2 1 0    a place of 1 picks index 1
    /// then       … 4 3 2 0
    /// ```
    #[inline(always)]
    fn put_value(&self, value: u64, out: &mut Room) -> Option<()> {
        if value >= *FACTORIALS.get(self.count)? {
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

    #[inline(never)]
    fn put_row(&mut self, row: &Row, out: &mut Room) -> Option<()> {
        if trimmed(row, self.count).len() > self.count {
            return None;
        }
        let first = ROW_LEN - self.count;
        for &index in &indexes(row, first)[first..] {
            out.put_text(&self.texts[index as usize % ROW_LEN]);
        }
        out.replace_last(b'\n');
        Some(())
    }
}

/// Turns the places of `row` from the `first` on into indexes, with no list of unused items.
///
/// A place does not count the items that were used before it. So go from the right, and have each
/// entry add 1 to every later one that is not below it, which takes a few vector instructions:
///
/// ```text
/// places    3 0 1 0
/// the 1     3 0 1 0    the last 0 is below it
/// the 0     3 0 2 1
/// the 3     3 0 2 1    these are the indexes
/// ```
fn indexes(row: &Row, first: usize) -> [i8; ROW_LEN] {
    /// A slice of this turns the place into 127, which no entry reaches, except at later entries.
    /// Comparing positions would say the same, but is compiled to slower code.
    static MASKS: [i8; 2 * ROW_LEN] =
        table!(2 * ROW_LEN, |nth| if nth > ROW_LEN { 0 } else { i8::MAX });

    // They are signed, because x86-64 takes an extra step to compare unsigned bytes.
    let mut entries = row.map(u8::cast_signed);
    for nth in (first..ROW_LEN).rev() {
        let place = row[nth].cast_signed();
        for (entry, mask) in entries.iter_mut().zip(&MASKS[ROW_LEN - nth..][..ROW_LEN]) {
            *entry += i8::from(*entry >= place | mask);
        }
    }
    entries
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

    #[test]
    fn each_entry_raises_the_later_ones_that_are_not_below_it() {
        let mut row = [0; ROW_LEN];
        row[ROW_LEN - 4..].copy_from_slice(&[3, 0, 1, 0]);
        let after = |steps: usize| *indexes(&row, ROW_LEN - steps).last_chunk().unwrap();
        assert_eq!([2, 3, 4].map(after), [[3, 0, 1, 0], [3, 0, 2, 1], [3, 0, 2, 1]]);
    }
}
