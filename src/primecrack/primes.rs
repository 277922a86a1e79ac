//! Tables of primes: all that can be keys, and those that divide a pair.

use super::alphabet::{self, LARGEST_PAIR};
use crate::inverse::inverse;

/// The sieve covers the numbers below this.
pub const END: u32 = 500_000;

/// For a number from 2 up to [`END`].
#[inline(always)]
pub const fn is_odd_prime(number: u32) -> bool {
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
pub struct Factor {
    pub prime: u32,
    inverse: u32,
}

impl Factor {
    /// `number` over this prime if that is whole, and otherwise too large to be such a quotient.
    #[inline(always)]
    pub fn quotient(self, number: u32) -> u32 {
        number.wrapping_mul(self.inverse)
    }

    #[inline(always)]
    pub fn divides(self, number: u32) -> bool {
        self.quotient(number).checked_mul(self.prime).is_some()
    }
}

/// The odd primes that divide some pair, in order: those up to the square root of the largest pair,
/// and the rest, of which no pair has two.
pub static PAIR_FACTORS: (&[Factor], &[Factor]) = {
    const ROOM: usize = 256;
    static FOUND: ([Factor; ROOM], usize, usize) = {
        let mut found = [Factor { prime: 0, inverse: 0 }; ROOM];
        let (mut small, mut count, mut prime) = (0, 0, 3);
        while prime <= LARGEST_PAIR {
            if is_odd_prime(prime) && divides_a_pair(prime) {
                found[count] = Factor { prime, inverse: inverse(prime as u64) as u32 };
                count += 1;
                small += (prime * prime <= LARGEST_PAIR) as usize;
            }
            prime += 2;
        }
        (found, small, count)
    };
    let (found, small, count) = &FOUND;
    found.split_at(*count).0.split_at(*small)
};

const fn divides_a_pair(prime: u32) -> bool {
    let mut multiple = prime;
    while multiple <= LARGEST_PAIR && alphabet::characters(multiple).is_none() {
        multiple += prime;
    }
    multiple <= LARGEST_PAIR
}
