//! Text with room around it, so that it can be read many bytes at a time.

use std::ops::Range;

use crate::table::table;

/// The room on either side of the text.
pub const MARGIN: usize = 64;

/// Positions count from the end of the first margin. They fit in 16 bits, so a load near any of
/// them is in bounds, and the compiler can see that.
pub type Buffer = [u8; MARGIN + (1 << 16) + MARGIN];

#[derive(Clone, Copy)]
pub struct Padded<'a>(pub &'a Buffer);

impl<'a> Padded<'a> {
    #[inline(always)]
    pub fn slice(self, start: usize, end: usize) -> &'a [u8] {
        &self.0[MARGIN + start..MARGIN + end]
    }

    /// The fewest chunks that cover `range`. The last may run past it.
    pub fn chunks(self, range: Range<usize>) -> &'a [[u8; 64]] {
        self.slice(range.start, range.end + 63).as_chunks().0
    }

    #[inline(always)]
    pub fn starting_at<const N: usize>(self, start: usize) -> [u8; N] {
        self.load(MARGIN + usize::from(start as u16))
    }

    #[inline(always)]
    pub fn ending_at<const N: usize>(self, end: usize) -> [u8; N] {
        self.load(MARGIN + usize::from(end as u16) - N)
    }

    /// The `len` bytes before `end`, at most eight, as the high bytes of a number.
    #[inline(always)]
    pub fn packed(self, end: usize, len: usize) -> u64 {
        static HIGH_BYTES: [u64; 9] = table!(9, |len| !u64::MAX.unbounded_shr(8 * len as u32));
        u64::from_le_bytes(self.ending_at(end)) & HIGH_BYTES[len]
    }

    /// The value of the `len` decimal digits before `end`, unless there are over `MOST`, which may
    /// be up to ten, or one is not below `RADIX`.
    #[inline(always)]
    pub fn number<const RADIX: u64, const MOST: usize>(
        self,
        end: usize,
        len: usize,
    ) -> Option<u64> {
        /// For each length, which bits of the first two of ten bytes, and of the other eight, count.
        static MASKS: [(u16, u64); 11] = table!(11, |len| {
            let mask = !(u128::MAX >> (8 * len)) & u128::from_le_bytes([0xf; 16]);
            ((mask >> 48) as u16, (mask >> 64) as u64)
        });
        const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);

        let (first_mask, mask) = *MASKS[..=MOST].get(len)?;
        let [a, b, rest @ ..] = self.ending_at::<10>(end);
        let digits = u64::from_le_bytes(rest) & mask;
        if RADIX < 10 && (digits + (0x10 - RADIX) * EACH_BYTE) & (0x10 * EACH_BYTE) != 0 {
            return None;
        }
        // One multiplication joins each two neighbours: digits, then twos, then fours.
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

    #[inline(always)]
    fn load<const N: usize>(self, at: usize) -> [u8; N] {
        let mut bytes = [0; N];
        bytes.copy_from_slice(&self.0[at..at + N]);
        bytes
    }
}
