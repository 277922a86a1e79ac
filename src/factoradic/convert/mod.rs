//! From any notation to any other. A reader fills a list of places, and a writer prints it.
//!
//! So three readers and three writers serve every pair. Each notation's two share a file:
//! `factoradic.rs`, `decimal.rs` and `order.rs`.

mod ambiguity;
mod decimal;
mod factoradic;
mod fast;
mod gaps;
mod hidden;
mod items;
mod items_error;
mod limbs;
mod limit;
mod lookup;
mod named;
mod notation;
mod order;
mod words;

use std::fmt;

use decimal::{DecimalReader, DecimalWriter};
use factoradic::{FactoradicReader, put_places};
pub use items::Items;
pub use items_error::ItemsError;
use limit::{Limit, MOST_PLACES};
pub use named::{FromDecimal, FromPermutation, ToDecimal, ToPermutation};
pub use notation::Notation;
use order::{OrderReader, OrderWriter};

use super::fault::Fault;
use crate::output::Output;
use crate::stream::{Batch, Filter, Piece, Resume, Spool, Verdict};

/// Reads each number in one [`Notation`], and prints it in another.
///
/// Values must be below 65,536!, or below *n*! to be printed as an order of *n* items.
///
/// ```
/// use digitpipe::Driver;
/// use digitpipe::factoradic::{Convert, Items, Notation};
///
/// let items = Items::new("ace king queen")?;
/// let mut filter = Convert::new(Notation::Permutation(items), Notation::Decimal);
/// let mut rank = Vec::new();
/// let mut faults = Vec::new();
/// Driver::new(&mut rank).run(&mut filter, "queen ace king".as_bytes(), |fault| {
///     faults.push(fault.to_string())
/// })?;
///
/// // A bad order is no `Err`, and prints nothing.
/// if let Some(fault) = faults.pop() {
///     return Err(fault.into());
/// }
/// assert_eq!(rank, b"4\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Convert {
    reader: Reader,
    /// Most significant first. It is empty only if there is no number: zero is one place.
    places: Vec<u16>,
    limit: Limit,
    writer: Writer,
    fast: Option<fast::Shortcut>,
}

enum Reader {
    Factoradic(FactoradicReader),
    Decimal(DecimalReader),
    Order(OrderReader),
}

enum Writer {
    Factoradic,
    Decimal(DecimalWriter),
    Order(OrderWriter),
}

impl Convert {
    /// Reads `from`, and prints `to`.
    pub fn new(from: Notation, to: Notation) -> Self {
        let fast = fast::Shortcut::new(&from, &to);
        let (limit, writer) = match to {
            Notation::Factoradic => (Limit::Memory, Writer::Factoradic),
            Notation::Decimal => (Limit::Memory, Writer::Decimal(DecimalWriter::new())),
            Notation::Permutation(items) => {
                let limit = Limit::Items(items.len(), items.only_item());
                (limit, Writer::Order(OrderWriter::new(items)))
            }
        };
        let reader = match from {
            Notation::Factoradic => Reader::Factoradic(FactoradicReader::new(limit)),
            Notation::Decimal => Reader::Decimal(DecimalReader::new(limit)),
            Notation::Permutation(items) => Reader::Order(OrderReader::new(items)),
        };
        Self { reader, places: Vec::with_capacity(MOST_PLACES), limit, writer, fast }
    }

    fn put_number(&mut self, out: &mut Output) -> Verdict<Fault> {
        // An order that was read has a place for each of its items, however small its number is.
        let leading_zeros = self.places.iter().take_while(|&&place| place == 0).count();
        self.limit.check(self.places.len() - leading_zeros)?;
        match &mut self.writer {
            Writer::Factoradic => put_places(&self.places, out),
            Writer::Decimal(writer) => writer.put(&self.places, out),
            Writer::Order(writer) => writer.put(&self.places, out),
        }
        self.places.clear();
        Ok(())
    }
}

impl Filter for Convert {
    type Fault = Fault;

    fn feed(&mut self, piece: Piece, _: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        match &mut self.reader {
            Reader::Factoradic(reader) => reader.feed(piece, &mut self.places),
            Reader::Decimal(reader) => reader.feed(piece),
            Reader::Order(reader) => reader.feed(piece, &mut self.places),
        }
    }

    fn end_line(&mut self, out: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        match &mut self.reader {
            Reader::Factoradic(reader) => reader.end_line(&mut self.places)?,
            Reader::Decimal(reader) => reader.end_line(&mut self.places)?,
            Reader::Order(reader) => reader.end_line(&mut self.places)?,
        }
        if self.places.is_empty() { Ok(()) } else { self.put_number(out) }
    }

    fn drop_record(&mut self) -> Resume {
        self.places.clear();
        match &mut self.reader {
            Reader::Factoradic(reader) => {
                reader.clear();
                Resume::AfterRecord
            }
            Reader::Decimal(reader) => {
                reader.clear();
                Resume::AfterRecord
            }
            Reader::Order(reader) => {
                reader.clear();
                // A `\` or a `[` may be a part of an item, and no part of an order is a whole one.
                Resume::NextLine
            }
        }
    }

    fn end_input(&mut self, _: &mut Output) -> Verdict<Fault> {
        match &self.reader {
            Reader::Decimal(reader) => reader.expect_no_wrapping(),
            Reader::Factoradic(_) | Reader::Order(_) => Ok(()),
        }
    }

    fn shortcut(&mut self, lines: Batch) {
        let is_wrapped = matches!(&self.reader, Reader::Decimal(reader) if reader.is_wrapped());
        if let Some(shortcut) = self.fast.as_mut().filter(|_| !is_wrapped) {
            shortcut.take(lines);
        }
    }
}

impl fmt::Debug for Convert {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Convert").finish_non_exhaustive()
    }
}
