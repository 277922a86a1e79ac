//! From a factoradic number to its digits without zeros.

use super::places::{Fault, Places};
use crate::stream::{Filter, Output, Piece, Put, Resume, Spool, Step};

/// Checks each factoradic number, and prints its digits without any `0` or separator.
#[derive(Debug, Default)]
pub struct Strip {
    places: Places,
}

impl Filter for Strip {
    type Fault = Fault;

    fn feed(&mut self, piece: Piece, out: &mut Output, _: &mut Spool) -> Step<Fault> {
        self.places.feed(piece, |place| put_stripped(place, out))
    }

    fn end_line(&mut self, out: &mut Output, _: &mut Spool) -> Step<Fault> {
        if self.places.finish(|place| put_stripped(place, out))? {
            out.push(b'\n');
        }
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        self.places = Places::default();
        Resume::NextLine
    }
}

fn put_stripped(place: u64, out: &mut Output) -> Step<Fault> {
    if place >= 10 {
        put_stripped(place / 10, out)?;
    }
    put_unless_zero((place % 10) as u8, out);
    Ok(())
}

#[inline(always)]
fn put_unless_zero(digit: u8, out: &mut impl Put) {
    out.put(&[b'0' + digit], (digit > 0).into());
}
