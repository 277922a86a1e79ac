//! A piece of a line, and a character in it that does not belong.

use std::fmt::{self, Display};

use super::{At, Quoted, Reject, Verdict};

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Some editors start every file with a byte-order mark. `cat` can bring one to the start of any
/// line, and several in a row if some of the files have nothing else.
pub fn without_byte_order_marks(mut line: &[u8]) -> &[u8] {
    while let Some(rest) = line.strip_prefix(BYTE_ORDER_MARK) {
        line = rest;
    }
    line
}

pub const fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte == b'\t'
}

/// The part of a line that has just arrived, which a reader takes from the front. It has no line
/// end and no NUL, and no UTF-8 character is split between two pieces.
pub struct Piece<'a> {
    pub bytes: &'a [u8],
    /// The number of its line, from 1.
    pub line: u64,
    /// The column of the first of `bytes`, from 1.
    pub column: u64,
}

impl<'a> Piece<'a> {
    /// Removes and returns the leading bytes that are `wanted`.
    pub fn take_while(&mut self, mut wanted: impl FnMut(u8) -> bool) -> &'a [u8] {
        self.advance(self.bytes.iter().take_while(|&&byte| wanted(byte)).count())
    }

    /// Like `take_while`, but faster on many bytes if `wanted` is simple arithmetic.
    pub fn take_many_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        // With no early exit from a chunk, the compiler can test all its bytes at once.
        let all_wanted =
            |chunk: &&[u8; 32]| chunk.iter().fold(true, |all, &byte| all & wanted(byte));
        let known = 32 * self.bytes.as_chunks().0.iter().take_while(all_wanted).count();
        self.advance(known + self.bytes[known..].iter().take_while(|&&byte| wanted(byte)).count())
    }

    /// Removes the next byte if it is this one.
    pub fn take_byte(&mut self, byte: u8) -> bool {
        !self.advance((self.bytes.first() == Some(&byte)).into()).is_empty()
    }

    /// Removes and returns the next UTF-8 character, or the bytes that fail to be one.
    pub fn take_character(&mut self) -> &'a [u8] {
        self.advance(bstr::decode_utf8(self.bytes).1)
    }

    /// A copy of the next character, to blame now or after this piece is gone.
    pub fn stray(&self) -> Option<Stray> {
        self.bytes.first()?;
        let mut bytes = [0; 4];
        let (_, len) = bstr::decode_utf8(self.bytes);
        bytes[..len].copy_from_slice(&self.bytes[..len]);
        Some(Stray { column: self.column, bytes, len })
    }

    /// If anything is left, makes the record bad, with the `fault` of the next character.
    pub fn expect_end<Fault>(&self, fault: impl FnOnce(Stray) -> Fault) -> Verdict<Fault> {
        self.stray().map_or(Ok(()), |stray| Err(stray.blame(fault)))
    }

    fn advance(&mut self, len: usize) -> &'a [u8] {
        let taken;
        (taken, self.bytes) = self.bytes.split_at(len);
        self.column += len as u64;
        taken
    }
}

/// A character where it does not belong. It displays quoted and escaped.
#[derive(Clone, Copy, Debug)]
pub struct Stray {
    column: u64,
    bytes: [u8; 4],
    len: usize,
}

impl Stray {
    pub fn is_one_of(self, ascii: &[u8]) -> bool {
        ascii.contains(&self.bytes[0])
    }

    pub fn is_blank(self) -> bool {
        is_blank(self.bytes[0])
    }

    pub fn is_letter(self) -> bool {
        bstr::decode_utf8(self.bytes).0.is_some_and(char::is_alphabetic)
    }

    /// Makes the record bad, at this character.
    pub fn blame<Fault>(self, fault: impl FnOnce(Self) -> Fault) -> Reject<Fault> {
        Reject::Bad(At::Column(self.column), fault(self))
    }
}

impl Display for Stray {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Quoted(&self.bytes[..self.len]).fmt(f)
    }
}
