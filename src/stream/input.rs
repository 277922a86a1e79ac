//! Reading an input in blocks that do not split a character.

use std::io::{self, ErrorKind, Read};
use std::ops::Range;

use bstr::ByteSlice;

use crate::padded::{Buffer, MARGIN, Padded};

/// The most to read at once: whole pages, with positions that fit in 16 bits.
const CAPACITY: usize = 60 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// What is left of one read. Within four bytes, and before any blank or line end, a 0 follows as a
/// sentinel: no fast path can take the unfinished line at the end for a whole one.
pub struct Block<'a> {
    pub text: Padded<'a>,
    pub start: usize,
    end: usize,
}

impl<'a> Block<'a> {
    pub fn bytes(&self) -> &'a [u8] {
        self.text.slice(self.start, self.end)
    }

    pub fn range_with_sentinel(&self) -> Range<usize> {
        self.start..self.end + 4
    }
}

pub struct Input {
    buffer: Box<Buffer>,
    /// The first bytes of a character that the last read cut short. They open the next block, so
    /// that a byte-order mark or a stray character is always seen whole.
    carried: Range<usize>,
    at_start: bool,
    at_end: bool,
}

impl Input {
    pub fn new() -> Self {
        Self { buffer: super::zeroed(), carried: 0..0, at_start: true, at_end: false }
    }

    /// Gets ready for another reader.
    pub fn restart(&mut self) {
        (self.carried, self.at_start, self.at_end) = (0..0, true, false);
    }

    /// Reads once, and returns the next block, which may be empty, or `None` at the end.
    pub fn next_block(&mut self, reader: &mut dyn Read) -> io::Result<Option<Block<'_>>> {
        // A terminal reports its end only once, and would block if asked again.
        if self.at_end {
            return Ok(None);
        }
        let text = &mut self.buffer[MARGIN..];
        text.copy_within(self.carried.clone(), 0);
        let count = loop {
            match reader.read(&mut text[self.carried.len()..CAPACITY]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.at_end = count == 0;
        let filled = self.carried.len() + count;
        let end = filled - if self.at_end { 0 } else { cut_short(&text[..filled]) };
        self.carried = end..filled;
        text[filled] = 0;

        let has_mark = self.at_start && text[..end].starts_with(BYTE_ORDER_MARK);
        let start = if has_mark { BYTE_ORDER_MARK.len() } else { 0 };
        self.at_start &= end == 0;
        Ok(Some(Block { text: Padded(&self.buffer), start, end }))
    }
}

/// How many bytes at the end of `text` begin a UTF-8 character without finishing it.
fn cut_short(text: &[u8]) -> usize {
    let last = ByteSlice::utf8_chunks(&text[text.len().saturating_sub(3)..]).last();
    last.filter(|chunk| chunk.incomplete()).map_or(0, |chunk| chunk.invalid().len())
}
