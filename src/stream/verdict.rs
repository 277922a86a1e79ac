//! What a filter answers to each call.

use std::io;

/// The outcome of one call to a filter.
pub type Verdict<Fault, Good = ()> = Result<Good, Reject<Fault>>;

/// Why a filter gave up on a record.
pub enum Reject<Fault> {
    /// The record is bad.
    Bad(At, Fault),
    /// The spool's file failed. That is a failure and no fault, so the run ends.
    Spool(io::Error),
}

/// The spool is a filter's only source of such errors, so a `?` on its methods is enough.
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
