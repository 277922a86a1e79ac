//! The reader and the writer of factoradic numbers.

use super::Limit;
use crate::factoradic::fault::Fault;
use crate::factoradic::places::PlaceReader;
use crate::output::{Output, ShortText, table};
use crate::stream::{Piece, Reject, Verdict};

/// Keeps the places without their leading zeros, so that there may be any number of those. Zero
/// itself keeps one.
pub struct FactoradicReader {
    reader: PlaceReader,
    limit: Limit,
}

impl FactoradicReader {
    pub fn new(limit: Limit) -> Self {
        Self { reader: PlaceReader::default(), limit }
    }

    pub fn feed(&mut self, piece: Piece, places: &mut Vec<u16>) -> Verdict<Fault> {
        self.reader.feed(piece, |place| keep(place, places, &self.limit))
    }

    pub fn end_line(&mut self, places: &mut Vec<u16>) -> Verdict<Fault> {
        // Where orders are printed, one bad place is most likely a decimal number.
        match (self.reader.finish(|place| keep(place, places, &self.limit)), &self.limit) {
            (
                Err(Reject::Bad(at, Fault::OverBound { found, count: 1, .. })),
                &Limit::Items(_, only_item),
            ) => Err(Reject::Bad(at, Fault::DecimalRank(found, only_item))),
            (verdict, _) => verdict.map(drop),
        }
    }

    pub fn clear(&mut self) {
        self.reader = PlaceReader::default();
    }
}

fn keep(place: u64, places: &mut Vec<u16>, limit: &Limit) -> Verdict<Fault> {
    if places[..] == [0] {
        places.clear();
    }
    limit.check(places.len() + 1)?;
    // A place that does not fit is over its bound, which the reader will report.
    places.push(place.try_into().unwrap_or(u16::MAX));
    Ok(())
}

/// The smallest places, each with its space, which spares them the work of `put_decimal`.
pub static PLACE_TEXTS: [ShortText; 256] =
    table!(256, |place| ShortText::EMPTY.number(place, 10).byte(b' '));

pub fn put_places(places: &[u16], out: &mut Output) {
    debug_assert!(places.ends_with(&[0]), "the last place is always 0");
    for &place in &places[..places.len() - 1] {
        if let Some(text) = PLACE_TEXTS.get(usize::from(place)) {
            out.put_text(text);
        } else {
            out.put_decimal(place.into());
            out.put(b" ");
        }
    }
    out.put(b"0\n");
}
