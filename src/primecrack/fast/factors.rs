//! Finding a key with a table of the primes that can divide a pair.

use crate::primecrack::alphabet::{self, LARGEST_PAIR};
use crate::primecrack::key::Key;
use crate::primecrack::primes::{KEYS_END, KEYS_START, inverse, is_odd_prime};

/// What [`Key::of`] gives for a pair times a key. For another number it may give anything.
#[inline(always)]
pub fn key_of(multiple: u32) -> Option<Key> {
    if !(KEYS_START..LARGEST_PAIR * KEYS_END).contains(&multiple) {
        return None;
    }
    let mut rest = multiple >> multiple.trailing_zeros();
    // Past the first fifteen, the factors are so large that no pair has two.
    const { assert!(PAIR_FACTORS[15].prime.pow(2) > LARGEST_PAIR) };
    let (small, large) = PAIR_FACTORS.split_at(15);
    for factor in small {
        if let Some(key) = Key::new(rest) {
            return Some(key);
        }
        while factor.divides(rest) {
            rest = factor.quotient(rest);
        }
    }
    Key::new(rest).or_else(|| {
        // What is left is the key times one large factor.
        let too_small = large.partition_point(|factor| factor.prime < rest / KEYS_END);
        large[too_small..].iter().find_map(|factor| Key::new(factor.quotient(rest)))
    })
}

#[derive(Clone, Copy)]
struct Factor {
    prime: u32,
    inverse: u32,
}

impl Factor {
    /// `number` over this prime if that is whole, and otherwise too large to be such a quotient.
    fn quotient(self, number: u32) -> u32 {
        number.wrapping_mul(self.inverse)
    }

    fn divides(self, number: u32) -> bool {
        self.quotient(number).checked_mul(self.prime).is_some()
    }
}

/// The odd primes that divide some pair, in order.
static PAIR_FACTORS: [Factor; 230] = {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pair_gives_its_key_away() {
        for pair in (1..=LARGEST_PAIR).filter(|&pair| alphabet::characters(pair).is_some()) {
            for key in [100_003, 395_611, 499_979] {
                assert_eq!(key_of(pair * key).map(Key::get), Some(key), "pair {pair}");
                assert_eq!(Key::of(pair * key).map(Key::get), Some(key), "pair {pair}");
            }
        }
    }
}
