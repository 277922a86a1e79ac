//! Reading a line by its list of separators.

use std::mem;
use std::ops::Range;

use super::{Field, Padded, SeparatorList};

/// Yields the fields of one line, for as long as blanks separate them.
pub struct Fields<'a> {
    text: Padded<'a>,
    separators: &'a SeparatorList,
    /// The index of the separator that ends the next field.
    pub(super) next: usize,
    /// Where the next field starts.
    pub(super) start: usize,
    /// The byte after the latest field.
    separator: u8,
    pub(super) lines_ended: u64,
}

impl<'a> Fields<'a> {
    /// For the line at `start`, whose first separator has the index `next`.
    pub(super) fn new(
        text: Padded<'a>,
        start: usize,
        separators: &'a SeparatorList,
        next: usize,
    ) -> Self {
        debug_assert!(usize::from(separators[next]) >= start);
        Self { text, separators, next, start, separator: b' ', lines_ended: 0 }
    }

    /// Takes the line as it stands, if it has no separator within it and has arrived whole.
    pub fn verbatim(&mut self) -> Option<&'a [u8]> {
        debug_assert!(self.separator == b' ', "the line is used up");
        let line = self.pass_separator();
        matches!(self.separator, b'\n' | b'\r').then(|| line.bytes())
    }

    /// Like `next`, for fields that other separators may part. Those must include the blanks.
    #[inline(always)]
    pub fn next_between(&mut self, is_gap: impl Fn(u8) -> bool) -> Option<Field<'a>> {
        while is_gap(self.separator) {
            let field = self.pass_separator();
            if field.len > 0 {
                return Some(field);
            }
        }
        None
    }

    /// If this `separator` starts the line, takes it for a blank. It says whether it did.
    #[inline(always)]
    pub fn skip_separator(&mut self, separator: u8) -> bool {
        let is_first = self.text.starting_at(self.start) == [separator];
        if is_first {
            let before = self.pass_separator();
            debug_assert!(before.len == 0, "that byte is no separator");
            self.separator = b' ';
        }
        is_first
    }

    /// Passes the `count` fields after the latest one, and gives the indexes of the separators
    /// before them. Unless all of those are blanks, the caller must decline the line.
    pub fn pass_unread(&mut self, count: usize) -> Range<usize> {
        debug_assert!(self.next > 0, "no field has been read");
        let first = self.next - 1;
        self.next = first + count;
        self.pass_separator();
        first..first + count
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
                (b'\r', [b'\n']) => _ = self.pass_separator(),
                // A 0 may be the end of the block, with an LF still to come.
                (b'\r', [1..=u8::MAX]) => {}
                _ => return None,
            }
        }
        self.separator = b' ';
        self.lines_ended += 1;
        Some(())
    }

    /// Moves past the next separator, and returns what was before it, which may be nothing.
    #[inline(always)]
    fn pass_separator(&mut self) -> Field<'a> {
        let end = usize::from(self.separators[usize::from(self.next as u16)]);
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
        self.next_between(|byte| byte == b' ' || byte == b'\t')
    }
}
