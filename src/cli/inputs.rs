//! Running a filter over the operands.

use std::ffi::{OsStr, OsString};
use std::fs::{File, Metadata};
use std::io::{self, ErrorKind::NotFound};
use std::os::unix::fs::MetadataExt;

use super::messages::{Messages, describe};
use super::{Exit, unbuffered, write_failed};
use crate::stream::{Diagnostic, Driver, Error, Escaped, Filter};

pub fn filter_all(
    operands: &[OsString],
    mut filter: impl Filter,
    keep_lines: bool,
    messages: &mut Messages,
) -> Result<(), Exit> {
    let mut stdout = unbuffered(io::stdout()).map_err(write_failed)?;
    let output = stdout.metadata().map_err(write_failed)?;
    let mut driver = Driver::new(&mut stdout).keep_lines(keep_lines);

    let only_stdin = [OsString::from("-")];
    for operand in if operands.is_empty() { &only_stdin } else { operands } {
        let (name, file) = match operand.to_str() {
            Some("-") => (OsStr::new("<stdin>"), unbuffered(io::stdin())),
            _ => (operand.as_os_str(), File::open(operand)),
        };
        let file = file.and_then(|file| refuse_if_output(file, &output)).map_err(Error::Read);
        let report =
            |fault: Diagnostic| messages.say(format_args!("{}:{fault}", Escaped::os(name)));
        match file.and_then(|file| driver.run(&mut filter, file, report)) {
            Ok(()) => {}
            Err(Error::Read(reason)) if reason.kind() == NotFound && looks_like_text(name) => {
                let (name, reason) = (Escaped::os(name), describe(&reason));
                messages.say(format_args!(
                    "{name}: {reason}; if it is text, give it on standard input"
                ));
            }
            Err(Error::Read(reason)) => messages.file_failed(name, &reason),
            Err(error) => return Err(Exit::Fatal(error)),
        }
    }
    Ok(())
}

fn looks_like_text(operand: &OsStr) -> bool {
    !operand.as_encoded_bytes().iter().any(|byte| b"/.".contains(byte))
}

/// A tool that read its own output would never end.
fn refuse_if_output(file: File, output: &Metadata) -> io::Result<File> {
    let input = file.metadata()?;
    if input.is_file() && (input.dev(), input.ino()) == (output.dev(), output.ino()) {
        return Err(io::Error::other("this input is also the output"));
    }
    Ok(file)
}
