//! Keys, and finding the one that divides a number.

use std::fmt::{self, Display};

use super::alphabet::{self, LARGEST_PAIR};
use super::primes::{END, PAIR_FACTORS, inverse, is_odd_prime};

/// A six-digit prime below 500,000.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Key {
    value: u32,
    inverse: u32,
}

/// Keys are the primes from `START` up to `END`.
pub const START: u32 = 100_000;

impl Key {
    /// The key `value`, if it is one.
    #[inline]
    pub fn new(value: u32) -> Option<Self> {
        let is_key = (START..END).contains(&value) && is_odd_prime(value);
        is_key.then(|| Self { value, inverse: inverse(value) })
    }

    /// The key nearest to a `value` from 100,000 to 499,999, and the lower one on a tie.
    pub fn nearest(value: u32) -> Option<Self> {
        if !(START..END).contains(&value) {
            return None;
        }
        (0..).find_map(|distance| Self::new(value - distance).or(Self::new(value + distance)))
    }

    /// The prime itself.
    pub fn get(self) -> u32 {
        self.value
    }

    /// The key that is left of `multiple` once the factors of a pair are taken out. A pair is far
    /// smaller than a key, so a pair times a key has no other six-digit prime factor.
    #[inline(always)]
    pub(super) fn of(multiple: u32) -> Option<Self> {
        if !(START..LARGEST_PAIR * END).contains(&multiple) {
            return None;
        }
        let mut rest = multiple >> multiple.trailing_zeros();
        // Past the first fifteen, the factors are so large that no pair has two.
        const { assert!(PAIR_FACTORS[15].prime.pow(2) > LARGEST_PAIR) };
        let (small, large) = PAIR_FACTORS.split_at(15);
        for factor in small {
            if let Some(key) = Self::new(rest) {
                return Some(key);
            }
            while factor.divides(rest) {
                rest = factor.quotient(rest);
            }
        }
        Self::new(rest).or_else(|| {
            // What is left is the key times one large factor.
            let too_small = large.partition_point(|factor| factor.prime < rest / END);
            large[too_small..].iter().find_map(|factor| Self::new(factor.quotient(rest)))
        })
    }

    /// The number for two characters of the alphabet.
    pub(super) fn encode(self, characters: [u8; 2]) -> u32 {
        let [first, second] = characters.map(|byte| u32::from(alphabet::code(byte)));
        (100 * first + second) * self.value
    }

    /// The characters that `number` stands for, if it is a pair times this key.
    pub(super) fn decode(self, number: u64) -> Option<[u8; 2]> {
        // Multiplying by the inverse permutes the 32-bit numbers, and every pair times the key is
        // one of them. So those give their pair, and no other number gives a pair at all.
        alphabet::characters(u32::try_from(number).ok()?.wrapping_mul(self.inverse))
    }
}

impl Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.value.fmt(f)
    }
}
