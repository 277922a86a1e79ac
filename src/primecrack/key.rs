//! Keys, and finding the one that divides a number.

use std::fmt::{self, Display};

use super::alphabet::{self, LARGEST_PAIR};
use crate::inverse::inverse;

/// A six-digit prime below 500,000.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Key {
    value: u32,
    inverse: u32,
}

/// Keys are the primes from `START` up to `END`.
pub const START: u32 = 100_000;
pub const END: u32 = 500_000;

impl Key {
    /// The key `value`, if it is one.
    #[inline]
    pub fn new(value: u32) -> Option<Self> {
        let is_key = (START..END).contains(&value) && is_odd_prime(value);
        is_key.then(|| Self { value, inverse: inverse(value.into()) as u32 })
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
    #[inline]
    pub(super) fn of(multiple: u32) -> Option<Self> {
        let mut rest = multiple.checked_shr(multiple.trailing_zeros())?;
        let mut factors = PAIR_FACTORS;
        loop {
            if let Some(key) = Self::new(rest) {
                return Some(key);
            }
            factors = &factors[factors.iter().position(|factor| factor.divides(rest))?..];
            rest = rest.wrapping_mul(factors[0].inverse);
        }
    }

    /// The characters that `number` stands for, if it is a pair times this key.
    #[inline(always)]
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

/// For a number from 2 up to `END`.
const fn is_odd_prime(number: u32) -> bool {
    number % 2 == 1 && ODD_COMPOSITES[number as usize / 16] >> (number / 2 % 8) & 1 == 0
}

/// The sieve of Eratosthenes, with one bit for each odd number.
static ODD_COMPOSITES: [u8; END as usize / 16] = {
    let (mut sieve, mut factor) = ([0; END as usize / 16], 3);
    while factor * factor < END as usize {
        let mut multiple = factor * factor;
        while multiple < END as usize {
            sieve[multiple / 16] |= 1 << (multiple / 2 % 8);
            multiple += 2 * factor;
        }
        factor += 2;
    }
    sieve
};

#[derive(Clone, Copy)]
struct Factor {
    inverse: u32,
    largest_quotient: u32,
}

impl Factor {
    fn divides(self, number: u32) -> bool {
        number.wrapping_mul(self.inverse) <= self.largest_quotient
    }
}

/// The odd primes that divide some pair, in order.
static PAIR_FACTORS: &[Factor] = {
    const ROOM: usize = LARGEST_PAIR as usize;
    static FOUND: ([Factor; ROOM], usize) = {
        let (mut found, mut count) = ([Factor { inverse: 0, largest_quotient: 0 }; ROOM], 0);
        let mut factor = 3;
        while factor <= LARGEST_PAIR {
            if is_odd_prime(factor) && divides_a_pair(factor) {
                let inverse = inverse(factor as u64) as u32;
                found[count] = Factor { inverse, largest_quotient: u32::MAX / factor };
                count += 1;
            }
            factor += 2;
        }
        (found, count)
    };
    FOUND.0.split_at(FOUND.1).0
};

const fn divides_a_pair(factor: u32) -> bool {
    let mut multiple = factor;
    while multiple <= LARGEST_PAIR && alphabet::characters(multiple).is_none() {
        multiple += factor;
    }
    multiple <= LARGEST_PAIR
}
