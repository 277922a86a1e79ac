//! Lines that have arrived whole, split into fields for a filter's fast path.

use std::mem;

use super::input::Block;
use super::is_blank;
use crate::padded::Padded;
use crate::positions::SeparatorList;

/// Yields the fields of one line, for as long as blanks separate them.
pub struct Fields<'a> {
    text: Padded<'a>,
    stops: &'a SeparatorList,
    numbers: &'a [u32],
    /// The index of the stop that ends the next field.
    next: usize,
    /// Where the next field starts.
    pub(super) start: usize,
    /// The byte after the latest field.
    separator: u8,
    pub(super) lines_ended: u64,
}

impl<'a> Fields<'a> {
    pub(super) fn new(
        block: &Block<'a>,
        stops: &'a SeparatorList,
        numbers: &'a [u32],
        next: usize,
    ) -> Self {
        Self {
            text: block.text,
            stops,
            numbers,
            next,
            start: block.start,
            separator: b' ',
            lines_ended: 0,
        }
    }

    /// Takes the line as it stands, if all of it is in the alphabet.
    #[inline(always)]
    pub fn verbatim(&mut self) -> Option<&'a [u8]> {
        let line = self.pass_stop();
        (!is_blank(self.separator)).then(|| line.bytes())
    }

    /// Takes the `count` fields after the latest one, as [`crate::simd::split_numbers`] has them.
    /// They are all in this line if none is unusual.
    #[inline(always)]
    pub fn numbers(&mut self, count: usize) -> Option<&'a [u32]> {
        let numbers = self.numbers.get(self.next - 1..)?.get(..count)?;
        self.next = self.next + count - 1;
        self.pass_stop();
        Some(numbers)
    }

    /// Moves to the next line. It fails unless only blanks are left of this one.
    #[inline(always)]
    pub fn end_line(&mut self) -> Option<()> {
        if self.separator != b'\n' {
            if self.next().is_some() {
                return None;
            }
            match (self.separator, self.text.starting_at(self.start)) {
                (b'\n', _) => {}
                (b'\r', [b'\n']) => _ = self.pass_stop(),
                // A 0 may be the end of the block, with an LF still to come.
                (b'\r', [1..=u8::MAX]) => {}
                _ => return None,
            }
        }
        (self.separator, self.lines_ended) = (b' ', self.lines_ended + 1);
        Some(())
    }

    /// Moves past the next stop, and returns what was before it, which may be nothing.
    #[inline(always)]
    fn pass_stop(&mut self) -> Field<'a> {
        let end = usize::from(self.stops[usize::from(self.next as u16)]);
        self.next += 1;
        [self.separator] = self.text.starting_at(end);
        let start = mem::replace(&mut self.start, end + 1);
        Field { text: self.text, end, len: end.wrapping_sub(start) }
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = Field<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Field<'a>> {
        while is_blank(self.separator) {
            let field = self.pass_stop();
            if field.len > 0 {
                return Some(field);
            }
        }
        None
    }
}

/// One or more bytes of a filter's alphabet.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    text: Padded<'a>,
    end: usize,
    len: usize,
}

impl<'a> Field<'a> {
    #[inline(always)]
    pub fn bytes(self) -> &'a [u8] {
        self.text.slice(self.end - self.len, self.end)
    }

    /// The value of a field of digits, if it has at most `MOST` and all are below `RADIX`.
    #[inline(always)]
    pub fn number<const RADIX: u64, const MOST: usize>(self) -> Option<u64> {
        self.text.number::<RADIX, MOST>(self.end, self.len)
    }

    /// The bytes in eights: the first as a number with zeros below to fill it, and then the rest.
    #[inline(always)]
    pub fn eights(self) -> (u64, &'a [[u8; 8]]) {
        if self.len <= 8 {
            return (self.text.packed(self.end, self.len), &[]);
        }
        let rest = (self.len - 1) / 8 * 8;
        let split = self.end - rest;
        (self.text.packed(split, self.len - rest), self.text.slice(split, self.end).as_chunks().0)
    }
}
