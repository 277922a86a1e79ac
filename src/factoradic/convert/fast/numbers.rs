//! Reading and printing 64-bit values, in factoradic and in decimal.

use super::fraction::{FACTORIALS, Fraction, PLACES_IN_U64};
use crate::factoradic::convert::factoradic::PLACE_TEXTS;
use crate::fast::{Batch, Room};

/// Prints a value as a line, or declines it.
pub trait Put: Fn(u64, &mut Room) -> Option<()> {}

impl<F: Fn(u64, &mut Room) -> Option<()>> Put for F {}

pub fn read_places(lines: Batch, put: impl Put) {
    // With the space in it, a line is one field, which can be read from the right.
    lines.for_each(
        |byte| (b' '..=b'9').contains(&byte),
        |fields, out| {
            let Some(line) = fields.next() else { return Some(()) };
            let mut rest = line.bytes().strip_suffix(b"0")?;
            let mut value = 0;
            for (bound, worth) in (1..).zip(&FACTORIALS[1..PLACES_IN_U64]) {
                let [before @ .., ones, b' '] = rest else { break };
                // Any other byte of a field is below `0`, and so wraps to far over every bound.
                let mut place = u64::from(ones.wrapping_sub(b'0'));
                rest = before;
                if bound >= 10
                    && let [before @ .., b'1'] = rest
                {
                    place += 10;
                    rest = before;
                }
                if place > bound {
                    return None;
                }
                value += place * worth;
            }
            if rest.is_empty() { put(value, out) } else { None }
        },
    );
}

pub fn read_decimal(lines: Batch, put: impl Put) {
    lines.for_each(
        |byte| byte.is_ascii_digit(),
        |fields, out| {
            let Some(field) = fields.next() else { return Some(()) };
            put(field.long_number()?, out)
        },
    );
}

#[inline(always)]
pub fn put_decimal(value: u64, out: &mut Room) -> Option<()> {
    out.put_decimal(value);
    out.put(b"\n");
    Some(())
}

#[inline(always)]
pub fn put_places(value: u64, least_places: usize, out: &mut Room) -> Option<()> {
    /// Enough for ten decimal digits.
    const FEW: usize = 14;

    if value < FACTORIALS[FEW] && least_places <= FEW {
        put_last_places::<FEW>(value, least_places, out);
    } else if value < FACTORIALS[PLACES_IN_U64] {
        put_last_places::<PLACES_IN_U64>(value, least_places, out);
    } else {
        out.put_text(&PLACE_TEXTS[(value / FACTORIALS[PLACES_IN_U64]) as usize]);
        put_last_places::<PLACES_IN_U64>(value % FACTORIALS[PLACES_IN_U64], PLACES_IN_U64, out);
    }
    Some(())
}

/// Going through all `COUNT` places, printed or not, is faster than a branch on how many there are.
#[inline(always)]
fn put_last_places<const COUNT: usize>(value: u64, least_places: usize, out: &mut Room) {
    // A place is printed if this value needs it, or if the largest of `least_places` would.
    let size = value.max(FACTORIALS[least_places] - 1);
    let is_printed = |bound: usize| size >= FACTORIALS[bound];
    let mut fraction = Fraction::new(value, COUNT);
    for bound in (9..COUNT).rev() {
        let text = &PLACE_TEXTS[fraction.next_place(bound)];
        out.put_first(&text.0, if is_printed(bound) { text.len() } else { 0 });
    }
    // The next eight have one digit each, and go out in one store.
    let mut digits: u128 = 0;
    for bound in (1..9).rev() {
        digits |= (fraction.next_place(bound) as u128) << (16 * (8 - bound));
    }
    let leading_zeros = digits.trailing_zeros() as usize / 16;
    let skipped = if is_printed(8) { 0 } else { leading_zeros.min(9 - least_places) };
    let text = digits | u128::from_le_bytes(*b"0 0 0 0 0 0 0 0 ");
    out.put_first(&text.unbounded_shr(16 * skipped as u32).to_le_bytes(), 16 - 2 * skipped);
    out.put(b"0\n");
}
