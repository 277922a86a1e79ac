//! Reading the command line.

use std::ffi::OsString;
use std::fs::File;
use std::io::Write;

use lexopt::Arg::{Long, Short, Value};

use super::messages::Messages;
use super::writers::Watched;
use super::{Exit, Tool, inputs, manual, write_failed};
use crate::stream::{Filter, Quoted};

const SHARED_OPTIONS: &str = concat!(
    "      --install-man[=DIR]       install the manual pages under DIR and exit\n",
    "  -h, --help                    show this help and exit\n",
    "  -V, --version                 show the version and exit\n",
);

/// A command line. It keeps the operands and the shared options, and hands out the rest.
pub struct Command<'a> {
    tool: &'a Tool,
    parser: lexopt::Parser,
    /// The advice for an operand that names no file, and does not look meant to.
    pub text_as_operand: &'static str,
    install_manual: bool,
    pub(super) operands: Vec<OsString>,
    pub(super) keep_lines: bool,
    pub(super) stdout: Watched<&'a File>,
    pub(super) messages: &'a mut Messages,
}

impl<'a> Command<'a> {
    pub(super) fn from_env(
        tool: &'a Tool,
        stdout: Watched<&'a File>,
        messages: &'a mut Messages,
    ) -> Self {
        Self {
            tool,
            parser: lexopt::Parser::from_env(),
            text_as_operand: "if it is text, give it on standard input",
            install_manual: false,
            operands: Vec::new(),
            keep_lines: false,
            stdout,
            messages,
        }
    }

    /// The next option that is not a shared one, with its dashes.
    pub fn next_option(&mut self) -> Result<Option<String>, Exit> {
        let Tool { name, help, example } = self.tool;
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
                "-h" | "--help" => {
                    return self.answer(format!("{help}{SHARED_OPTIONS}\n{example}"));
                }
                "-V" | "--version" => {
                    return self.answer(format!("{name} {}\n", env!("CARGO_PKG_VERSION")));
                }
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
    pub fn run(self, mut filter: impl Filter) -> Result<(), Exit> {
        if self.install_manual {
            return manual::install(self);
        }
        inputs::filter_all(self, &mut |driver, file, report| driver.run(&mut filter, file, report))
    }

    /// Prints the help or the version, which is all that the tool will do.
    fn answer(&mut self, text: String) -> Result<Option<String>, Exit> {
        // This fails only if the option was given a value.
        self.parser.next()?;
        self.stdout.write_all(text.as_bytes()).map_err(write_failed)?;
        Err(Exit::Done)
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
