//! The driver's work on one input: cutting it into lines, and going on after the bad ones.
//!
//! `filter_lines` reads blocks, and `filter_block` cuts each at its line ends. `feed` and
//! `end_line` call the filter's methods of those names, and `settle` acts on each verdict. After a
//! fault they are still called, to count lines and columns, but while `skipping` is set the filter
//! is not.

use std::fmt::Display;
use std::mem;

use super::input::Input;
use super::read_buffer::Block;
use super::shortcut::ShortcutCaller;
use super::{
    At, Diagnostic, Error, Filter, Piece, Reject, Resume, Spool, Verdict, is_blank, uninterrupted,
    without_byte_order_marks,
};
use crate::output::{EmptyLine, Output};

const NOT_TEXT: &str =
    "expected text, found a NUL byte; the input may be binary or UTF-16, which iconv converts";

pub struct InputRun<'a, 'w, F> {
    pub filter: &'a mut F,
    pub out: &'a mut Output<'w>,
    pub spool: &'a mut Spool,
    pub report: &'a mut dyn FnMut(Diagnostic),
    pub empty_line: EmptyLine,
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
    /// The last of them that is not a blank, which tells whether a bad record may go on.
    last_byte: Option<u8>,
    /// The output's position when this line began, which tells whether the line has printed.
    printed_before: u64,
    /// Set from a fault until the input has come to where the filter can go on.
    skipping: Option<Resume>,
    /// Whether the line before left a bad list open. This one's first byte says if it is skipped.
    after_open_list: bool,
    /// Whether the last byte was a CR, so that an LF now would be part of the same line end.
    after_cr: bool,
    /// Whether the rest of the input is not to be read.
    stopped: bool,
}

impl<F: Filter> InputRun<'_, '_, F> {
    pub fn run(mut self, input: Input) -> Result<(), Error> {
        let result = self.filter_input(input);
        // A failure may leave anything unfinished, and the next input must not meet it.
        self.filter.drop_record();
        self.out.start_afresh();
        result.and(self.clear_spool())
    }

    fn filter_input(&mut self, input: Input) -> Result<(), Error> {
        match self.filter_lines(input) {
            Ok(()) => self.end_input(),
            Err(error @ Error::Write(_)) => Err(error),
            // Only the record in hand is lost. Those before it are still answered.
            Err(error) => {
                self.drop_record();
                self.end_input()?;
                Err(error)
            }
        }
    }

    fn filter_lines(&mut self, mut input: Input) -> Result<(), Error> {
        while !self.progress.stopped
            && let Some(block) = input.next_block().map_err(Error::Read)?
        {
            self.shortcuts.start_block();
            self.filter_block(block)?;
            // The next read may wait for as long as it likes.
            flush(self.out)?;
        }
        // The last line need have no line end.
        if self.progress.line_len > 0 { self.end_line() } else { Ok(()) }
    }

    fn filter_block(&mut self, mut block: Block) -> Result<(), Error> {
        while !self.progress.stopped
            && !self.out.has_failed()
            && let Some(&first) = block.rest().first()
        {
            if mem::take(&mut self.progress.after_cr) && first == b'\n' {
                block.skip(1);
            }
            if let Progress { line_len: 0, skipping: None, after_open_list: false, .. } =
                self.progress
            {
                self.try_shortcut(&mut block);
            }
            let rest = block.rest();
            let Some(end) = memchr::memchr3(b'\n', b'\r', 0, rest) else {
                return self.feed(rest);
            };
            self.feed(&rest[..end])?;
            if rest[end] == 0 {
                self.reject(At::Column(self.progress.line_len + 1), &NOT_TEXT)?;
                self.progress.skipping = Some(Resume::NextInput);
            }
            self.end_line()?;
            self.progress.after_cr = rest[end] == b'\r';
            block.skip(end + 1);
        }
        Ok(())
    }

    /// Resets all but the count of lines.
    fn start_line(&mut self, lines_passed: u64) {
        let lines_ended = self.progress.lines_ended + lines_passed;
        self.progress =
            Progress { lines_ended, printed_before: self.out.position(), ..Progress::default() };
    }

    fn feed(&mut self, mut bytes: &[u8]) -> Result<(), Error> {
        if self.progress.line_len == 0 {
            bytes = without_byte_order_marks(bytes);
            if self.progress.after_open_list
                && bytes.first().is_some_and(|&first| is_blank(first) || first == b']')
            {
                self.progress.skipping = Some(Resume::AfterList);
            }
        }
        let piece = Piece {
            bytes,
            line: self.progress.lines_ended + 1,
            column: self.progress.line_len + 1,
        };
        self.progress.line_len += bytes.len() as u64;
        self.progress.last_byte =
            bytes.iter().copied().rfind(|&byte| !is_blank(byte)).or(self.progress.last_byte);
        if self.progress.skipping.is_some() {
            return Ok(());
        }
        let verdict = self.filter.feed(piece, self.out, self.spool);
        self.settle(verdict)
    }

    fn end_line(&mut self) -> Result<(), Error> {
        if self.progress.skipping.is_none() {
            let verdict = self.filter.end_line(self.out, self.spool);
            self.settle(verdict)?;
        }
        if self.empty_line.follows(self.out.position() > self.progress.printed_before) {
            self.out.put(b"\n");
        }
        self.out.commit();
        let Progress { skipping, last_byte, .. } = self.progress;
        self.start_line(1);
        match (skipping, last_byte) {
            (Some(Resume::NextInput), _) => self.progress.stopped = true,
            (Some(Resume::AfterWrapping | Resume::AfterList), Some(b'\\')) => {
                self.progress.skipping = skipping;
            }
            (Some(Resume::AfterList), _) => self.progress.after_open_list = last_byte != Some(b']'),
            _ => {}
        }
        self.clear_spool()
    }

    fn end_input(&mut self) -> Result<(), Error> {
        let verdict = self.filter.end_input(self.out);
        self.settle(verdict)?;
        flush(self.out)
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
        let (line, column) = match at {
            At::Column(column) => (self.progress.lines_ended + 1, Some(column)),
            At::Line => (self.progress.lines_ended + 1, None),
            At::EarlierLine(line) => (line, None),
        };
        self.drop_record();
        // Earlier results come before the message, as `2>&1` should show them.
        flush(self.out)?;
        (self.report)(Diagnostic { line, column, message });
        Ok(())
    }

    fn drop_record(&mut self) {
        self.progress.skipping = Some(self.filter.drop_record());
        self.out.roll_back();
    }

    fn clear_spool(&mut self) -> Result<(), Error> {
        self.spool.clear().map_err(|reason| self.spool.failure(reason))
    }

    fn try_shortcut(&mut self, block: &mut Block) {
        let Some(total) = self.lines_by_shortcut else { return };
        let taken = self.shortcuts.take_lines(self.filter, block, self.out, self.empty_line);
        *total += taken;
        self.start_line(taken);
    }
}

fn flush(out: &mut Output) -> Result<(), Error> {
    uninterrupted(|| out.flush()).map_err(Error::Write)
}
