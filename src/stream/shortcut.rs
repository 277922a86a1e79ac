//! Calling a filter's shortcut. No other file of the driver calls into the fast layer.

use super::Filter;
use super::read_buffer::{Block, MARGIN, READ_SIZE};
use crate::fast::{self, Batch, Padded, Separators};
use crate::output::{EmptyLine, Output};

const _: () = assert!(MARGIN == fast::MARGIN);
// Separators are sought in whole chunks, so the last may lie a margin past the text.
const _: () = assert!(READ_SIZE + MARGIN < fast::POSITIONS);

/// What shortcuts keep from one call to the next.
pub struct ShortcutCaller(Separators);

impl ShortcutCaller {
    pub fn new() -> Self {
        Self(Separators::new())
    }

    pub fn start_block(&mut self) {
        self.0.forget();
    }

    /// Lets `filter` take any number of whole lines from the start of `block`, and counts them.
    pub fn take_lines(
        &mut self,
        filter: &mut impl Filter,
        block: &mut Block,
        out: &mut Output,
        empty_line: EmptyLine,
    ) -> u64 {
        let mut total = 0;
        loop {
            let mut lines_taken = 0;
            filter.shortcut(Batch {
                text: Padded(block.buffer),
                unread: &mut block.unread,
                separators: &mut self.0,
                out,
                empty_line,
                lines_taken: &mut lines_taken,
            });
            total += lines_taken;
            // Shortcuts stop at a byte-order mark, and files joined by `cat` may have many.
            if !block.skip_byte_order_marks() {
                return total;
            }
        }
    }
}
