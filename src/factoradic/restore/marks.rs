//! Marking where places end, within the digits themselves, and printing what was marked.

use super::greedy::OpenPlace;
use crate::output::Output;

/// A digit's mark is its move, as [`OpenPlace::add_digit`] gives it, XORed into these bits of its
/// byte. So a digit that does not end a place stays as it is.
pub const MARK_BITS: u8 = 0xf0;

pub fn with_mark(digit: u8, moved: u8) -> u8 {
    digit ^ moved << MARK_BITS.trailing_zeros()
}

/// The two passes over a line, a block at a time.
pub struct Passes {
    pub mark: fn(&mut OpenPlace, &mut [u8]),
    pub print: fn(&[u8], &mut Output),
}

pub const PLAIN_PASSES: Passes = Passes { mark, print };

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

/// After a digit that ends a place, prints a space and the places that it passed over.
pub fn put_after_digit(marked: u8, out: &mut Output) {
    let moved = usize::from((marked ^ b'0') >> MARK_BITS.trailing_zeros());
    out.put_first(b" 0 0 0 0 0 0 0 0 ", (2 * moved).saturating_sub(1));
}
