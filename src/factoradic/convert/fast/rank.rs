//! Reading orders of up to 64 items. An order's number is its *rank*.

use super::fraction::{FACTORIALS, PLACES_IN_U64};
use super::perfect_hash::{PerfectHash, fingerprint, fingerprint_of};
use super::{Put, ROW_LEN, Row};
use crate::factoradic::Items;
use crate::factoradic::convert::items::PUNCTUATION;
use crate::fast::{Batch, Field};
use crate::output::table;

pub struct Ranker {
    items: Items,
    hash: PerfectHash,
    /// The punctuation and `[`, with a blank in place of any that an item contains.
    punctuation: [u8; PUNCTUATION.len() + 1],
}

impl Ranker {
    pub fn new(items: &Items) -> Option<Self> {
        if items.len() > ROW_LEN {
            return None;
        }
        let mut punctuation = [b'['; PUNCTUATION.len() + 1];
        punctuation[1..].copy_from_slice(PUNCTUATION);
        let punctuation = punctuation.map(|sign| if items.contain(sign) { b' ' } else { sign });
        Some(Self { items: items.clone(), hash: PerfectHash::new(items)?, punctuation })
    }

    pub fn read(&self, lines: Batch, writer: &mut impl Put) {
        let punctuation = self.punctuation;
        let is_in_word =
            move |byte: u8| punctuation.iter().fold(byte > b' ', |is, &sign| is & (byte != sign));
        let mut indexes = [0; ROW_LEN];
        lines.for_each(is_in_word, |fields, out| {
            let is_opened = !self.items.contain(b'[') && fields.skip_separator(b'[');
            let mut count = 0;
            while let Some(field) = fields.next_between(|byte| self.items.is_gap(byte)) {
                if let Some(index) = field.short().and_then(|word| self.hash.find(word)) {
                    *indexes.get_mut(count)? = index;
                    count += 1;
                } else {
                    count += self.find_other(field, &mut indexes[count..])?;
                }
            }
            if count != self.items.len() {
                // A line with no item is blank, unless it may be an empty list.
                return (count == 0 && !is_opened).then_some(());
            }
            value_of(&indexes[..count])
                .and_then(|value| writer.put_value(value, out))
                .or_else(|| writer.put_row(&row_of(&indexes[..count])?, out))
        });
    }

    /// For what is no short item: a long one, characters that run together, or an unknown word.
    /// It says how many of the `indexes` it has filled.
    #[inline(never)]
    fn find_other(&self, field: Field, indexes: &mut [u8]) -> Option<usize> {
        let bytes = field.bytes();
        if self.items.are_characters() {
            for (index, &byte) in indexes.get_mut(..bytes.len())?.iter_mut().zip(bytes) {
                *index = self.hash.find(fingerprint_of(&[byte]))?;
            }
            return Some(bytes.len());
        }
        let (first, rest) = field.eights();
        let index = self.hash.find(fingerprint(first, rest))?;
        *indexes.first_mut()? = index;
        (self.items.words.get(index.into()) == bytes).then_some(1)
    }
}

#[inline(always)]
fn value_of(indexes: &[u8]) -> Option<u64> {
    if indexes.len() > PLACES_IN_U64 {
        return None;
    }
    let mut value = 0;
    for_each_place::<{ PLACES_IN_U64.next_power_of_two() }>(indexes, |bound, place| {
        value += u64::from(place) * FACTORIALS[bound];
    })?;
    Some(value)
}

#[inline(never)]
fn row_of(indexes: &[u8]) -> Option<Row> {
    let mut row = [0; ROW_LEN];
    for_each_place::<ROW_LEN>(indexes, |bound, place| row[ROW_LEN - 1 - bound] = place)?;
    Some(row)
}

/// Gives `take` each bound and its place, for `indexes` below `N`. It fails if one is repeated.
///
/// A place is its index, less the used items before it. Every item keeps that count in a byte, and
/// a few vector instructions bring them all up to date. For `3 0 2 1`:
///
/// ```text
/// index   counts           place
/// 3         0  0   0   0   3 − 0
/// 0         0  0   0 128   0 − 0    128 marks a used item, since it is over every index
/// 2       128  1   1 129   2 − 1
/// 1       128  1 129 130   1 − 1
/// ```
#[inline(always)]
fn for_each_place<const N: usize>(indexes: &[u8], mut take: impl FnMut(usize, u8)) -> Option<()> {
    /// What the use of an item adds to the counts of those before it, itself, and those after it.
    static STEPS: [u8; 2 * ROW_LEN] =
        table!(2 * ROW_LEN, |nth| if nth == ROW_LEN { 128 } else { (nth > ROW_LEN) as u8 });

    let mut counts = [0_u8; N];
    for (bound, &index) in (0..indexes.len()).rev().zip(indexes) {
        let item = usize::from(index) % N;
        take(bound, index.checked_sub(counts[item])?);
        for (count, step) in counts.iter_mut().zip(&STEPS[ROW_LEN - item..][..N]) {
            *count += step;
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_is_its_index_less_the_used_items_before_it() {
        assert_eq!(row_of(&[3, 0, 2, 1]).unwrap().last_chunk(), Some(&[3, 0, 1, 0]));
        assert_eq!(row_of(&[3, 0, 2, 3]), None);
    }
}
