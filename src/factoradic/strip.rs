//! From a factoradic number to its digits without zeros: `3 0 1 0` gives `31`.
//!
//! This is the shortest filter. A [`PlaceReader`] finds the line's places and checks them, and the
//! filter prints each as it comes, before it knows whether the line is good. If not, a `?` returns
//! the fault as the [`Verdict`], and the driver rolls the output back.

use super::fault::Fault;
use super::places::PlaceReader;
use crate::output::Output;
use crate::stream::{Batch, Filter, Piece, Resume, Spool, Verdict};

/// Checks each factoradic number, and prints its digits without any `0` or separator.
#[derive(Debug, Default)]
pub struct Strip {
    places: PlaceReader,
}

impl Filter for Strip {
    type Fault = Fault;

    fn feed(&mut self, piece: Piece, out: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        self.places.feed(piece, |place| put_stripped(place, out))
    }

    fn end_line(&mut self, out: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        // A line of blanks has no number, and prints nothing.
        if self.places.finish(|place| put_stripped(place, out))? {
            out.put(b"\n");
        }
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        self.places = PlaceReader::default();
        Resume::AfterRecord
    }

    fn shortcut(&mut self, lines: Batch) {
        super::fast::strip(lines);
    }
}

fn put_stripped(place: u64, out: &mut Output) -> Verdict<Fault> {
    // Two digits to a call, since a long line has long places.
    if place >= 100 {
        put_stripped(place / 100, out)?;
    }
    for digit in [place / 10 % 10, place % 10] {
        // This prints one byte, or for a 0 none, without a branch.
        out.put_first(&[b'0' + digit as u8], (digit > 0).into());
    }
    Ok(())
}
