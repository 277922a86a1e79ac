//! The reasons to stop before the last input has been read.

use std::io;

use crate::stream::{Error, Quoted};

/// Why a tool ends early.
pub enum Exit {
    /// There is no more to do, and anything wrong has been reported.
    Done,
    Usage(String),
    /// The output or the temporary file failed.
    Fatal(Error),
}

impl Exit {
    pub fn unknown(option: &str) -> Self {
        Self::Usage(format!("unknown option {}", Quoted(option.as_bytes())))
    }

    pub fn conflict(one: &str, other: &str) -> Self {
        Self::Usage(format!("{one} cannot be used with {other}"))
    }
}

impl From<lexopt::Error> for Exit {
    fn from(error: lexopt::Error) -> Self {
        Self::Usage(error.to_string())
    }
}

pub fn write_failed(reason: io::Error) -> Exit {
    Exit::Fatal(Error::Write(reason))
}
