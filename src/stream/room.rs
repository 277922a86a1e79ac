//! Where a fast path prints.

use super::ShortText;
use super::put::{Put, WIDEST};

/// Positions wrap at this size, which spares every store a test of its bounds.
const WRAP: usize = 1 << 16;
pub const SIZE: usize = WRAP + 8 * WIDEST;

/// The free part of the output buffer. It never writes, so all that goes in can be taken back.
pub struct Room<'a> {
    buffer: &'a mut [u8; SIZE],
    len: usize,
    /// The last byte printed before this room.
    before: u8,
}

impl<'a> Room<'a> {
    pub(super) fn new(buffer: &'a mut [u8; SIZE], before: u8) -> Self {
        Self { buffer, len: 0, before }
    }

    /// Whether a line was open when this room was lent.
    pub fn follows_open_line(&self) -> bool {
        self.before != b'\n'
    }

    /// Prints eight tokens. There is space for any lengths, so the position need wrap only once.
    #[inline(always)]
    pub fn put_eight(&mut self, tokens: [&ShortText; 8]) {
        let (free, mut len) = (&mut self.buffer[self.len % WRAP..][..8 * WIDEST], 0);
        for token in tokens {
            free[len..][..8].copy_from_slice(&token.0);
            len += token.len();
        }
        self.len += len;
    }

    /// How much has been printed, unless it was too much and has overwritten itself.
    pub(super) fn used(&self) -> Option<usize> {
        (self.len < WRAP - WIDEST).then_some(self.len)
    }
}

impl Put for Room<'_> {
    #[inline(always)]
    fn put<const N: usize>(&mut self, bytes: &[u8; N], keep: usize) {
        self.buffer[self.len % WRAP..][..N].copy_from_slice(bytes);
        self.len += keep;
    }

    #[inline(always)]
    fn pop(&mut self) {
        self.len -= 1;
    }
}
