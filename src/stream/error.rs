//! What a run can report: bad records, and failures that end it.

use std::fmt::{self, Debug, Display};
use std::io;
use std::path::PathBuf;

use super::Escaped;

/// A message about the input. It displays as `LINE:COLUMN: message`, or as `LINE: message`.
///
/// Each bad record gets one. It gets another, with no column, if lines that are not blank are
/// skipped as the rest of it, and another if a NUL byte follows its fault. So a count of these is
/// no count of bad records.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Diagnostic<'a> {
    /// The line, counting from 1.
    pub line: u64,
    /// The byte at fault, counting from 1, unless the whole line is at fault.
    pub column: Option<u64>,
    /// What is wrong, with control characters escaped.
    pub message: &'a dyn Display,
}

impl Display for Diagnostic<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.column {
            Some(column) => write!(f, "{}:{column}: {}", self.line, self.message),
            None => write!(f, "{}: {}", self.line, self.message),
        }
    }
}

impl Debug for Diagnostic<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Diagnostic({self})")
    }
}

/// A failure that ends a run. Its [`source`](std::error::Error::source) is the system's reason.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input could not be read. The records finished before that were answered.
    Read(io::Error),
    /// The output could not be written.
    Write(io::Error),
    /// A long record could not be kept in a temporary file in this folder.
    TempFile(PathBuf, io::Error),
}

impl Error {
    pub(crate) fn reason(&self) -> &io::Error {
        let (Self::Read(reason) | Self::Write(reason) | Self::TempFile(_, reason)) = self;
        reason
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Read(_) => f.write_str("cannot read the input"),
            Self::Write(_) => f.write_str("cannot write the output"),
            Self::TempFile(folder, _) => {
                write!(f, "cannot use a temporary file in {}", Escaped::os(folder))
            }
        }
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.reason())
    }
}

/// Makes `call` again for as long as a signal interrupts it.
pub fn uninterrupted<T>(mut call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match call() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
