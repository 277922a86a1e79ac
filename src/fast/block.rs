//! The bytes of one read, kept as shortcuts need them.

use super::padded::{MARGIN, PADDED_SIZE};
use super::{POSITIONS, Padded, SeparatorList};
use crate::output::zeroed;

/// The most to read at once: whole pages.
const CAPACITY: usize = 60 << 10;
// Separators are sought in whole chunks, so the last may lie a margin past the text.
const _: () = assert!(CAPACITY + MARGIN < POSITIONS);

pub struct BlockBuffer {
    text: Box<[u8; PADDED_SIZE]>,
    separators: Box<SeparatorList>,
}

impl BlockBuffer {
    pub fn new() -> Self {
        Self { text: zeroed(), separators: zeroed() }
    }

    /// Where to read to.
    pub fn space(&mut self) -> &mut [u8] {
        &mut self.text[MARGIN..][..CAPACITY]
    }

    /// The first `len` bytes of that space.
    pub fn block(&mut self, len: usize) -> Block<'_> {
        self.text[MARGIN + len] = 0;
        let Self { text, separators } = self;
        Block { text: Padded(text), start: 0, end: len, separators, separators_passed: None }
    }
}

/// What is left of one read. A 0 follows it. That ends a field but not a line, so no shortcut can
/// take the unfinished line at the end for a whole one.
pub struct Block<'a> {
    pub(super) text: Padded<'a>,
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) separators: &'a mut SeparatorList,
    /// How many of the separators are behind us, once they have been listed.
    pub(super) separators_passed: Option<usize>,
}

impl<'a> Block<'a> {
    pub fn rest(&self) -> &'a [u8] {
        self.text.slice(self.start, self.end)
    }

    pub fn skip(&mut self, len: usize) {
        self.start += len;
    }
}
