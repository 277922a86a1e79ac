//! The shortcuts of `sly`.

use std::mem;

use super::arithmetic::{BASE_3, GCD, RADIX, as_key, gcd, word_byte};
use crate::fast::{Field, Room};
use crate::output::{ShortText, table};
use crate::stream::{BYTE_ORDER_MARK, Batch};

pub fn encode(lines: Batch) {
    lines.for_each(
        |byte| byte > b' ',
        |fields, out| {
            let Some(first) = fields.next() else { return Some(()) };
            if first.bytes().starts_with(BYTE_ORDER_MARK) {
                return None;
            }
            // Each word is printed a turn late, so that the processor need not wait for its key.
            let mut waiting = Word::new(first);
            for field in fields {
                mem::replace(&mut waiting, Word::new(field)).put(out);
            }
            waiting.put(out);
            Some(())
        },
    );
}

/// Takes a key's line together with the next one.
pub fn decode(lines: Batch) {
    lines.for_each(
        |byte| byte.is_ascii_digit(),
        |fields, out| {
            let Some(key) = fields.next() else {
                out.put(b"\n");
                return Some(());
            };
            let key = as_key(key.number::<10, 3>()?)?;
            fields.end_line()?;
            out.put_first(b" ", out.follows_open_line.into());
            let byte = |field: Field| word_byte(field.number::<{ RADIX as u64 }, 8>()?, key);
            out.put(&[byte(fields.next()?)?]);
            for field in fields {
                out.put(&[byte(field)?]);
            }
            Some(())
        },
    );
}

/// A word in [eights](Field::eights). The zeros that fill the first change no gcd.
struct Word<'a> {
    first: u64,
    rest: &'a [[u8; 8]],
    key: u8,
}

impl<'a> Word<'a> {
    #[inline(always)]
    fn new(field: Field<'a>) -> Self {
        let (first, rest) = field.eights();
        let keys = rest.iter().map(|&bytes| gcd_of_eight(u64::from_le_bytes(bytes)));
        Self { first, rest, key: keys.fold(gcd_of_eight(first), gcd) }
    }

    #[inline(always)]
    fn put(self, out: &mut Room) {
        static KEY_LINES: [ShortText; 256] =
            table!(256, |key| ShortText::EMPTY.number(key, 10).byte(b'\n'));

        out.put_text(&KEY_LINES[usize::from(self.key)]);
        self.put_eight(self.first, out);
        for &bytes in self.rest {
            self.put_eight(u64::from_le_bytes(bytes), out);
        }
        out.replace_last(b'\n');
    }

    #[inline(always)]
    fn put_eight(&self, bytes: u64, out: &mut Room) {
        // A quotient of 0 is only filling, and prints nothing.
        static TEXTS: [ShortText; 256] =
            table!(256, |quotient| if quotient == 0 { ShortText::EMPTY } else { BASE_3[quotient] });

        for quotient in divide_eight(bytes, self.key) {
            out.put_text(&TEXTS[usize::from(quotient)]);
        }
    }
}

/// Divides eight bytes, not all 0, by a `key` that divides each. No byte leaves a remainder for the
/// next, so one division of the whole does for all:
///
/// ```text
/// bytes       0 0 0 0 0 70 105 120    `Fix`
/// over 5      0 0 0 0 0 14  21  24
/// ```
#[inline(always)]
fn divide_eight(bytes: u64, key: u8) -> [u8; 8] {
    static RECIPROCALS: [u64; 256] =
        table!(256, |key| u64::MAX / (key + (key == 0) as usize) as u64);
    // The reciprocal is a little low, and so the product falls just short of the quotient.
    let product = u128::from(bytes) * u128::from(RECIPROCALS[usize::from(key)]);
    ((product >> 64) as u64 + 1).to_le_bytes()
}

fn gcd_of_eight(bytes: u64) -> u8 {
    let [a, b, c, d] = [0, 16, 32, 48].map(|shift| GCD[usize::from((bytes >> shift) as u16)]);
    gcd(gcd(a, b), gcd(c, d))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_division_does_for_eight_bytes() {
        assert_eq!(
            divide_eight(u64::from_le_bytes(*b"\0\0\0\0\0Fix"), 5),
            [0, 0, 0, 0, 0, 14, 21, 24]
        );
    }
}
