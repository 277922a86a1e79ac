//! The shortcuts of `factoradic`.

mod long_line;

pub use long_line::WIDE_PASSES;

use super::greedy::OpenPlace;
use super::places::PLACE_TEXTS;
use super::strip::STRIPPED;
use crate::fast::{Batch, Field};
use crate::output::{ShortText, table};

/// Enough places for a short line, and few enough that two digits fill any of them.
const SHORT_PLACES: usize = 64;
/// The first digit moves to place 9 at most, and each later one by at most one more.
const SHORT_DIGITS: usize = SHORT_PLACES - 9;

/// [`OpenPlace::add_digit`] for each state and digit, at the sum of the state and the digit's byte.
/// A state is 100 times the bound, plus 10 times the value unless the place is full. Each entry has
/// the next state, and how far to the left the digit is printed.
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

    lines.for_each::<b'1', b'9'>(|fields, out| {
        let Some(digits) = fields.next().map(Field::bytes) else { return Some(()) };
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
        out.put_first(text[at % END..].first_chunk::<END>()?, END - at);
        Some(())
    });
}

/// What each of the last twenty places is worth. Any number of so many fits in 64 bits.
const FACTORIALS: [u64; 20] = table!(20, |place| factorial(place as u64));

const fn factorial(n: u64) -> u64 {
    if n == 0 { 1 } else { n * factorial(n - 1) }
}

pub fn strip(lines: Batch) {
    lines.for_each::<b'0', b'9'>(|fields, out| {
        let (mut count, mut places_needed) = (0, 0);
        for field in fields {
            let place = field.number::<10, 2>()?;
            out.put_text(&STRIPPED[place as usize]);
            count += 1;
            places_needed = places_needed.max(count + place);
        }
        out.put_first(b"\n", (count > 0).into());
        (places_needed <= count).then_some(())
    });
}

pub fn to_decimal(lines: Batch) {
    // With the space in it, a line is one field, which can be read from the right.
    lines.for_each::<b' ', b'9'>(|fields, out| {
        let Some(line) = fields.next() else { return Some(()) };
        let (mut rest, mut value) = (line.bytes().strip_suffix(b"0")?, 0);
        for (bound, worth) in (1..).zip(&FACTORIALS[1..]) {
            let [before @ .., ones, b' '] = rest else { break };
            let mut place = u64::from(ones.wrapping_sub(b'0'));
            rest = before;
            if bound >= 10
                && let [before @ .., b'1'] = rest
            {
                (place, rest) = (place + 10, before);
            }
            if place > bound {
                return None;
            }
            value += place * worth;
        }
        out.put_decimal(value);
        out.put(b"\n");
        rest.is_empty().then_some(())
    });
}

pub fn from_decimal(lines: Batch) {
    lines.for_each::<b'0', b'9'>(|fields, out| {
        let Some(field) = fields.next() else { return Some(()) };
        // Ten digits stay below 14!. Going through all those places is faster than a branch.
        let (value, mut higher) = (field.number::<10, 10>()?, 0);
        for bound in (1..14).rev() {
            let quotient = value / FACTORIALS[bound];
            let place = &PLACE_TEXTS[usize::from((quotient - higher * (bound as u64 + 1)) as u8)];
            out.put_text(if quotient > 0 { place } else { &ShortText::EMPTY });
            higher = quotient;
        }
        out.put(b"0\n");
        Some(())
    });
}
