//! Marking where places end, within the digits themselves, and printing what was marked.
//!
//! Moves are found from the right, but printed from the left, and a long line has no memory to
//! spare for a list of them. The high four bits of a digit's byte are always 3, so its move can go
//! there, by XOR. That is its *mark*. For `11111722` again, now from left to right:
//!
//! ```text
//! digit     1    1     1     1     1     7           2     2
//! byte      31   31    31    31    31    37          32    32       in hexadecimal
//! move      0    1     1     1     1     4           1     2
//! marked    31   21    21    21    21    77          22    12
//! printed   "1"  "1 "  "1 "  "1 "  "1 "  "7 0 0 0 "  "2 "  "2 0 "
//! ```
//!
//! A digit that moved is the last of its place, so a space follows it, and a 0 for each place that
//! it passed over. That leaves only the number's last 0 to print.

use super::greedy::OpenPlace;
use crate::output::Output;

pub const MARK_BITS: u8 = 0xf0;

pub fn with_mark(digit: u8, moved: u8) -> u8 {
    digit ^ moved << MARK_BITS.trailing_zeros()
}

/// The two passes over a line, a block at a time. `fast` has a second pair, for long lines.
pub struct Passes {
    pub mark: fn(&mut OpenPlace, &mut [u8]),
    pub print: fn(&[u8], &mut Output),
}

pub static PLAIN_PASSES: Passes = Passes { mark, print };

pub fn mark(place: &mut OpenPlace, digits: &mut [u8]) {
    for digit in digits.iter_mut().rev() {
        *digit = with_mark(*digit, place.add_digit(*digit - b'0'));
    }
}

pub fn print(marked: &[u8], out: &mut Output) {
    for &byte in marked {
        out.put(&[byte & !MARK_BITS | b'0']);
        put_after_digit(byte, out);
    }
}

/// Prints nothing for a move of 0, a space for 1, and one more `0 ` for each above that.
pub fn put_after_digit(marked: u8, out: &mut Output) {
    let moved = usize::from((marked ^ b'0') >> MARK_BITS.trailing_zeros());
    out.put_first(b" 0 0 0 0 0 0 0 0 ", (2 * moved).saturating_sub(1));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_kept_in_the_digits() {
        let (mut digits, mut place) = (*b"11111722", OpenPlace::LAST);
        mark(&mut place, &mut digits);
        assert_eq!(digits, [0x31, 0x21, 0x21, 0x21, 0x21, 0x77, 0x22, 0x12]);

        let mut text = Vec::new();
        let mut out = Output::new(&mut text);
        print(&digits, &mut out);
        out.commit();
        out.flush().unwrap();
        assert_eq!(text, b"11 1 1 1 7 0 0 0 2 2 0 ");
    }
}
