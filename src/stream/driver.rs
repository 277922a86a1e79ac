//! The driver as other crates see it. It makes the buffers once, and lends them to an `InputRun`
//! for each input.

use std::fmt;
use std::io::{Read, Write};

use super::input::Input;
use super::input_run::{InputRun, Progress};
use super::read_buffer::ReadBuffer;
use super::shortcut::ShortcutCaller;
use super::{Diagnostic, Disk, Error, Filter, Spool};
use crate::output::{EmptyLine, Output};

/// Runs filters into one writer. It owns the buffers for their input and output.
///
/// A record that must be seen whole and is over 256 KiB goes to an unnamed file in `TMPDIR`.
pub struct Driver<'w> {
    buffer: ReadBuffer,
    out: Output<'w>,
    spool: Spool,
    keep_lines: bool,
    shortcuts: ShortcutCaller,
    /// For the tools: whether the next input is a terminal. `input_run.rs` has the two rules.
    #[doc(hidden)]
    pub is_terminal: bool,
    /// For tests: how many lines shortcuts have taken. `None` turns them off, but not the wide
    /// passes that restore a long line.
    #[doc(hidden)]
    pub lines_by_shortcut: Option<u64>,
}

impl<'w> Driver<'w> {
    /// Makes the buffers. The writer needs no buffer of its own.
    pub fn new(writer: &'w mut dyn Write) -> Self {
        Self {
            buffer: ReadBuffer::new(),
            out: Output::new(writer),
            spool: Spool::new(),
            keep_lines: false,
            shortcuts: ShortcutCaller::new(),
            is_terminal: false,
            lines_by_shortcut: Some(0),
        }
    }

    /// Whether to keep the input's lines, as the tools do under `--lines`.
    #[must_use]
    pub fn keep_lines(self, keep_lines: bool) -> Self {
        Self { keep_lines, ..self }
    }

    /// For tests: puts `disk` in place of the temporary file.
    #[doc(hidden)]
    #[must_use]
    pub fn spool_to(mut self, disk: Box<dyn Disk>) -> Self {
        self.spool.disk = disk;
        self
    }

    /// Runs `filter` over one input. Each [`Diagnostic`] goes to `report`, after the results before
    /// it have been written, and the run goes on. However it ends, driver and filter can then serve
    /// another input.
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
        let run = InputRun {
            filter,
            out: &mut self.out,
            spool: &mut self.spool,
            report: &mut report,
            empty_line: if self.keep_lines { F::EMPTY_LINE } else { EmptyLine::Never },
            is_terminal: self.is_terminal,
            shortcuts: &mut self.shortcuts,
            lines_by_shortcut: &mut self.lines_by_shortcut,
            progress: Progress::default(),
        };
        run.run(Input::new(&mut reader, &mut self.buffer))
    }
}

impl fmt::Debug for Driver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Driver").field("keep_lines", &self.keep_lines).finish_non_exhaustive()
    }
}
