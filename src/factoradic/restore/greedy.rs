//! The rule that shares digits out among places.

/// The place being filled, going from the right. Each takes as many digits as fit in it, which
/// leaves the fewest for the rest, and so gives the fewest places and the smallest leading ones.
pub struct OpenPlace {
    /// Counts from 0 at the right, and is the most that the place may be.
    pub bound: u64,
    pub value: u64,
    /// What a further digit in this place would be multiplied by.
    pub scale: u64,
}

impl OpenPlace {
    pub const LAST: Self = Self { bound: 0, value: 0, scale: 1 };

    /// Takes the next digit to the left, and returns how many places it had to move on: 0 to 9.
    /// Any places that it passes over are 0.
    #[inline(always)]
    pub const fn add_digit(&mut self, digit: u8) -> u8 {
        debug_assert!(digit <= 9);
        let digit = digit as u64;
        let joined = self.value + digit * self.scale;
        if joined <= self.bound {
            self.value = joined;
            self.scale *= 10;
            return 0;
        }
        let moved = if digit > self.bound { digit - self.bound } else { 1 };
        *self = Self { bound: self.bound + moved, value: digit, scale: 10 };
        moved as u8
    }
}
