//! Reading the command line.

use std::ffi::OsString;

use lexopt::Arg::{Long, Short, Value};

use super::messages::Messages;
use super::{Exit, inputs, manual};
use crate::stream::Filter;

/// A command line. It keeps the operands and the shared options, and hands out the rest.
pub struct Command {
    tool: &'static str,
    parser: lexopt::Parser,
    operands: Vec<OsString>,
    keep_lines: bool,
    install_manual: bool,
}

impl Command {
    pub(super) fn from_env(tool: &'static str) -> Self {
        let parser = lexopt::Parser::from_env();
        Self { tool, parser, operands: Vec::new(), keep_lines: false, install_manual: false }
    }

    /// The next option that is not a shared one, with its dashes.
    pub fn next_option(&mut self) -> Result<Option<String>, Exit> {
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
                "-h" | "--help" => return Err(Exit::Help),
                "-V" | "--version" => return Err(Exit::Version),
                _ => return Ok(Some(option)),
            }
        }
        Ok(None)
    }

    /// The value of the option just read.
    pub fn value(&mut self) -> Result<OsString, Exit> {
        Ok(self.parser.value()?)
    }

    /// Does what the command line asks, with `filter` for the inputs.
    pub fn run(self, filter: impl Filter) -> Result<(), Exit> {
        let mut messages = Messages::new(self.tool);
        if self.install_manual {
            manual::install(&self.operands, &mut messages)?;
        } else {
            inputs::filter_all(&self.operands, filter, self.keep_lines, &mut messages)?;
        }
        if messages.said_any() { Err(Exit::Failed) } else { Ok(()) }
    }
}

/// The one mode of a run, and the option that chose it.
#[derive(Default)]
pub struct Choice<Mode>(Mode, Option<String>);

impl<Mode: Copy + PartialEq> Choice<Mode> {
    pub fn set(&mut self, mode: Mode, option: String) -> Result<(), Exit> {
        if let Some(earlier) = &self.1
            && mode != self.0
        {
            return Err(Exit::conflict(&option, earlier));
        }
        *self = Self(mode, Some(option));
        Ok(())
    }

    pub fn get(&self) -> Mode {
        self.0
    }
}

impl Exit {
    pub fn unknown(option: &str) -> Self {
        Self::Usage(format!("unknown option '{option}'"))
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
