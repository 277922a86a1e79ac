//! Reading the command line.

use std::ffi::OsString;

use lexopt::Arg::{Long, Short, Value};

use super::messages::Messages;
use super::{Exit, Tool, inputs, manual, print};
use crate::stream::{Filter, Quoted};

const SHARED_OPTIONS: &str = concat!(
    "      --install-man[=DIR]  install the manual pages under DIR and exit\n",
    "  -h, --help               show this help and exit\n",
    "  -V, --version            show the version and exit\n",
);

/// A command line. It keeps the operands and the shared options, and hands out the rest.
pub struct Command {
    tool: &'static Tool,
    parser: lexopt::Parser,
    operands: Vec<OsString>,
    /// The long name of the option that chose the mode.
    pub mode: Option<&'static str>,
    keep_lines: bool,
    install_manual: bool,
}

impl Command {
    pub(super) fn from_env(tool: &'static Tool) -> Self {
        let (parser, operands) = (lexopt::Parser::from_env(), Vec::new());
        Self { tool, parser, operands, mode: None, keep_lines: false, install_manual: false }
    }

    /// The next option that is not a shared one, with its dashes.
    pub fn next_option(&mut self) -> Result<Option<String>, Exit> {
        let Tool { name, help, example } = self.tool;
        let answer = |text: &str| print(text.as_bytes()).and(Err(Exit::Answered));
        while let Some(argument) = self.parser.next()? {
            let option = match argument {
                Value(operand) => {
                    self.operands.push(operand);
                    continue;
                }
                Short(letter) => format!("-{letter}"),
                Long(word) => format!("--{word}"),
            };
            match option.as_str() {
                "-l" | "--lines" => self.keep_lines = true,
                "--install-man" => {
                    self.install_manual = true;
                    self.operands.extend(self.parser.optional_value());
                }
                "-h" | "--help" => return answer(&format!("{help}{SHARED_OPTIONS}\n{example}")),
                "-V" | "--version" => {
                    return answer(&format!("{name} {}\n", env!("CARGO_PKG_VERSION")));
                }
                _ => return Ok(Some(option)),
            }
        }
        Ok(None)
    }

    pub fn set_mode(&mut self, mode: &'static str) -> Result<(), Exit> {
        let other = self.mode.replace(mode).filter(|&earlier| earlier != mode);
        other.map_or(Ok(()), |earlier| Err(Exit::conflict(mode, earlier)))
    }

    /// The value of the option just read.
    pub fn value(&mut self) -> Result<OsString, Exit> {
        Ok(self.parser.value()?)
    }

    /// Does what the command line asks, with `filter` for the inputs.
    pub fn run(self, filter: impl Filter) -> Result<(), Exit> {
        let mut messages = Messages::new(self.tool.name);
        if self.install_manual {
            manual::install(&self.operands, &mut messages)?;
        } else {
            inputs::filter_all(&self.operands, filter, self.keep_lines, &mut messages)?;
        }
        if messages.said_any() { Err(Exit::Failed) } else { Ok(()) }
    }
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
