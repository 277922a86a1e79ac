//! From a decimal number to its places.

use bstr::ByteSlice;

use super::fault::{Fault, too_large};
use super::limbs::Limbs;
use super::places::put_places;
use super::{MOST_DIGITS, MOST_PLACES};
use crate::output::Output;
use crate::scan::DigitReader;
use crate::stream::{At, Batch, Filter, Piece, Reject, Resume, Spool, Stray, Verdict, is_blank};

/// Prints each decimal number, which must be below 65,536!, in factoradic.
///
/// A number may be wrapped with backslashes, as `bc` prints it.
#[derive(Debug)]
pub struct FromDecimal {
    reader: DigitReader,
    /// The `\` after this line's digits, which only blanks may follow.
    backslash: Option<Stray>,
    /// The latest line of this number that had one.
    wrapped_line: Option<u64>,
    /// The digits so far, without leading zeros.
    digits: Vec<u8>,
    value: Limbs,
    /// Least significant first.
    places: Vec<u16>,
}

impl Default for FromDecimal {
    fn default() -> Self {
        Self {
            reader: DigitReader::default(),
            backslash: None,
            wrapped_line: None,
            digits: Vec::with_capacity(MOST_DIGITS),
            value: Limbs::default(),
            places: Vec::with_capacity(MOST_PLACES),
        }
    }
}

impl FromDecimal {
    fn keep(&mut self, mut digits: &[u8]) -> Verdict<Fault> {
        if self.digits.is_empty() {
            digits = &digits[digits.find_not_byteset(b"0").unwrap_or(digits.len())..];
        }
        if self.digits.len() + digits.len() > MOST_DIGITS {
            return Err(too_large(MOST_PLACES));
        }
        self.digits.extend_from_slice(digits);
        Ok(())
    }

    fn evaluate(&mut self) {
        for group in self.digits.chunks(u64::MAX.ilog10() as usize) {
            let value = group.iter().fold(0, |value, digit| value * 10 + u64::from(digit - b'0'));
            self.value.multiply_add(10_u64.pow(group.len() as u32), value);
        }
        self.digits.clear();
    }

    /// Divides the value by 2, 3, 4 and so on, with as many radices to a pass as fit in a limb.
    /// Each remainder is a place. Even too large a value ends as zero, since it is below twice
    /// the limit.
    fn split(&mut self) -> Verdict<Fault> {
        self.places.clear();
        self.places.push(0);
        while !self.value.is_zero() {
            let first = self.places.len() as u64 + 1;
            let (mut divisor, mut last) = (first, first);
            while let Some(larger) = divisor.checked_mul(last + 1) {
                (divisor, last) = (larger, last + 1);
            }
            let mut rest = self.value.divide(divisor);
            for radix in first..=last {
                if rest == 0 && self.value.is_zero() {
                    break;
                }
                if self.places.len() == MOST_PLACES {
                    return Err(too_large(MOST_PLACES));
                }
                self.places.push((rest % radix) as u16);
                rest /= radix;
            }
        }
        Ok(())
    }
}

impl Filter for FromDecimal {
    type Fault = Fault;

    fn feed(&mut self, mut piece: Piece, _: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        if self.backslash.is_none() {
            let digits = self.reader.digits(&mut piece, b'0');
            self.keep(digits)?;
            let next = piece.stray();
            if !(matches!(self.reader, DigitReader::Within) && piece.take_byte(b'\\')) {
                return self.reader.expect_end(piece, Fault::Stray);
            }
            (self.backslash, self.wrapped_line) = (next, Some(piece.line));
        }
        match self.backslash {
            Some(backslash) if !piece.bytes.iter().copied().all(is_blank) => {
                Err(backslash.blame(Fault::Stray))
            }
            _ => Ok(()),
        }
    }

    fn end_line(&mut self, out: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        if !self.reader.finish() {
            // A blank line cuts a wrapped number short, as the end of the input does.
            self.end_input(out)?;
        } else if self.backslash.take().is_some() {
            return Ok(());
        } else {
            self.wrapped_line = None;
            self.evaluate();
            self.split()?;
            put_places(self.places.iter().rev(), out);
        }
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        (self.reader, self.backslash, self.wrapped_line) = Default::default();
        self.digits.clear();
        Resume::AfterWrapping
    }

    fn end_input(&mut self, _: &mut Output) -> Verdict<Fault> {
        match self.wrapped_line {
            Some(line) => Err(Reject::Bad(At::EarlierLine(line), Fault::NoMoreDigits)),
            None => Ok(()),
        }
    }

    fn shortcut(&mut self, lines: Batch) {
        if self.wrapped_line.is_none() {
            super::fast::from_decimal(lines);
        }
    }
}
