//! Where a shortcut prints.

use crate::output::{ShortText, decimal};

/// A line that prints this much or more is declined. Its position is taken modulo this size, which
/// spares every store a test of its bounds.
pub const SHORTCUT_ROOM: usize = 1 << 16;
/// Even a store at the last position fits.
pub const ROOM_WITH_MARGIN: usize = SHORTCUT_ROOM + 1024;

/// The free part of the output buffer. It never writes, so all that goes in can be taken back,
/// and a shortcut runs much faster than it would through `Output`.
pub struct Room<'a> {
    buffer: &'a mut [u8; ROOM_WITH_MARGIN],
    len: usize,
    /// Whether the output had an unfinished line before this room.
    pub follows_open_line: bool,
}

impl<'a> Room<'a> {
    /// The room after the first `len` bytes of `buffer`, unless it is full.
    pub(super) fn after(len: usize, buffer: &'a mut [u8]) -> Option<Self> {
        let (used, free) = buffer.split_at_mut(len);
        let follows_open_line = used.last() != Some(&b'\n');
        Some(Self { buffer: free.first_chunk_mut()?, len: 0, follows_open_line })
    }

    /// How much has been printed, unless it was too much and has overwritten itself.
    pub(super) fn used(&self) -> Option<usize> {
        (self.len < SHORTCUT_ROOM).then_some(self.len)
    }

    #[inline(always)]
    pub fn put_first<const N: usize>(&mut self, bytes: &[u8; N], count: usize) {
        const { assert!(SHORTCUT_ROOM + N <= ROOM_WITH_MARGIN) };
        debug_assert!(count <= N);
        self.buffer[self.len % SHORTCUT_ROOM..][..N].copy_from_slice(bytes);
        self.len += count;
    }

    pub fn put<const N: usize>(&mut self, bytes: &[u8; N]) {
        self.put_first(bytes, N);
    }

    pub fn put_text<const N: usize>(&mut self, text: &ShortText<N>) {
        self.put_first(&text.0, text.len());
    }

    /// The next `len` bytes, for the caller to fill.
    pub fn claim(&mut self, len: usize) -> Option<&mut [u8]> {
        self.len += len;
        self.buffer.get_mut(self.len - len..self.len)
    }

    /// Puts `byte` in place of the last one printed.
    pub fn replace_last(&mut self, byte: u8) {
        debug_assert!(self.len > 0, "nothing has been printed");
        self.buffer[self.len.wrapping_sub(1) % SHORTCUT_ROOM] = byte;
    }

    #[inline(always)]
    pub fn put_decimal(&mut self, value: u64) {
        decimal(value, |text, len| self.put_first(text, len));
    }
}
