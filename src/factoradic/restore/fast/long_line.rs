//! Restoring a long line a whole place at a time. What is left over goes to the plain passes.

use crate::factoradic::restore::greedy::OpenPlace;
use crate::factoradic::restore::marks::{self, MARK_BITS, Passes};
use crate::output::{Output, twelve_digits};

pub const WIDE_PASSES: Passes = Passes { mark, print };

const MARKS: u64 = u64::from_le_bytes([MARK_BITS; 8]);
const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

fn mark(place: &mut OpenPlace, digits: &mut [u8]) {
    let mut left = digits.len();
    while let Some(last) = fill_places(place, &mut digits[..left]).checked_sub(1) {
        marks::mark(place, &mut digits[last..=last]);
        left = last;
    }
}

/// If `place` is full, fills the next ones, and counts the digits left. Each takes as many as its
/// bound has, or one fewer if they would be over it. No branch depends on them.
fn fill_places(place: &mut OpenPlace, digits: &mut [u8]) -> usize {
    // The bound, a digit to a byte. It is worked out anew after a last digit of 9, so start with one.
    let mut left = digits.len();
    let mut bound_digits = 9;
    while (9..99_999_999.min(place.scale)).contains(&place.bound)
        && let Some(eight) = digits[..left].last_chunk_mut()
    {
        *place = OpenPlace { bound: place.bound + 1, value: 0, scale: u64::MAX / 10 };
        bound_digits = match bound_digits as u8 {
            9 => ((twelve_digits(place.bound) >> 32) as u64 ^ ZEROS).swap_bytes(),
            _ => bound_digits + 1,
        };
        let unused = bound_digits.leading_zeros() as usize / 8;
        let is_over = u64::from_be_bytes(*eight) & !MARKS >> (8 * unused) > bound_digits;
        eight[7] = marks::with_mark(eight[7], 1);
        left -= 8 - unused - usize::from(is_over);
    }
    left
}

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

    fn restored(passes: Passes, bound: u64, mut digits: Vec<u8>) -> Vec<u8> {
        let mut place = OpenPlace { bound, value: 0, scale: bound + 1 };
        let mut text = Vec::new();
        digits.rchunks_mut(101).for_each(|block| (passes.mark)(&mut place, block));
        let mut out = Output::new(&mut text);
        digits.chunks(101).for_each(|block| (passes.print)(block, &mut out));
        out.commit();
        out.flush().unwrap();
        text
    }

    /// Starts just before each change of width, which no line of a testable length gets to.
    #[test]
    fn the_wide_passes_print_what_the_plain_ones_do() {
        let mut rng = fastrand::Rng::with_seed(1);
        for bound in (1..12).flat_map(|width| [10_u64.pow(width) - 10, 10_u64.pow(width) / 9 * 2]) {
            for choices in ["123456789", "1", "9", "2", "12223"].map(str::as_bytes) {
                let digits: Vec<u8> = (0..500).map(|_| *rng.choice(choices).unwrap()).collect();
                let want = restored(marks::PLAIN_PASSES, bound, digits.clone());
                assert_eq!(restored(WIDE_PASSES, bound, digits), want, "from place {bound}");
            }
        }
    }

    #[test]
    fn ordinary_places_are_filled_at_once() {
        let mut place = OpenPlace { bound: 500, value: 12, scale: 1000 };
        assert_eq!((fill_places(&mut place, &mut { *b"11111511499" }), place.bound), (6, 502));
    }
}
