//! What the three binaries share: options, inputs, messages, exit statuses and the manual.

mod command;
mod inputs;
mod manual;
mod messages;

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::os::fd::AsFd;
use std::process::ExitCode;

pub use command::{Choice, Command};
use messages::{Messages, Reason};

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
    Help,
    Version,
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

const SHARED_OPTIONS: &str = concat!(
    "      --install-man[=DIR]  install the manual pages under DIR and exit\n",
    "  -h, --help               show this help and exit\n",
    "  -V, --version            show the version and exit\n",
);

impl Tool {
    /// Gives the command line to `work`, and turns its outcome into an exit status.
    pub fn main(&self, work: impl FnOnce(Command) -> Result<(), Exit>) -> ExitCode {
        self.finish(work(Command::from_env(self.name)))
    }

    fn finish(&self, outcome: Result<(), Exit>) -> ExitCode {
        let Self { name, help, example } = self;
        let say = |message: std::fmt::Arguments| Messages::new(name).say(message);
        let Err(exit) = outcome else { return ExitCode::SUCCESS };
        ExitCode::from(match exit {
            Exit::Help => {
                let text =
                    format!("{help}{SHARED_OPTIONS}\n{example}\nSee {name}(1) and digitpipe(7).\n");
                return self.finish(print(text.as_bytes()));
            }
            Exit::Version => {
                return self
                    .finish(print(format!("{name} {}\n", env!("CARGO_PKG_VERSION")).as_bytes()));
            }
            Exit::Usage(problem) => {
                say(format_args!("{}; try '{name} --help'", Escaped::os(&problem)));
                USAGE
            }
            Exit::Failed => FAILED,
            Exit::Fatal(Error::Write(reason)) if reason.kind() == ErrorKind::BrokenPipe => {
                CLOSED_PIPE
            }
            Exit::Fatal(error) => {
                say(format_args!("{error}: {}", Reason(error.reason())));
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
