//! Cutting one input into lines for a filter, and going on after the bad ones.

use std::fmt::Display;
use std::io::{self, Read};
use std::mem;

use super::input::{Block, Input};
use super::stops::Separators;
use super::{
    At, Diagnostic, EmptyLine, Error, Filter, Output, Piece, Put, Reject, Resume, Spool, Verdict,
};

const NOT_TEXT: &str =
    "expected text, found a NUL byte; the input may be binary or UTF-16, which iconv converts";

pub struct InputRun<'a, 'w, F> {
    filter: &'a mut F,
    stops: &'a mut Separators,
    out: &'a mut Output<'w>,
    spool: &'a mut Spool,
    report: &'a mut dyn FnMut(Diagnostic),
    empty_line: EmptyLine,
    line: u64,
    /// The column of the next byte.
    column: u64,
    /// Where the output stood when this line began.
    line_start: u64,
    /// Set from a fault to the end of its line.
    skipping: Option<Resume>,
    /// Whether the last byte was a CR, so that an LF now would be part of the same line end.
    after_cr: bool,
    /// Whether the rest of the input is not to be read.
    stopped: bool,
}

impl<'a, 'w, F: Filter> InputRun<'a, 'w, F> {
    pub fn new(
        filter: &'a mut F,
        stops: &'a mut Separators,
        out: &'a mut Output<'w>,
        spool: &'a mut Spool,
        report: &'a mut dyn FnMut(Diagnostic),
        empty_line: EmptyLine,
    ) -> Self {
        Self {
            line_start: out.position(),
            filter,
            stops,
            out,
            spool,
            report,
            empty_line,
            line: 1,
            column: 1,
            skipping: None,
            after_cr: false,
            stopped: false,
        }
    }

    /// Filters one input and, however that ends, leaves all ready for the next.
    pub fn run(mut self, input: &mut Input, reader: &mut dyn Read) -> Result<(), Error> {
        let result = self.read_all(input, reader);
        let dropped = if result.is_ok() { Ok(()) } else { self.drop_record() };
        match result {
            Ok(()) | Err(Error::Read(_)) => {
                let step = self.filter.end_input(self.out);
                self.settle(step)?;
                self.flush().and(dropped).and(result)
            }
            Err(Error::TempFile(..)) => self.flush().and(result),
            Err(Error::Write(_)) => result,
        }
    }

    fn read_all(&mut self, input: &mut Input, reader: &mut dyn Read) -> Result<(), Error> {
        input.restart();
        while !self.stopped
            && let Some(block) = input.next_block(reader).map_err(Error::Read)?
        {
            self.filter_block(block)?;
            // The next read may wait for as long as it likes.
            self.flush()?;
        }
        if self.column > 1 { self.end_line() } else { Ok(()) }
    }

    fn filter_block(&mut self, mut block: Block) -> Result<(), Error> {
        self.stops.forget();
        while !self.stopped
            && let Some(&first) = block.bytes().first()
        {
            if mem::take(&mut self.after_cr) && first == b'\n' {
                block.start += 1;
            }
            if self.column == 1 {
                self.take_whole_lines(&mut block);
            }
            let rest = block.bytes();
            let Some(end) = memchr::memchr3(b'\n', b'\r', 0, rest) else {
                return self.feed(rest);
            };
            self.feed(&rest[..end])?;
            if rest[end] == 0 {
                self.reject(At::Column(self.column), &NOT_TEXT)?;
                self.skipping = Some(Resume::NextInput);
            }
            self.end_line()?;
            self.after_cr = rest[end] == b'\r';
            block.start += end + 1;
        }
        Ok(())
    }

    /// Takes lines from the start of `block` for as long as the filter's fast path will.
    #[inline(never)]
    fn take_whole_lines(&mut self, block: &mut Block) {
        let mut fields = self.stops.fields::<F>(block);
        let (filter, empty_line) = (&*self.filter, self.empty_line);
        let mut lines_taken = 0;
        self.out.lend_rooms(|mut room| {
            filter.whole_line(&mut fields, &mut room)?;
            fields.end_line()?;
            room.put(b"\n", empty_line.follows(room.used() != Some(0)).into());
            let used = room.used()?;
            (block.start, lines_taken) = (fields.start, fields.lines_ended);
            Some(used)
        });
        self.line += lines_taken;
        self.line_start = self.out.position();
    }

    fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let piece = Piece { bytes, line: self.line, column: self.column };
        self.column += bytes.len() as u64;
        if self.skipping.is_some() {
            return Ok(());
        }
        let step = self.filter.feed(piece, self.out, self.spool);
        self.settle(step)
    }

    fn end_line(&mut self) -> Result<(), Error> {
        if self.skipping.is_none() {
            let step = self.filter.end_line(self.out, self.spool);
            self.settle(step)?;
        }
        if self.empty_line.follows(self.out.position() > self.line_start) {
            self.out.push(b'\n');
        }
        self.out.commit();
        self.stopped = self.skipping.take() == Some(Resume::NextInput);
        (self.line, self.column, self.line_start) = (self.line + 1, 1, self.out.position());
        Ok(())
    }

    #[inline]
    fn settle(&mut self, step: Verdict<F::Fault>) -> Result<(), Error> {
        match step {
            Ok(()) => Ok(()),
            Err(Reject::Bad(at, fault)) => self.reject(at, &fault),
            Err(Reject::Spool(reason)) => Err(self.spool_failed(reason)),
        }
    }

    #[cold]
    fn reject(&mut self, at: At, message: &dyn Display) -> Result<(), Error> {
        let (line, column) = match at {
            At::Column(column) => (self.line, Some(column)),
            At::Line => (self.line, None),
            At::EarlierLine(line) => (line, None),
        };
        self.drop_record()?;
        self.flush()?;
        (self.report)(Diagnostic { line, column, message });
        Ok(())
    }

    fn drop_record(&mut self) -> Result<(), Error> {
        self.skipping = Some(self.filter.drop_record());
        self.out.roll_back();
        self.spool.clear().map_err(|reason| self.spool_failed(reason))
    }

    fn flush(&mut self) -> Result<(), Error> {
        self.out.flush().map_err(Error::Write)
    }

    fn spool_failed(&self, reason: io::Error) -> Error {
        Error::TempFile(self.spool.disk.folder().into(), reason)
    }
}
