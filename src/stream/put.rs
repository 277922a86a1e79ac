//! Printing short texts with stores of a fixed size.

use super::ShortText;
use crate::table::table;

/// The most bytes that one [`Put::put`] may store.
pub const WIDEST: usize = 256;

/// Somewhere to print. Nothing here can fail: the driver asks about errors later.
pub trait Put {
    /// Prints the first `keep` of `bytes`. Storing them all is faster than a copy of varying size.
    fn put<const N: usize>(&mut self, bytes: &[u8; N], keep: usize);

    /// Takes back the last byte of the latest `put`.
    fn pop(&mut self);

    #[inline(always)]
    fn push(&mut self, byte: u8) {
        self.put(&[byte], 1);
    }

    #[inline(always)]
    fn put_text<const N: usize>(&mut self, token: &ShortText<N>) {
        self.put(&token.0, token.len());
    }

    #[inline(always)]
    fn put_decimal(&mut self, value: u64) {
        if value < DECIMAL_GROUP {
            put_unpadded(self, value);
        } else {
            put_unpadded(self, value / DECIMAL_GROUP);
            self.put_decimal_group(value);
        }
    }

    /// Prints the last sixteen digits of `value`, leading zeros included.
    fn put_decimal_group(&mut self, value: u64) {
        self.put(&(sixteen_digits(value) | ZEROS).to_le_bytes(), 16);
    }
}

/// Decimal numbers are printed sixteen digits at a time.
pub const DECIMAL_GROUP: u64 = 10_u64.pow(16);
const ZEROS: u128 = u128::from_le_bytes([b'0'; 16]);

#[inline(always)]
fn put_unpadded(out: &mut (impl Put + ?Sized), value: u64) {
    let digits = sixteen_digits(value);
    // The last digit stays even if it is a zero.
    let padding = (digits | 1 << 120).trailing_zeros() / 8;
    out.put(&(digits >> (8 * padding) | ZEROS).to_le_bytes(), 16 - padding as usize);
}

/// The last sixteen digits, one to a byte, with the most significant in the lowest byte.
#[inline(always)]
pub fn sixteen_digits(value: u64) -> u128 {
    static FOUR_DIGITS: [u32; 10_000] = table!(10_000, |n| {
        u32::from_le_bytes([
            (n / 1000) as u8,
            (n / 100 % 10) as u8,
            (n / 10 % 10) as u8,
            (n % 10) as u8,
        ])
    });
    let four = |nth: u32| u128::from(FOUR_DIGITS[(value / 10_000_u64.pow(nth) % 10_000) as usize]);
    four(3) | four(2) << 32 | four(1) << 64 | four(0) << 96
}
