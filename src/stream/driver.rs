//! The public face of the core, and the owner of its buffers.

use std::fmt;
use std::io::{Read, Write};

use super::input::Input;
use super::lines::InputRun;
use super::stops::Separators;
use super::{Diagnostic, Disk, EmptyLine, Error, Filter, Output, Spool};

/// Runs filters into one writer. It owns every buffer that they need.
///
/// A record that must be held whole and is over 256 KiB goes to an unnamed file in `TMPDIR`.
pub struct Driver<'w> {
    input: Input,
    stops: Separators,
    out: Output<'w>,
    spool: Spool,
    keep_lines: bool,
}

impl<'w> Driver<'w> {
    /// Makes the buffers. The writer needs no buffer of its own.
    pub fn new(writer: &'w mut dyn Write) -> Self {
        let out = Output::new(writer);
        Self {
            input: Input::new(),
            stops: Separators::new(),
            out,
            spool: Spool::new(),
            keep_lines: false,
        }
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
        let Self { input, stops, out, spool, .. } = self;
        InputRun::new(filter, stops, out, spool, &mut report, empty_line).run(input, &mut reader)
    }
}

impl fmt::Debug for Driver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Driver").field("keep_lines", &self.keep_lines).finish_non_exhaustive()
    }
}
