//! The recipes take text that is not UTF-8, such as a spreadsheet's Windows-1252, on any system.

use crate::commands::transcript;
use crate::pages::{all_blocks, block_with, read};
use crate::recipes::{assert_prints, commands, replaced, title_steps};
use crate::upgrades::readme_code;

/// In a UTF-8 locale, BSD's versions of these stop at the first byte that is not UTF-8.
const STRICT_TOOLS: [&str; 3] = ["tr", "sed", "paste"];

/// `recipe`, with stand-ins for those tools. It must leave the shell's locale as it was.
fn with_strict_tools(recipe: &str) -> String {
    let stand_ins = STRICT_TOOLS.map(|tool| format!("{tool}() {{ strictly {tool} \"$@\"; }}\n"));
    // The second `iconv` is for what the tool reads from its operands.
    let strictly = r#"strictly() {
        if [ "$(printenv LC_ALL)" = C ]; then
            command "$@"
        else
            iconv -f UTF-8 -t UTF-8 | command "$@" | iconv -f UTF-8 -t UTF-8
        fi
    }"#;
    format!("{strictly}\n{}{recipe}\ntest -z \"$LC_ALL\"", stand_ins.concat())
}

#[test]
fn the_stand_ins_stop_unless_the_locale_is_c() {
    for command in ["tr -cd '[:lower:]' < in", "sed s/x/y/ in", "paste in"] {
        let reaches_the_end = |prefix| {
            let recipe = format!(r"printf 'caf\351\nlast\n' > in; {prefix} {command}");
            transcript(&with_strict_tools(&recipe)).0.contains("last")
        };
        assert_eq!(["", "LC_ALL=C"].map(reaches_the_end), [false, true], "{command}");
    }
}

#[test]
fn each_of_those_tools_runs_in_the_c_locale_wherever_the_docs_use_it() {
    let text = all_blocks().concat() + &read("README.md");
    let words: Vec<&str> = text.split([' ', '\n', '`', '(', '|', ';']).collect();
    let calls: Vec<_> = words.windows(3).filter(|three| STRICT_TOOLS.contains(&three[1])).collect();
    assert!(!calls.is_empty());
    for call in calls {
        assert_eq!(call[0], "LC_ALL=C", "before {:?}", &call[1..]);
    }
}

#[test]
fn titles_get_their_rank_and_come_back() {
    let [function, rank, back] = title_steps();
    let back = replaced(&back, "echo 4", "echo 54");
    let played = b"So What\nMy Way\nBlue Moon\nCaf\xe9 Noir\nLast One\n";
    let titles = b"Blue Moon\nMy Way\nSo What\nCaf\xe9 Noir\nLast One\n";
    let files = [("titles", titles.into()), ("played", played.into())];
    // The Changelog's older function makes the same words of these titles.
    for function in [function, readme_code("items() {")] {
        assert_prints(&with_strict_tools(&format!("{function}\n{rank}")), &files, b"54\n");
        assert_prints(&with_strict_tools(&format!("{function}\n{back}")), &files, played);
    }
}

#[test]
fn columns_stay_aligned() {
    let recipe = format!("{{ {} }} || [ $? = 1 ]", commands(&block_with("> puzzles.txt"), 1));
    let files = [("puzzles.txt", b"72\ncaf\xe9\n11\n".into())];
    assert_prints(&with_strict_tools(&recipe), &files, b"7 0 0 0 0 2 0 0=72\n=caf\xe9\n1 1 0=11\n");
}

#[test]
fn the_last_0_is_put_back_after_a_line_that_is_refused() {
    let recipe = commands(&block_with("& 0"), 0);
    let recipe = replaced(&recipe, "echo '[1, 0]'", r"printf 'Caf\351\n[1, 0]\n'");
    let recipe = format!("{{ {recipe} }} 2>&1 || [ $? = 1 ]");
    let want = b"factoradic: <stdin>:1:1: expected a digit, found 'C'\n2\n";
    assert_prints(&with_strict_tools(&recipe), &[], want);
}
