//! What the three binaries share: options, inputs, messages, exit statuses and the manual.
//!
//! A binary gives [`Tool::main`] a function. That gets a [`Command`], takes its own options from
//! it, and hands it a filter to run over the inputs.

mod borrowed;
mod choice;
mod command;
mod exit;
mod inputs;
mod manual;
mod messages;
mod own_files;
mod writers;

use std::fs::File;
use std::io::{ErrorKind::BrokenPipe, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::process;

use borrowed::{Borrowed, Standard};
pub use choice::Choice;
pub use command::{Command, Tool};
pub use exit::Exit;
use exit::write_failed;
use messages::{Messages, describe};
use own_files::OwnFiles;
use writers::{Watched, close};

pub use crate::stream::Quoted;
use crate::stream::{Error, Escaped};

const FAILED: i32 = 1;
const USAGE: i32 = 2;
/// What a shell shows for a death by SIGPIPE, which Rust programs ignore.
const CLOSED_PIPE: i32 = 141;

type Work = fn(Command) -> Result<(), Exit>;

impl Tool {
    /// Gives the command line to `work`, and ends the process with the status of its outcome.
    ///
    /// It cannot return: it closes descriptor 1, which the next file to be opened would get. That
    /// is sound only if the program has one thread, and nothing else in it uses standard output.
    pub fn main(&self, work: Work) -> ! {
        let mut messages = Messages::new(self.name);
        process::exit(match self.with_output(work, &mut messages) {
            Ok(()) | Err(Exit::Done) if messages.said_any => FAILED,
            Ok(()) | Err(Exit::Done) => 0,
            Err(Exit::Usage(problem)) => {
                messages.say(format_args!("{}; try '{} --help'", Escaped::os(&problem), self.name));
                USAGE
            }
            Err(Exit::Fatal(Error::Write(reason))) if reason.kind() == BrokenPipe => CLOSED_PIPE,
            Err(Exit::Fatal(error)) => {
                messages.say(format_args!("{error}: {}", describe(error.reason())));
                FAILED
            }
        })
    }

    /// Lends standard output to `work`, and afterwards sees that all of it was written.
    fn with_output(&self, work: Work, messages: &mut Messages) -> Result<(), Exit> {
        let file = Borrowed::new(Standard::Output);
        let mut stdout = Watched { writer: &*file, state: Default::default() };
        let own_files = OwnFiles::new(&file);
        if own_files.are_one() {
            // With one state for both, a message can tell that a result has left its line open.
            messages.stderr.state = stdout.state.clone();
        }
        match work(Command::from_env(self, own_files, stdout.clone(), messages)) {
            Ok(()) | Err(Exit::Done) => stdout.flush().map_err(write_failed)?,
            // It stays open, so that any lock on it lasts until the message is written.
            failure => return failure,
        }
        // SAFETY: descriptor 1 is open, and it is the process's to close. `work` cannot have kept
        // its borrow, and `file` is not used again. `Tool::main` asks for one thread and no other
        // user of the stream. From here to its exit, it opens nothing and prints only messages.
        #[allow(unsafe_code)]
        let owned = unsafe { File::from_raw_fd(file.as_raw_fd()) };
        close(owned).map_err(write_failed)
    }
}
