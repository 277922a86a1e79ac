//! The examples in the library's documentation hold.

use std::env;
use std::path::Path;

use crate::commands::{DEADLINE, shell};
use crate::pages::ROOT;

/// rustdoc runs what it builds in `TMPDIR`, which may forbid that. So Cargo.toml turns Cargo's own
/// run of the examples off, and this one has another folder.
#[test]
fn examples_in_the_documentation() {
    let paths = [("CARGO", env!("CARGO")), ("TMPDIR", env!("CARGO_TARGET_TMPDIR"))];
    // Cargo needs our environment to find its tools, and may have to build the library first.
    let run = shell(r#""$CARGO" test --doc --offline"#, Path::new(ROOT))
        .envs(env::vars_os().chain(paths.map(|(name, path)| (name.into(), path.into()))))
        .start(10 * DEADLINE)
        .finish();
    let [report, errors] = [&run.stdout, &run.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(run.status.success(), "{report}{errors}");
    assert!(report.contains("lib.rs"), "no example was run: {report}{errors}");
}
