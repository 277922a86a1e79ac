//! The index of a block, made when a fast path first needs it.

use super::input::Block;
use super::{Fields, Filter};
use crate::positions::{SeparatorList, find_outside};
use crate::simd::{self, Values};

/// Where a block has bytes outside a filter's alphabet. Each of them ends a field.
pub struct Separators {
    positions: Box<SeparatorList>,
    /// For a filter that reads numbers ahead, the one after each stop.
    values: Box<Values>,
    /// How many stops are behind us, once they have been listed.
    passed: Option<usize>,
}

impl Separators {
    pub fn new() -> Self {
        Self { positions: super::zeroed(), values: super::zeroed(), passed: None }
    }

    /// Must be called for each new block.
    pub fn forget(&mut self) {
        self.passed = None;
    }

    /// The fields of what is left of a block, which starts a line.
    #[inline(always)]
    pub fn fields<'a, F: Filter>(&'a mut self, block: &Block<'a>) -> Fields<'a> {
        let passed = self.passed.get_or_insert_with(|| {
            let (text, range) = (block.text, block.range_with_sentinel());
            if F::READS_NUMBERS_AHEAD {
                simd::split_numbers(text, range, &mut self.positions, &mut self.values);
            } else {
                find_outside(F::ALPHABET, text, range, &mut self.positions);
            }
            0
        });
        while usize::from(self.positions[*passed]) < block.start {
            *passed += 1;
        }
        Fields::new(block, &self.positions, &*self.values, *passed)
    }
}
