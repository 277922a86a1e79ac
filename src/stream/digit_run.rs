//! The reader of a line that is one run of digits.

use super::{Piece, Stray, is_blank};

/// Reads one run of digits with blanks around it, across the pieces of a line.
#[derive(Debug, Default)]
pub enum DigitReader {
    #[default]
    Before,
    Within,
    /// With the blank that ended the run, which is at fault if more digits follow.
    After(Stray),
}

impl DigitReader {
    /// The next digits from `lowest` to `9`, or `None` once `piece` is used up.
    pub fn next<'a>(
        &mut self,
        piece: &mut Piece<'a>,
        lowest: u8,
    ) -> Result<Option<&'a [u8]>, Stray> {
        if !matches!(self, Self::Within) {
            piece.take_while(is_blank);
        }
        if let Self::After(blank) = *self
            && piece.bytes.first().is_some_and(u8::is_ascii_digit)
        {
            return Err(blank);
        }
        let digits = piece.take_long_run(|byte| (lowest..=b'9').contains(&byte));
        if !digits.is_empty() {
            *self = Self::Within;
            return Ok(Some(digits));
        }
        match piece.expect_end() {
            Err(blank) if is_blank(blank.first_byte()) => {
                *self = Self::After(blank);
                self.next(piece, lowest)
            }
            end => end.map(|()| None),
        }
    }

    /// Ends the line, and says whether it had digits.
    pub fn finish(&mut self) -> bool {
        !matches!(std::mem::take(self), Self::Before)
    }
}
