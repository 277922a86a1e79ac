//! The rule that shares digits out among places, and a table of it for short lines.

use crate::stream::{Put, Room, sixteen_digits};
use crate::table::table;

/// The place being filled, going from the right. Each takes as many digits as it can hold, which
/// leaves the fewest for the rest, and so gives the fewest places and the smallest leading ones.
pub struct OpenPlace {
    /// Counts from 0 at the right, and is the most that the place can hold.
    bound: u64,
    value: u64,
    /// What a further digit in this place would be multiplied by.
    scale: u64,
}

impl OpenPlace {
    pub const LAST: Self = Self { bound: 0, value: 0, scale: 1 };

    /// Takes the next digit to the left, and returns how many places it had to move on: 0 to 9.
    /// Any places that it passes over hold 0.
    #[inline(always)]
    const fn add_digit(&mut self, digit: u8) -> u8 {
        let digit = digit as u64;
        let joined = self.value + digit * self.scale;
        if joined <= self.bound {
            (self.value, self.scale) = (joined, self.scale * 10);
            return 0;
        }
        let moved = if digit > self.bound { digit - self.bound } else { 1 };
        *self = Self { bound: self.bound + moved, value: digit, scale: 10 };
        moved as u8
    }

    /// Takes all of `digits`, from the right, and XORs each one's move into its high half.
    pub fn mark(&mut self, digits: &mut [u8]) {
        let mut left = digits.len();
        while left > 0 {
            let whole = digits[..left].last_chunk().and_then(|&last| self.take_whole_place(last));
            let (moved, taken) = match whole {
                Some(taken) => (1, taken),
                None => (self.add_digit(digits[left - 1] & 0xf), 1),
            };
            digits[left - 1] ^= moved << 4;
            left -= taken;
        }
    }

    /// If this place is full, fills the next from the end of `digits`, and counts those it takes:
    /// as many as its bound has, or one fewer if they would be over it. No branch depends on them.
    #[inline(always)]
    fn take_whole_place(&mut self, digits: [u8; 8]) -> Option<usize> {
        const VALUES: u64 = u64::from_be_bytes([0xf; 8]);
        let bound = self.bound + 1;
        if self.scale < bound || !(10..100_000_000).contains(&bound) {
            return None;
        }
        *self = Self { bound, value: 0, scale: bound + 1 };
        let bound_digits = sixteen_digits(bound).swap_bytes() as u64;
        let unused = bound_digits.leading_zeros() as usize / 8;
        let is_over = u64::from_be_bytes(digits) & VALUES >> (8 * unused) > bound_digits;
        Some(8 - unused - usize::from(is_over))
    }
}

/// Enough places for a short line, and few enough that two digits fill any of them.
const SHORT_PLACES: usize = 64;
/// The first digit moves to place 9 at most, and each later one by at most one more.
const SHORT_DIGITS: usize = SHORT_PLACES - 9;

/// [`OpenPlace::add_digit`] for each state and digit, at the sum of the state and the digit's byte. A state
/// is 100 times the bound, plus 10 times the value unless the place is full. Each entry has the
/// next state, and how far to the left the digit is printed.
static TRANSITIONS: [(u16, u8); 100 * SHORT_PLACES] = table!(100 * SHORT_PLACES, |index| {
    let index = index.saturating_sub(b'0' as usize) as u64;
    let (bound, value, digit) = (index / 100, index / 10 % 10, index % 10);
    let mut place = OpenPlace { bound, value, scale: if value == 0 { 100 } else { 10 } };
    match place.add_digit(digit as u8) {
        0 => (100 * place.bound as u16, 1),
        moved => ((100 * place.bound + 10 * place.value) as u16, 2 * moved),
    }
});

/// Prints the restored line for `digits`, unless there are too many.
#[inline(always)]
pub fn put_short_line(digits: &[u8], out: &mut Room) -> Option<()> {
    const END: usize = 2 * SHORT_PLACES;
    if digits.len() > SHORT_DIGITS {
        return None;
    }
    // The digits are written, from the right, over the spaces and the only zeros there can be.
    let mut text = [b' '; 2 * END];
    text[END - 18..END].copy_from_slice(b"0 0 0 0 0 0 0 0 0\n");
    let (mut at, mut state) = (END - 2, 0);
    for &digit in digits.iter().rev() {
        let (next, distance) = TRANSITIONS[state + usize::from(digit)];
        (at, state) = (at - usize::from(distance), next.into());
        text[at % END] = digit;
    }
    out.put(text[at % END..].first_chunk::<END>()?, END - at);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Starts just before each change of width, which no line of a testable length gets to.
    #[test]
    fn whole_places_are_marked_as_single_digits_would_be() {
        let mut rng = fastrand::Rng::with_seed(1);
        let near_powers = (1..12).map(|width| 10_u64.pow(width) - 10);
        let without_zeros = (1..12).map(|width| 10_u64.pow(width) / 9 * 2);
        for bound in near_powers.chain(without_zeros) {
            for choices in ["123456789", "1", "9", "2", "12223"].map(str::as_bytes) {
                let mut digits: Vec<u8> = (0..500).map(|_| *rng.choice(choices).unwrap()).collect();
                let start = || OpenPlace { bound, value: 0, scale: bound + 1 };
                let (mut plain, mut want) = (start(), digits.clone());
                want.iter_mut().rev().for_each(|byte| *byte ^= plain.add_digit(*byte & 0xf) << 4);
                let mut place = start();
                digits.rchunks_mut(101).for_each(|block| place.mark(block));
                assert_eq!(digits, want, "from place {bound}");
            }
        }
    }
}
