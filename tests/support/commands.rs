//! Running the built binaries. The fuzzer has none, so this is not a part of `mod.rs`.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

pub const TOOLS: [&str; 3] = ["sly", "primecrack", "factoradic"];

/// A shell that runs `script` in `folder`, with the built tools first on its path.
pub fn shell(script: &str, folder: &Path) -> Command {
    let binaries = Path::new(env!("CARGO_BIN_EXE_sly")).parent().unwrap();
    let mut command = Command::new("bash");
    command.arg("-c").arg(script).current_dir(folder).stdin(Stdio::null());
    command.env("PATH", format!("{}:{}", binaries.display(), env::var("PATH").unwrap()));
    command
}

/// All that `script` prints on both streams when it runs in an empty folder, and its status.
pub fn transcript(script: &str) -> (String, i32) {
    let folder = tempfile::tempdir().unwrap();
    let done = shell(&format!("exec 2>&1\n{script}"), folder.path()).output().unwrap();
    (String::from_utf8_lossy(&done.stdout).into(), done.status.code().unwrap())
}
