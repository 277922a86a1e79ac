//! From a factoradic number to its value.

use std::ops::RangeInclusive;

use super::fault::{Fault, TOO_LARGE};
use super::limbs::Limbs;
use super::places::PlaceReader;
use super::{FACTORIALS, limit};
use crate::stream::{
    DECIMAL_GROUP, Fields, Filter, Output, Piece, Put, Resume, Room, Spool, Verdict,
};

/// Checks each factoradic number, and prints its value, which must be below 65,536!.
#[derive(Debug)]
pub struct ToDecimal {
    reader: PlaceReader,
    /// The places so far, without leading zeros. What each is worth is known only at the end.
    places: Vec<u16>,
    value: Limbs,
    /// The value's digits in groups, least significant first.
    groups: Vec<u64>,
}

impl Default for ToDecimal {
    fn default() -> Self {
        Self {
            reader: PlaceReader::default(),
            places: Vec::with_capacity(limit::MOST_PLACES),
            value: Limbs::default(),
            groups: Vec::with_capacity(
                limit::MOST_DIGITS.div_ceil(DECIMAL_GROUP.ilog10() as usize),
            ),
        }
    }
}

impl ToDecimal {
    /// Horner's rule, with as many places to a pass as fit in a limb.
    fn evaluate(&mut self) {
        let (mut factor, mut addend): (u64, u64) = (1, 0);
        for (radix, place) in (1..=self.places.len() as u64).rev().zip(self.places.drain(..)) {
            if factor.checked_mul(radix).is_none() {
                self.value.multiply_add(factor, addend);
                (factor, addend) = (1, 0);
            }
            (factor, addend) = (factor * radix, addend * radix + u64::from(place));
        }
        self.value.multiply_add(factor, addend);
    }

    fn print(&mut self, out: &mut Output) {
        while !self.value.is_zero() {
            self.groups.push(self.value.divide(DECIMAL_GROUP));
        }
        out.put_decimal(self.groups.pop().unwrap_or(0));
        self.groups.drain(..).rev().for_each(|group| out.put_decimal_group(group));
        out.push(b'\n');
    }
}

impl Filter for ToDecimal {
    type Fault = Fault;

    /// With the space in it, a line is one field, which can be read from the right.
    const ALPHABET: RangeInclusive<u8> = b' '..=b'9';

    #[inline(always)]
    fn whole_line(&self, fields: &mut Fields, out: &mut Room) -> Option<()> {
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
        out.push(b'\n');
        rest.is_empty().then_some(())
    }

    fn feed(&mut self, piece: Piece, _: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        self.reader.feed(piece, |place| keep(place, &mut self.places))
    }

    fn end_line(&mut self, out: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        if self.reader.finish(|place| keep(place, &mut self.places))? {
            self.evaluate();
            self.print(out);
        }
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        self.reader = PlaceReader::default();
        self.places.clear();
        Resume::NextLine
    }
}

fn keep(place: u64, places: &mut Vec<u16>) -> Verdict<Fault> {
    if places.len() == limit::MOST_PLACES {
        return Err(TOO_LARGE);
    }
    if place > 0 || !places.is_empty() {
        // A place that does not fit is over its bound, which the reader will report.
        places.push(place as u16);
    }
    Ok(())
}
