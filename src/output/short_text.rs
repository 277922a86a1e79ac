//! Entries for tables of texts.

/// A text of under `N` bytes, with its length in its last byte. To print it, one store copies all
/// `N`, and the output then moves on by the length alone. Here is 14 in base 3, and a space:
///
/// ```text
/// '1' '1' '2' ' ' 0 0 0 4
/// ```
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_length_is_last() {
        assert_eq!(&ShortText::<8>::EMPTY.number(14, 3).byte(b' ').0, b"112 \0\0\0\x04");
    }
}
