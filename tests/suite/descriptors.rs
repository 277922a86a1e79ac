//! A tool holds no descriptor that its caller did not give it, but for the files in hand.
// These tests look into `/proc`, and other systems give another reason for a missing descriptor.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Stdio;

use crate::commands::{DEADLINE, TOOLS, shell};
use crate::process::assert_scripts;
use crate::support::Mode;
use crate::support::long_records::spooled;

/// The suite may have inherited some.
const CLOSE_OTHERS: &str = "exec 3>&- 4>&- 5>&- 6>&-";

/// What `tool` says of the operands `/dev/fd/3` to `/dev/fd/6`.
fn missing(tool: &str) -> String {
    (3..=6).map(|number| format!("{tool}: /dev/fd/{number}: No such file or directory\n")).collect()
}

#[test]
fn one_that_was_not_passed_on_is_a_missing_file() {
    for tool in TOOLS {
        let run = format!("{CLOSE_OTHERS}; {tool} - /dev/fd/{{3..6}}");
        for streams in ["", "> /dev/null", "> out", "2> log || { cat log; false; }"] {
            assert_scripts(&[(&format!("{run} {streams}"), &missing(tool), 1)]);
        }
    }
}

#[test]
fn the_temporary_file_does_not_outlast_its_input() {
    for mode in Mode::ALL {
        let Some(pattern) = spooled(mode) else { continue };
        let command = mode.command();
        let tool = command.split(' ').next().unwrap();
        // The record is ended by a line end, by the end of the input, or by a fault.
        for end in [r"\n", "", r"\0"] {
            let script = format!(
                r"{CLOSE_OTHERS}
                {{ yes '{pattern}' | head -n 150000 | tr -d '\n'; printf '{end}'; }} > in
                {command} in /dev/fd/{{3..6}} 2>&1 > out | grep -v 'a NUL byte'"
            );
            assert_scripts(&[(&script, &missing(tool), 0)]);
        }
    }
}

#[test]
fn the_temporary_file_is_private_unnamed_and_closed_with_its_record() {
    let command = shell("TMPDIR= exec factoradic", Path::new("."));
    let mut running = command.stdin(Stdio::piped()).start(DEADLINE);
    let child = &mut running.child;
    let folder = format!("/proc/{}/fd", child.id());
    let spool = || {
        let mut links = fs::read_dir(&folder).unwrap().map(|link| link.unwrap().path());
        links.find(|link| {
            fs::read_link(link).unwrap().to_string_lossy().starts_with("/tmp/digitpipe-")
        })
    };
    // This is so much more than the spool's memory and a pipe hold, that the file is in use.
    child.stdin.as_mut().unwrap().write_all(&vec![b'1'; 2 << 20]).unwrap();
    let file = fs::metadata(spool().unwrap()).unwrap();
    assert_eq!((file.mode() & 0o777, file.nlink()), (0o600, 0));

    child.stdin.as_mut().unwrap().write_all(b"\n").unwrap();
    let answered = BufReader::new(child.stdout.as_mut().unwrap()).skip_until(b'\n').unwrap();
    assert!(answered > 0, "the line got no answer");
    assert_eq!(spool(), None);
    assert!(running.finish().status.success());
}

#[test]
fn one_that_was_passed_on_is_read() {
    let script = "echo 1 > in; echo 2 | factoradic - /dev/fd/3 3< in";
    assert_scripts(&[(script, "2 0 0\n1 0\n", 0)]);
}

#[test]
fn standard_input_stays_open_for_the_next_operand() {
    let script = "echo 1 > in; echo 2 | factoradic - in - in";
    assert_scripts(&[(script, "2 0 0\n1 0\n1 0\n", 0)]);
}

#[test]
fn one_for_an_operand_is_enough() {
    let script = format!(
        "{CLOSE_OTHERS}; echo a > in; many=$(yes in | head -n 5000)
        (ulimit -n 4; exec sly $many -) < in 2> log | grep -c 97"
    );
    let version = format!("sly {}\n", env!("CARGO_PKG_VERSION"));
    assert_scripts(&[
        (&script, "5001\n", 0),
        (&format!("{CLOSE_OTHERS}; ulimit -n 4; exec sly --version"), &version, 0),
    ]);
}

/// The tool has been through standard input, and waits in its next operand.
#[test]
#[ignore = "needs python3"]
fn the_locks_that_the_caller_took_on_the_standard_streams_are_kept() {
    let script = r#"mkfifo next; echo a > in
        python3 -c 'import fcntl, os
for stream in range(3): fcntl.lockf(stream, fcntl.LOCK_EX)
os.execvp("sly", ["sly", "-", "next"])' <> in > out 2> log &
        exec 3> next
        for file in in out log; do
            python3 -c 'import fcntl; fcntl.lockf(1, fcntl.LOCK_EX | fcntl.LOCK_NB)' 2>&1 >> $file
        done | grep -c -E '^(BlockingIO|Permission)Error'"#;
    assert_scripts(&[(script, "3\n", 0)]);
}
