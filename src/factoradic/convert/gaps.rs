//! Cutting a list of items into its words.

use std::iter::from_fn;

use crate::stream::without_byte_order_marks;

/// The kind of what parts two words. A gap that has several of these counts as the last of them.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
pub enum Gap {
    Spaces,
    Tab,
    LineEnd,
}

impl Gap {
    fn of(byte: u8) -> Option<Self> {
        match byte {
            b' ' => Some(Self::Spaces),
            b'\t' => Some(Self::Tab),
            b'\n' | b'\r' => Some(Self::LineEnd),
            _ => None,
        }
    }
}

/// Each word of `list`, with the gap between it and the next word, if there is one.
pub fn words_and_gaps(list: &[u8]) -> impl Iterator<Item = (&[u8], Option<Gap>)> + Clone {
    let mut rest = without_byte_order_marks(list);
    take_gap(&mut rest);
    from_fn(move || {
        let len = rest.iter().take_while(|&&byte| Gap::of(byte).is_none()).count();
        let word = rest.split_off(..len).filter(|word| !word.is_empty())?;
        let gap = take_gap(&mut rest);
        Some((word, (!rest.is_empty()).then_some(gap)))
    })
}

#[inline(never)] // A copy in each walk over the list would make the binary larger.
fn take_gap(rest: &mut &[u8]) -> Gap {
    let mut gap = Gap::Spaces;
    while let [byte, after @ ..] = *rest
        && let Some(kind) = Gap::of(*byte)
    {
        gap = gap.max(kind);
        *rest = if kind == Gap::LineEnd { without_byte_order_marks(after) } else { after };
    }
    gap
}
