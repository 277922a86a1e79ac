//! From a run of digits to the smallest factoradic number that has them.

mod fast;
mod greedy;
mod marks;

use greedy::OpenPlace;
use marks::Passes;

use super::fault::Fault;
use crate::output::Output;
use crate::scan::DigitReader;
use crate::stream::{Batch, Filter, Piece, Resume, Spool, Verdict};

/// Puts the zeros and spaces back into each line of digits, to make the smallest legal number.
#[derive(Debug, Default)]
pub struct Restore {
    reader: DigitReader,
    passes: Passes,
}

impl Filter for Restore {
    type Fault = Fault;

    fn feed(&mut self, mut piece: Piece, _: &mut Output, spool: &mut Spool) -> Verdict<Fault> {
        spool.push(self.reader.digits(&mut piece, b'1'))?;
        self.reader.expect_end(piece, Fault::StrayToRestore)
    }

    /// Places are found from the right but printed from the left. So a backward pass marks each
    /// digit with its move, and a forward pass prints.
    fn end_line(&mut self, out: &mut Output, spool: &mut Spool) -> Verdict<Fault> {
        if self.reader.finish() {
            let mut place = OpenPlace::LAST;
            spool.edit_backward(|digits| (self.passes.mark)(&mut place, digits))?;
            spool.replay(out, self.passes.print)?;
            out.put(b"0\n");
        }
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        self.reader = DigitReader::default();
        Resume::AfterWrapping
    }

    fn shortcut(&mut self, lines: Batch) {
        self.passes = fast::WIDE_PASSES;
        fast::restore(lines);
    }
}
