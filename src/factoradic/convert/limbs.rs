//! Just enough big-number arithmetic to change bases.
//!
//! A *limb* is a digit in base 2⁶⁴. Multiplying and dividing go a limb at a time, as on paper.

use std::hint::select_unpredictable;

use super::limit::MOST_DIGITS;

/// Enough limbs for any number of `MOST_DIGITS` digits. A digit is just under 3.32193 bits.
const MOST_LIMBS: usize = (MOST_DIGITS as u64 * 332_193).div_ceil(6_400_000) as usize;

/// A number of up to `MOST_DIGITS` digits. The least significant limb is first, and the last
/// is never zero. The array is made once and never grows.
pub struct Limbs(Vec<u64>);

impl Default for Limbs {
    fn default() -> Self {
        Self(Vec::with_capacity(MOST_LIMBS))
    }
}

impl Limbs {
    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes the value of these decimal `digits`, nineteen at a time.
    pub fn set_decimal(&mut self, digits: &[u8]) {
        self.0.clear();
        for group in digits.chunks(u64::MAX.ilog10() as usize) {
            let value = group.iter().fold(0, |value, digit| value * 10 + u64::from(digit - b'0'));
            self.multiply_add(10_u64.pow(group.len() as u32), value);
        }
    }

    pub fn multiply_add(&mut self, factor: u64, addend: u64) {
        let mut carry = addend;
        for limb in &mut self.0 {
            let wide = u128::from(*limb) * u128::from(factor) + u128::from(carry);
            (*limb, carry) = (wide as u64, (wide >> 64) as u64);
        }
        if carry > 0 {
            debug_assert!(self.0.len() < MOST_LIMBS, "growing would allocate");
            self.0.push(carry);
        }
    }

    /// Divides in place, and returns the remainder.
    ///
    /// This is long division: each limb, with the remainder so far above it, is divided in turn.
    /// But a step multiplies by a reciprocal, by Möller and Granlund's method, which is faster on a
    /// huge number than dividing 128 bits. Its estimate may be off by one, either way.
    #[inline(always)]
    pub fn divide(&mut self, divisor: Divisor) -> u64 {
        let Divisor { shifted: divisor, shift, reciprocal } = divisor;
        let mut remainder: u64 = 0;
        for limb in self.0.iter_mut().rev() {
            let wide = u128::from(remainder) << 64 | u128::from(*limb) << shift;
            let estimate = (wide >> 64) * u128::from(reciprocal) + wide;
            *limb = ((estimate >> 64) as u64).wrapping_add(1);
            remainder = (wide as u64).wrapping_sub(limb.wrapping_mul(divisor));
            // The first correction is needed often and at random, and the second seldom.
            let too_high = remainder > estimate as u64;
            *limb = limb.wrapping_sub(too_high.into());
            remainder = select_unpredictable(too_high, remainder.wrapping_add(divisor), remainder);
            if remainder >= divisor {
                *limb += 1;
                remainder -= divisor;
            }
        }
        self.0.pop_if(|limb| *limb == 0);
        remainder >> shift
    }
}

/// A divisor with its reciprocal, which takes a slow division to find unless it is a constant.
#[derive(Clone, Copy)]
pub struct Divisor {
    /// The method needs the divisor's top bit set, so both sides are shifted.
    shifted: u64,
    shift: u32,
    reciprocal: u64,
}

impl Divisor {
    pub const fn new(divisor: u64) -> Self {
        debug_assert!(divisor > 0);
        let shift = divisor.leading_zeros();
        let shifted = divisor << shift;
        Self { shifted, shift, reciprocal: (u128::MAX / shifted as u128) as u64 }
    }
}
