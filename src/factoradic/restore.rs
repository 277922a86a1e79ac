//! From a run of digits to the smallest factoradic number that has them.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::greedy::{OpenPlace, put_short_line};
use crate::stream::{
    DigitReader, Fields, Filter, Output, Piece, Put, Resume, Room, Spool, Stray, Verdict, is_blank,
};

/// Puts the zeros and spaces back into each line of digits, to make the smallest legal number.
#[derive(Debug, Default)]
pub struct Restore {
    reader: DigitReader,
}

impl Filter for Restore {
    type Fault = Fault;

    const ALPHABET: RangeInclusive<u8> = b'1'..=b'9';

    #[inline(always)]
    fn whole_line(&self, fields: &mut Fields, out: &mut Room) -> Option<()> {
        fields.next().map_or(Some(()), |digits| put_short_line(digits.bytes(), out))
    }

    fn feed(&mut self, mut piece: Piece, _: &mut Output, spool: &mut Spool) -> Verdict<Fault> {
        while let Some(digits) =
            self.reader.next(&mut piece, b'1').map_err(|stray| stray.blame(Fault))?
        {
            spool.push(digits)?;
        }
        Ok(())
    }

    /// Places are found from the right but printed from the left. So a backward pass marks each
    /// digit with its move, and a forward pass prints.
    fn end_line(&mut self, out: &mut Output, spool: &mut Spool) -> Verdict<Fault> {
        if self.reader.finish() {
            let mut place = OpenPlace::LAST;
            spool.edit_backward(|digits| place.mark(digits))?;
            spool.replay(out, |marked, out| put_marked(marked, out))?;
            out.put(b"0\n", 2);
        }
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        self.reader = DigitReader::default();
        Resume::NextLine
    }
}

/// Prints marked digits, a place or eight digits at a time.
fn put_marked(mut marked: &[u8], out: &mut impl Put) {
    const MARKS: u64 = u64::from_le_bytes([0xf0; 8]);
    const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
    while !marked.is_empty() {
        let padded = || std::array::from_fn(|at| marked.get(at).copied().unwrap_or(b'0'));
        let eight =
            u64::from_le_bytes(marked.first_chunk().copied().unwrap_or_else(padded)) ^ ZEROS;
        // The top bit stands in for a mark on the eighth digit.
        let count = ((eight & MARKS | 1 << 63).trailing_zeros() as usize / 8 + 1).min(marked.len());
        out.put(&(eight & !MARKS | ZEROS).to_le_bytes(), count);
        let moved = usize::from((marked[count - 1] ^ b'0') >> 4);
        out.put(b" 0 0 0 0 0 0 0 0 ", (2 * moved).saturating_sub(1));
        marked = &marked[count..];
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    impl Put for Vec<u8> {
        fn put<const N: usize>(&mut self, bytes: &[u8; N], keep: usize) {
            self.extend(&bytes[..keep]);
        }

        fn pop(&mut self) {
            Vec::pop(self);
        }
    }

    /// A line would have to be huge to get to such places.
    #[test]
    fn places_of_eight_digits_and_more() {
        let mut out = Vec::new();
        let mut marked = *b"111111123333333345555555556";
        [7, 16, 26].iter().for_each(|&at| marked[at] ^= 1 << 4);
        put_marked(&marked, &mut out);
        assert_eq!(out, b"11111112 333333334 5555555556 ");
    }
}
