//! The core that every filter runs on. Bytes go one way: input, driver, filter, output.

mod bad_record;
mod driver;
mod error;
mod escape;
mod filter;
mod input;
mod input_run;
mod piece;
mod read_buffer;
mod shortcut;
mod spool;
mod verdict;

pub use driver::Driver;
pub use error::{Diagnostic, Error, uninterrupted};
pub use escape::{Escaped, Quoted};
pub use filter::{Filter, Resume};
pub use piece::{BYTE_ORDER_MARK, Piece, Stray, is_blank, without_byte_order_marks};
pub use read_buffer::READ_SIZE;
pub use spool::{Disk, SPOOL_BLOCK, Spool};
pub use verdict::{At, Reject, Verdict};

// A plain filter only hands this on to its shortcut.
pub use crate::fast::Batch;

/// What `filter` prints for `input`, which must be good, without its shortcut.
#[cfg(test)]
pub fn plain_answer(mut filter: impl Filter, input: &str) -> String {
    let mut output = Vec::new();
    let mut driver = Driver::new(&mut output);
    driver.lines_by_shortcut = None;
    driver.run(&mut filter, input.as_bytes(), |fault| panic!("{fault}")).unwrap();
    String::from_utf8(output).unwrap()
}
