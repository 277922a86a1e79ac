//! The reader of a line that is one string of digits.

use crate::stream::{Piece, Stray, Verdict, is_blank};

/// Reads one string of digits with blanks around it, across the pieces of a line.
#[derive(Debug, Default)]
pub enum DigitReader {
    #[default]
    Before,
    Within,
    /// With the blank that ended the digits, which is at fault if more follow.
    After(Stray),
}

impl DigitReader {
    /// Removes and returns the part of the string that is in `piece`: digits from `lowest` to `9`.
    pub fn digits<'a>(&mut self, piece: &mut Piece<'a>, lowest: u8) -> &'a [u8] {
        match self {
            Self::Before => _ = piece.take_while(is_blank),
            Self::Within => {}
            Self::After(_) => return &[],
        }
        let digits = piece.take_many_while(|byte| (lowest..=b'9').contains(&byte));
        if !digits.is_empty() {
            *self = Self::Within;
        }
        digits
    }

    /// Makes the record bad unless only blanks follow those digits. In `7 2` it blames the blank,
    /// and in `7 x` the `x`.
    pub fn expect_end<Fault>(
        &mut self,
        mut piece: Piece,
        fault: fn(Stray) -> Fault,
    ) -> Verdict<Fault> {
        if let (Self::Within, Some(next)) = (&self, piece.stray()) {
            *self = Self::After(next);
        }
        piece.take_while(is_blank);
        match (self, piece.bytes) {
            (Self::After(blank), [b'0'..=b'9', ..]) => Err(blank.blame(fault)),
            _ => piece.expect_end(fault),
        }
    }

    /// Ends the line, and says whether it had digits.
    pub fn finish(&mut self) -> bool {
        !matches!(std::mem::take(self), Self::Before)
    }
}
