//! The driver's work on one input: cutting it into lines, and going on after the bad ones.
//!
//! `filter_lines` reads blocks, and `filter_block` cuts each at its line ends. `feed` and
//! `end_line` call the filter's methods of those names, and `settle` acts on each verdict. After a
//! fault they are still called, to count lines and columns, but while there is a `bad_record`
//! the filter is not.

use std::fmt::Display;
use std::mem;

use super::bad_record::{BadRecord, Clues};
use super::input::Input;
use super::read_buffer::Block;
use super::shortcut::ShortcutCaller;
use super::{At, Diagnostic, Error, Filter, Piece, Reject, Resume, Spool, Verdict, uninterrupted};
use crate::output::{EmptyLine, Output};

const NOT_TEXT: &str = "expected text, found a NUL byte; the rest is not read; \
    the input may be binary or UTF-16, which iconv converts";

/// At a terminal, Linux keeps 4,095 bytes of a line, and drops the rest with no sign. What is left
/// may then be edited, or follow bytes that were read earlier, so no exact length gives it away.
const LONGEST_AT_TERMINAL: u64 = 4000;
const TRUNCATED: &str = "expected at most 4000 bytes, found more; \
    a terminal cuts long lines, so save this one in a file with an editor";
const DRAINING: &str = "skipping the rest of this input; press Ctrl-D to end it";

pub struct InputRun<'a, 'w, F> {
    pub filter: &'a mut F,
    pub out: &'a mut Output<'w>,
    pub spool: &'a mut Spool,
    pub report: &'a mut dyn FnMut(Diagnostic),
    pub empty_line: EmptyLine,
    pub is_terminal: bool,
    pub shortcuts: &'a mut ShortcutCaller,
    pub lines_by_shortcut: &'a mut Option<u64>,
    pub progress: Progress,
}

/// How far a run has come.
#[derive(Default)]
pub struct Progress {
    lines_ended: u64,
    /// How many bytes of this line have come.
    line_len: u64,
    /// From this line's pieces in earlier blocks, since it may yet prove bad.
    clues: Clues,
    /// The output's position when this line began, which tells whether the line has printed.
    printed_before: u64,
    /// Set from a fault until a line starts that is no part of that record.
    bad_record: Option<BadRecord>,
    /// Whether the last byte was a CR, so that an LF now would be part of the same line end.
    after_cr: bool,
    /// Whether the rest of the input is skipped.
    stopped: bool,
}

impl<F: Filter> InputRun<'_, '_, F> {
    pub fn run(mut self, input: Input) -> Result<(), Error> {
        let result = self.filter_input(input);
        // A failure may leave anything unfinished, and the next input must not meet it.
        self.filter.drop_record();
        self.out.start_afresh();
        self.spool.clear();
        result
    }

    fn filter_input(&mut self, mut input: Input) -> Result<(), Error> {
        match self.filter_lines(&mut input) {
            Ok(()) => {
                self.end_input()?;
                self.drain_terminal(input)
            }
            Err(error @ Error::Write(_)) => Err(error),
            // Only the record in hand is lost. Those before it are still answered.
            Err(error) => {
                self.drop_record();
                self.end_input()?;
                Err(error)
            }
        }
    }

    fn filter_lines(&mut self, input: &mut Input) -> Result<(), Error> {
        while !self.progress.stopped
            && let Some(block) = input.next_block().map_err(Error::Read)?
        {
            self.shortcuts.start_block();
            self.filter_block(block)?;
            // The next read may wait for as long as it likes.
            flush(self.out)?;
        }
        // The last line need have no line end.
        if self.progress.line_len > 0 { self.end_line(&[]) } else { Ok(()) }
    }

    fn filter_block(&mut self, mut block: Block) -> Result<(), Error> {
        while !self.progress.stopped
            && !self.out.has_failed()
            && let Some(&first) = block.rest().first()
        {
            if mem::take(&mut self.progress.after_cr) && first == b'\n' {
                block.skip(1);
            }
            if self.progress.line_len == 0 {
                self.start_line(&mut block);
            }
            let rest = block.rest();
            let Some(end) = memchr::memchr3(b'\n', b'\r', 0, rest) else {
                self.progress.clues = self.progress.clues.after(rest);
                return self.feed(rest);
            };
            let last_piece = &rest[..end];
            self.feed(last_piece)?;
            if rest[end] == 0 {
                self.reject(At::Column(self.progress.line_len + 1), &NOT_TEXT)?;
                self.progress.bad_record = Some(BadRecord::new(self.line(), Resume::NextInput));
            }
            self.end_line(last_piece)?;
            self.progress.after_cr = rest[end] == b'\r';
            block.skip(end + 1);
        }
        Ok(())
    }

    /// If `block` ends before the line's first byte, this is done again with the next block.
    fn start_line(&mut self, block: &mut Block) {
        block.skip_byte_order_marks();
        if let Some(&first_byte) = block.rest().first() {
            self.progress.bad_record.take_if(|record| !record.takes_line(first_byte));
        }
        // A shortcut would answer a truncated line.
        if self.progress.bad_record.is_none() && !self.is_terminal {
            self.try_shortcut(block);
        }
    }

    fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let piece = Piece { bytes, line: self.line(), column: self.progress.line_len + 1 };
        self.progress.line_len += bytes.len() as u64;
        if self.progress.bad_record.is_some() {
            return Ok(());
        }
        let verdict = self.filter.feed(piece, self.out, self.spool);
        self.settle(verdict)
    }

    /// `last_piece` has been fed. It is searched for clues only if the line is bad.
    fn end_line(&mut self, last_piece: &[u8]) -> Result<(), Error> {
        let may_be_truncated = self.is_terminal && self.progress.line_len > LONGEST_AT_TERMINAL;
        if self.progress.bad_record.is_none() && may_be_truncated {
            self.reject(At::Line, &TRUNCATED)?;
        }
        if self.progress.bad_record.is_none() {
            let verdict = self.filter.end_line(self.out, self.spool);
            self.settle(verdict)?;
        }
        let line = self.line();
        if let Some(record) = &mut self.progress.bad_record {
            self.progress.stopped = record.ends_input();
            if let Some(skipped) = record.end_line(line, self.progress.clues.after(last_piece)) {
                self.say(At::Line, &skipped)?;
            }
        }
        if self.empty_line.follows(self.out.position() > self.progress.printed_before) {
            self.out.put(b"\n");
        }
        self.out.commit();
        self.pass_lines(1);
        self.spool.clear();
        Ok(())
    }

    /// The number of the current line.
    fn line(&self) -> u64 {
        self.progress.lines_ended + 1
    }

    fn pass_lines(&mut self, count: u64) {
        self.progress.lines_ended += count;
        self.progress.line_len = 0;
        self.progress.clues = Clues::default();
        self.progress.printed_before = self.out.position();
    }

    fn end_input(&mut self) -> Result<(), Error> {
        let verdict = self.filter.end_input(self.out);
        self.settle(verdict)?;
        flush(self.out)
    }

    /// A run stops at a NUL, or at the end of a bad line that costs the rest of the input. It reads
    /// a file or a pipe no further, as that may have no end. But it reads a terminal to its end and
    /// drops what comes, or the shell would run the rest of a paste.
    fn drain_terminal(&mut self, mut input: Input) -> Result<(), Error> {
        if self.is_terminal && !input.is_at_end() {
            self.say(At::Line, &DRAINING)?;
            while input.next_block().map_err(Error::Read)?.is_some() {}
        }
        Ok(())
    }

    #[inline]
    fn settle(&mut self, verdict: Verdict<F::Fault>) -> Result<(), Error> {
        match verdict {
            Ok(()) => Ok(()),
            Err(Reject::Bad(at, fault)) => self.reject(at, &fault),
            Err(Reject::Spool(reason)) => Err(self.spool.failure(reason)),
        }
    }

    #[cold]
    fn reject(&mut self, at: At, message: &dyn Display) -> Result<(), Error> {
        self.drop_record();
        self.say(at, message)
    }

    #[cold]
    fn say(&mut self, at: At, message: &dyn Display) -> Result<(), Error> {
        let (line, column) = match at {
            At::Column(column) => (self.line(), Some(column)),
            At::Line => (self.line(), None),
            At::EarlierLine(line) => (line, None),
        };
        // Earlier results come before the message, as `2>&1` should show them.
        flush(self.out)?;
        (self.report)(Diagnostic { line, column, message });
        Ok(())
    }

    fn drop_record(&mut self) {
        let resume = self.filter.drop_record();
        self.progress.bad_record = Some(BadRecord::new(self.line(), resume));
        self.out.roll_back();
    }

    fn try_shortcut(&mut self, block: &mut Block) {
        let Some(total) = self.lines_by_shortcut else { return };
        let taken = self.shortcuts.take_lines(self.filter, block, self.out, self.empty_line);
        *total += taken;
        self.pass_lines(taken);
    }
}

fn flush(out: &mut Output) -> Result<(), Error> {
    uninterrupted(|| out.flush()).map_err(Error::Write)
}
