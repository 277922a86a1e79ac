//! Reading and printing decimal numbers.
//!
//! A number over 64 bits is divided in passes, as in the plain reader. But the passes are fixed, so
//! their reciprocals are constants, and a remainder is shared out as a [`Fraction`] of its divisor.
//! For 2⁶⁴, which is 7 × 20! and some more:
//!
//! ```text
//! divisor           remainder              places
//! 1 × 2 × … × 20    1416430016473071616    11 12 4 … 2 0 0    the last twenty
//! 21 × … × 33       7                      0 … 0 7            the thirteen before them
//! ```

use std::ops::Range;

use super::fraction::{Fraction, radices, reciprocal};
use super::{Put, ROW_LEN, Row, trimmed};
use crate::factoradic::convert::decimal::DecimalWriter;
use crate::factoradic::convert::limbs::{Divisor, Limbs};
use crate::fast::{Batch, Room};

/// As many as 64! has.
const DIGITS_IN_ROW: usize = 90;

/// Each takes as many places as a [`Fraction`] can hold.
static PASSES: [Pass; 5] = [
    Pass::new(0..20),
    Pass::new(20..33),
    Pass::new(33..44),
    Pass::new(44..55),
    Pass::new(55..ROW_LEN),
];

struct Pass {
    /// Those of the places that it finds.
    bounds: Range<usize>,
    divisor: Divisor,
    reciprocal: u128,
}

impl Pass {
    const fn new(bounds: Range<usize>) -> Self {
        let divisor = radices(bounds.start..bounds.end);
        Self { bounds, divisor: Divisor::new(divisor), reciprocal: reciprocal(divisor) }
    }
}

pub fn read_decimal(lines: Batch, limbs: &mut Limbs, writer: &mut impl Put) {
    lines.for_each(
        |byte| byte.is_ascii_digit(),
        |fields, out| {
            let Some(field) = fields.next() else { return Some(()) };
            field
                .long_number()
                .and_then(|value| writer.put_value(value, out))
                .or_else(|| writer.put_row(&row_of(field.bytes(), limbs)?, out))
        },
    );
}

#[inline(never)]
fn row_of(digits: &[u8], value: &mut Limbs) -> Option<Row> {
    if digits.len() > DIGITS_IN_ROW {
        return None;
    }
    value.set_decimal(digits);
    let mut row = [0; ROW_LEN];
    for pass in &PASSES {
        let mut fraction = Fraction::over(value.divide(pass.divisor), pass.reciprocal);
        for bound in pass.bounds.clone().rev() {
            row[ROW_LEN - 1 - bound] = fraction.next_place(bound) as u8;
        }
        if value.is_zero() {
            return Some(row);
        }
    }
    None
}

impl Put for DecimalWriter {
    #[inline(always)]
    fn put_value(&self, value: u64, out: &mut Room) -> Option<()> {
        out.put_decimal(value);
        out.put(b"\n");
        Some(())
    }

    #[inline(never)]
    fn put_row(&mut self, row: &Row, out: &mut Room) -> Option<()> {
        self.digits(trimmed(row, 1), |text, len| out.put_first(text, len));
        out.put(b"\n");
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_to_the_64_takes_two_passes() {
        assert_eq!(7 * u128::from(radices(0..20)) + 1_416_430_016_473_071_616, 1 << 64);
        let row = row_of(b"18446744073709551616", &mut Limbs::default()).unwrap();
        assert_eq!(
            trimmed(&row, 1),
            [7, 11, 12, 4, 3, 15, 3, 5, 3, 5, 0, 8, 3, 5, 0, 0, 0, 2, 2, 0, 0]
        );
    }
}
