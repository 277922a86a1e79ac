//! Writing to standard error.

use std::ffi::OsStr;
use std::fmt;
use std::io::{self, Stderr, Write};

use super::writers::{FileState, Watched};
use crate::stream::Escaped;

/// Enough for the longest path with every byte escaped, so that a message needs no allocation.
const LONGEST: usize = 32 << 10;

/// Says each message in one write, so that those of two tools in a pipeline do not mix.
pub struct Messages {
    tool: &'static str,
    text: Vec<u8>,
    pub stderr: Watched<Stderr>,
    pub said_any: bool,
}

impl Messages {
    pub fn new(tool: &'static str) -> Self {
        let stderr = Watched { writer: io::stderr(), state: Default::default() };
        Self { tool, text: Vec::with_capacity(LONGEST), stderr, said_any: false }
    }

    pub fn say(&mut self, message: fmt::Arguments) {
        self.said_any = true;
        self.text.clear();
        let start = if self.stderr.state.get() == FileState::WithinLine { "\n" } else { "" };
        // If this fails there is nowhere left to complain, and the status still tells. The tool
        // goes on, unless this is the output's own pipe, whose next flush then ends it.
        _ = writeln!(self.text, "{start}{}: {message}", self.tool)
            .and_then(|()| self.stderr.write_all(&self.text));
    }

    pub fn file_failed(&mut self, name: &OsStr, reason: &io::Error, advice: Option<&str>) {
        let advice = advice.map(|advice| format!("; {advice}")).unwrap_or_default();
        self.say(format_args!("{}: {}{advice}", Escaped::os(name), describe(reason)));
    }
}

/// An error as C programs show it, without its number.
pub fn describe(reason: &io::Error) -> String {
    reason.to_string().split(" (os error").take(1).collect()
}
