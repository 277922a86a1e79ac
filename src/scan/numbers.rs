//! The reader of numbers between blanks.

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
