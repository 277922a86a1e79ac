//! From a string of digits to the smallest factoradic number that has them.

mod fast;
mod greedy;
mod marks;

use greedy::OpenPlace;
use marks::{PLAIN_PASSES, Passes};

use super::fault::Fault;
use crate::output::Output;
use crate::scan::DigitReader;
use crate::stream::{Batch, Filter, Piece, Resume, Spool, Verdict};

/// Puts the zeros and spaces back into each line of digits, to make the smallest legal number.
#[derive(Debug, Default)]
pub struct Restore {
    reader: DigitReader,
}

impl Filter for Restore {
    type Fault = Fault;

    fn feed(&mut self, mut piece: Piece, _: &mut Output, spool: &mut Spool) -> Verdict<Fault> {
        spool.push(self.reader.digits(&mut piece, b'1'))?;
        self.reader.expect_end(piece, Fault::StrayToRestore)
    }

    /// The line is now in the spool. A backward pass marks each digit, and a forward pass prints.
    fn end_line(&mut self, out: &mut Output, spool: &mut Spool) -> Verdict<Fault> {
        if self.reader.finish() {
            let passes = passes_for(spool.len());
            let mut place = OpenPlace::LAST;
            spool.edit_backward(|digits| (passes.mark)(&mut place, digits))?;
            spool.replay(out, passes.print)?;
            out.put(b"0\n");
        }
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        self.reader = DigitReader::default();
        Resume::AfterRecord
    }

    fn shortcut(&mut self, lines: Batch) {
        fast::restore(lines);
    }
}

/// The wide passes take half the time on a long line. They cannot be turned off as a shortcut can,
/// so a test beside them compares them with the plain ones.
fn passes_for(digits: u64) -> &'static Passes {
    if digits < fast::LONG_LINE { &PLAIN_PASSES } else { &fast::WIDE_PASSES }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_line_gets_the_wide_passes() {
        let is_wide = |digits| std::ptr::eq(passes_for(digits), &fast::WIDE_PASSES);
        assert_eq!([1, 30, 100, 1 << 40].map(is_wide), [false, false, true, true]);
    }
}
