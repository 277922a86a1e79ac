//! Writing to standard error.

use std::ffi::OsStr;
use std::fmt::{self, Display};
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
        self.say(format_args!("{}: {}", Escaped::os(name), Reason(reason)));
    }

    pub fn said_any(&self) -> bool {
        self.said_any
    }
}

/// Displays an error as C programs do, without its number.
pub struct Reason<'a>(pub &'a io::Error);

impl Display for Reason<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = self.0.to_string();
        f.write_str(text.split_once(" (os error").map_or(&text, |(reason, _)| reason))
    }
}
