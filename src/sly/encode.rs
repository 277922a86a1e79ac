//! From words to keys and numbers.

use std::convert::Infallible;
use std::ops::RangeInclusive;
use std::{io, mem};

use super::RADIX;
use super::arithmetic::{divide, gcd, gcd_of_eight};
use crate::stream::{
    EmptyLine, Field, Fields, Filter, Output, Piece, Put, Resume, Room, ShortText, Spool, Verdict,
    is_blank,
};
use crate::table::table;

/// Prints each word's key on one line, and its bytes over the key, in base 3, on the next.
#[derive(Debug, Default)]
pub struct Encode {
    /// The gcd of the word so far, or 0 between words. It can only fall, so once it is 1 it is
    /// known. Until then the word waits in the spool.
    key: u8,
}

impl Encode {
    fn extend_word(
        &mut self,
        mut bytes: &[u8],
        out: &mut Output,
        spool: &mut Spool,
    ) -> io::Result<()> {
        if self.key != 1 {
            let falls_to_one = bytes.iter().position(|&byte| {
                self.key = gcd(self.key, byte);
                self.key == 1
            });
            let Some(at) = falls_to_one else { return spool.push(bytes) };
            spool.push(&bytes[..at])?;
            self.release(out, spool)?;
            bytes = &bytes[at..];
        }
        put_numbers(bytes, 1, out);
        Ok(())
    }

    fn end_word(&mut self, out: &mut Output, spool: &mut Spool) -> io::Result<()> {
        if self.key > 1 {
            self.release(out, spool)?;
        }
        if mem::take(&mut self.key) > 0 {
            out.push(b'\n');
            out.commit();
        }
        Ok(())
    }

    /// Prints the key, now that it is known, and the bytes that waited for it.
    fn release(&self, out: &mut Output, spool: &mut Spool) -> io::Result<()> {
        out.put_text(&KEY_LINES[usize::from(self.key)]);
        spool.replay(out, |bytes, out| put_numbers(bytes, self.key, out))
    }
}

impl Filter for Encode {
    type Fault = Infallible;

    const EMPTY_LINE: EmptyLine = EmptyLine::Always;

    const ALPHABET: RangeInclusive<u8> = b'!'..=u8::MAX;

    #[inline(always)]
    fn whole_line(&self, fields: &mut Fields, out: &mut Room) -> Option<()> {
        let Some(first) = fields.next() else { return Some(()) };
        // Each word is printed a turn late, so that the processor need not wait for its key.
        let mut waiting = Word::new(first);
        for field in fields {
            mem::replace(&mut waiting, Word::new(field)).put(out);
        }
        waiting.put(out);
        Some(())
    }

    fn feed(&mut self, piece: Piece, out: &mut Output, spool: &mut Spool) -> Verdict<Infallible> {
        for (index, bytes) in piece.bytes.split(|&byte| is_blank(byte)).enumerate() {
            if index > 0 {
                self.end_word(out, spool)?;
            }
            self.extend_word(bytes, out, spool)?;
        }
        Ok(())
    }

    fn end_line(&mut self, out: &mut Output, spool: &mut Spool) -> Verdict<Infallible> {
        Ok(self.end_word(out, spool)?)
    }

    fn drop_record(&mut self) -> Resume {
        self.key = 0;
        Resume::NextLine
    }
}

static KEY_LINES: [ShortText; 256] =
    table!(256, |key| ShortText::EMPTY.number(key, 10).byte(b'\n'));

/// Each quotient's digits and a space. No quotient is 0, so 0 can stand for no byte at all.
static BASE_3: [ShortText; 256] = table!(256, |quotient| match quotient {
    0 => ShortText::EMPTY,
    _ => ShortText::EMPTY.number(quotient, RADIX as usize).byte(b' '),
});

/// Adds the numbers for `bytes` to the current line.
fn put_numbers(bytes: &[u8], key: u8, out: &mut Output) {
    if bytes.is_empty() {
        return;
    }
    if out.line_is_open() {
        out.push(b' ');
    }
    for &byte in bytes {
        out.put_text(&BASE_3[usize::from(divide(byte.into(), key) as u8)]);
    }
    out.pop();
}

/// A word that has arrived whole.
struct Word<'a> {
    first: u64,
    rest: &'a [[u8; 8]],
    key: u8,
}

impl<'a> Word<'a> {
    #[inline(always)]
    fn new(field: Field<'a>) -> Self {
        let (first, rest) = field.eights();
        let keys = rest.iter().map(|&bytes| gcd_of_eight(u64::from_le_bytes(bytes)));
        Self { first, rest, key: keys.fold(gcd_of_eight(first), gcd) }
    }

    #[inline(always)]
    fn put(self, out: &mut Room) {
        out.put_text(&KEY_LINES[usize::from(self.key)]);
        self.put_eight(self.first, out);
        for &bytes in self.rest {
            self.put_eight(u64::from_le_bytes(bytes), out);
        }
        out.pop();
        out.push(b'\n');
    }

    #[inline(always)]
    fn put_eight(&self, bytes: u64, out: &mut Room) {
        let quotients = divide(bytes, self.key).to_le_bytes();
        out.put_eight(quotients.map(|quotient| &BASE_3[usize::from(quotient)]));
    }
}
