//! The reader and the writer of decimal numbers.
//!
//! Place *n* has *n* + 1 possible values, which is its *radix*. Dividing a value by each radix in
//! turn leaves the places as remainders, from the right. Multiplying and adding, from the left,
//! gives the value back. That is Horner's rule. For 19, which is `3 0 1 0`:
//!
//! ```text
//! to places    19 = 9 × 2 + 1     9 = 3 × 3 + 0     3 = 0 × 4 + 3
//! and back     0 × 4 + 3 = 3      3 × 3 + 0 = 9     9 × 2 + 1 = 19
//! ```
//!
//! Each such step is a pass over all the limbs. So both ways take as many radices at once as fit in
//! one limb: 2 × 3 × … × 20 in the first pass of a division, and fewer in later ones.

use bstr::ByteSlice;

use super::limbs::{Divisor, Limbs};
use super::limit::{Limit, MOST_DIGITS};
use crate::factoradic::fault::Fault;
use crate::output::{DECIMAL_GROUP, Output, decimal, decimal_group};
use crate::scan::DigitReader;
use crate::stream::{At, Piece, Reject, Stray, Verdict, is_blank};

/// Reads a number that may be wrapped with backslashes, as `bc` prints it.
pub struct DecimalReader {
    reader: DigitReader,
    /// The `\` after this line's digits, which only blanks may follow.
    backslash: Option<Stray>,
    /// The latest line of this number that had one.
    wrapped_line: Option<u64>,
    /// The digits so far, without leading zeros.
    digits: Vec<u8>,
    value: Limbs,
    limit: Limit,
}

impl DecimalReader {
    pub fn new(limit: Limit) -> Self {
        Self {
            reader: DigitReader::default(),
            backslash: None,
            wrapped_line: None,
            digits: Vec::with_capacity(MOST_DIGITS),
            value: Limbs::default(),
            limit,
        }
    }

    /// A line is digits, then perhaps a `\` right after them, and then only blanks.
    pub fn feed(&mut self, mut piece: Piece) -> Verdict<Fault> {
        if self.backslash.is_none() {
            let digits = self.reader.digits(&mut piece, b'0');
            self.keep(digits)?;
            let next = piece.stray();
            if !(matches!(self.reader, DigitReader::Within) && piece.take_byte(b'\\')) {
                return self.reader.expect_end(piece, Fault::Stray);
            }
            self.backslash = next;
            self.wrapped_line = Some(piece.line);
        }
        match self.backslash {
            Some(backslash) if !piece.bytes.iter().copied().all(is_blank) => {
                Err(backslash.blame(Fault::Stray))
            }
            _ => Ok(()),
        }
    }

    /// Fills `places`, unless the line is blank or the number goes on in the next.
    pub fn end_line(&mut self, places: &mut Vec<u16>) -> Verdict<Fault> {
        if !self.reader.finish() {
            return self.expect_no_wrapping();
        }
        if self.backslash.take().is_none() {
            self.value.set_decimal(&self.digits);
            self.split(places)?;
            self.clear();
        }
        Ok(())
    }

    /// For a blank line or the end of the input, which would cut a wrapped number short.
    pub fn expect_no_wrapping(&self) -> Verdict<Fault> {
        match self.wrapped_line {
            Some(line) => Err(Reject::Bad(At::EarlierLine(line), Fault::NoMoreDigits)),
            None => Ok(()),
        }
    }

    pub fn is_wrapped(&self) -> bool {
        self.wrapped_line.is_some()
    }

    pub fn clear(&mut self) {
        self.reader = DigitReader::default();
        self.backslash = None;
        self.wrapped_line = None;
        self.digits.clear();
    }

    fn keep(&mut self, mut digits: &[u8]) -> Verdict<Fault> {
        if self.digits.is_empty() {
            digits = &digits[digits.find_not_byteset(b"0").unwrap_or(digits.len())..];
        }
        if self.digits.len() + digits.len() > MOST_DIGITS {
            return Err(self.limit.exceeded());
        }
        self.digits.extend_from_slice(digits);
        Ok(())
    }

    /// Turns the limbs into places. One pass divides by all the radices from `first` to `last`, and
    /// its remainder is then shared out among their places.
    fn split(&mut self, places: &mut Vec<u16>) -> Verdict<Fault> {
        places.push(0);
        while !self.value.is_zero() {
            let first = places.len() as u64 + 1;
            let mut divisor = first;
            let mut last = first;
            while let Some(larger) = divisor.checked_mul(last + 1) {
                divisor = larger;
                last += 1;
            }
            let mut rest = self.value.divide(Divisor::new(divisor));
            for radix in first..=last {
                if rest == 0 && self.value.is_zero() {
                    break;
                }
                self.limit.check(places.len() + 1)?;
                places.push((rest % radix) as u16);
                rest /= radix;
            }
        }
        places.reverse();
        Ok(())
    }
}

pub struct DecimalWriter {
    value: Limbs,
    /// The value's digits in groups, least significant first.
    groups: Vec<u64>,
}

impl DecimalWriter {
    pub fn new() -> Self {
        let most_groups = MOST_DIGITS.div_ceil(DECIMAL_GROUP.ilog10() as usize);
        Self { value: Limbs::default(), groups: Vec::with_capacity(most_groups) }
    }

    pub fn put(&mut self, places: &[u16], out: &mut Output) {
        self.digits(places, |text, len| out.put_first(text, len));
        out.put(b"\n");
    }

    /// Gives `put` the digits in parts, as [`decimal`] does. The shortcut prints them this way too.
    pub fn digits(
        &mut self,
        places: &[impl Copy + Into<u64>],
        mut put: impl FnMut(&[u8; 16], usize),
    ) {
        // Steps of Horner's rule gather in these two until `factor` would overflow.
        let (mut factor, mut addend): (u64, u64) = (1, 0);
        for (radix, &place) in (1..=places.len() as u64).rev().zip(places) {
            if factor.checked_mul(radix).is_none() {
                self.value.multiply_add(factor, addend);
                (factor, addend) = (1, 0);
            }
            factor *= radix;
            addend = addend * radix + place.into();
        }
        self.value.multiply_add(factor, addend);

        while !self.value.is_zero() {
            self.groups.push(self.value.divide(const { Divisor::new(DECIMAL_GROUP) }));
        }
        decimal(self.groups.pop().unwrap_or(0), &mut put);
        self.groups.drain(..).rev().for_each(|group| decimal_group(group, &mut put));
    }
}

#[cfg(test)]
mod tests {
    use crate::factoradic::{FromDecimal, ToDecimal};
    use crate::stream::plain_answer;

    #[test]
    fn nineteen_there_and_back() {
        assert_eq!(plain_answer(FromDecimal::default(), "19"), "3 0 1 0\n");
        assert_eq!(plain_answer(ToDecimal::default(), "3 0 1 0"), "19\n");
    }
}
