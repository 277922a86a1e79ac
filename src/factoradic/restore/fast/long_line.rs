//! Restoring a long line a whole place at a time. What is left over goes to the plain passes.

use crate::factoradic::restore::greedy::OpenPlace;
use crate::factoradic::restore::marks::{self, MARK_BITS, Passes};
use crate::output::{Output, twelve_digits};

pub static WIDE_PASSES: Passes = Passes { mark, print };

const MARKS: u64 = u64::from_le_bytes([MARK_BITS; 8]);
const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

fn mark(place: &mut OpenPlace, digits: &mut [u8]) {
    let mut left = digits.len();
    // Whenever `fill_places` cannot go on, the plain pass takes one digit.
    while let Some(last) = fill_places(place, &mut digits[..left]).checked_sub(1) {
        marks::mark(place, &mut digits[last..=last]);
        left = last;
    }
}

/// Fills and marks whole places from the right of `digits`, and says how many digits are left.
///
/// From place 10 on, every digit fits alone, so no place is passed over and each mark is 1. And a
/// place takes either as many digits as its bound has or, if they would be over it, one fewer.
/// One comparison decides which, with no branch on the digits. With a digit to a byte and the last
/// lowest, two rows of digits compare as their values do, so neither needs converting.
///
/// Here place 500 is full, and `11111511499` is left:
///
/// ```text
/// bound   bound_digits   next eight   as wide as the bound   is_over   takes   left
/// 501     00000501       11511499     00000499               no        499     11111511
/// 502     00000502       11111511     00000511               yes       11      111115
/// ```
///
/// It stops there, as fewer than eight digits are left. It takes nothing if the open place could
/// still take a digit, or if the next bound would be below 10 or have over eight digits.
fn fill_places(place: &mut OpenPlace, digits: &mut [u8]) -> usize {
    /// A scale at which no further digit can join a place.
    const FULL: u64 = u64::MAX / 10;

    let mut left = digits.len();
    // Adding 1 gives the next bound's digits, except after a 9, when they are worked out anew.
    // Starting with a 9 has that done for the first place too.
    let mut bound_digits = 9;
    // A place is full if its bound is below its scale.
    while (9..99_999_999.min(place.scale)).contains(&place.bound)
        && let Some(eight) = digits[..left].last_chunk_mut()
    {
        *place = OpenPlace { bound: place.bound + 1, value: 0, scale: FULL };
        bound_digits = match bound_digits as u8 {
            9 => eight_digits(place.bound),
            _ => bound_digits + 1,
        };
        let unused_bytes = bound_digits.leading_zeros() as usize / 8;
        let as_wide_as_bound = u64::from_be_bytes(*eight) & (!MARKS >> (8 * unused_bytes));
        let is_over = as_wide_as_bound > bound_digits;
        eight[7] = marks::with_mark(eight[7], 1);
        left -= 8 - unused_bytes - usize::from(is_over);
    }
    left
}

/// The last eight digits of `value`, one to a byte, with the last lowest.
#[inline(always)]
fn eight_digits(value: u64) -> u64 {
    ((twelve_digits(value) >> 32) as u64 ^ ZEROS).swap_bytes()
}

/// Prints up to the next marked digit in one store.
fn print(mut marked: &[u8], out: &mut Output) {
    while let Some(&bytes) = marked.first_chunk() {
        let eight = u64::from_le_bytes(bytes) ^ ZEROS;
        // The top bit stands in for a mark on the eighth digit.
        let count = (eight & MARKS | 1 << 63).trailing_zeros() as usize / 8 + 1;
        out.put_first(&(eight & !MARKS | ZEROS).to_le_bytes(), count);
        marks::put_after_digit(marked[count - 1], out);
        marked = &marked[count..];
    }
    marks::print(marked, out);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn restored(passes: &Passes, bound: u64, mut digits: Vec<u8>) -> Vec<u8> {
        let mut place = OpenPlace { bound, value: 0, scale: bound + 1 };
        let mut text = Vec::new();
        digits.rchunks_mut(101).for_each(|block| (passes.mark)(&mut place, block));
        let mut out = Output::new(&mut text);
        digits.chunks(101).for_each(|block| (passes.print)(block, &mut out));
        out.commit();
        out.flush().unwrap();
        text
    }

    /// Starts just before each change of width, even those that no line of a testable length
    /// reaches.
    #[test]
    fn the_wide_passes_print_what_the_plain_ones_do() {
        let mut rng = fastrand::Rng::with_seed(1);
        for bound in (1..12).flat_map(|width| [10_u64.pow(width) - 10, 10_u64.pow(width) / 9 * 2]) {
            for choices in ["123456789", "1", "9", "2", "12223"].map(str::as_bytes) {
                let digits: Vec<u8> = (0..500).map(|_| *rng.choice(choices).unwrap()).collect();
                let want = restored(&marks::PLAIN_PASSES, bound, digits.clone());
                assert_eq!(restored(&WIDE_PASSES, bound, digits), want, "from place {bound}");
            }
        }
    }

    #[test]
    fn ordinary_places_are_filled_at_once() {
        let mut place = OpenPlace { bound: 500, value: 12, scale: 1000 };
        let mut digits = *b"11111511499";
        assert_eq!((fill_places(&mut place, &mut digits), place.bound), (6, 502));
        let marked = (0..digits.len()).filter(|&index| !digits[index].is_ascii_digit());
        assert!(marked.eq([7, 10]));
        assert_eq!(eight_digits(502).to_be_bytes(), [0, 0, 0, 0, 0, 5, 0, 2]);
    }
}
