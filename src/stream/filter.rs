//! What the driver asks of a filter.

use std::fmt::Display;
use std::io;
use std::ops::RangeInclusive;

use super::{Fields, Output, Piece, Room, Spool};

/// One mode of one tool, for a [`Driver`](crate::Driver) to run.
///
/// Only this crate can implement it.
pub trait Filter {
    /// What can be wrong with a record.
    #[doc(hidden)]
    type Fault: Display;

    /// Which lines an empty line follows when the input's lines are kept.
    #[doc(hidden)]
    const EMPTY_LINE: EmptyLine = EmptyLine::AfterSilence;

    /// The bytes that the fast path's fields are made of, which exclude line ends and NUL.
    #[doc(hidden)]
    const ALPHABET: RangeInclusive<u8> = b'0'..=b'9';

    /// Whether the fast path uses [`Fields::numbers`], which pays when fields are long numbers.
    #[doc(hidden)]
    const READS_NUMBERS_AHEAD: bool = false;

    /// The fast path: does for one ordinary line that has arrived whole what `feed` and `end_line`
    /// would. On `None` its output is taken back and they get the line, so it never reports.
    #[doc(hidden)]
    fn whole_line(&self, fields: &mut Fields, out: &mut Room) -> Option<()>;

    /// Takes the next piece of the current line.
    #[doc(hidden)]
    fn feed(&mut self, piece: Piece, out: &mut Output, spool: &mut Spool) -> Verdict<Self::Fault>;

    /// Ends a line that was good so far. If this succeeds, the driver commits the output.
    #[doc(hidden)]
    fn end_line(&mut self, out: &mut Output, spool: &mut Spool) -> Verdict<Self::Fault>;

    /// Forgets the unfinished record. The driver sees to the output and the spool.
    #[doc(hidden)]
    fn drop_record(&mut self) -> Resume;

    /// Ends an input, and commits anything that it prints.
    #[doc(hidden)]
    fn end_input(&mut self, _out: &mut Output) -> Verdict<Self::Fault> {
        Ok(())
    }
}

/// The outcome of one call to a filter.
pub type Verdict<Fault> = Result<(), Reject<Fault>>;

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
    NextInput,
}

/// Which input lines are followed by an empty output line.
#[derive(Clone, Copy)]
pub enum EmptyLine {
    Never,
    /// Those that printed nothing.
    AfterSilence,
    Always,
}

impl EmptyLine {
    pub fn follows(self, printed: bool) -> bool {
        match self {
            Self::Never => false,
            Self::AfterSilence => !printed,
            Self::Always => true,
        }
    }
}
