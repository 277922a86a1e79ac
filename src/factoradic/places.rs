//! Reading and printing factoradic numbers.

use std::mem;
use std::vec::Drain;

use super::fault::{Fault, too_large};
use crate::output::{Output, ShortText, table};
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

/// Reads a number of limited size and keeps its places, since their worth is known only at the end.
#[derive(Debug)]
pub struct PlaceList {
    reader: PlaceReader,
    /// Without leading zeros.
    places: Vec<u16>,
    most_places: usize,
}

impl PlaceList {
    pub fn new(most_places: usize) -> Self {
        let places = Vec::with_capacity(most_places);
        Self { reader: PlaceReader::default(), places, most_places }
    }

    pub fn feed(&mut self, piece: Piece) -> Verdict<Fault> {
        self.reader.feed(piece, |place| keep(place, &mut self.places, self.most_places))
    }

    /// Checks the number, if the line had one, and gives up its places, most significant first.
    pub fn finish(&mut self) -> Verdict<Fault, Option<Drain<'_, u16>>> {
        let found = self.reader.finish(|place| keep(place, &mut self.places, self.most_places))?;
        Ok(found.then(|| self.places.drain(..)))
    }

    pub fn clear(&mut self) {
        self.reader = PlaceReader::default();
        self.places.clear();
    }
}

fn keep(place: u64, places: &mut Vec<u16>, most_places: usize) -> Verdict<Fault> {
    if places.len() == most_places {
        return Err(too_large(most_places));
    }
    if place > 0 || !places.is_empty() {
        // A place that does not fit is over its bound, which the reader will report.
        places.push(place as u16);
    }
    Ok(())
}

/// The smallest places, each with its space.
pub static PLACE_TEXTS: [ShortText; 256] =
    table!(256, |place| ShortText::EMPTY.number(place, 10).byte(b' '));

/// Prints one or more places as a line.
pub fn put_places<'a>(places: impl IntoIterator<Item = &'a u16>, out: &mut Output) {
    for &place in places {
        if let Some(text) = PLACE_TEXTS.get(usize::from(place)) {
            out.put_text(text);
        } else {
            out.put_decimal(place.into());
            out.put(b" ");
        }
    }
    out.pop();
    out.put(b"\n");
}
