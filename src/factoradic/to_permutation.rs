//! From a factoradic number to the order that it stands for.

use std::iter::repeat_n;

use super::Items;
use super::fault::Fault;
use super::places::PlaceList;
use crate::output::Output;
use crate::stream::{Filter, Piece, Resume, Spool, Verdict};

/// Checks each factoradic number, and prints the order of the [`Items`] that has that number.
#[derive(Debug)]
pub struct ToPermutation {
    places: PlaceList,
    /// The indexes of the items that this line has not yet printed.
    unused: Vec<u16>,
    items: Items,
}

impl ToPermutation {
    /// Takes the numbers below the factorial of the count of `items`.
    pub fn new(items: Items) -> Self {
        Self { places: PlaceList::new(items.len()), unused: Vec::with_capacity(items.len()), items }
    }
}

impl Filter for ToPermutation {
    type Fault = Fault;

    fn feed(&mut self, piece: Piece, _: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        self.places.feed(piece)
    }

    fn end_line(&mut self, out: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        let Some(places) = self.places.finish()? else { return Ok(()) };
        self.unused.extend((0..self.items.len()).map(|index| index as u16));
        // Each place says how many of the unused items to pass over.
        for place in repeat_n(0, self.items.len() - places.len()).chain(places) {
            self.items.put_word(self.unused.remove(place.into()).into(), out);
            out.put(if self.unused.is_empty() { b"\n" } else { b" " });
        }
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        self.places.clear();
        Resume::NextLine
    }
}
