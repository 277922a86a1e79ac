//! From a run of digits to the smallest factoradic number that has them.

use std::fmt::{self, Display};

use crate::stream::{DigitRun, Filter, Output, Piece, Put, Resume, Spool, Step, Stray, is_blank};

/// Puts the zeros and spaces back into each line of digits, to make the smallest legal number.
#[derive(Debug, Default)]
pub struct Restore {
    run: DigitRun,
}

impl Filter for Restore {
    type Fault = Fault;

    fn feed(&mut self, mut piece: Piece, _: &mut Output, spool: &mut Spool) -> Step<Fault> {
        while let Some(digits) =
            self.run.next(&mut piece, b'1').map_err(|stray| stray.blame(Fault))?
        {
            spool.push(digits)?;
        }
        Ok(())
    }

    /// Places are found from the right but printed from the left. So a backward pass writes each
    /// digit's move into the high half of its byte, and a forward pass prints.
    fn end_line(&mut self, out: &mut Output, spool: &mut Spool) -> Step<Fault> {
        if self.run.finish() {
            let mut place = Place::LAST;
            spool.edit_backward(|digits| {
                for byte in digits.iter_mut().rev() {
                    let digit = *byte & 0xf;
                    *byte = place.take(digit) << 4 | digit;
                }
            })?;
            spool
                .replay(out, |marked, out| marked.iter().for_each(|&byte| put_marked(byte, out)))?;
            out.put(b"0\n", 2);
        }
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        self.run = DigitRun::default();
        Resume::NextLine
    }
}

/// The place being filled, going from the right. Each takes as many digits as it can hold, which
/// leaves the fewest for the rest, and so gives the fewest places and the smallest leading ones.
struct Place {
    /// Counts from 0 at the right, and is the most that the place can hold.
    bound: u64,
    value: u64,
    /// What a further digit in this place would be multiplied by.
    scale: u64,
}

impl Place {
    const LAST: Self = Self { bound: 0, value: 0, scale: 1 };

    /// Takes the next digit to the left, and returns how many places it had to move on: 0 to 9.
    /// Any places that it passes over hold 0.
    #[inline(always)]
    const fn take(&mut self, digit: u8) -> u8 {
        let digit = digit as u64;
        let joined = self.value + digit * self.scale;
        if joined <= self.bound {
            (self.value, self.scale) = (joined, self.scale * 10);
            return 0;
        }
        let moved = if digit > self.bound { digit - self.bound } else { 1 };
        *self = Self { bound: self.bound + moved, value: digit, scale: 10 };
        moved as u8
    }
}

/// Prints a digit, and all that lies between it and the next one.
#[inline(always)]
fn put_marked(byte: u8, out: &mut Output) {
    let (moved, digit) = (usize::from(byte >> 4), byte & 0xf);
    let mut text = *b"? 0 0 0 0 0 0 0 0 ";
    text[0] = b'0' + digit;
    out.put(&text, (2 * moved).max(1));
}

pub struct Fault(Stray);

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "expected a digit from 1 to 9, found {}", self.0)?;
        if is_blank(self.0.first_byte()) || self.0.first_byte() == b'0' {
            f.write_str("; for factoradic input, use --strip or --to-decimal")?;
        }
        Ok(())
    }
}
