//! Reading and printing factoradic numbers.

use super::fraction::{FACTORIALS, Fraction, PLACES_IN_U64};
use super::{Put, ROW_LEN, Row, trimmed};
use crate::factoradic::convert::factoradic::PLACE_TEXTS;
use crate::fast::{Batch, Room};

pub fn read_places(lines: Batch, writer: &mut impl Put) {
    // With the space in it, a line is one field, which can be read from the right.
    lines.for_each(
        |byte| (b' '..=b'9').contains(&byte),
        |fields, out| {
            let Some(line) = fields.next() else { return Some(()) };
            value_of(line.bytes())
                .and_then(|value| writer.put_value(value, out))
                .or_else(|| writer.put_row(&row_of(line.bytes())?, out))
        },
    );
}

/// It tries up to 21 places, which is what most values of 64 bits have.
#[inline(always)]
fn value_of(line: &[u8]) -> Option<u64> {
    let mut value = 0;
    for_each_place(line, FACTORIALS.len(), |bound, place| {
        value += u128::from(place) * u128::from(FACTORIALS[bound]);
    })?;
    u64::try_from(value).ok()
}

#[inline(never)]
fn row_of(line: &[u8]) -> Option<Row> {
    let mut row = [0; ROW_LEN];
    for_each_place(line, ROW_LEN, |bound, place| row[ROW_LEN - 1 - bound] = place)?;
    Some(row)
}

/// Gives `take` each bound and its place, from the right. It fails if there are more than `most`.
#[inline(always)]
fn for_each_place(line: &[u8], most: usize, mut take: impl FnMut(usize, u8)) -> Option<()> {
    // With its space, a place takes at most three bytes, and each of the last ten only two.
    if line.len() >= 3 * most - 10 {
        return None;
    }
    // Any other byte of a field is below `0`, and so wraps to far over every bound.
    let digit = |byte: u8| usize::from(byte.wrapping_sub(b'0'));
    let mut check = |bound: usize, place: usize| (place <= bound).then(|| take(bound, place as u8));

    let mut rest = line.strip_suffix(b"0")?;
    // Places of one digit have a loop of their own, which is short enough to be unrolled.
    for bound in 1..10 {
        let [before @ .., ones, b' '] = rest else { return rest.is_empty().then_some(()) };
        check(bound, digit(*ones))?;
        rest = before;
    }
    for bound in 10..most {
        let [before @ .., ones, b' '] = rest else { break };
        // No branch could foresee whether there is a second digit, so a space counts as a `0`.
        let tens = before.last().copied().unwrap_or(b' ');
        check(bound, 10 * digit(tens.max(b'0')) + digit(*ones))?;
        rest = &before[..before.len() - usize::from(tens > b'0')];
    }
    rest.is_empty().then_some(())
}

pub struct FastPlacesWriter {
    /// An order is printed with a place for each item, even if the first are 0.
    pub least_places: usize,
}

impl Put for FastPlacesWriter {
    #[inline(never)] // A copy for each reader would make the binary larger.
    fn put_value(&self, value: u64, out: &mut Room) -> Option<()> {
        /// Enough for ten decimal digits.
        const FEW: usize = 14;

        debug_assert!(self.least_places <= PLACES_IN_U64, "a longer order comes as a row");
        if value < FACTORIALS[FEW] && self.least_places <= FEW {
            put_last_places::<FEW>(value, self.least_places, out);
        } else if value < FACTORIALS[PLACES_IN_U64] {
            put_last_places::<PLACES_IN_U64>(value, self.least_places, out);
        } else {
            out.put_text(&PLACE_TEXTS[(value / FACTORIALS[PLACES_IN_U64]) as usize]);
            put_last_places::<PLACES_IN_U64>(value % FACTORIALS[PLACES_IN_U64], PLACES_IN_U64, out);
        }
        Some(())
    }

    #[inline(never)]
    fn put_row(&mut self, row: &Row, out: &mut Room) -> Option<()> {
        for &place in trimmed(row, self.least_places) {
            out.put_text(&PLACE_TEXTS[usize::from(place)]);
        }
        out.replace_last(b'\n');
        Some(())
    }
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
