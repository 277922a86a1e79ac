//! The reader of numbers between blanks.
//!
//! A number is given out only once a blank follows it, since it may go on in the next piece:
//!
//! ```text
//! piece    next gives    and keeps
//! "7 1"    7, None       1
//! "2 3"    12, None      3
//! ```
//!
//! If the line ends there, `finish` gives the 3. After `None`, whatever is left of the piece is
//! not the reader's: the filter takes it as punctuation, or blames it.

use std::fmt::{self, Display};

use crate::stream::{At, Piece, Reject, is_blank};

/// An unsigned number, and where it starts.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    /// Stays at `u64::MAX` on overflow, which is too large for every filter.
    pub value: u64,
    pub line: u64,
    column: u64,
}

impl Number {
    /// Makes the record bad, at this number.
    pub fn blame<Fault>(self, fault: impl FnOnce(Self) -> Fault) -> Reject<Fault> {
        Reject::Bad(At::Column(self.column), fault(self))
    }
}

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.value {
            u64::MAX => f.write_str("a huge number"),
            value => write!(f, "{value}"),
        }
    }
}

/// Reads the numbers of a line, across its pieces.
#[derive(Debug, Default)]
pub struct NumberReader {
    unfinished: Option<Number>,
}

impl NumberReader {
    /// The next number that a blank ends, or `None` once `piece` is used up or starts with
    /// something that is neither a digit nor a blank.
    #[inline(always)]
    pub fn next(&mut self, piece: &mut Piece, radix: u8) -> Option<Number> {
        debug_assert!(radix <= 10);
        let earlier = self.unfinished.take();
        if earlier.is_none() {
            piece.take_while(is_blank);
        }
        let mut number =
            earlier.unwrap_or(Number { value: 0, line: piece.line, column: piece.column });
        // Adding each digit as it is found, and to a local, makes a long line much faster.
        let digits = piece.take_while(|byte| {
            let digit = byte.wrapping_sub(b'0');
            if digit < radix {
                number.value = append(number.value, digit, radix);
            }
            digit < radix
        });
        let number = (earlier.is_some() || !digits.is_empty()).then_some(number);
        if piece.bytes.first().copied().is_some_and(is_blank) {
            return number;
        }
        self.unfinished = number;
        None
    }

    pub fn is_in_number(&self) -> bool {
        self.unfinished.is_some()
    }

    /// Ends the number being read, as the end of a line does.
    pub fn finish(&mut self) -> Option<Number> {
        self.unfinished.take()
    }
}

/// `value` with one more digit. Only a huge number pays for saturating.
fn append(value: u64, digit: u8, radix: u8) -> u64 {
    #[cold]
    fn saturating(value: u64, digit: u64, radix: u64) -> u64 {
        value.saturating_mul(radix).saturating_add(digit)
    }
    let (digit, radix) = (u64::from(digit), u64::from(radix));
    if value < u64::MAX / 10 { value * radix + digit } else { saturating(value, digit, radix) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_goes_on_in_the_next_piece() {
        let mut reader = NumberReader::default();
        for (bytes, want) in [(b"7 1", 7), (b"2 3", 12)] {
            let mut piece = Piece { bytes, line: 1, column: 1 };
            assert_eq!(reader.next(&mut piece, 10).unwrap().value, want);
            assert!(reader.next(&mut piece, 10).is_none());
        }
        assert_eq!(reader.finish().unwrap().value, 3);
    }
}
