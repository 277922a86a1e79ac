//! The shortcut for conversions. A value that fits in 64 bits goes from any reader to any writer.

mod fraction;
mod keys;
mod numbers;
mod rank;
mod unrank;

use numbers::Put;
use rank::OrderReader;
use unrank::OrderWriter;

use super::Notation;
use crate::fast::Batch;

pub struct Shortcut {
    reader: Reader,
    writer: Writer,
}

enum Reader {
    Factoradic,
    Decimal,
    Order(Box<OrderReader>),
}

enum Writer {
    Factoradic { least_places: usize },
    Decimal,
    Order(Box<OrderWriter>),
}

impl Shortcut {
    /// There is none for over twenty items, or for printing very long ones.
    pub fn new(from: &Notation, to: &Notation) -> Option<Self> {
        let reader = match from {
            Notation::Factoradic => Reader::Factoradic,
            Notation::Decimal => Reader::Decimal,
            Notation::Permutation(items) => Reader::Order(Box::new(OrderReader::new(items)?)),
        };
        let least_places = if let Notation::Permutation(items) = from { items.len() } else { 1 };
        let writer = match to {
            Notation::Factoradic => Writer::Factoradic { least_places },
            Notation::Decimal => Writer::Decimal,
            Notation::Permutation(items) => Writer::Order(Box::new(OrderWriter::new(items)?)),
        };
        Some(Self { reader, writer })
    }

    /// Each pair gets a loop of its own, so that no line has to choose.
    pub fn take(&self, lines: Batch) {
        match &self.writer {
            &Writer::Factoradic { least_places } => {
                self.read(lines, |value, out| numbers::put_places(value, least_places, out));
            }
            Writer::Decimal => self.read(lines, numbers::put_decimal),
            Writer::Order(writer) => self.read(lines, |value, out| writer.put(value, out)),
        }
    }

    fn read(&self, lines: Batch, put: impl Put) {
        match &self.reader {
            Reader::Factoradic => numbers::read_places(lines, put),
            Reader::Decimal => numbers::read_decimal(lines, put),
            Reader::Order(reader) => reader.read(lines, put),
        }
    }
}
