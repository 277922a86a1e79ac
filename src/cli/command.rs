//! Reading the command line.

use std::ffi::OsString;
use std::fs::File;
use std::io::Write;

use lexopt::Arg::{Long, Short, Value};

use super::exit::{Exit, write_failed};
use super::inputs::{FilterFile, filter_all};
use super::manual;
use super::messages::Messages;
use super::own_files::OwnFiles;
use super::writers::Watched;
use crate::stream::Filter;

const SHARED_OPTIONS: &str = concat!(
    "      --install-man[=DIR]       install the manual pages under DIR and exit\n",
    "  -h, --help                    show this help and exit\n",
    "  -V, --version                 show the version and exit\n",
);

/// One of the three programs.
pub struct Tool {
    pub name: &'static str,
    /// The text of `--help` before the shared options.
    pub help: &'static str,
    /// The text of `--help` after them.
    pub example: &'static str,
}

/// A command line. It keeps the operands and the shared options, and hands out the rest.
pub struct Command<'a> {
    tool: &'a Tool,
    parser: lexopt::Parser,
    /// The advice for an operand that names no file, and does not look meant to.
    pub text_as_operand: &'static str,
    install_manual: bool,
    operands: Vec<OsString>,
    keep_lines: bool,
    own_files: OwnFiles,
    stdout: Watched<&'a File>,
    messages: &'a mut Messages,
}

impl<'a> Command<'a> {
    pub(super) fn from_env(
        tool: &'a Tool,
        own_files: OwnFiles,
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
            own_files,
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
        let Self { operands, keep_lines, text_as_operand, own_files, stdout, messages, .. } = self;
        if self.install_manual {
            return manual::install(&operands, stdout, messages);
        }
        let filter_file: FilterFile =
            &mut |driver, file, report| driver.run(&mut filter, file, report);
        filter_all(
            &operands,
            keep_lines,
            text_as_operand,
            &own_files,
            stdout,
            messages,
            filter_file,
        )
    }

    /// Prints the help or the version, which is all that the tool will do.
    fn answer(&mut self, text: String) -> Result<Option<String>, Exit> {
        // This fails only if the option was given a value.
        self.parser.next()?;
        self.stdout.write_all(text.as_bytes()).map_err(write_failed)?;
        Err(Exit::Done)
    }
}
