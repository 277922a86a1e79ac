//! The rule that shares digits out among places.
//!
//! To restore is to take the digits of a number that has lost its zeros and spaces, and find the
//! smallest factoradic number that has them in that order. For `72` that is `7 0 0 0 0 2 0 0`.
//!
//! Go from the right. A digit joins the open place, as its new first digit, if the place stays
//! within its bound. If not, it moves on to the first place that it fits in alone. Being greedy
//! leaves the fewest digits for the rest, and so gives the fewest places and the smallest leading
//! ones. Here is `11111722`, from its last digit to its first:
//!
//! ```text
//! digit           2  2  7  1  1  1   1   1
//! move            2  1  4  1  1  1   1   0    how many places it moves on
//! bound           2  3  7  8  9  10  11  11   of the place that it lands in
//! value           2  2  7  1  1  1   1   11   of that place so far
//! ```
//!
//! Place 10 cannot be 11, but place 11 can. The places passed over are 0, so the answer is
//! `11 1 1 1 7 0 0 0 2 2 0 0`.

/// The place being filled.
pub struct OpenPlace {
    /// Counts from 0 at the right, and is the most that the place may be.
    pub bound: u64,
    pub value: u64,
    /// What a further digit in this place would be multiplied by.
    pub scale: u64,
}

impl OpenPlace {
    /// The rightmost place, where every number starts. No digit fits in it.
    pub const LAST: Self = Self { bound: 0, value: 0, scale: 1 };

    /// Takes the next digit to the left, and returns its move: 0 to 9.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_place_takes_as_many_digits_as_fit() {
        let mut place = OpenPlace::LAST;
        let steps = [2, 2, 7, 1, 1, 1, 1, 1]
            .map(|digit| (place.add_digit(digit), place.bound, place.value));
        assert_eq!(steps.map(|step| step.0), [2, 1, 4, 1, 1, 1, 1, 0]);
        assert_eq!(steps.map(|step| step.1), [2, 3, 7, 8, 9, 10, 11, 11]);
        assert_eq!(steps.map(|step| step.2), [2, 2, 7, 1, 1, 1, 1, 11]);
    }
}
