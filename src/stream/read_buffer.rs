//! The buffer that input is read into.
//!
//! Its margins, and the 0 after each block, serve only shortcuts.

use std::ops::Range;

use super::without_byte_order_marks;
use crate::output::zeroed;

/// The most to read at once. Shortcuts need it a little under 64 KiB, so that a position in a block
/// fits in 16 bits.
pub const READ_SIZE: usize = 60 << 10;
/// Unused space before the text and after it, so that a shortcut can load many bytes at a time.
pub const MARGIN: usize = 64;
const BUFFER_SIZE: usize = MARGIN + READ_SIZE.next_power_of_two() + MARGIN;

pub struct ReadBuffer(Box<[u8; BUFFER_SIZE]>);

impl ReadBuffer {
    pub fn new() -> Self {
        Self(zeroed())
    }

    /// Where to read to.
    pub fn space(&mut self) -> &mut [u8] {
        &mut self.0[MARGIN..][..READ_SIZE]
    }

    /// The first `len` bytes of that space. A 0 follows them, for a shortcut to stop at.
    pub fn block(&mut self, len: usize) -> Block<'_> {
        self.0[MARGIN + len] = 0;
        Block { buffer: &self.0, unread: 0..len }
    }
}

/// The bytes of one read.
pub struct Block<'a> {
    pub buffer: &'a [u8; BUFFER_SIZE],
    /// What is left to filter. It counts from the end of the margin.
    pub unread: Range<usize>,
}

impl<'a> Block<'a> {
    pub fn rest(&self) -> &'a [u8] {
        &self.buffer[MARGIN..][self.unread.clone()]
    }

    pub fn skip(&mut self, len: usize) {
        debug_assert!(len <= self.unread.len());
        self.unread.start += len;
    }

    /// For the start of a line. It says whether there were any.
    pub fn skip_byte_order_marks(&mut self) -> bool {
        let len = self.rest().len() - without_byte_order_marks(self.rest()).len();
        self.skip(len);
        len > 0
    }
}
