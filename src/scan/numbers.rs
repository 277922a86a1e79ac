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
        if self.unfinished.is_none() {
            piece.take_while(is_blank);
        }
        let start = Number { value: 0, line: piece.line, column: piece.column };
        for &digit in piece.take_while(|byte| (b'0'..b'0' + radix).contains(&byte)) {
            let Number { value, .. } = self.unfinished.get_or_insert(start);
            *value = value.saturating_mul(radix.into()).saturating_add((digit - b'0').into());
        }
        self.unfinished.take_if(|_| piece.bytes.first().copied().is_some_and(is_blank))
    }

    pub fn is_in_number(&self) -> bool {
        self.unfinished.is_some()
    }

    /// Ends the number being read, as the end of a line does.
    pub fn finish(&mut self) -> Option<Number> {
        self.unfinished.take()
    }
}
