//! Reading and checking a factoradic number.
//!
//! A place's *bound* is the most that it may be: 0 for the last place, 1 for the one before, and so
//! on. Bounds count from the right, so none is known until the line ends, and a line may be too
//! long to keep. But a place is within its bound just if its *height*, which is its value plus its
//! index from the left, is below the count of places. That is known at once, and only the highest
//! place need be kept:
//!
//! ```text
//! places  0 3 2 1 0    there are five, so their bounds are 4 3 2 1 0
//! index   0 1 2 3 4
//! height  0 4 4 4 4    all are below five, so the number is good
//!
//! places  0 1 0 3      there are four, so their bounds are 3 2 1 0
//! index   0 1 2 3
//! height  0 2 2 6      6 is not below four: the 3 is over its bound
//! ```
//!
//! In the second number no place is over its index, so it would be good if read from the right.
//! Its message says so.
//!
//! The same number may be written `3 0 1 0`, `3:0:1:0!` or `[3, 0, 1, 0]`. The line's [`Form`] says
//! which punctuation may come next.

use std::mem;

use super::fault::Fault;
use crate::scan::{Number, NumberReader};
use crate::stream::{At, Piece, Reject, Stray, Verdict, is_blank};

/// Reads the places of a line, across its pieces, and checks their bounds in one pass.
#[derive(Debug, Default)]
pub struct PlaceReader {
    numbers: NumberReader,
    /// How many places have been finished.
    count: u64,
    /// The leftmost of the highest places, and its index. It is the one that a message names.
    /// Values of 2⁶⁴ and more all count as `u64::MAX`, so among those it may not be the largest.
    highest: Option<(Number, u64)>,
    /// Whether some place is over its index.
    is_bad_in_reverse: bool,
    form: Form,
}

/// What the line's punctuation has shown so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Form {
    #[default]
    Bare,
    WithColons,
    /// After a `[`.
    InList,
    /// After this `!` or `]`, which only blanks may follow.
    Closed(char),
}

impl PlaceReader {
    /// Gives each place that `piece` finishes to `on_place`.
    #[inline]
    pub fn feed(
        &mut self,
        mut piece: Piece,
        mut on_place: impl FnMut(u64) -> Verdict<Fault>,
    ) -> Verdict<Fault> {
        loop {
            if let Form::Closed(closer) = self.form {
                piece.take_while(is_blank);
                return piece.expect_end(|found| Fault::AfterEnd { closer, found });
            }
            let mut place = self.numbers.next(&mut piece, 10);
            if place.is_none() {
                // Punctuation ends a place as a blank does.
                let Some(&byte) = piece.bytes.first() else { return Ok(()) };
                let Some(form) = self.form_after(byte) else {
                    return piece.expect_end(|found| self.stray_fault(found));
                };
                self.form = form;
                piece.take_byte(byte);
                place = self.numbers.finish();
            }
            if let Some(place) = place {
                on_place(self.note(place))?;
            }
        }
    }

    /// Gives the last place to `on_place`, checks the number, and says whether the line had one.
    pub fn finish(
        &mut self,
        mut on_place: impl FnMut(u64) -> Verdict<Fault>,
    ) -> Verdict<Fault, bool> {
        if let Some(place) = self.numbers.finish() {
            on_place(self.note(place))?;
        }
        if self.form == Form::InList {
            return Err(Reject::Bad(At::Line, Fault::UnclosedList));
        }
        let Self { count, highest, is_bad_in_reverse, form, .. } = mem::take(self);
        match (form, highest) {
            (Form::Bare, None) => Ok(false),
            (_, None) => Err(Reject::Bad(At::Line, Fault::NoPlace)),
            (_, Some((place, index))) if height(place.value, index) < count.into() => Ok(true),
            (_, Some((place, index))) => {
                let bound = count - 1 - index;
                let may_be_reversed = !is_bad_in_reverse;
                Err(place.blame(|found| Fault::OverBound { bound, found, count, may_be_reversed }))
            }
        }
    }

    /// The line's form once it has this byte, unless the byte has no business here.
    fn form_after(&self, byte: u8) -> Option<Form> {
        match (self.form, byte) {
            (Form::InList, b',' | b':') => Some(Form::InList),
            (Form::InList, b']') => Some(Form::Closed(']')),
            (Form::InList, _) => None,
            (Form::Bare, b'[') if !self.has_place() => Some(Form::InList),
            (_, b':') => Some(Form::WithColons),
            (_, b'!') if self.has_place() => Some(Form::Closed('!')),
            _ => None,
        }
    }

    fn stray_fault(&self, found: Stray) -> Fault {
        if self.has_place() && self.form != Form::InList && found.is_one_of(b",;.") {
            Fault::WrongSeparator(found)
        } else if !self.has_place() && found.is_one_of(b"({") {
            Fault::WrongBracket(found)
        } else {
            Fault::Stray(found)
        }
    }

    fn has_place(&self) -> bool {
        self.count > 0 || self.numbers.is_in_number()
    }

    /// Counts and checks the next place, and gives its value.
    fn note(&mut self, place: Number) -> u64 {
        let is_higher = |(other, index): (Number, u64)| {
            height(place.value, self.count) > height(other.value, index)
        };
        if self.highest.is_none_or(is_higher) {
            self.highest = Some((place, self.count));
        }
        self.is_bad_in_reverse |= place.value > self.count;
        self.count += 1;
        place.value
    }
}

fn height(value: u64, index_from_left: u64) -> u128 {
    u128::from(value) + u128::from(index_from_left)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(line: &str) -> Verdict<Fault, bool> {
        let mut reader = PlaceReader::default();
        reader.feed(Piece { bytes: line.as_bytes(), line: 1, column: 1 }, |_| Ok(()))?;
        reader.finish(|_| Ok(()))
    }

    #[test]
    fn the_highest_place_decides() {
        assert!(matches!(check("0 3 2 1 0"), Ok(true)));
        assert!(matches!(
            check("0 1 0 3"),
            Err(Reject::Bad(
                At::Column(7),
                Fault::OverBound { bound: 0, may_be_reversed: true, .. }
            ))
        ));
    }
}
