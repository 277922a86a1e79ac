//! From a factoradic number to its digits without zeros.

use super::fault::Fault;
use super::places::PlaceReader;
use crate::stream::{Fields, Filter, Output, Piece, Put, Resume, Room, ShortText, Spool, Verdict};
use crate::table::table;

/// Checks each factoradic number, and prints its digits without any `0` or separator.
#[derive(Debug, Default)]
pub struct Strip {
    places: PlaceReader,
}

impl Filter for Strip {
    type Fault = Fault;

    #[inline(always)]
    fn whole_line(&self, fields: &mut Fields, out: &mut Room) -> Option<()> {
        let (mut count, mut places_needed) = (0, 0);
        for field in fields {
            let place = field.number::<10, 2>()?;
            out.put_text(&STRIPPED[place as usize]);
            count += 1;
            places_needed = places_needed.max(count + place);
        }
        out.put(b"\n", (count > 0).into());
        (places_needed <= count).then_some(())
    }

    fn feed(&mut self, piece: Piece, out: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        self.places.feed(piece, |place| put_stripped(place, out))
    }

    fn end_line(&mut self, out: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        if self.places.finish(|place| put_stripped(place, out))? {
            out.push(b'\n');
        }
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        self.places = PlaceReader::default();
        Resume::NextLine
    }
}

fn put_stripped(place: u64, out: &mut Output) -> Verdict<Fault> {
    if place >= 100 {
        put_stripped(place / 100, out)?;
    }
    out.put_text(&STRIPPED[(place % 100) as usize]);
    Ok(())
}

/// The digits of each byte's value, without zeros.
static STRIPPED: [ShortText; 256] = table!(256, |value| stripped(value));

const fn stripped(value: usize) -> ShortText {
    match (value / 10, value % 10) {
        (0, 0) => ShortText::EMPTY,
        (leading, 0) => stripped(leading),
        (leading, last) => stripped(leading).number(last, 10),
    }
}
