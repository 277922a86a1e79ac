//! The rule that shares digits out among places, and a table of it for short lines.

use crate::stream::{Put, Room};
use crate::table::table;

/// The place being filled, going from the right. Each takes as many digits as it can hold, which
/// leaves the fewest for the rest, and so gives the fewest places and the smallest leading ones.
pub struct Place {
    /// Counts from 0 at the right, and is the most that the place can hold.
    bound: u64,
    value: u64,
    /// What a further digit in this place would be multiplied by.
    scale: u64,
}

impl Place {
    pub const LAST: Self = Self { bound: 0, value: 0, scale: 1 };

    /// Takes the next digit to the left, and returns how many places it had to move on: 0 to 9.
    /// Any places that it passes over hold 0.
    #[inline(always)]
    pub const fn take(&mut self, digit: u8) -> u8 {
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
}

/// Enough places for a short line, and few enough that two digits fill any of them.
const SHORT_PLACES: usize = 64;
/// The first digit moves to place 9 at most, and each later one by at most one more.
const SHORT_DIGITS: usize = SHORT_PLACES - 9;

/// [`Place::take`] for each state and digit, at the sum of the state and the digit's byte. A state
/// is 100 times the bound, plus 10 times the value unless the place is full. Each entry has the
/// next state, and how far to the left the digit is printed.
static STEPS: [(u16, u8); 100 * SHORT_PLACES] = table!(100 * SHORT_PLACES, |index| {
    let index = index.saturating_sub(b'0' as usize) as u64;
    let (bound, value, digit) = (index / 100, index / 10 % 10, index % 10);
    let mut place = Place { bound, value, scale: if value == 0 { 100 } else { 10 } };
    match place.take(digit as u8) {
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
        let (next, distance) = STEPS[state + usize::from(digit)];
        (at, state) = (at - usize::from(distance), next.into());
        text[at % END] = digit;
    }
    out.put(text[at % END..].first_chunk::<END>()?, END - at);
    Some(())
}
