//! Greatest common divisors and quotients of bytes, one or eight at a time.

use crate::inverse::inverse;
use crate::table::table;

/// The gcd of the two bytes of each index. That of 0 and any byte is the byte.
static GCD: [u8; 1 << 16] = table!(1 << 16, |bytes| {
    let (mut a, mut b) = (bytes / 256, bytes % 256);
    while b > 0 {
        (a, b) = (b, a % b);
    }
    a as u8
});

#[inline(always)]
pub fn gcd(a: u8, b: u8) -> u8 {
    GCD[usize::from(u16::from_le_bytes([a, b]))]
}

#[inline(always)]
pub fn gcd_of_eight(bytes: u64) -> u8 {
    let [a, b, c, d] = [0, 16, 32, 48].map(|shift| GCD[usize::from((bytes >> shift) as u16)]);
    gcd(gcd(a, b), gcd(c, d))
}

/// Divides up to eight packed bytes by a `key` that divides each. No remainder crosses from one
/// byte to the next, so this is one exact division.
#[inline(always)]
pub fn divide(bytes: u64, key: u8) -> u64 {
    static TWOS_AND_INVERSE: [(u32, u64); 256] = table!(256, |key| {
        let twos = key.trailing_zeros() % usize::BITS;
        (twos, inverse(key as u64 >> twos))
    });
    let (twos, inverse) = TWOS_AND_INVERSE[usize::from(key)];
    (bytes >> twos).wrapping_mul(inverse)
}
