//! The README, the pages and the help say what the binaries do.

use std::collections::BTreeSet;
use std::path::Path;

use crate::commands::{TOOLS, shell, transcript};
use crate::pages::{PAGES, ROOT, all_blocks, read, script_and_output};
use crate::support::Mode;

fn help(tool: &str) -> String {
    transcript(&format!("{tool} --help")).0
}

/// Runs each block that starts with a prompt. Only those that are about a bad record may fail.
#[track_caller]
fn assert_examples_hold<'a>(source: &str, blocks: impl Iterator<Item = &'a str>) {
    let examples: Vec<&str> = blocks.filter(|block| block.starts_with("$ ")).collect();
    assert!(!examples.is_empty(), "{source} has no examples");
    for example in examples {
        let (script, shown) = script_and_output(example);
        let status = (shown.contains(": expected ") || script.contains("2> /dev/null")).into();
        assert_eq!(transcript(&script), (shown, status), "in {source}:\n{script}");
    }
}

fn needs_more_tools(block: &str) -> bool {
    block.contains("| bc")
}

#[test]
fn examples_in_the_readme() {
    let readme = read("README.md");
    let blocks = readme.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    assert_examples_hold("README.md", blocks);
}

#[test]
fn the_route_through_the_source_has_each_plain_file_once() {
    let readme = read("src/README.md");
    let rows = readme.lines().skip_while(|line| !line.starts_with("| Step |")).skip(2);
    let mut route = Vec::new();
    for row in rows.take_while(|row| !row.is_empty()).map(|row| row.replace(['`', ' '], "")) {
        let cells: Vec<&str> = row.split('|').collect();
        route.extend(cells[3].split(',').map(|file| format!("./{}{file}", cells[2])));
    }
    // These only name the files beside them.
    route.extend(["output", "scan", "stream"].map(|folder| format!("./{folder}/mod.rs")));
    let find = "find . -name '*.rs' | grep -v -e fast -e shortcut";
    let plain = shell(find, &Path::new(ROOT).join("src")).output().stdout;
    for file in str::from_utf8(&plain).unwrap().lines() {
        let Some(index) = route.iter().position(|listed| listed == file) else {
            panic!("add {file}, in src, to the route in src/README.md");
        };
        route.remove(index);
    }
    assert!(route.is_empty(), "the route in src/README.md has {route:?} twice, or src lacks them");
}

#[test]
fn examples_in_the_pages() {
    let blocks = all_blocks();
    let plain = blocks.iter().map(String::as_str).filter(|block| !needs_more_tools(block));
    assert_examples_hold("the manual", plain);
}

#[test]
#[ignore = "needs bc"]
fn examples_in_the_pages_that_need_more_tools() {
    let blocks = all_blocks();
    let rest = blocks.iter().map(String::as_str).filter(|block| needs_more_tools(block));
    assert_examples_hold("the manual", rest);
}

/// A block with no prompt shows no result to compare, so it needs a test of its own.
#[test]
fn some_test_takes_each_block_that_has_no_prompt() {
    let tests = read("tests/suite/recipes.rs") + &read("tests/suite/contests.rs");
    let taken = tests.split("block_with(\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let known: Vec<&str> = taken.chain(["MB/s in"]).collect();
    for block in all_blocks().iter().filter(|block| !block.starts_with("$ ")) {
        let is_taken = known.iter().any(|text| block.contains(text));
        assert!(is_taken, "run this in recipes.rs, by way of `block_with`, or cut it:\n{block}");
    }
}

/// A `>` prompt would empty a file. At zsh's prompt a `#` starts no comment, so it must start its
/// line, where it is a command that is not found, and nothing after it may be shell syntax.
#[test]
fn no_pasted_line_does_harm() {
    for line in all_blocks().concat().lines().map(str::trim_start) {
        let is_harmless = match line.strip_prefix("# ") {
            Some(comment) => comment.chars().all(|c| c.is_alphanumeric() || " ,.".contains(c)),
            None => !line.starts_with('>') && !line.contains(" # "),
        };
        assert!(is_harmless, "{line}");
    }
}

/// Newer groff prints a bare `-`, `'`, `~` or `^` as a character that no shell understands.
#[test]
fn what_people_type_can_be_pasted() {
    for page in PAGES {
        let mut is_literal = false;
        for line in read(&format!("man/{page}")).lines() {
            is_literal &= line != ".Ed";
            let is_typed = ["Fl ", "Ql ", "Sq ", "--"].iter().any(|mark| line.contains(mark));
            let has_bare = line.replace(r"\-", "").contains(['-', '\'', '~', '^', '`']);
            assert!(!(has_bare && (is_literal || is_typed)), "{page}: {line}");
            is_literal |= line.starts_with(".Bd -literal");
        }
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

/// zsh shows only the first line of what the help says of an option, and turns its square brackets
/// into round ones.
#[test]
fn the_help_has_one_plain_line_for_each_option() {
    for help in TOOLS.map(help) {
        let options = help.split("\n\n").find(|part| part.contains("--version")).unwrap();
        for line in options.lines() {
            assert!(line.trim_start().starts_with('-') && !line[32..].contains('['), "{line}");
        }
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
            line.get(..32).filter(|start| start.trim().starts_with('-'))
        });
        let page = read(&format!("man/{tool}.1")).replace(r"\-", "-").replace("Fl ", "-");
        assert!(parsed.contains("--help"));
        assert_eq!(helped, parsed, "{tool} --help");
        assert_eq!(
            options(&page, |line| line.strip_prefix(".It ").filter(|item| item.starts_with('-'))),
            parsed,
            "{tool}.1"
        );
    }
}

/// The tests of what holds for every mode, at any length and any cut, go through `Mode::ALL`.
#[test]
fn each_option_of_a_tool_is_in_the_list_of_modes() {
    let shared = ["--lines", "--install-man", "--help", "--version"];
    for (tool, default) in TOOLS.into_iter().zip(["--encode", "--decode", "--restore"]) {
        let commands = Mode::ALL.map(Mode::command);
        let commands = commands.iter().filter(|command| command.starts_with(tool));
        let used: Vec<&str> = commands.flat_map(|command| command.split(' ')).collect();
        for line in help(tool).lines().filter(|line| line.trim_start().starts_with('-')) {
            let names = line.split([' ', ',', '=', '[']).filter(|word| word.starts_with('-'));
            let is_known = |name| name == default || shared.contains(&name) || used.contains(&name);
            assert!(names.take(2).any(is_known), "{tool}: no mode has{line}");
        }
    }
}
