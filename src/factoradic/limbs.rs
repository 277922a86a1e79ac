//! Just enough big-number arithmetic to change bases.

use super::limit;

/// A number of up to [`limit::DIGITS`] digits. The least significant limb is first, and the last
/// is never zero. The array is made once and never grows.
#[derive(Debug)]
pub struct Limbs(Vec<u64>);

impl Default for Limbs {
    fn default() -> Self {
        Self(Vec::with_capacity(limit::LIMBS))
    }
}

impl Limbs {
    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn multiply_add(&mut self, factor: u64, addend: u64) {
        let mut carry = addend;
        for limb in &mut self.0 {
            let wide = u128::from(*limb) * u128::from(factor) + u128::from(carry);
            (*limb, carry) = (wide as u64, (wide >> 64) as u64);
        }
        if carry > 0 {
            self.0.push(carry);
        }
    }

    /// Divides in place, and returns the remainder.
    pub fn divide(&mut self, divisor: u64) -> u64 {
        let mut remainder = 0;
        for limb in self.0.iter_mut().rev() {
            let quotient =
                ((u128::from(remainder) << 64 | u128::from(*limb)) / u128::from(divisor)) as u64;
            remainder = limb.wrapping_sub(quotient.wrapping_mul(divisor));
            *limb = quotient;
        }
        self.0.pop_if(|limb| *limb == 0);
        remainder
    }
}
