//! What the driver asks of a filter.
//!
//! For each line, the driver calls:
//!
//! 1. `feed`, with each piece of the line. A piece may be empty. What it leaves unfinished must
//!    wait in the filter or, if it can be of any length, in the spool.
//! 2. `end_line`, once. The driver then commits what has been printed, and empties the spool.
//!
//! If either rejects the record, the driver:
//!
//! 1. calls `drop_record`, after which the filter must be as if the record had never begun;
//! 2. rolls the output back, and reports the fault;
//! 3. skips input as `drop_record` asked, calling neither method for it.
//!
//! A line that a terminal has truncated gets those steps in place of `end_line`. A NUL byte gets
//! the first two, and then the rest of the input is skipped, whatever `drop_record` asked.
//!
//! After the last line the driver calls `end_input`, and `drop_record` to be ready for another
//! input. No method may allocate.

use std::fmt::Display;

use super::{Batch, Piece, Spool, Verdict};
use crate::output::{EmptyLine, Output};

/// One mode of one tool, for a [`Driver`](crate::Driver) to run.
///
/// Only this crate can implement it.
// Its items are hidden so that they are no promise to other crates.
pub trait Filter {
    /// What can be wrong with a record. It displays as the message, without the location.
    #[doc(hidden)]
    type Fault: Display;

    /// Takes the next piece of the current line.
    #[doc(hidden)]
    fn feed(&mut self, piece: Piece, out: &mut Output, spool: &mut Spool) -> Verdict<Self::Fault>;

    /// Ends a line that was good so far.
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

    /// Which input lines get an empty output line under `--lines`, the option that keeps the
    /// output in step with the input. By default it is those that printed nothing.
    #[doc(hidden)]
    const EMPTY_LINE: EmptyLine = EmptyLine::AfterSilence;

    /// Optional, and only for speed: takes ordinary lines that have arrived whole, and prints what
    /// the methods above would. The driver calls it at the start of a line, so a filter whose
    /// records can span lines must take nothing while one is unfinished.
    #[doc(hidden)]
    fn shortcut(&mut self, _lines: Batch) {}
}

/// Where a filter can go on after a bad record.
#[derive(Clone, Copy, PartialEq)]
pub enum Resume {
    NextLine,
    /// Its records can go on over several lines, so after any that the driver finds to be the rest
    /// of this one. `bad_record.rs` has the rule.
    AfterRecord,
    /// The rest of this input is skipped.
    NextInput,
}
