//! Taking text from the manual, so that what is tested is what people read.

use std::fs;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const PAGES: [&str; 5] =
    ["sly.1", "primecrack.1", "factoradic.1", "digitpipe.7", "digitpipe-contests.7"];

pub fn read(path: &str) -> String {
    fs::read_to_string(format!("{ROOT}/{path}")).unwrap()
}

/// The literal blocks of a page, as they are shown.
fn blocks(page: &str) -> Vec<String> {
    let escapes =
        [(r"\(aq", "'"), (r"\(ti", "~"), (r"\(ha", "^"), (r"\-", "-"), (r"\&", ""), (r"\e", r"\")];
    let text = escapes
        .iter()
        .fold(read(&format!("man/{page}")), |text, (from, to)| text.replace(from, to));
    let blocks = text.split(".Bd -literal -offset indent\n").skip(1);
    blocks.map(|rest| rest.split(".Ed\n").next().unwrap().into()).collect()
}

/// The commands of an example, and all else that it shows. A command follows a `$` prompt, and goes
/// on in indented lines.
pub fn script_and_output(example: &str) -> (String, String) {
    let (mut script, mut shown) = (String::from("set -e -o pipefail\n"), String::new());
    for line in example.split_inclusive('\n') {
        match line.strip_prefix("$ ").or(line.strip_prefix("  ")) {
            Some(command) => script += command,
            None => shown += line,
        }
    }
    (script, shown)
}

pub fn all_blocks() -> Vec<String> {
    PAGES.map(blocks).concat()
}

/// The one block of the manual that has `text`.
#[track_caller]
pub fn block_with(text: &str) -> String {
    let found: Vec<_> = all_blocks().into_iter().filter(|block| block.contains(text)).collect();
    assert_eq!(found.len(), 1, "blocks with {text:?}");
    found.concat()
}
