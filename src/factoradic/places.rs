//! Reading and checking a factoradic number.

use std::mem;

use super::fault::Fault;
use crate::scan::{Number, NumberReader};
use crate::stream::{At, Piece, Reject, Verdict, is_blank};

/// Reads the places of a line, across its pieces, and checks their bounds in one pass.
#[derive(Debug, Default)]
pub struct PlaceReader {
    numbers: NumberReader,
    count: u64,
    /// The place that is furthest over its bound, if any is, and its index from the left.
    highest: Option<(Number, u64)>,
    has_colon: bool,
    /// Whether the closing `!` has been read.
    closed: bool,
}

impl PlaceReader {
    /// Gives each place that `piece` finishes to `on_place`.
    #[inline]
    pub fn feed(
        &mut self,
        mut piece: Piece,
        mut on_place: impl FnMut(u64) -> Verdict<Fault>,
    ) -> Verdict<Fault> {
        while !self.closed {
            let mut place = self.numbers.next(&mut piece, 10);
            if place.is_none() {
                let has_place = self.count > 0 || self.numbers.is_in_number();
                if piece.take_byte(b':') {
                    self.has_colon = true;
                } else if has_place && piece.take_byte(b'!') {
                    self.closed = true;
                } else {
                    return piece.expect_end(Fault::Stray);
                }
                place = self.numbers.finish();
            }
            if let Some(place) = place {
                on_place(self.note(place))?;
            }
        }
        piece.take_while(is_blank);
        piece.expect_end(Fault::AfterEnd)
    }

    /// Gives the last place to `on_place`, checks the number, and says whether the line had one.
    pub fn finish(
        &mut self,
        mut on_place: impl FnMut(u64) -> Verdict<Fault>,
    ) -> Verdict<Fault, bool> {
        if let Some(place) = self.numbers.finish() {
            on_place(self.note(place))?;
        }
        let Self { count, highest, has_colon, .. } = mem::take(self);
        match highest {
            None if has_colon => Err(Reject::Bad(At::Line, Fault::NoPlace)),
            None => Ok(false),
            Some((place, index)) if height(place.value, index) < count.into() => Ok(true),
            Some((place, index)) => {
                let bound = count - 1 - index;
                Err(place.blame(|found| Fault::OverBound { bound, found, places: count }))
            }
        }
    }

    fn note(&mut self, place: Number) -> u64 {
        let is_higher = |(other, index): (Number, u64)| {
            height(place.value, self.count) > height(other.value, index)
        };
        if self.highest.is_none_or(is_higher) {
            self.highest = Some((place, self.count));
        }
        self.count += 1;
        place.value
    }
}

/// A place is within its bound if its height is below the count of places. Unlike the bound, the
/// height is known before the line ends.
fn height(value: u64, index_from_left: u64) -> u128 {
    u128::from(value) + u128::from(index_from_left)
}
