//! The examples in the library's documentation hold.

use std::process::Command;

/// rustdoc runs what it builds in `TMPDIR`, which may forbid that. So Cargo.toml turns Cargo's own
/// run of the examples off, and this one has another folder.
#[test]
fn examples_in_the_documentation() {
    let run = Command::new(env!("CARGO"))
        .args(["test", "--doc", "--offline"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env("TMPDIR", env!("CARGO_TARGET_TMPDIR"))
        .output()
        .unwrap();
    let [report, errors] = [&run.stdout, &run.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(run.status.success(), "{report}{errors}");
    assert!(report.contains("lib.rs"), "no example was run: {report}{errors}");
}
