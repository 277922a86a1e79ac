//! Exact division as one multiplication.

/// The inverse of `odd` modulo 2⁶⁴, and so modulo every lower power of two. Multiplying a multiple
/// of `odd` by it gives the quotient.
#[inline]
pub const fn inverse(odd: u64) -> u64 {
    // Newton's method. The first guess has five correct bits, and each step doubles them.
    let (mut inverse, mut correct_bits) = (odd.wrapping_mul(3) ^ 2, 5);
    while correct_bits < u64::BITS {
        inverse = inverse.wrapping_mul(2_u64.wrapping_sub(odd.wrapping_mul(inverse)));
        correct_bits *= 2;
    }
    inverse
}
