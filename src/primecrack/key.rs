//! Keys, and finding the one that divides a number.

use std::fmt::{self, Display};

use super::alphabet::{self, LARGEST_PAIR};
use super::primes::{KEYS_END, KEYS_START, inverse, is_odd_prime};

/// A six-digit prime below 500,000.
#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub struct Key {
    value: u32,
    inverse: u32,
}

impl Key {
    /// The key `value`, if it is one.
    #[inline]
    pub fn new(value: u32) -> Option<Self> {
        let is_key = (KEYS_START..KEYS_END).contains(&value) && is_odd_prime(value);
        is_key.then(|| Self { value, inverse: inverse(value) })
    }

    /// The key nearest to a `value` from 100,000 to 499,999, and the lower one on a tie.
    pub fn nearest(value: u32) -> Option<Self> {
        if !(KEYS_START..KEYS_END).contains(&value) {
            return None;
        }
        (0..).find_map(|distance| Self::new(value - distance).or(Self::new(value + distance)))
    }

    /// The prime itself.
    pub fn get(self) -> u32 {
        self.value
    }

    /// The key that is left of `multiple` once the factors of a pair are taken out. A pair is far
    /// smaller than a key, so a pair times a key has no other six-digit prime factor:
    ///
    /// ```text
    /// 318466855 = 5 × 7 × 23 × 395611    so the key is 395611, and the pair is 805
    /// ```
    pub(super) fn of(multiple: u32) -> Option<Self> {
        let mut rest = multiple;
        let mut factor = 2;
        while rest >= KEYS_START && factor <= LARGEST_PAIR && Self::new(rest).is_none() {
            if rest.is_multiple_of(factor) {
                rest /= factor;
            } else {
                factor += 1;
            }
        }
        Self::new(rest)
    }

    /// The number for two characters of the alphabet.
    pub(super) fn encode(self, characters: [u8; 2]) -> u32 {
        alphabet::pair(characters) * self.value
    }

    /// The characters that `number` stands for, if it is a pair times this key.
    ///
    /// Modulo 2³², multiplying by the key's inverse undoes multiplying by the key. No two numbers
    /// give the same product, so one that is not a pair times the key cannot give a pair. That
    /// spares both a division and a test of its remainder. The inverse of 395611 is 2811952851:
    ///
    /// ```text
    /// 318466855 × 2811952851 = 805           which is `HE`
    /// 318466856 × 2811952851 = 2811953656    which is no pair
    /// ```
    pub(super) fn decode(self, number: u64) -> Option<[u8; 2]> {
        alphabet::characters(u32::try_from(number).ok()?.wrapping_mul(self.inverse))
    }
}

impl Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.value.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_gives_its_key_and_the_inverse_gives_its_pair() {
        let key = Key::of(318_466_855).unwrap();
        assert_eq!((key.value, key.inverse), (395_611, 2_811_952_851));
        let numbers = [318_466_855, 318_466_856];
        assert_eq!(numbers.map(|number| key.inverse.wrapping_mul(number)), [805, 2_811_953_656]);
        assert_eq!(numbers.map(|number| key.decode(number.into())), [Some(*b"HE"), None]);
    }
}
