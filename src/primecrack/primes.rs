//! The primes that can be keys, and dividing by them.

/// Keys are the primes from this up to [`KEYS_END`].
pub const KEYS_START: u32 = 100_000;
pub const KEYS_END: u32 = 500_000;

/// For a number from 2 up to [`KEYS_END`].
pub const fn is_odd_prime(number: u32) -> bool {
    debug_assert!(number >= 2 && number < KEYS_END);
    number % 2 == 1 && ODD_COMPOSITES[number as usize / 16] >> (number / 2 % 8) & 1 == 0
}

/// The sieve of Eratosthenes, run by the compiler. Bit *n* is set if 2*n* + 1 has a smaller prime
/// factor.
static ODD_COMPOSITES: [u8; KEYS_END as usize / 16] = {
    let mut sieve = [0; KEYS_END as usize / 16];
    let mut factor = 3;
    while factor * factor < KEYS_END as usize {
        let mut multiple = factor * factor;
        while multiple < KEYS_END as usize {
            sieve[multiple / 16] |= 1 << (multiple / 2 % 8);
            multiple += 2 * factor;
        }
        factor += 2;
    }
    sieve
};

/// The number that gives 1 when multiplied by `odd`, modulo 2³².
pub const fn inverse(odd: u32) -> u32 {
    debug_assert!(odd % 2 == 1);
    // Newton's method. The first guess has five correct bits, and each step doubles them.
    let mut inverse = odd.wrapping_mul(3) ^ 2;
    let mut correct_bits = 5;
    while correct_bits < u32::BITS {
        inverse = inverse.wrapping_mul(2_u32.wrapping_sub(odd.wrapping_mul(inverse)));
        correct_bits *= 2;
    }
    inverse
}
