//! Printing numbers in decimal, with no branch on their length up to twelve digits.
//!
//! A table gives three digits at a time, and twelve are put side by side in one integer, with the
//! first in its lowest byte. So 463 is `000000000463`. XOR with twelve `0`s clears the nine leading
//! zeros, the clear bits at the low end count them, and a shift drops them.

use super::{Output, table};

/// A number of any size can be printed as a row of groups, each below this.
pub const DECIMAL_GROUP: u64 = 10_u64.pow(18);
const TRILLION: u64 = 10_u64.pow(12);

impl Output<'_> {
    #[inline(always)]
    pub fn put_decimal(&mut self, value: u64) {
        decimal(value, |text, len| self.put_first(text, len));
    }
}

/// Gives `put` the text of a `group`, with its leading zeros, as [`decimal`] would.
#[inline(always)]
pub fn decimal_group(group: u64, mut put: impl FnMut(&[u8; 16], usize)) {
    debug_assert!(group < DECIMAL_GROUP);
    put(&u128::from(six_digits((group / TRILLION) as u32)).to_le_bytes(), 6);
    put(&twelve_digits(group % TRILLION).to_le_bytes(), 12);
}

/// Gives `put` the text of `value` in one part or two, each with its length.
#[inline(always)]
pub fn decimal(value: u64, mut put: impl FnMut(&[u8; 16], usize)) {
    let text = twelve_digits(if value < TRILLION { value } else { value / TRILLION });
    // The last digit stays even if it is a zero.
    let zeros = ((text ^ twelve_digits(0)) | 1 << (8 * 11)).trailing_zeros() as usize / 8;
    put(&(text >> (8 * zeros)).to_le_bytes(), 12 - zeros);
    if value >= TRILLION {
        put(&twelve_digits(value % TRILLION).to_le_bytes(), 12);
    }
}

/// The text of a `value` below a trillion, with leading zeros, and its first byte lowest.
#[inline(always)]
pub fn twelve_digits(value: u64) -> u128 {
    debug_assert!(value < TRILLION);
    let six = |value: u64| u128::from(six_digits(value as u32));
    six(value / 1_000_000) | six(value % 1_000_000) << (8 * 6)
}

/// The same, for a `value` below a million.
pub fn six_digits(value: u32) -> u64 {
    debug_assert!(value < 1_000_000);
    // A power of two in size, which makes staying in bounds cheap.
    static THREE_DIGITS: [u32; 1024] = table!(1024, |n| {
        u32::from_le_bytes([(n / 100) as u8, (n / 10 % 10) as u8, (n % 10) as u8, 0]) | 0x30_30_30
    });
    let three = |value: u32| u64::from(THREE_DIGITS[value as usize % 1024]);
    three(value / 1000) | three(value % 1000) << (8 * 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leading_zeros_are_shifted_out() {
        assert_eq!(&twelve_digits(463).to_le_bytes()[..12], b"000000000463");
        let mut printed = Vec::new();
        decimal(463, |text, len| printed.extend_from_slice(&text[..len]));
        assert_eq!(printed, b"463");
    }
}
