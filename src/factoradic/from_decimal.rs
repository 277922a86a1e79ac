//! From a decimal number to its places.

use bstr::ByteSlice;

use super::fault::{Fault, TOO_LARGE};
use super::limbs::Limbs;
use super::{FACTORIALS, limit};
use crate::stream::{
    DigitReader, Fields, Filter, Output, Piece, Put, Resume, Room, ShortText, Spool, Stray, Verdict,
};
use crate::table::table;

/// Prints each decimal number, which must be below 65,536!, in factoradic.
#[derive(Debug)]
pub struct FromDecimal {
    reader: DigitReader,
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
            digits: Vec::with_capacity(limit::MOST_DIGITS),
            value: Limbs::default(),
            places: Vec::with_capacity(limit::MOST_PLACES),
        }
    }
}

impl FromDecimal {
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
                if self.places.len() == limit::MOST_PLACES {
                    return Err(TOO_LARGE);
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

    #[inline(always)]
    fn whole_line(&self, fields: &mut Fields, out: &mut Room) -> Option<()> {
        static PLACE_TEXTS: [ShortText; 16] =
            table!(16, |place| ShortText::EMPTY.number(place, 10).byte(b' '));

        let Some(field) = fields.next() else { return Some(()) };
        // Ten digits stay below 14!. Going through all those places is faster than a branch.
        let (value, mut higher) = (field.number::<10, 10>()?, 0);
        for bound in (1..14).rev() {
            let quotient = value / FACTORIALS[bound];
            let place =
                &PLACE_TEXTS[(quotient - higher * (bound as u64 + 1)) as usize % PLACE_TEXTS.len()];
            out.put_text(if quotient > 0 { place } else { &ShortText::EMPTY });
            higher = quotient;
        }
        out.put(b"0\n", 2);
        Some(())
    }

    fn feed(&mut self, mut piece: Piece, _: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        let blame = |stray: Stray| stray.blame(Fault::Stray);
        while let Some(mut digits) = self.reader.next(&mut piece, b'0').map_err(blame)? {
            if self.digits.is_empty() {
                digits = &digits[digits.find_not_byteset(b"0").unwrap_or(digits.len())..];
            }
            if self.digits.len() + digits.len() > limit::MOST_DIGITS {
                return Err(TOO_LARGE);
            }
            self.digits.extend_from_slice(digits);
        }
        Ok(())
    }

    fn end_line(&mut self, out: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        if self.reader.finish() {
            self.evaluate();
            self.split()?;
            for &place in self.places.iter().rev() {
                out.put_decimal(place.into());
                out.push(b' ');
            }
            out.pop();
            out.push(b'\n');
        }
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        self.reader = DigitReader::default();
        self.digits.clear();
        Resume::NextLine
    }
}
