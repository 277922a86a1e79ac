//! Running a filter over the operands.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};

use super::borrowed::{Borrowed, Standard};
use super::exit::{Exit, write_failed};
use super::messages::Messages;
use super::own_files::OwnFiles;
use super::writers::Watched;
use crate::stream::{Diagnostic, Driver, Error, Escaped};

/// Runs a filter over one file. Its type is erased, so that the binary has one `filter_all`.
pub type FilterFile<'a> = &'a mut dyn FnMut(&mut Driver, &File, Report) -> Result<(), Error>;
type Report<'a> = &'a mut dyn FnMut(Diagnostic);

pub fn filter_all(
    operands: &[OsString],
    keep_lines: bool,
    text_as_operand: &str,
    own_files: &OwnFiles,
    mut stdout: Watched<&File>,
    messages: &mut Messages,
    filter_file: FilterFile,
) -> Result<(), Exit> {
    let mut results = stdout.clone();
    let mut driver = Driver::new(&mut results).keep_lines(keep_lines);

    let only_stdin = [OsString::from("-")];
    for operand in if operands.is_empty() { &only_stdin } else { operands } {
        let is_stdin = operand == "-";
        let name = if is_stdin { OsStr::new("<stdin>") } else { operand };
        let mut report =
            |fault: Diagnostic| messages.say(format_args!("{}:{fault}", Escaped::os(name)));
        let mut filter_if_admitted = |file: &File| {
            if !own_files.admits(file).map_err(Error::Read)? {
                return Ok(());
            }
            driver.is_terminal = file.is_terminal();
            filter_file(&mut driver, file, &mut report)
        };
        let outcome = if is_stdin {
            filter_if_admitted(&Borrowed::new(Standard::Input))
        } else {
            File::open(operand).map_err(Error::Read).and_then(|file| filter_if_admitted(&file))
        };
        match outcome {
            Ok(()) => {}
            Err(Error::Read(reason)) => {
                let advice = may_be_text(name, &reason).then_some(text_as_operand);
                messages.file_failed(name, &reason, advice);
            }
            Err(error) => return Err(Exit::Fatal(error)),
        }
        stdout.flush().map_err(write_failed)?;
    }
    Ok(())
}

fn may_be_text(name: &OsStr, reason: &io::Error) -> bool {
    let looks_like_a_path = name.as_encoded_bytes().iter().any(|byte| b"/.".contains(byte));
    reason.kind() == ErrorKind::NotFound && !looks_like_a_path
}
