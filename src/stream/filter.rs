//! What the driver asks of a filter.

use std::fmt::Display;
use std::io;

use super::{Batch, Piece, Spool};
use crate::output::{EmptyLine, Output};

/// One mode of one tool, for a [`Driver`](crate::Driver) to run.
///
/// Only this crate can implement it.
// For each line the driver calls `feed` any number of times, and then `end_line`. If either rejects
// the record, it takes the record's output back, calls `drop_record`, reports the fault and skips
// the rest of the line. No method may allocate. `factoradic/strip.rs` is a short example.
pub trait Filter {
    /// What can be wrong with a record. It displays as the message, without the location.
    #[doc(hidden)]
    type Fault: Display;

    /// Takes the next piece of the current line. A line may be cut anywhere, so what is unfinished
    /// must wait in the filter or, if it can be of any length, in the spool.
    #[doc(hidden)]
    fn feed(&mut self, piece: Piece, out: &mut Output, spool: &mut Spool) -> Verdict<Self::Fault>;

    /// Ends a line that was good so far. The driver then commits the output and empties the spool.
    #[doc(hidden)]
    fn end_line(&mut self, out: &mut Output, spool: &mut Spool) -> Verdict<Self::Fault>;

    /// Forgets the unfinished record, and says where the next one starts.
    #[doc(hidden)]
    fn drop_record(&mut self) -> Resume;

    /// Ends an input, after its last line. It must commit anything that it prints.
    #[doc(hidden)]
    fn end_input(&mut self, _out: &mut Output) -> Verdict<Self::Fault> {
        Ok(())
    }

    /// Which lines an empty line follows when the input's lines are kept.
    #[doc(hidden)]
    const EMPTY_LINE: EmptyLine = EmptyLine::AfterSilence;

    /// Optional, and only for speed: takes ordinary lines that have arrived whole, and prints what
    /// the methods above would. The driver calls it at the start of a line, so a filter whose
    /// records can span lines must take nothing while one is unfinished.
    #[doc(hidden)]
    fn shortcut(&mut self, _lines: Batch) {}
}

/// The outcome of one call to a filter.
pub type Verdict<Fault, Good = ()> = Result<Good, Reject<Fault>>;

/// Why a filter gave up on a record.
pub enum Reject<Fault> {
    /// The record is bad.
    Bad(At, Fault),
    /// The spool's file failed.
    Spool(io::Error),
}

impl<Fault> From<io::Error> for Reject<Fault> {
    fn from(error: io::Error) -> Self {
        Self::Spool(error)
    }
}

/// Where a fault is.
pub enum At {
    /// At this column of the current line.
    Column(u64),
    /// In the current line as a whole.
    Line,
    /// In the line of this number as a whole.
    EarlierLine(u64),
}

/// Where a filter can go on after a bad record.
#[derive(Clone, Copy, PartialEq)]
pub enum Resume {
    NextLine,
    /// After the first line that does not end in a `\`.
    AfterWrapping,
    NextInput,
}
