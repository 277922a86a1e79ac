//! Buffered output, in which a record waits until it is known to be good.

use std::io::{self, Write};

use super::put::{Put, WIDEST};
use super::room::{self, Room};

/// A record that has printed more than this is no longer held back.
const HOLD: usize = 32 << 10;
/// The buffer is written out once it holds more than this.
const FULL: usize = 64 << 10;
/// The buffer starts with the last byte written, so that there always is a last byte to look at.
const START: usize = 1;

pub struct Output<'w> {
    writer: &'w mut dyn Write,
    buffer: Box<[u8; FULL + room::SIZE]>,
    len: usize,
    /// How many bytes have left the buffer.
    written: u64,
    /// The [`position`](Self::position) at which the unfinished record starts.
    record: u64,
    /// The first failure. Nothing is written after it.
    error: Option<io::Error>,
}

impl<'w> Output<'w> {
    pub(super) fn new(writer: &'w mut dyn Write) -> Self {
        let mut buffer = super::zeroed();
        buffer[START - 1] = b'\n';
        Self { writer, buffer, len: START, written: 0, record: 0, error: None }
    }

    /// How many bytes have been printed, and not taken back.
    pub(super) fn position(&self) -> u64 {
        self.written + (self.len - START) as u64
    }

    /// Whether the last byte printed was something other than a newline.
    pub fn line_is_open(&self) -> bool {
        self.buffer[self.len - 1] != b'\n'
    }

    /// Declares all that has been printed good.
    pub fn commit(&mut self) {
        self.record = self.position();
    }

    /// Takes back the unfinished record or, if it is too long for that, ends it with a newline.
    pub(super) fn roll_back(&mut self) {
        match self.held() {
            Some(held) => self.len -= held,
            None => self.push(b'\n'),
        }
        self.commit();
    }

    /// Lends `print` a room for one finished record after another, until the buffer is full or it
    /// gives one up. It returns how much of each room it has used.
    #[inline(always)]
    pub(super) fn lend_rooms(&mut self, mut print: impl FnMut(Room) -> Option<usize>) {
        let mut len = self.len;
        while let ([.., last], free) = self.buffer.split_at_mut(len)
            && let Some(used) =
                free.first_chunk_mut().and_then(|free| print(Room::new(free, *last)))
        {
            len += used;
        }
        self.len = len;
        self.commit();
    }

    pub(super) fn has_failed(&self) -> bool {
        self.error.is_some()
    }

    /// Writes all that is not held back, and reports any failure since the last flush.
    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.drain();
        self.error.take().map_or_else(|| self.writer.flush(), Err)
    }

    /// The size of the unfinished record, while it is held back.
    fn held(&self) -> Option<usize> {
        let size = self.position() - self.record;
        (size <= HOLD as u64).then_some(size as usize)
    }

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

impl Put for Output<'_> {
    #[inline(always)]
    fn put<const N: usize>(&mut self, bytes: &[u8; N], keep: usize) {
        const { assert!(N <= WIDEST) };
        if self.len > FULL {
            self.drain();
        }
        let len = self.len;
        self.buffer[len..len + N].copy_from_slice(bytes);
        self.len = len + keep;
    }

    fn pop(&mut self) {
        self.len -= 1;
    }
}
