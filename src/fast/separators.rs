//! Listing the bytes that end fields.

use std::array::from_fn;
use std::ops::Range;

use super::{POSITIONS, Padded};
use crate::output::{table, zeroed};

/// Their positions. Any 16-bit index, and the eight after it, are in bounds.
pub type SeparatorList = [u16; POSITIONS + 8];

/// Those of the latest block. They are listed once, however many batches it has.
pub struct Separators {
    pub(super) list: Box<SeparatorList>,
    /// How many are behind us, once they have been listed.
    pub(super) passed: Option<usize>,
}

impl Separators {
    pub fn new() -> Self {
        Self { list: zeroed(), passed: None }
    }

    pub fn forget(&mut self) {
        self.passed = None;
    }
}

/// Lists the bytes of [`text.chunks(range)`](Padded::chunks) that fail `is_in_field`.
/// This takes no branch on the text, where a loop over each field's bytes would end at a point that
/// is hard to predict. Each eight bytes become a mask of eight bits, and a table gives the
/// positions of its set bits. All eight entries are stored, but the count moves on only past the
/// real ones.
pub fn list_separators(
    is_in_field: impl Fn(u8) -> bool,
    text: Padded,
    range: Range<usize>,
    list: &mut SeparatorList,
) {
    static SET_BITS: [[u16; 8]; 256] = table!(256, |mask| table!(8, |nth| nth_set_bit(mask, nth)));
    static COUNTS: [u8; 256] = table!(256, |mask| mask.count_ones() as u8);

    let mut count = 0;
    let mut base = [range.start as u16; 8];
    for chunk in text.chunks(range) {
        let flags = chunk.map(|byte| u8::from(!is_in_field(byte)));
        let masks: [usize; 8] = from_fn(|nth| gather(flags.as_chunks().0[nth]));
        for mask in masks {
            let found: [u16; 8] = from_fn(|nth| base[nth] + SET_BITS[mask][nth]);
            list[usize::from(count as u16)..][..8].copy_from_slice(&found);
            count += usize::from(COUNTS[mask]);
            base = base.map(|position| position + 8);
        }
    }
}

/// Eight bytes of 0 or 1 as eight bits. The multiplication moves them all into its top byte.
fn gather(flags: [u8; 8]) -> usize {
    (u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize
}

const fn nth_set_bit(mask: usize, nth: usize) -> u16 {
    match nth {
        0 => mask.trailing_zeros() as u16,
        _ => nth_set_bit(mask & mask.wrapping_sub(1), nth - 1),
    }
}
