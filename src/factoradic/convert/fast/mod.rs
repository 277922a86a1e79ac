//! The shortcuts for conversions.

use super::factoradic::PLACE_TEXTS;
use crate::fast::Batch;
use crate::output::{ShortText, table};

/// What each of the last twenty places is worth. Any number of so many fits in 64 bits.
const FACTORIALS: [u64; 20] = table!(20, |place| factorial(place as u64));

const fn factorial(n: u64) -> u64 {
    if n == 0 { 1 } else { n * factorial(n - 1) }
}

pub fn to_decimal(lines: Batch) {
    // With the space in it, a line is one field, which can be read from the right.
    lines.for_each::<b' ', b'9'>(|fields, out| {
        let Some(line) = fields.next() else { return Some(()) };
        let mut rest = line.bytes().strip_suffix(b"0")?;
        let mut value = 0;
        for (bound, worth) in (1..).zip(&FACTORIALS[1..]) {
            let [before @ .., ones, b' '] = rest else { break };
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
