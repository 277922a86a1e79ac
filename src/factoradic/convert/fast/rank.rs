//! Reading orders of up to twenty items. An order's number is its *rank*.

use super::fraction::PLACES_IN_U64;
use super::numbers::Put;
use super::perfect_hash::{PerfectHash, fingerprint, fingerprint_of};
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
        if items.len() > PLACES_IN_U64 {
            return None;
        }
        let mut punctuation = [b'['; PUNCTUATION.len() + 1];
        punctuation[1..].copy_from_slice(PUNCTUATION);
        let punctuation = punctuation.map(|sign| if items.contain(sign) { b' ' } else { sign });
        Some(Self { items: items.clone(), hash: PerfectHash::new(items)?, punctuation })
    }

    pub fn read(&self, lines: Batch, put: impl Put) {
        let punctuation = self.punctuation;
        let is_in_word =
            move |byte: u8| punctuation.iter().fold(byte > b' ', |is, &sign| is & (byte != sign));
        let start = Rank::new(self.items.len());
        lines.for_each(is_in_word, |fields, out| {
            let is_opened = !self.items.contain(b'[') && fields.skip_separator(b'[');
            let mut rank = start;
            while let Some(field) = fields.next_between(|byte| self.items.is_gap(byte)) {
                rank = match field.short().and_then(|word| self.hash.find(word)) {
                    Some(index) => rank.then(index)?,
                    None => self.after_other_field(rank, field)?,
                };
            }
            match rank.unused {
                0 => put(rank.value, out),
                // A line with no item is blank, unless it may be an empty list.
                unused => (unused == start.unused && !is_opened).then_some(()),
            }
        });
    }

    /// For what is no short item: a long one, characters that run together, or an unknown word.
    #[inline(never)]
    fn after_other_field(&self, rank: Rank, field: Field) -> Option<Rank> {
        if self.items.are_characters() {
            let mut bytes = field.bytes().iter();
            return bytes
                .try_fold(rank, |rank, &byte| rank.then(self.hash.find(fingerprint_of(&[byte]))?));
        }
        let (first, rest) = field.eights();
        let index = self.hash.find(fingerprint(first, rest))?;
        rank.then(index).filter(|_| self.items.words.get(index) == field.bytes())
    }
}

/// A rank, as far as its order has been read. Each item adds a place to it, by Horner's rule.
#[derive(Clone, Copy)]
struct Rank {
    value: u64,
    /// A bit for each unused item.
    unused: u32,
    /// How many of those there are.
    radix: u32,
}

impl Rank {
    fn new(items: usize) -> Self {
        Self { value: 0, unused: (1 << items) - 1, radix: items as u32 }
    }

    /// The rank after the item of this `index`, unless that is used.
    #[inline(always)]
    fn then(self, index: usize) -> Option<Self> {
        static ONES: [u8; 1024] = table!(1024, |bits| bits.count_ones() as u8);
        let bit = 1 << index;
        let before = (self.unused & (bit - 1)) as usize;
        let place = u64::from(ONES[before % 1024]) + u64::from(ONES[before / 1024 % 1024]);
        (self.unused & bit != 0).then(|| Self {
            value: self.value * u64::from(self.radix) + place,
            unused: self.unused ^ bit,
            radix: self.radix - 1,
        })
    }
}
