//! What the three binaries share: options, inputs, messages, exit statuses and the manual.

mod command;
mod inputs;
mod manual;
mod messages;

use std::fmt;
use std::fs::File;
use std::io::{self, ErrorKind::BrokenPipe, Write};
use std::os::fd::AsFd;
use std::process::ExitCode;

pub use crate::stream::Quoted;
pub use command::Command;
use messages::{Messages, describe};

use crate::stream::{Error, Escaped};

/// One of the three programs.
pub struct Tool {
    pub name: &'static str,
    /// The text of `--help` before the shared options.
    pub help: &'static str,
    /// The text of `--help` after them.
    pub example: &'static str,
}

/// Why a tool ends without success, or before its work.
pub enum Exit {
    /// The help or the version has been printed.
    Answered,
    Usage(String),
    /// What went wrong has been reported.
    Failed,
    /// The output or the temporary file failed.
    Fatal(Error),
}

const FAILED: u8 = 1;
const USAGE: u8 = 2;
/// What a shell shows for a death by SIGPIPE, which Rust programs ignore.
const CLOSED_PIPE: u8 = 141;

impl Tool {
    /// Gives the command line to `work`, and turns its outcome into an exit status.
    pub fn main(&'static self, work: impl FnOnce(Command) -> Result<(), Exit>) -> ExitCode {
        let say = |message: fmt::Arguments| Messages::new(self.name).say(message);
        ExitCode::from(match work(Command::from_env(self)) {
            Ok(()) | Err(Exit::Answered) => 0,
            Err(Exit::Usage(problem)) => {
                say(format_args!("{}; try '{} --help'", Escaped::os(&problem), self.name));
                USAGE
            }
            Err(Exit::Failed) => FAILED,
            Err(Exit::Fatal(Error::Write(reason))) if reason.kind() == BrokenPipe => CLOSED_PIPE,
            Err(Exit::Fatal(error)) => {
                say(format_args!("{error}: {}", describe(error.reason())));
                FAILED
            }
        })
    }
}

/// A standard stream without the standard library's buffer, which would copy and split our blocks.
fn unbuffered(stream: impl AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

fn print(text: &[u8]) -> Result<(), Exit> {
    unbuffered(io::stdout()).and_then(|mut stdout| stdout.write_all(text)).map_err(write_failed)
}

fn write_failed(reason: io::Error) -> Exit {
    Exit::Fatal(Error::Write(reason))
}
