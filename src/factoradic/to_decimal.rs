//! From a factoradic number to its value.

use super::fault::Fault;
use super::limbs::Limbs;
use super::places::PlaceList;
use super::{MOST_DIGITS, MOST_PLACES};
use crate::output::{DECIMAL_GROUP, Output};
use crate::stream::{Batch, Filter, Piece, Resume, Spool, Verdict};

/// Checks each factoradic number, and prints its value, which must be below 65,536!.
#[derive(Debug)]
pub struct ToDecimal {
    places: PlaceList,
    value: Limbs,
    /// The value's digits in groups, least significant first.
    groups: Vec<u64>,
}

impl Default for ToDecimal {
    fn default() -> Self {
        let most_groups = MOST_DIGITS.div_ceil(DECIMAL_GROUP.ilog10() as usize);
        let (places, value) = (PlaceList::new(MOST_PLACES), Limbs::default());
        Self { places, value, groups: Vec::with_capacity(most_groups) }
    }
}

impl Filter for ToDecimal {
    type Fault = Fault;

    fn feed(&mut self, piece: Piece, _: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        self.places.feed(piece)
    }

    fn end_line(&mut self, out: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        let Some(places) = self.places.finish()? else { return Ok(()) };
        // Horner's rule, with as many places to a pass as fit in a limb.
        let (mut factor, mut addend): (u64, u64) = (1, 0);
        for (radix, place) in (1..=places.len() as u64).rev().zip(places) {
            if factor.checked_mul(radix).is_none() {
                self.value.multiply_add(factor, addend);
                (factor, addend) = (1, 0);
            }
            (factor, addend) = (factor * radix, addend * radix + u64::from(place));
        }
        self.value.multiply_add(factor, addend);

        while !self.value.is_zero() {
            self.groups.push(self.value.divide(DECIMAL_GROUP));
        }
        out.put_decimal(self.groups.pop().unwrap_or(0));
        self.groups.drain(..).rev().for_each(|group| out.put_decimal_group(group));
        out.put(b"\n");
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        self.places.clear();
        Resume::NextLine
    }

    fn shortcut(&mut self, lines: Batch) {
        super::fast::to_decimal(lines);
    }
}
