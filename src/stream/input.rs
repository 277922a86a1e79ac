//! Reading an input in blocks that do not split a character.

use std::io::{self, Read};

use bstr::ByteSlice;

use super::read_buffer::{Block, ReadBuffer};
use super::uninterrupted;

pub struct Input<'a> {
    reader: &'a mut dyn Read,
    buffer: &'a mut ReadBuffer,
    /// The first bytes of a character that the last read cut short. They open the next block, so
    /// that a byte-order mark or a stray character is always seen whole.
    carried: [u8; 3],
    carried_len: usize,
    at_end: bool,
}

impl<'a> Input<'a> {
    pub fn new(reader: &'a mut dyn Read, buffer: &'a mut ReadBuffer) -> Self {
        Self { reader, buffer, carried: [0; 3], carried_len: 0, at_end: false }
    }

    pub fn is_at_end(&self) -> bool {
        self.at_end
    }

    /// Reads once, and returns the next block, which may be empty, or `None` at the end.
    ///
    /// An input that was left non-blocking fails here when it runs dry. That is not its end.
    pub fn next_block(&mut self) -> io::Result<Option<Block<'_>>> {
        // A terminal reports its end only once, and would block if asked again.
        if self.at_end {
            return Ok(None);
        }
        let text = self.buffer.space();
        text[..self.carried.len()].copy_from_slice(&self.carried);
        let count = uninterrupted(|| self.reader.read(&mut text[self.carried_len..]))?;
        self.at_end = count == 0;
        let filled = self.carried_len + count;
        // At the end there is nothing more to wait for, so even half a character is handed on.
        self.carried_len = if self.at_end { 0 } else { cut_short(&text[..filled]) };
        let end = filled - self.carried_len;
        self.carried[..self.carried_len].copy_from_slice(&text[end..filled]);
        Ok(Some(self.buffer.block(end)))
    }
}

/// How many bytes at the end of `text` begin a UTF-8 character without finishing it.
fn cut_short(text: &[u8]) -> usize {
    let last = ByteSlice::utf8_chunks(&text[text.len().saturating_sub(3)..]).last();
    last.filter(|chunk| chunk.incomplete()).map_or(0, |chunk| chunk.invalid().len())
}
