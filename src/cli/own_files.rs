//! The files that the tool writes to, which may be one file, and which it must not read.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal};
use std::os::unix::fs::MetadataExt;

use super::borrowed::{Borrowed, Standard};
use crate::stream::uninterrupted;

/// A file's device and inode, which are the same by any name or descriptor.
type Identity = (u64, u64);

/// Which files standard output and standard error are, as far as the system tells.
pub struct OwnFiles {
    output: Option<Identity>,
    messages: Option<Identity>,
}

impl OwnFiles {
    pub fn new(stdout: &File) -> Self {
        Self {
            output: metadata(stdout).as_ref().map(identity).ok(),
            messages: metadata(&Borrowed::new(Standard::Error)).as_ref().map(identity).ok(),
        }
    }

    /// Whether a message would land among the results, as it does under `2>&1` or on a terminal.
    pub fn are_one(&self) -> bool {
        let are_same = self.output.is_some() && self.output == self.messages;
        are_same || io::stdout().is_terminal() && io::stderr().is_terminal()
    }

    /// Whether `input` is to be read. A tool that read what it writes might never end.
    pub fn admits(&self, input: &File) -> io::Result<bool> {
        let about = metadata(input)?;
        let is = |own| about.is_file() && own == Some(identity(&about));
        if is(self.output) {
            Err(io::Error::other("this input is also the output"))
        } else if !is(self.messages) {
            Ok(true)
        } else if about.len() > 0 {
            Err(io::Error::other("this input is also where the messages go"))
        } else {
            // An empty log is no fault, but another job that shares it may write at any moment.
            Ok(false)
        }
    }
}

fn identity(about: &Metadata) -> Identity {
    (about.dev(), about.ino())
}

fn metadata(file: &File) -> io::Result<Metadata> {
    uninterrupted(|| file.metadata())
}
