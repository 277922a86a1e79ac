//! From an order of the items to its factoradic number.

use std::fmt::{self, Display};

use super::Items;
use super::excerpt::Excerpt;
use super::places::put_places;
use crate::output::Output;
use crate::stream::{At, Filter, Piece, Reject, Resume, Spool, Verdict, is_blank};

/// Reads each line as an order of the [`Items`], and prints its number, with a place for each.
#[derive(Debug)]
pub struct FromPermutation {
    items: Items,
    /// The start of a word that a piece ended in, cut off once too long to be an item or to show.
    word: Vec<u8>,
    most_kept: usize,
    word_column: u64,
    /// A bit for each item, which is set once this line has had it.
    used: Vec<u64>,
    places: Vec<u16>,
}

impl FromPermutation {
    /// Takes the lines that have each of `items` once.
    pub fn new(items: Items) -> Self {
        let lengths = (0..items.len()).map(|index| items.word(index).len());
        let most_kept = 1 + lengths.fold(Excerpt::LONGEST, usize::max);
        let (word, places) = (Vec::with_capacity(most_kept), Vec::with_capacity(items.len()));
        Self {
            word,
            most_kept,
            word_column: 1,
            used: vec![0; items.len().div_ceil(64)],
            places,
            items,
        }
    }

    fn is_used(&self, index: usize) -> bool {
        self.used[index / 64] >> (index % 64) & 1 == 1
    }

    fn keep(&mut self, part: &[u8]) {
        self.word.extend_from_slice(&part[..part.len().min(self.most_kept - self.word.len())]);
    }

    /// Takes the `last_part` of a word. Its place is the count of the unused items before it.
    #[inline(always)]
    fn end_word(&mut self, last_part: &[u8]) -> Verdict<Fault> {
        let mut word = last_part;
        if !self.word.is_empty() {
            self.keep(last_part);
            word = &self.word;
        }
        let blame = |fault: fn(Excerpt) -> Fault| {
            Reject::Bad(At::Column(self.word_column), fault(Excerpt::of(word)))
        };
        let index = self.items.index_of(word).ok_or_else(|| blame(Fault::Unknown))?;
        if self.is_used(index) {
            return Err(blame(Fault::Repeated));
        }
        let (group, bit) = (index / 64, 1 << (index % 64));
        let in_earlier_groups: u32 = self.used[..group].iter().map(|bits| bits.count_ones()).sum();
        let used_before = in_earlier_groups + (self.used[group] & (bit - 1)).count_ones();
        self.places.push(index as u16 - used_before as u16);
        self.used[group] |= bit;
        self.word.clear();
        Ok(())
    }
}

impl Filter for FromPermutation {
    type Fault = Fault;

    fn feed(&mut self, mut piece: Piece, _: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        loop {
            if self.word.is_empty() {
                piece.take_while(is_blank);
                self.word_column = piece.column;
            }
            let part = piece.take_while(|byte| !is_blank(byte));
            if piece.bytes.is_empty() {
                self.keep(part);
                return Ok(());
            }
            self.end_word(part)?;
        }
    }

    fn end_line(&mut self, out: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        if !self.word.is_empty() {
            self.end_word(&[])?;
        }
        if !self.places.is_empty() {
            if self.places.len() < self.items.len()
                && let Some(index) = (0..).find(|&index| !self.is_used(index))
            {
                return Err(Reject::Bad(
                    At::Line,
                    Fault::Missing(Excerpt::of(self.items.word(index))),
                ));
            }
            put_places(&self.places, out);
            self.drop_record();
        }
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        self.word.clear();
        self.used.fill(0);
        self.places.clear();
        Resume::NextLine
    }
}

pub enum Fault {
    Unknown(Excerpt),
    Repeated(Excerpt),
    Missing(Excerpt),
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unknown(word) => write!(f, "expected one of the items, found {word}"),
            Self::Repeated(word) => write!(f, "expected each item once, found {word} again"),
            Self::Missing(word) => write!(f, "expected every item, found a line without {word}"),
        }
    }
}
