//! Writing to standard error.

use std::ffi::OsStr;
use std::fmt;
use std::io::{self, BufWriter, Stderr, Write};

use crate::stream::Escaped;

/// Says each message in one write, so that those of two tools in a pipeline do not mix.
pub struct Messages {
    tool: &'static str,
    stderr: BufWriter<Stderr>,
    said_any: bool,
}

impl Messages {
    pub fn new(tool: &'static str) -> Self {
        Self { tool, stderr: BufWriter::new(io::stderr()), said_any: false }
    }

    pub fn say(&mut self, message: fmt::Arguments) {
        self.said_any = true;
        // If this fails there is nowhere left to complain, and the status still tells.
        _ = writeln!(self.stderr, "{}: {message}", self.tool).and_then(|()| self.stderr.flush());
    }

    pub fn file_failed(&mut self, name: &OsStr, reason: &io::Error) {
        self.say(format_args!("{}: {}", Escaped::os(name), describe(reason)));
    }

    pub fn said_any(&self) -> bool {
        self.said_any
    }
}

/// An error as C programs show it, without its number.
pub fn describe(reason: &io::Error) -> String {
    reason.to_string().split(" (os error").take(1).collect()
}
