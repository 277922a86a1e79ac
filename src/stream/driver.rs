//! The public face of the core, and the owner of its buffers.

use std::fmt;
use std::io::{Read, Write};

use super::input::Input;
use super::input_run::{InputRun, Progress};
use super::{Diagnostic, Disk, Error, Filter, Spool};
use crate::fast::BlockBuffer;
use crate::output::{EmptyLine, Output};

/// Runs filters into one writer. It owns every buffer that they need.
///
/// A record that must be held whole and is over 256 KiB goes to an unnamed file in `TMPDIR`.
pub struct Driver<'w> {
    buffer: BlockBuffer,
    out: Output<'w>,
    spool: Spool,
    keep_lines: bool,
    /// For tests: how many lines shortcuts have taken. `None` turns them off.
    #[doc(hidden)]
    pub lines_by_shortcut: Option<u64>,
}

impl<'w> Driver<'w> {
    /// Makes the buffers. The writer needs no buffer of its own.
    pub fn new(writer: &'w mut dyn Write) -> Self {
        let (buffer, out, spool) = (BlockBuffer::new(), Output::new(writer), Spool::new());
        Self { buffer, out, spool, keep_lines: false, lines_by_shortcut: Some(0) }
    }

    /// Whether to keep the input's lines, as the tools do under `--lines`.
    #[must_use]
    pub fn keep_lines(self, keep_lines: bool) -> Self {
        Self { keep_lines, ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn spool_to(mut self, disk: Box<dyn Disk>) -> Self {
        self.spool.disk = disk;
        self
    }

    /// Runs `filter` over one input. A bad record goes to `report`, after the results before it
    /// have been written, and the run goes on. Driver and filter can then serve another input.
    ///
    /// # Errors
    ///
    /// If the reader, the writer or the temporary file fails. Interrupted calls are retried.
    pub fn run<F: Filter>(
        &mut self,
        filter: &mut F,
        mut reader: impl Read,
        mut report: impl FnMut(Diagnostic),
    ) -> Result<(), Error> {
        let empty_line = if self.keep_lines { F::EMPTY_LINE } else { EmptyLine::Never };
        let Self { buffer, out, spool, lines_by_shortcut, .. } = self;
        let (report, at) = (&mut report, Progress::default());
        InputRun { filter, out, spool, report, empty_line, lines_by_shortcut, at }
            .run(Input::new(&mut reader, buffer))
    }
}

impl fmt::Debug for Driver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Driver").field("keep_lines", &self.keep_lines).finish_non_exhaustive()
    }
}
