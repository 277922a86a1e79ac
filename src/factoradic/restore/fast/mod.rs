//! The shortcut for restoring, and wider passes for the lines that are too long for it.

mod long_line;

pub use long_line::WIDE_PASSES;

use super::greedy::OpenPlace;
use crate::fast::{Batch, Field};
use crate::output::table;

/// Enough places for a short line, and few enough that two digits fill any of them.
const SHORT_PLACES: usize = 64;
/// Any digit fits in place 9, so *n* digits reach place *n* + 8 at most.
const SHORT_DIGITS: usize = SHORT_PLACES - 9;
pub const LONG_LINE: u64 = SHORT_DIGITS as u64 + 1;

/// [`OpenPlace::add_digit`] for each state and digit, at the sum of the state and the digit's byte.
/// A state is 100 times the bound, plus 10 times the value unless the place is full. Each entry has
/// the next state, and how far to the left the digit is printed. For `72`:
///
/// ```text
/// state   digit   next   distance
/// 0       2       220    4           place 2 is 2
/// 220     7       770    10          place 7 is 7
/// ```
static TRANSITIONS: [(u16, u8); 100 * SHORT_PLACES] = table!(100 * SHORT_PLACES, |index| {
    let index = index.saturating_sub(b'0' as usize) as u64;
    let (bound, value, digit) = (index / 100, index / 10 % 10, index % 10);
    let mut place = OpenPlace { bound, value, scale: if value == 0 { 100 } else { 10 } };
    match place.add_digit(digit as u8) {
        0 => (100 * place.bound as u16, 1),
        moved => ((100 * place.bound + 10 * place.value) as u16, 2 * moved),
    }
});

pub fn restore(lines: Batch) {
    const END: usize = 2 * SHORT_PLACES;

    lines.for_each(
        |byte| (b'1'..=b'9').contains(&byte),
        |fields, out| {
            let Some(digits) = fields.next().map(Field::bytes) else { return Some(()) };
            if digits.len() > SHORT_DIGITS {
                return None;
            }
            // The digits go, from the right, over the spaces and the only zeros there can be.
            let mut text = [b' '; 2 * END];
            text[END - 18..END].copy_from_slice(b"0 0 0 0 0 0 0 0 0\n");
            let mut start = END - 2;
            let mut state = 0;
            for &digit in digits.iter().rev() {
                let (next, distance) = TRANSITIONS[state + usize::from(digit)];
                start -= usize::from(distance);
                state = next.into();
                text[start % END] = digit;
            }
            out.put_first(text[start % END..].first_chunk::<END>()?, END - start);
            Some(())
        },
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_and_a_digit_give_the_next_state() {
        assert_eq!(TRANSITIONS[usize::from(b'2')], (220, 4));
        assert_eq!(TRANSITIONS[220 + usize::from(b'7')], (770, 10));
    }
}
