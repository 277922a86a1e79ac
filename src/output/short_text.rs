//! Entries for tables of texts.

/// A text of under `N` bytes, with its length in its last byte, so that one store prints it.
#[derive(Clone, Copy)]
pub struct ShortText<const N: usize = 8>(pub [u8; N]);

impl<const N: usize> ShortText<N> {
    pub const EMPTY: Self = Self([0; N]);

    /// This text and then `byte`.
    pub const fn byte(mut self, byte: u8) -> Self {
        debug_assert!(self.len() < N - 1, "the text would overwrite its length");
        self.0[self.len()] = byte;
        self.0[N - 1] += 1;
        self
    }

    /// This text and then the digits of `value`.
    pub const fn number(self, value: usize, radix: usize) -> Self {
        let leading = if value < radix { self } else { self.number(value / radix, radix) };
        leading.byte(b'0' + (value % radix) as u8)
    }

    pub const fn len(&self) -> usize {
        self.0[N - 1] as usize
    }
}
