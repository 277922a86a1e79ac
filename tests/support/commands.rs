//! Running the built binaries. The fuzzer has none, so this is not a part of `mod.rs`.

use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use tempfile::TempDir;

pub const TOOLS: [&str; 3] = ["sly", "primecrack", "factoradic"];

/// How many seconds a script may run. It is no test of speed, and only turns a hang into a failure.
pub const DEADLINE: u64 = 60;

/// A shell that runs `script` in `folder`, with the built tools first on its path. By default it
/// has no input, and both its outputs are pipes.
///
/// Of the caller's environment it gets only `PATH` and the folder for temporary files. Without
/// `--norc`, bash would take a socket on its input for a remote login, and read start-up files.
pub fn shell(script: &str, folder: &Path) -> Shell {
    let mut path = Path::new(env!("CARGO_BIN_EXE_sly")).parent().unwrap().as_os_str().to_owned();
    path.push(":");
    path.push(env::var_os("PATH").unwrap());
    let temporary = env::current_dir().unwrap().join(env::temp_dir());
    let mut command = Command::new("bash");
    command.args(["--norc", "-c", script]).current_dir(folder);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.env_clear().env("PATH", path).env("TMPDIR", temporary).env("HOME", folder);
    Shell { command, script: script.into() }
}

/// An empty folder whose files may be run, as those in a `TMPDIR` that is mounted `noexec` may not.
/// Other tests keep to `TMPDIR`, since the checkout's file system may have no named pipes.
pub fn folder_for_programs() -> TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

/// All that `script` prints on both streams when it runs in an empty folder, and its status.
pub fn transcript(script: &str) -> (String, i32) {
    transcript_in(tempfile::tempdir().unwrap(), script)
}

pub fn transcript_in(folder: TempDir, script: &str) -> (String, i32) {
    let done = shell(&format!("exec 2>&1\n{script}"), folder.path()).output();
    (String::from_utf8_lossy(&done.stdout).into(), done.status.code().unwrap())
}

/// A command that cannot be started without a deadline.
pub struct Shell {
    command: Command,
    script: String,
}

impl Shell {
    pub fn envs(mut self, variables: impl Iterator<Item = (OsString, OsString)>) -> Self {
        self.command.envs(variables);
        self
    }

    pub fn stdin(mut self, stream: impl Into<Stdio>) -> Self {
        self.command.stdin(stream);
        self
    }

    pub fn stdout(mut self, stream: impl Into<Stdio>) -> Self {
        self.command.stdout(stream);
        self
    }

    pub fn stderr(mut self, stream: impl Into<Stdio>) -> Self {
        self.command.stderr(stream);
        self
    }

    pub fn output(self) -> Output {
        self.start(DEADLINE).finish()
    }

    #[track_caller]
    pub fn assert_succeeds(self) {
        let script = self.script.clone();
        let done = self.output();
        assert!(done.status.success(), "{script}\n{done:?}");
    }

    /// At the deadline, or if the test fails or is interrupted first, the script's process group is
    /// killed. That closes its pipes and sockets, which ends the test's wait. A process in a group
    /// of its own, as each job of GNU `parallel` is, lives on.
    pub fn start(mut self, seconds: u64) -> Running {
        // The watcher leads the script's process group, and kills it unless it gets a line in time.
        // Only this process holds that pipe, so it closes however the test ends.
        let watch = format!("read -t {seconds} || kill -KILL 0");
        let mut watch = shell(&watch, Path::new(".")).stdin(Stdio::piped());
        let watcher = watch.command.process_group(0).spawn().unwrap();
        let child = self.command.process_group(watcher.id() as i32).spawn().unwrap();
        Running { child, watcher, script: self.script }
    }
}

pub struct Running {
    pub child: Child,
    watcher: Child,
    script: String,
}

impl Running {
    /// Ends the script's input, and waits for the rest of its output and its status.
    pub fn finish(mut self) -> Output {
        let done = self.child.wait_with_output().unwrap();
        // This fails only if the watcher is dead, which its status tells.
        _ = writeln!(self.watcher.stdin.take().unwrap());
        let is_spared = self.watcher.wait().unwrap().success();
        assert!(is_spared, "killed at its deadline:\n{}", self.script);
        done
    }

    /// For a script that never ends by itself.
    pub fn stop(mut self) {
        drop(self.watcher.stdin.take());
        self.watcher.wait().unwrap();
        self.child.wait_with_output().unwrap();
    }
}
