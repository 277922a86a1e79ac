//! The shortcut for conversions. Its readers and writers meet in one `u64`, not in a list of
//! places. So it takes up to twenty places or items, and any decimal number that fits in 64 bits.

mod fraction;
mod numbers;
mod perfect_hash;
mod rank;
mod unrank;

use numbers::Put;
use rank::Ranker;
use unrank::Unranker;

use super::Notation;
use crate::fast::Batch;

pub struct Shortcut {
    reader: FastReader,
    writer: FastWriter,
}

enum FastReader {
    Factoradic,
    Decimal,
    Order(Box<Ranker>),
}

enum FastWriter {
    /// An order is printed with a place for each item, even if the first are 0.
    Factoradic {
        least_places: usize,
    },
    Decimal,
    Order(Box<Unranker>),
}

impl Shortcut {
    /// There is none if the [`Ranker`] or the [`Unranker`] cannot take the items.
    pub fn new(from: &Notation, to: &Notation) -> Option<Self> {
        let reader = match from {
            Notation::Factoradic => FastReader::Factoradic,
            Notation::Decimal => FastReader::Decimal,
            Notation::Permutation(items) => FastReader::Order(Box::new(Ranker::new(items)?)),
        };
        let least_places = if let Notation::Permutation(items) = from { items.len() } else { 1 };
        let writer = match to {
            Notation::Factoradic => FastWriter::Factoradic { least_places },
            Notation::Decimal => FastWriter::Decimal,
            Notation::Permutation(items) => FastWriter::Order(Box::new(Unranker::new(items)?)),
        };
        Some(Self { reader, writer })
    }

    /// Each pair gets a loop of its own, so that no line has to choose.
    pub fn take(&self, lines: Batch) {
        match &self.writer {
            &FastWriter::Factoradic { least_places } => {
                self.read(lines, |value, out| numbers::put_places(value, least_places, out));
            }
            FastWriter::Decimal => self.read(lines, numbers::put_decimal),
            FastWriter::Order(writer) => self.read(lines, |value, out| writer.put(value, out)),
        }
    }

    fn read(&self, lines: Batch, put: impl Put) {
        match &self.reader {
            FastReader::Factoradic => numbers::read_places(lines, put),
            FastReader::Decimal => numbers::read_decimal(lines, put),
            FastReader::Order(reader) => reader.read(lines, put),
        }
    }
}
