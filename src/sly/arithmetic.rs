//! Keys, bytes and base 3, as the filters of `sly` and their shortcuts all need them.

use crate::output::{ShortText, table};
use crate::stream::is_blank;

/// The base of a word's numbers.
pub const RADIX: u8 = 3;

pub fn as_key(value: u64) -> Option<u8> {
    u8::try_from(value).ok().filter(|&key| key > 0)
}

/// The byte that `value` stands for under `key`, if a word can have that byte.
pub fn word_byte(value: u64, key: u8) -> Option<u8> {
    let byte = u8::try_from(value).ok()?.checked_mul(key)?;
    (!is_blank(byte) && !matches!(byte, 0 | b'\n' | b'\r')).then_some(byte)
}

// These two tables make a long line over twice as fast as working each value out would.

/// The gcd of the two bytes of each index. That of 0 and any byte is the byte.
pub static GCD: [u8; 1 << 16] = table!(1 << 16, |bytes| {
    let (mut a, mut b) = (bytes / 256, bytes % 256);
    while b > 0 {
        (a, b) = (b, a % b);
    }
    a as u8
});

pub fn gcd(a: u8, b: u8) -> u8 {
    GCD[usize::from(u16::from_le_bytes([a, b]))]
}

/// Each byte's digits, and a space.
pub static BASE_3: [ShortText; 256] =
    table!(256, |byte| ShortText::EMPTY.number(byte, RADIX as usize).byte(b' '));
