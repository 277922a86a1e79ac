//! The reader and the writer of orders.
//!
//! Each word of an order stands for a place, which counts the unused items before it. With the
//! items `a b c d`:
//!
//! ```text
//! order    d         a       c     b
//! unused   a b c d   a b c   b c   b
//! place    3         0       1     0
//! ```
//!
//! The writer keeps that list of unused items. The reader needs only the counts, so it keeps a bit
//! for each item: a place is the item's index, less the used items before it.

use super::Items;
use super::lookup::Lookup;
use crate::factoradic::excerpt::Excerpt;
use crate::factoradic::fault::Fault;
use crate::output::Output;
use crate::stream::{At, Piece, Reject, Verdict};

pub struct OrderReader {
    items: Items,
    lookup: Lookup,
    /// The start of a word that a piece ended in, cut off once too long to be an item or to show.
    word: Vec<u8>,
    most_kept: usize,
    /// Where the latest word starts.
    word_column: u64,
    /// Whether this line has had its one `[`.
    is_opened: bool,
    /// Whether a `]` followed that before any item, as in `[]`. Such a line is not blank.
    is_closed_early: bool,
    /// A bit for each item, in rows of 64, which is set once this line has had it.
    used: Vec<u64>,
}

impl OrderReader {
    pub fn new(items: Items) -> Self {
        let most_kept = 1 + items.words.iter().map(<[u8]>::len).fold(Excerpt::LONGEST, usize::max);
        Self {
            word: Vec::with_capacity(most_kept),
            most_kept,
            word_column: 1,
            is_opened: false,
            is_closed_early: false,
            used: vec![0; items.len().div_ceil(64)],
            lookup: Lookup::new(&items.words),
            items,
        }
    }

    pub fn feed(&mut self, mut piece: Piece, places: &mut Vec<u16>) -> Verdict<Fault> {
        while !piece.bytes.is_empty() {
            // Between words, pass any gaps, and a `[` that opens the line.
            if self.word.is_empty() {
                let gaps = piece.take_while(|byte| self.items.is_gap(byte));
                self.is_closed_early |= places.is_empty() && self.is_opened && gaps.contains(&b']');
                let may_open = places.is_empty() && !self.is_opened && !self.items.contain(b'[');
                if may_open && piece.take_byte(b'[') {
                    self.is_opened = true;
                    continue;
                }
                self.word_column = piece.column;
            }
            if self.items.are_characters() && !piece.bytes.is_empty() {
                self.end_word(piece.take_character(), places)?;
                continue;
            }
            match piece.take_while(|byte| !self.items.is_gap(byte)) {
                // With no gap after it, the word may go on in the next piece.
                part if piece.bytes.is_empty() => self.keep(part),
                last_part => self.end_word(last_part, places)?,
            }
        }
        Ok(())
    }

    pub fn end_line(&mut self, places: &mut Vec<u16>) -> Verdict<Fault> {
        if !self.word.is_empty() {
            self.end_word(&[], places)?;
        }
        let is_blank = places.is_empty() && !self.is_closed_early;
        if !is_blank
            && places.len() < self.items.len()
            && let Some(index) = (0..).find(|&index| !self.is_used(index))
        {
            let item = Excerpt::of(self.items.words.get(index));
            return Err(Reject::Bad(At::Line, Fault::MissingItem(item)));
        }
        self.clear();
        Ok(())
    }

    pub fn clear(&mut self) {
        self.word.clear();
        self.is_opened = false;
        self.is_closed_early = false;
        self.used.fill(0);
    }

    fn is_used(&self, index: usize) -> bool {
        self.used[index / 64] >> (index % 64) & 1 == 1
    }

    fn keep(&mut self, part: &[u8]) {
        self.word.extend_from_slice(&part[..part.len().min(self.most_kept - self.word.len())]);
    }

    /// Adds the place of the word that ends with `last_part`.
    #[inline(always)]
    fn end_word(&mut self, last_part: &[u8], places: &mut Vec<u16>) -> Verdict<Fault> {
        let mut word = last_part;
        if !self.word.is_empty() {
            self.keep(last_part);
            word = &self.word;
        }
        let blame = |fault| Err(Reject::Bad(At::Column(self.word_column), fault));
        let Some(index) = self.lookup.find(&self.items.words, word) else {
            return blame(Fault::UnknownWord(Excerpt::of(word), self.items.only_item()));
        };
        if self.is_used(index) {
            return blame(Fault::RepeatedItem(Excerpt::of(word)));
        }
        let (row, bit) = (index / 64, 1 << (index % 64));
        let in_earlier_rows: u32 = self.used[..row].iter().map(|bits| bits.count_ones()).sum();
        let used_before = in_earlier_rows + (self.used[row] & (bit - 1)).count_ones();
        places.push(index as u16 - used_before as u16);
        self.used[row] |= bit;
        self.word.clear();
        Ok(())
    }
}

pub struct OrderWriter {
    items: Items,
    /// The indexes of the items that this line has not yet printed.
    unused: Vec<u16>,
}

impl OrderWriter {
    pub fn new(items: Items) -> Self {
        Self { unused: Vec::with_capacity(items.len()), items }
    }

    /// Reads `places` as one for each item, with leading zeros added or dropped.
    pub fn put(&mut self, places: &[u16], out: &mut Output) {
        self.unused.extend((0..self.items.len()).map(|index| index as u16));
        for bound in (0..self.items.len()).rev() {
            let place = places.iter().nth_back(bound).map_or(0, |&place| usize::from(place));
            self.items.words.put(self.unused.remove(place).into(), out);
            out.put(if bound == 0 { b"\n" } else { b" " });
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::factoradic::{FromPermutation, Items, ToPermutation};
    use crate::stream::plain_answer;

    #[test]
    fn each_place_counts_the_unused_items_before_its_word() {
        let items = Items::new("a b c d").unwrap();
        assert_eq!(plain_answer(FromPermutation::new(items.clone()), "d a c b"), "3 0 1 0\n");
        assert_eq!(plain_answer(ToPermutation::new(items), "3 0 1 0"), "d a c b\n");
    }
}
