//! The README, the pages and the help say what the binaries do.

use std::collections::BTreeSet;
use std::fs;

use crate::commands::{TOOLS, transcript};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const PAGES: [&str; 4] = ["sly.1", "primecrack.1", "factoradic.1", "digitpipe.7"];

fn read(path: &str) -> String {
    fs::read_to_string(format!("{ROOT}/{path}")).unwrap()
}

fn help(tool: &str) -> String {
    transcript(&format!("{tool} --help")).0
}

/// Runs each block that starts with a `$` prompt, and compares what it shows. A `>` prompt goes on
/// with the command before it.
#[track_caller]
fn assert_examples_hold<'a>(source: &str, blocks: impl Iterator<Item = &'a str>) {
    let examples: Vec<&str> = blocks.filter(|block| block.starts_with("$ ")).collect();
    assert!(!examples.is_empty(), "{source} has no examples");
    for example in examples {
        let (mut script, mut shown) = (String::new(), String::new());
        for line in example.split_inclusive('\n') {
            match line.strip_prefix("$ ").or(line.strip_prefix("> ")) {
                Some(command) => script += command,
                None => shown += line,
            }
        }
        assert_eq!(transcript(&script).0, shown, "in {source}:\n{script}");
    }
}

#[test]
fn examples_in_the_readme() {
    let readme = read("README.md");
    let blocks = readme.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    assert_examples_hold("README.md", blocks);
}

#[test]
fn examples_in_the_pages() {
    for page in PAGES {
        let escapes = [(r"\(aq", "'"), (r"\(ti", "~"), (r"\&", ""), (r"\e", r"\")];
        let text = escapes
            .iter()
            .fold(read(&format!("man/{page}")), |text, (from, to)| text.replace(from, to));
        let blocks = text.split(".Bd -literal -offset indent\n").skip(1);
        assert_examples_hold(page, blocks.map(|rest| rest.split(".Ed\n").next().unwrap()));
    }
}

#[test]
fn examples_in_the_help() {
    for tool in TOOLS {
        let help = help(tool).replace("\n  ", "\n");
        let examples = help.split_once("Examples:\n").unwrap().1;
        assert_examples_hold(
            tool,
            examples.split_once("\nSee ").map(|(block, _)| block).into_iter(),
        );
    }
}

#[test]
fn the_help_fits_one_screen() {
    for help in TOOLS.map(help) {
        assert!(help.lines().count() <= 40 && help.lines().all(|line| line.len() <= 80), "{help}");
    }
}

#[test]
fn parser_help_and_page_have_the_same_options() {
    /// The words that start with a dash, in the lines that `select` picks out.
    fn options(text: &str, select: impl Fn(&str) -> Option<&str>) -> BTreeSet<String> {
        let words = text
            .lines()
            .filter_map(select)
            .flat_map(|line| line.split(|c: char| c != '-' && !c.is_alphanumeric()));
        words.filter(|word| word.starts_with('-')).map(String::from).collect()
    }

    for tool in TOOLS {
        let source = read(&format!("bin/{tool}.rs")) + &read("src/cli/command.rs");
        let parsed = options(&source, |line| {
            Some(line.trim().split_once(" =>")?.0).filter(|arm| arm.starts_with("\"-"))
        });
        let helped = options(&help(tool), |line| {
            line.get(..27).filter(|start| start.trim().starts_with('-'))
        });
        let page = read(&format!("man/{tool}.1")).replace("Fl ", "-");
        assert!(parsed.contains("--help"));
        assert_eq!(helped, parsed, "{tool} --help");
        assert_eq!(
            options(&page, |line| line.strip_prefix(".It ").filter(|item| item.starts_with('-'))),
            parsed,
            "{tool}.1"
        );
    }
}

#[test]
fn the_pages_are_installed_as_they_are() {
    let paths = PAGES.map(|page| format!("man{}/{page}", &page[page.len() - 1..]));
    let commands = [
        ("sly --install-man=a/b", "a/b"),
        ("primecrack a --install-man", "a"),
        (
            r#"mkdir bin; ln -s bin link; cp "$(command -v factoradic)" bin; link/factoradic --install-man | sed "s|^$(pwd -P)/||""#,
            "share/man",
        ),
    ];
    for (command, folder) in commands {
        let listed = paths.clone().map(|path| format!("{folder}/{path}\n")).concat();
        let texts = PAGES.map(|page| read(&format!("man/{page}"))).concat();
        assert!(
            transcript(&format!("{command}; cd {folder}; cat {}", paths.join(" ")))
                == (listed + &texts, 0),
            "{command}"
        );
    }
    let refused = ("sly: file/man1: Not a directory\n".into(), 1);
    assert_eq!(transcript("touch file; sly --install-man file"), refused);
}
