//! Buffered output, in which a record is held back until it is known to be good.
//!
//! Here one record has been committed, and the next has printed `21` so far:
//!
//! ```text
//!                     last written   committed   held back
//! at first                 \n         3 1 \n        2 1
//! after `flush`            \n                       2 1       "31\n" has been written
//! after `roll_back`        \n                                 and "21" never will be
//! ```
//!
//! The buffer has a fixed size, and a record does not. So one that has printed over [`MOST_HELD`]
//! bytes is no longer held back. If it then proves bad, all that can be done is to end its line.

use std::io::{self, Write};

use super::{ShortText, zeroed};

const MOST_HELD: usize = 32 << 10;
/// The buffer is written out once it has more than this. That leaves 16 KiB to spare below a pipe's
/// 64 KiB. A larger write waits for the reader, and the two commands take turns instead of running
/// together. One still happens if a shortcut, which adds whole lines, prints a line of over 16 KiB.
pub const FULL: usize = 48 << 10;
/// Enough for that and a shortcut's longest line. Memory that is never touched costs nothing.
const CAPACITY: usize = 128 << 10;
/// The buffer starts with the last byte written, so that there always is a last byte to look at.
const START: usize = 1;

/// Printing cannot fail: the driver hears of an error when it flushes.
pub struct Output<'w> {
    writer: &'w mut dyn Write,
    buffer: Box<[u8; CAPACITY]>,
    len: usize,
    /// How many bytes have left the buffer.
    written: u64,
    /// The [`position`](Self::position) at which the unfinished record starts.
    record: u64,
    /// A failure that `flush` has yet to report. Until then, what is printed is thrown away.
    error: Option<io::Error>,
}

impl<'w> Output<'w> {
    pub fn new(writer: &'w mut dyn Write) -> Self {
        let mut buffer = zeroed();
        buffer[START - 1] = b'\n';
        Self { writer, buffer, len: START, written: 0, record: 0, error: None }
    }

    pub fn put<const N: usize>(&mut self, bytes: &[u8; N]) {
        self.put_first(bytes, N);
    }

    pub fn put_text<const N: usize>(&mut self, text: &ShortText<N>) {
        self.put_first(&text.0, text.len());
    }

    /// Prints the first `count` of a few `bytes`. Storing them all beats a copy of varying size.
    #[inline(always)]
    pub fn put_first(&mut self, bytes: &[u8], count: usize) {
        debug_assert!(count <= bytes.len() && bytes.len() <= CAPACITY - FULL);
        if self.len > FULL {
            self.drain();
        }
        let len = self.len;
        self.buffer[len..len + bytes.len()].copy_from_slice(bytes);
        self.len = len + count;
    }

    /// Whether the last byte printed was something other than a newline.
    pub fn line_is_open(&self) -> bool {
        self.buffer[self.len - 1] != b'\n'
    }

    /// How many bytes have been printed, and not taken back.
    pub fn position(&self) -> u64 {
        self.written + (self.len - START) as u64
    }

    /// Declares all that has been printed good.
    pub fn commit(&mut self) {
        self.record = self.position();
    }

    /// Takes back the unfinished record or, if it is too long for that, ends it with a newline.
    pub fn roll_back(&mut self) {
        match self.held() {
            Some(held) => self.len -= held,
            None => self.put(b"\n"),
        }
        self.commit();
    }

    /// Forgets all that has not been written, as if nothing had ever been printed.
    pub fn start_afresh(&mut self) {
        self.buffer[START - 1] = b'\n';
        self.len = START;
        self.written = 0;
        self.record = 0;
        self.error = None;
    }

    /// For shortcuts: lets `append` add finished records to the buffer itself, and return its new
    /// length. Until the buffer is full, it has at least `FREE` bytes to add to.
    pub fn lend<const FREE: usize>(&mut self, append: impl FnOnce(&mut [u8], usize) -> usize) {
        const { assert!(FULL + FREE <= CAPACITY) };
        debug_assert!(self.position() == self.record, "a record is unfinished");
        self.len = append(&mut self.buffer[..FULL + FREE], self.len);
        self.commit();
    }

    pub fn has_failed(&self) -> bool {
        self.error.is_some()
    }

    /// Writes all that is not held back, and reports any failure since the last flush.
    pub fn flush(&mut self) -> io::Result<()> {
        self.drain();
        self.error.take().map_or_else(|| self.writer.flush(), Err)
    }

    /// The size of the unfinished record, while it is held back.
    fn held(&self) -> Option<usize> {
        let size = self.position() - self.record;
        (size <= MOST_HELD as u64).then_some(size as usize)
    }

    /// Writes all that is not held back, and moves the rest to the front.
    #[cold]
    fn drain(&mut self) {
        let end = self.len - self.held().unwrap_or(0);
        if !self.has_failed() {
            self.error = self.writer.write_all(&self.buffer[START..end]).err();
        }
        let count = end - START;
        self.buffer.copy_within(count..self.len, 0);
        self.len -= count;
        self.written += count as u64;
    }
}

/// Which input lines are followed by an empty output line. Without `--lines`, none is.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_is_held_back_and_then_taken_back() {
        let mut written = Vec::new();
        let mut out = Output::new(&mut written);
        out.put(b"31\n");
        out.commit();
        out.put(b"21");
        assert_eq!(&out.buffer[..out.len], b"\n31\n21");
        out.flush().unwrap();
        assert_eq!(&out.buffer[..out.len], b"\n21");
        out.roll_back();
        assert_eq!(&out.buffer[..out.len], b"\n");
        out.flush().unwrap();
        assert_eq!(written, b"31\n");
    }
}
