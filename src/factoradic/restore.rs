//! From a run of digits to the smallest factoradic number that has them.

use std::fmt::{self, Display};

use super::greedy::OpenPlace;
use super::marks::Passes;
use crate::output::Output;
use crate::scan::DigitReader;
use crate::stream::{Batch, Filter, Piece, Resume, Spool, Stray, Verdict, is_blank};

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
        self.reader.expect_end(piece, Fault)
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
        Resume::NextLine
    }

    fn shortcut(&mut self, lines: Batch) {
        self.passes = super::fast::WIDE_PASSES;
        super::fast::restore(lines);
    }
}

pub struct Fault(Stray);

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "expected a digit from 1 to 9, found {}", self.0)?;
        if is_blank(self.0.first_byte()) || b"0:".contains(&self.0.first_byte()) {
            f.write_str("; for factoradic input, use --strip or --to-decimal")?;
        }
        Ok(())
    }
}
