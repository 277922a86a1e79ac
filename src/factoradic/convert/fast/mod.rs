//! The shortcut for conversions, which takes up to 64 places or items.
//!
//! A reader offers its writer one `u64` if it can, as it can for up to twenty places. That is much
//! the fastest way. Otherwise the two meet in a row of 64 places, a byte for each.

mod decimal;
mod factoradic;
mod fraction;
mod perfect_hash;
mod rank;
mod unrank;

use bstr::ByteSlice;

use decimal::read_decimal;
use factoradic::{FastPlacesWriter, read_places};
use rank::Ranker;
use unrank::Unranker;

use super::Notation;
use super::decimal::DecimalWriter;
use super::limbs::Limbs;
use crate::fast::{Batch, Room};

const ROW_LEN: usize = 64;

/// A number's places, most significant first, with leading zeros to fill it.
type Row = [u8; ROW_LEN];

/// The places of `row` without its leading zeros, except to keep `least` of them.
fn trimmed(row: &Row, least: usize) -> &[u8] {
    let spare = &row[..ROW_LEN - least];
    &row[spare.find_not_byteset([0]).unwrap_or(spare.len())..]
}

/// Prints a number as a line, or declines it before printing anything.
trait Put {
    fn put_value(&self, value: u64, out: &mut Room) -> Option<()>;
    fn put_row(&mut self, row: &Row, out: &mut Room) -> Option<()>;
}

pub struct Shortcut {
    reader: FastReader,
    writer: FastWriter,
}

enum FastReader {
    Factoradic,
    Decimal(Limbs),
    Order(Box<Ranker>),
}

enum FastWriter {
    Factoradic(FastPlacesWriter),
    Decimal(DecimalWriter),
    Order(Box<Unranker>),
}

impl Shortcut {
    /// There is none if the [`Ranker`] or the [`Unranker`] cannot take the items.
    pub fn new(from: &Notation, to: &Notation) -> Option<Self> {
        let reader = match from {
            Notation::Factoradic => FastReader::Factoradic,
            Notation::Decimal => FastReader::Decimal(Limbs::default()),
            Notation::Permutation(items) => FastReader::Order(Box::new(Ranker::new(items)?)),
        };
        let least_places = if let Notation::Permutation(items) = from { items.len() } else { 1 };
        let writer = match to {
            Notation::Factoradic => FastWriter::Factoradic(FastPlacesWriter { least_places }),
            Notation::Decimal => FastWriter::Decimal(DecimalWriter::new()),
            Notation::Permutation(items) => FastWriter::Order(Box::new(Unranker::new(items)?)),
        };
        Some(Self { reader, writer })
    }

    /// Each pair gets a loop of its own, so that no line has to choose.
    pub fn take(&mut self, lines: Batch) {
        match &mut self.writer {
            FastWriter::Factoradic(writer) => self.reader.read(lines, writer),
            FastWriter::Decimal(writer) => self.reader.read(lines, writer),
            FastWriter::Order(writer) => self.reader.read(lines, writer.as_mut()),
        }
    }
}

impl FastReader {
    fn read(&mut self, lines: Batch, writer: &mut impl Put) {
        match self {
            Self::Factoradic => read_places(lines, writer),
            Self::Decimal(limbs) => read_decimal(lines, limbs, writer),
            Self::Order(reader) => reader.read(lines, writer),
        }
    }
}
