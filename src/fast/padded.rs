//! Text with margins around it, so that it can be read many bytes at a time.

use std::ops::Range;

use crate::output::table;

/// The unused bytes on either side of the text.
pub const MARGIN: usize = 64;

/// Positions count from the end of the first margin. They fit in 16 bits, so a load near any of
/// them is in bounds, and the compiler can see that.
pub const POSITIONS: usize = 1 << u16::BITS;
const PADDED_SIZE: usize = MARGIN + POSITIONS + MARGIN;

#[derive(Clone, Copy)]
pub struct Padded<'a>(pub &'a [u8; PADDED_SIZE]);

impl<'a> Padded<'a> {
    pub fn slice(self, start: usize, end: usize) -> &'a [u8] {
        &self.0[MARGIN + start..MARGIN + end]
    }

    /// The fewest chunks that cover `range`. The last may run past it.
    pub fn chunks(self, range: Range<usize>) -> &'a [[u8; MARGIN]] {
        self.slice(range.start, range.end + MARGIN - 1).as_chunks().0
    }

    pub fn starting_at<const N: usize>(self, start: usize) -> [u8; N] {
        debug_assert!(start < POSITIONS && N <= MARGIN);
        self.load(MARGIN + usize::from(start as u16))
    }

    fn ending_at<const N: usize>(self, end: usize) -> [u8; N] {
        debug_assert!(end < POSITIONS && N <= MARGIN);
        self.load(MARGIN + usize::from(end as u16) - N)
    }

    fn load<const N: usize>(self, offset: usize) -> [u8; N] {
        let mut bytes = [0; N];
        bytes.copy_from_slice(&self.0[offset..offset + N]);
        bytes
    }
}

/// The bytes between two separators.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub(super) text: Padded<'a>,
    pub(super) end: usize,
    pub(super) len: usize,
}

impl<'a> Field<'a> {
    pub fn bytes(self) -> &'a [u8] {
        self.text.slice(self.end - self.len, self.end)
    }

    /// The first of [`eights`](Self::eights), if that is all.
    #[inline(always)]
    pub fn short(self) -> Option<u64> {
        (self.len <= 8).then(|| self.eights().0)
    }

    /// The bytes in eights, counted from the end. The first eight is a number, with zeros below to
    /// fill it. So `hexadecimal` is `\0\0\0\0\0hex`, and then `adecimal`.
    #[inline(always)]
    pub fn eights(self) -> (u64, &'a [[u8; 8]]) {
        static HIGH_BYTES: [u64; 9] = table!(9, |len| !u64::MAX.unbounded_shr(8 * len as u32));
        let first =
            |end: usize, len: usize| u64::from_le_bytes(self.text.ending_at(end)) & HIGH_BYTES[len];
        if self.len <= 8 {
            return (first(self.end, self.len), &[]);
        }
        let rest = (self.len - 1) / 8 * 8;
        let split = self.end - rest;
        (first(split, self.len - rest), self.text.slice(split, self.end).as_chunks().0)
    }

    /// The value of a field of decimal digits, if it has at most twenty and fits.
    #[inline(always)]
    pub fn long_number(self) -> Option<u64> {
        if self.len <= 10 {
            return self.number::<10, 10>();
        }
        let high = Self { end: self.end - 10, len: self.len - 10, ..self }.number::<10, 10>()?;
        let low = Self { len: 10, ..self }.number::<10, 10>()?;
        high.checked_mul(10_u64.pow(10))?.checked_add(low)
    }

    /// The value of a field of digits, if all are below `RADIX` and there are at most `MOST`, which
    /// may be up to ten.
    ///
    /// One load takes the bytes that end where the field does. A mask clears those before the
    /// field, and turns the rest into digits. Each multiplication then joins every two neighbours:
    ///
    /// ```text
    /// loaded   4 ␣ 3 9 5 6 1 1    the field is 395611
    /// digits   0 0 3 9 5 6 1 1
    /// twos       0  39  56  11
    /// fours         39    5611
    /// eight             395611
    /// ```
    #[inline(always)]
    pub fn number<const RADIX: u64, const MOST: usize>(self) -> Option<u64> {
        /// For each length, which bits of the first two of ten bytes, and of the other eight,
        /// count.
        static MASKS: [(u16, u64); 11] = table!(11, |len| {
            let mask = !(u128::MAX >> (8 * len)) & u128::from_le_bytes([0xf; 16]);
            ((mask >> 48) as u16, (mask >> 64) as u64)
        });
        const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);

        debug_assert!(self.bytes().iter().all(u8::is_ascii_digit));
        let (first_mask, mask) = *MASKS[..=MOST].get(self.len)?;
        let [a, b, rest @ ..] = self.text.ending_at::<10>(self.end);
        let digits = u64::from_le_bytes(rest) & mask;
        // Only a digit of `RADIX` or more reaches 16 when this is added.
        if RADIX < 10 && (digits + (0x10 - RADIX) * EACH_BYTE) & (0x10 * EACH_BYTE) != 0 {
            return None;
        }
        let two = |digits: u16| u64::from(digits.wrapping_mul((RADIX as u16) << 8 | 1) >> 8);
        if MOST <= 2 {
            return Some(two((digits >> 48) as u16));
        }
        let twos = digits.wrapping_mul(RADIX << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
        let fours = twos.wrapping_mul(RADIX.pow(2) << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
        let eight = fours.wrapping_mul(RADIX.pow(4) << 32 | 1) >> 32;
        let first = if MOST > 8 { two(u16::from_le_bytes([a, b]) & first_mask) } else { 0 };
        Some(first * RADIX.pow(8) + eight)
    }
}

/// `text` with its margins, and zeros after it.
#[cfg(test)]
pub fn padded_for_test(text: &str) -> Box<[u8; PADDED_SIZE]> {
    let mut buffer: Box<[u8; PADDED_SIZE]> = crate::output::zeroed();
    buffer[MARGIN..][..text.len()].copy_from_slice(text.as_bytes());
    buffer
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_is_read_from_its_end() {
        let buffer = padded_for_test("4 395611 hexadecimal");
        let field = |end, len| Field { text: Padded(&buffer), end, len };
        assert_eq!(field(8, 6).number::<10, 8>(), Some(395_611));
        assert_eq!(
            field(20, 11).eights(),
            (u64::from_le_bytes(*b"\0\0\0\0\0hex"), &[*b"adecimal"][..])
        );
    }
}
