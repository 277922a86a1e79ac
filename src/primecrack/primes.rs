//! Tables of primes: all that can be keys, and those that divide a pair.

use super::alphabet::{self, LARGEST_PAIR};

/// The sieve covers the numbers below this.
pub const END: u32 = 500_000;

/// For a number from 2 up to [`END`].
pub const fn is_odd_prime(number: u32) -> bool {
    number % 2 == 1 && ODD_COMPOSITES[number as usize / 16] >> (number / 2 % 8) & 1 == 0
}

/// The sieve of Eratosthenes, with one bit for each odd number.
static ODD_COMPOSITES: [u8; END as usize / 16] = {
    let mut sieve = [0; END as usize / 16];
    let mut factor = 3;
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
    pub fn quotient(self, number: u32) -> u32 {
        number.wrapping_mul(self.inverse)
    }

    pub fn divides(self, number: u32) -> bool {
        self.quotient(number).checked_mul(self.prime).is_some()
    }
}

/// The odd primes that divide some pair, in order.
pub static PAIR_FACTORS: [Factor; 230] = {
    let mut factors = [Factor { prime: 0, inverse: 0 }; 230];
    let mut count = 0;
    let mut prime = 3;
    while prime <= LARGEST_PAIR {
        let mut multiple = prime;
        while multiple <= LARGEST_PAIR && alphabet::characters(multiple).is_none() {
            multiple += prime;
        }
        if is_odd_prime(prime) && multiple <= LARGEST_PAIR {
            factors[count] = Factor { prime, inverse: inverse(prime) };
            count += 1;
        }
        prime += 2;
    }
    assert!(count == factors.len());
    factors
};

/// The inverse of `odd` modulo 2³². Multiplying a multiple of `odd` by it gives the quotient.
pub const fn inverse(odd: u32) -> u32 {
    // Newton's method. The first guess has five correct bits, and each step doubles them.
    let mut inverse = odd.wrapping_mul(3) ^ 2;
    let mut correct_bits = 5;
    while correct_bits < u32::BITS {
        inverse = inverse.wrapping_mul(2_u32.wrapping_sub(odd.wrapping_mul(inverse)));
        correct_bits *= 2;
    }
    inverse
}
