//! Running the built binaries. The fuzzer has none, so this is not a part of `mod.rs`.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

pub const TOOLS: [&str; 3] = ["sly", "primecrack", "factoradic"];

/// A shell that runs `script` in `folder`, with the built tools first on its path.
///
/// Of the caller's environment it gets only `PATH` and the folder for temporary files. Without
/// `--norc`, bash would take a socket on its input for a remote login, and read start-up files.
pub fn shell(script: &str, folder: &Path) -> Command {
    let mut path = Path::new(env!("CARGO_BIN_EXE_sly")).parent().unwrap().as_os_str().to_owned();
    path.push(":");
    path.push(env::var_os("PATH").unwrap());
    let temporary = env::current_dir().unwrap().join(env::temp_dir());
    let mut command = Command::new("bash");
    command.args(["--norc", "-c", script]).current_dir(folder).stdin(Stdio::null());
    command.env_clear().env("PATH", path).env("TMPDIR", temporary).env("HOME", folder);
    command
}

/// All that `script` prints on both streams when it runs in an empty folder, and its status.
pub fn transcript(script: &str) -> (String, i32) {
    let folder = tempfile::tempdir().unwrap();
    let done = shell(&format!("exec 2>&1\n{script}"), folder.path()).output().unwrap();
    (String::from_utf8_lossy(&done.stdout).into(), done.status.code().unwrap())
}
