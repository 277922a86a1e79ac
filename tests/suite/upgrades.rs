//! The Changelog's steps, taken from the README and run on what older versions printed.

use digitpipe::factoradic::{Items, ItemsError};
use fastrand::Rng;

use crate::commands::transcript;
use crate::pages::read;
use crate::recipes::{self, answer, items_function, replaced};
use crate::support::Mode::Convert;
use crate::support::Notation::{Decimal, Orders};
use crate::support::inputs::{line, numbered, saved};

/// Each step must work in bash and in `sh`, which on Debian is dash.
#[track_caller]
fn assert_prints(script: &str, files: &[(&str, Vec<u8>)], want: &[u8]) {
    recipes::assert_prints(script, files, want);
    recipes::assert_prints("sh -e script", &[files, &[("script", script.into())]].concat(), want);
}

/// The one stretch of code in the README that has `text`.
#[track_caller]
pub fn readme_code(text: &str) -> String {
    let readme = read("README.md").replace("```sh\n", "`");
    let found: Vec<&str> = readme.split('`').filter(|code| code.contains(text)).collect();
    assert_eq!(found.len(), 1, "code with {text:?}");
    found[0].trim_end().into()
}

/// The commands of the README's example that has `text`.
fn readme_commands<const N: usize>(text: &str) -> [String; N] {
    let example = readme_code(text);
    let commands = example.lines().filter_map(|line| line.strip_prefix("$ ")).map(String::from);
    commands.collect::<Vec<_>>().try_into().unwrap()
}

/// The ranks are what 0.4.0 printed for the file as it is.
#[test]
fn the_upgrade_step_for_empty_lists_keeps_each_rank_and_its_line() {
    let [_, step] = readme_commands("> orders");
    let empty = "\u{feff}[]\n\t[ ],\n[\t]\n[;;]\n['', '']\n[\"\",\"\",\"\"]\n\"[,]\";\n[]]\n";
    let orders = format!("{empty}[\n  [2, 0, 1],\n,,\n['0';\t\"2\",'1']\n]\n").repeat(10_000);
    let kept = format!("{}\n4\n\n1\n\n", "\n".repeat(empty.lines().count()));
    for end in ["\n", "\r\n", "\r"] {
        let files = [("orders", saved(orders.as_bytes(), end))];
        assert_prints(&step, &files, &b"4\n1\n".repeat(10_000));
        assert_prints(&format!("{step} --lines"), &files, kept.repeat(10_000).as_bytes());
    }
}

/// 0.4.0 read `[,;]` as an order of these items, and passed over the other two lines.
#[test]
fn the_upgrade_step_for_empty_lists_spares_the_marks_of_items() {
    let [_, step] = readme_commands("> orders");
    let step = replaced(&replaced(&step, ",;", ""), "0 1 2", "; ,");
    assert_prints(&step, &[("orders", "[]\n[,;]\n['' '']\n".into())], b"1\n");
}

/// The commands of the upgrade step for `ITEMS`: one saves a list, and two read stored numbers.
fn upgrade_step() -> [String; 3] {
    let [save, one_to_a_line] = readme_commands("> cities");
    let [renamed] = readme_commands("'< 0 1 2 >'");
    [save, one_to_a_line, renamed]
}

/// The command with one word to a line, for the ranks that `source` prints.
fn unranking(source: &str) -> String {
    let [_, one_to_a_line, _] = upgrade_step();
    replaced(&one_to_a_line, "echo 12", source)
}

/// The same, turned round to read orders.
fn ranking(source: &str) -> String {
    replaced(&unranking(source), "--from-decimal --to-", "--to-decimal --from-")
}

/// The orders are what 0.1.0 printed for 12, and 0.2.0 for 2.
#[test]
fn the_upgrade_step_keeps_the_orders_that_old_versions_printed() {
    let [save, one_to_a_line, renamed] = upgrade_step();
    assert_prints(&format!("{save}\n{one_to_a_line}"), &[], b"Paris Rome Oslo New York Lima\n");
    assert_prints(&format!("{renamed} | tr '<>' '[]'"), &[], b"[ 0 2 1 ]\n");

    let run_together = r"echo '[021]' | tr '[]' '<>' | factoradic --from-permutation '< 0 1 2 >'";
    assert_prints(&format!("{run_together} --to-decimal"), &[], b"2\n");
}

/// `text` as Windows PowerShell saves it, or in the other byte order.
fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

/// Once the marks are renamed, `order` of `list` must have `rank`, in both directions.
#[track_caller]
fn assert_rank_survives_renaming(list: Vec<u8>, order: &[u8], rank: &[u8]) {
    let rename = readme_code(r"\376\377");
    let unrank = unranking("cat rank");
    let script = format!(
        "cat list | {rename} > cities
        cat order | {rename} > renamed
        {unrank} | cmp - renamed
        {}",
        ranking("cat renamed")
    );
    assert_prints(&script, &[("list", list), ("order", order.into()), ("rank", rank.into())], rank);
}

/// 0.7.0 printed these orders for 5, and gave them that rank. After `iconv`, only the first two
/// lists would have as many words as it saw.
#[test]
fn the_upgrade_step_keeps_the_ranks_of_lists_in_utf_16() {
    let [little, big]: [fn(u16) -> [u8; 2]; 2] = [u16::to_le_bytes, u16::to_be_bytes];
    let cases: [(&str, _, &[u8]); 10] = [
        ("Ann\r\nBob\r\nCy\r\n", little, b"Cy Bob \xff\xfeAnn\n"),
        ("Zoë\r\nRenée\r\nLoÿs\r\n", big, b"Lo\xffs Ren\xe9e \xfe\xffZo\xeb\n"),
        // The mark was an item.
        ("\r\nAnn\r\nBob\r\nCy\r\n", little, b"\xff\xfe Cy Bob Ann\n"),
        ("\r\nAnn\r\nBob\r\nCy\r\n", big, b"\xfe\xff Cy Bob Ann\n"),
        (" a b c", little, b"\xff\xfe c b a\n"),
        // One byte of `č`, `’` or `上` was a gap.
        ("Ann\nLučka\nBob\n", big, b"\xfe\xffAnn Bob ka Lu\x01\n"),
        ("Ann O’Hara Bob", little, b"\xff\xfeAnn Bob Hara O\x19\n"),
        ("東京\r\n上海\r\n大阪\r\n", big, b"\xfe\xffgqN\xac Y'\x96* mw N\n"),
        // A word was the mark in the other byte order, and must not get the same name.
        ("\nþÿ\nBob\nCy\n", little, b"\xff\xfe Cy Bob \xfe\xff\n"),
        // Two files were joined, each with its mark.
        ("Ann\r\n\u{feff}\r\nBob\r\nCy\r\n", little, b"\xff\xfeAnn Cy Bob \xff\xfe\n"),
    ];
    for (list, to_bytes, order) in cases {
        assert_rank_survives_renaming(utf_16(list, to_bytes), order, b"5\n");
    }
}

#[test]
fn the_upgrade_step_keeps_the_rank_of_a_long_list_in_utf_16() {
    let words = numbered(1..=2600);
    let mode = Convert(Decimal, Orders(format!("mark {words}").leak()));
    let rank = line(mode, 2600, &mut Rng::with_seed(36));
    let order = String::from_utf8(answer(mode, &rank)).unwrap();
    let order = order.split("mark").map(str::as_bytes).collect::<Vec<_>>().join(&b"\xff\xfe"[..]);
    let rank = answer(Convert(Decimal, Decimal), &rank);
    let list = utf_16(&format!(" {words}").replace(' ', "\r\n"), u16::to_le_bytes);
    assert_rank_survives_renaming(list, &order, &rank);
}

/// The step for hidden words, on a list and an order of it. Each new name is one capital.
fn with_hidden_words_renamed(list: &str, order: &str) -> [String; 2] {
    let mut texts = [list, order].map(String::from);
    for name in ["X", "Y", "Z"] {
        let Err(ItemsError::Hidden(word, _)) = Items::new(&texts[0]) else { break };
        let word = String::from_utf8(word).unwrap();
        // The word is the last that has this text. A byte-order mark may start an earlier line.
        for text in &mut texts {
            let start = text.rfind(&word).unwrap();
            text.replace_range(start..start + word.len(), name);
        }
    }
    texts
}

#[test]
fn the_upgrade_step_keeps_the_ranks_of_lists_with_hidden_characters() {
    let unrank = unranking("echo 5");
    let rank = ranking("cat order");
    let cases = [
        // 0.5.0 printed these orders for 5.
        ("a b\u{a0}c d", "d b\u{a0}c a\n"),
        ("東京 大阪\u{3000}京都 奈良", "奈良 大阪\u{3000}京都 東京\n"),
        ("Paris\nRome\nOslo\nLima\n\n\x0c", "Paris Rome \x0c Lima Oslo\n"),
        ("Paris\n\u{a0}\nRome\nOslo", "Paris Oslo Rome \u{a0}\n"),
        ("Paris\nRome\n\u{200b}\nOslo", "Paris Oslo \u{200b} Rome\n"),
        ("up down \u{feff} left", "up left \u{feff} down\n"),
        // Split into lines after one renaming, this list would silently lose its fourth word.
        ("a \u{200b} b \u{feff} c", "a \u{200b} c \u{feff} b\n"),
        // And 0.6.0 these.
        ("A\nB\nC\nD\n\n\x0c", "A B \x0c D C\n"),
        ("1\n2\n\u{a0}\n3", "1 3 \u{a0} 2\n"),
        ("a\nb\nc\n\x1b[0m", "a \x1b[0m c b\n"),
        ("Ann\nBob\n\u{ad}\n\u{202c}\n\x1a", "Ann Bob \x1a \u{202c} \u{ad}\n"),
        ("Ann\x0bBob\nCy\nDi", "Di Cy Ann\x0bBob\n"),
        ("Ann\u{2028}Bob\nCy\nDi", "Di Cy Ann\u{2028}Bob\n"),
        ("Ann\u{a0}\nBob\nCy", "Cy Bob Ann\u{a0}\n"),
        ("ace king \u{feff}queen jack", "ace jack \u{feff}queen king\n"),
        ("\u{feff}a b \u{feff} c", "a c \u{feff} b\n"),
        ("A\n\u{feff}\nB\n \u{feff}\nC", "A C \u{feff} B\n"),
        (", ; \u{200b} .", ", . \u{200b} ;\n"),
    ];
    for (list, order) in cases {
        let [list, renamed] = with_hidden_words_renamed(list, order);
        assert_ne!(renamed, order);
        for end in ["\n", "\r\n", "\r"] {
            let files =
                [("cities", saved(list.as_bytes(), end)), ("order", renamed.clone().into())];
            assert_prints(&unrank, &files, renamed.as_bytes());
            assert_prints(&rank, &files, b"5\n");
        }
    }

    // 0.6.0 gave 5 for this order too, which is run together.
    let [list, order] = with_hidden_words_renamed("1\n2\n\u{a0}\n3", "13\u{a0}2\n");
    assert_prints(&rank, &[("cities", list.into()), ("order", order.into())], b"5\n");
}

#[test]
fn the_upgrade_step_lets_words_be_joined_or_dropped() {
    let [save, one_to_a_line, renamed] = upgrade_step();
    let rank = "factoradic --to-decimal --from-permutation";
    let join = "sed 's/New York/New_York/'";
    let joined = format!(r#"{save}; {one_to_a_line} | {join} | {rank} "$({join} cities)""#);
    // Of five items, this swaps the third and the fourth.
    assert_prints(&joined, &[], b"2\n");
    assert_prints(&format!("{renamed} | tr -d '<>' | {rank} '0 1 2'"), &[], b"1\n");

    // 2 had Oslo between the two words, so no order of five items can stand for it.
    let (said, status) = transcript(&replaced(&joined, "echo 12", "echo 2"));
    assert!(status == 1 && said.contains("one of the items, found 'New'"), "{said}");
}

#[test]
fn the_upgrade_step_for_items_in_rows_keeps_each_rank() {
    let script = unranking("cat ranks");
    let items = numbered(1..=2600);
    let mode = Convert(Decimal, Orders(items));
    let ranks = [b"0\n".into(), line(mode, 2600, &mut Rng::with_seed(32))].concat();
    let words: Vec<&str> = items.split(' ').collect();
    let rows = words.chunks(13).map(|row| format!(" {}\t {}\n", row[0], row[1..].join("  ")));
    let list = format!("\u{feff}{}\n", rows.collect::<String>());
    for end in ["\n", "\r\n", "\r"] {
        let files = [("cities", saved(list.as_bytes(), end)), ("ranks", ranks.clone())];
        assert_prints(&script, &files, &answer(mode, &ranks));
    }
}

/// 0.7.0 and 0.8.0 printed their orders for 5, each with the `items()` of its own manual.
#[test]
fn each_older_items_function_keeps_the_ranks_that_it_gave() {
    let readme = read("README.md");
    let parts: Vec<&str> = readme.split_once("In 0.8.0 it had").unwrap().1.split('`').collect();
    let (old_part, new_part) = (parts[1], parts[3]);
    let functions = [
        (readme_code("items() {"), "_ Cy Bob Ann_Lee_\n"),
        (replaced(&items_function(), new_part, old_part), "Cy Bob Ann_Lee\n"),
        (items_function(), "Ann_Lee Cy Bob ___\n"),
    ];
    let titles = "\u{feff}\t\nAnn Lee \n___\nBob\nCy\n";
    for (function, order) in functions {
        let script = format!(
            r#"{function}
            echo 5 | factoradic --from-decimal --to-permutation "$(items < titles)" > order
            cat order
            factoradic --from-permutation "$(items < titles)" --to-decimal order"#
        );
        for end in ["\n", "\r\n", "\r"] {
            let files = [("titles", saved(titles.as_bytes(), end))];
            assert_prints(&script, &files, format!("{order}5\n").as_bytes());
        }
    }
}

/// 0.8.0 wrote through such links, and under the umask 077 version 0.8.1 left this mode.
#[test]
fn installing_above_the_real_man1_keeps_the_links_to_it_and_mends_the_mode() {
    let script = "mkdir -p real/man1 man1
        echo old > real/man1/sly.1
        chmod 600 real/man1/sly.1
        ln -s ../real/man1/sly.1 man1
        sly --install-man real > /dev/null
        find man1 -type l
        find real -name sly.1 -perm 644
        cat man1/sly.1";
    let want = format!("man1/sly.1\nreal/man1/sly.1\n{}", read("man/sly.1"));
    assert_prints(script, &[], want.as_bytes());
}

/// A first install by 0.8.1 under the umask 077 left these modes.
#[test]
fn others_can_read_the_pages_once_they_are_installed_again_and_their_folders_are_opened() {
    let script = format!(
        "umask 077
        mkdir -p .cargo/share/man/man1 .cargo/share/man/man7
        echo old > .cargo/share/man/man1/sly.1
        chmod -R go= .cargo/share
        closed() {{ find .cargo/share ! -perm -044 -o -type d ! -perm -011; }}
        sly --install-man ~/.cargo/share/man > /dev/null
        closed | grep -c .
        {}
        closed",
        readme_code("chmod go+rx")
    );
    assert_prints(&script, &[], b"4\n");
}
