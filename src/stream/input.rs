//! Reading an input in blocks that do not split a character.

use std::io::{self, ErrorKind, Read};
use std::ops::Range;

use bstr::ByteSlice;

const CAPACITY: usize = 60 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub struct Input {
    buffer: Box<[u8; CAPACITY]>,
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
    pub fn next_block(&mut self, reader: &mut dyn Read) -> io::Result<Option<&[u8]>> {
        // A terminal reports its end only once, and would block if asked again.
        if self.at_end {
            return Ok(None);
        }
        self.buffer.copy_within(self.carried.clone(), 0);
        let count = loop {
            match reader.read(&mut self.buffer[self.carried.len()..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.at_end = count == 0;
        let filled = &self.buffer[..self.carried.len() + count];
        let whole = filled.len() - if self.at_end { 0 } else { cut_short(filled) };
        self.carried = whole..filled.len();

        let mut block = &filled[..whole];
        if self.at_start && !block.is_empty() {
            self.at_start = false;
            block = block.strip_prefix(BYTE_ORDER_MARK).unwrap_or(block);
        }
        Ok(Some(block))
    }
}

/// How many bytes at the end of `text` begin a UTF-8 character without finishing it.
fn cut_short(text: &[u8]) -> usize {
    let last = ByteSlice::utf8_chunks(&text[text.len().saturating_sub(3)..]).last();
    last.filter(|chunk| chunk.incomplete()).map_or(0, |chunk| chunk.invalid().len())
}
