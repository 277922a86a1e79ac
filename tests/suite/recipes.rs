//! The manual's recipes, taken from the page and run on the input that they are meant for.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;

use fastrand::Rng;
use tempfile::TempDir;

use crate::commands::{DEADLINE, Running, folder_for_programs, shell, transcript};
use crate::hidden::HIDDEN_CURE;
use crate::pages::{block_with, read, script_and_output};
use crate::support::Mode::*;
use crate::support::Notation::*;
use crate::support::inputs::{good, line, numbered, saved, wrapped};
use crate::support::mode::CRACK;
use crate::support::model::{self, HOLD};
use crate::support::{Mode, Outcome};

/// Enough for several of the blocks of 1 MiB that `parallel` hands out.
const LARGE: usize = 3 << 20;
const LINE_ENDS: [&str; 2] = ["\n", "\r\n"];

/// The commands of an example that follow the first `skipped` lines, which make up its input.
pub fn commands(example: &str, skipped: usize) -> String {
    let lines: String = example.split_inclusive('\n').skip(skipped).collect();
    script_and_output(&lines).0
}

#[track_caller]
pub fn replaced(script: &str, sample: &str, real: &str) -> String {
    assert!(script.contains(sample), "no {sample:?} in {script}");
    script.replace(sample, real)
}

fn large(text: Vec<u8>) -> Vec<u8> {
    text.repeat(LARGE.div_ceil(text.len()))
}

pub fn answer(mode: Mode, input: &[u8]) -> Vec<u8> {
    let Outcome { output, messages } = model::run(mode, false, input);
    assert_eq!(messages, [""; 0]);
    output
}

fn start(script: &str, folder: &Path) -> Running {
    shell(&format!("set -e -o pipefail\n{script}"), folder).start(DEADLINE)
}

/// Beside `files`, `script` must succeed, print `want`, and say nothing else.
#[track_caller]
pub fn assert_prints(script: &str, files: &[(&str, Vec<u8>)], want: &[u8]) {
    assert_prints_in(tempfile::tempdir().unwrap(), script, files, want);
}

#[track_caller]
fn assert_prints_in(folder: TempDir, script: &str, files: &[(&str, Vec<u8>)], want: &[u8]) {
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let done = start(script, folder.path()).finish();
    let messages = String::from_utf8_lossy(&done.stderr).lines().map(String::from).collect();
    Outcome { output: done.stdout, messages }
        .assert_is(&Outcome { output: want.into(), messages: Vec::new() }, || script.into());
    assert!(done.status.success(), "{script}");
}

#[test]
#[ignore = "needs GNU parallel"]
fn sharing_out_coded_lines_and_wrapped_ranks() {
    let rng = &mut Rng::with_seed(27);
    let items = numbered(1..=60);
    let script = replaced(&block_with("ranks.txt"), " -S host1,host2", "");
    let script = replaced(&script, "a b c", items);
    let coded = good(CRACK, 1000, 80, rng);
    // Nearly every rank of 60 items has over 68 digits.
    let ranks: Vec<u8> = (0..1000)
        .flat_map(|_| wrapped(line(Convert(Decimal, Orders(items)), 60, rng).trim_ascii_end(), 68))
        .collect();
    let want = [(CRACK, &coded), (Convert(Decimal, Orders(items)), &ranks)]
        .map(|(mode, input)| answer(mode, input).repeat(LARGE.div_ceil(input.len())));
    let (coded, ranks) = (large(coded), large(ranks));
    for end in LINE_ENDS {
        let files = [("coded.txt", saved(&coded, end)), ("ranks.txt", saved(&ranks, end))];
        assert_prints(&script, &files, &want.concat());
    }
}

#[test]
#[ignore = "needs GNU parallel"]
fn sharing_out_a_book_and_its_code() {
    let script = block_with("book.sly");
    let (encode, decode) = script.split_once('\n').unwrap();
    let page = [good(SlyEncode, 1000, 12, &mut Rng::with_seed(28)), b"\n\n".into()].concat();
    let code = model::run(SlyEncode, true, &page).output;
    for end in LINE_ENDS {
        let book = [("book.txt", saved(&large(page.clone()), end))];
        let want = code.repeat(LARGE.div_ceil(page.len()));
        assert_prints(&format!("{encode}\ncat book.sly"), &book, &want);
        let want = page.repeat(LARGE.div_ceil(code.len()));
        assert_prints(decode, &[("book.sly", saved(&large(code.clone()), end))], &want);
    }
}

#[test]
fn following_a_growing_file() {
    let rng = &mut Rng::with_seed(29);
    let [old, new, last] = [5000, 1, 1].map(|lines| good(CRACK, lines, 80, rng));
    for end in LINE_ENDS {
        let folder = tempfile::tempdir().unwrap();
        let mut log = fs::File::create(folder.path().join("coded.log")).unwrap();
        log.write_all(&saved(&old, end)).unwrap();
        let mut running = start(&block_with("coded.log"), folder.path());
        let mut is_answered = |coded: &[u8]| {
            let want = answer(CRACK, coded);
            let mut got = vec![0; want.len()];
            running.child.stdout.as_mut().unwrap().read_exact(&mut got).is_ok() && got == want
        };
        let holds = is_answered(&old)
            && [&new, &last]
                .iter()
                .all(|line| log.write_all(&saved(line, end)).is_ok() && is_answered(line));
        running.stop();
        assert!(holds, "an answer is wrong or missing");
        // `tee` may have been stopped before it could keep the last line.
        let kept = fs::read(folder.path().join("messages.log")).unwrap();
        assert!(kept.starts_with(&answer(CRACK, &[&old[..], &new].concat())));
    }
}

#[test]
#[ignore = "needs bash 4"]
fn a_coprocess_with_answers_up_to_the_size_that_the_page_gives() {
    let script = block_with("coproc ") + "echo \"$answer\"\n";
    assert_prints(&script, &[], b"7 0 0 0 0 2 0 0\n");

    // The question is far larger than a pipe, and its answer is just within the limit.
    let pairs = format!("{} {}", HOLD / 2, "0000000000395611 ".repeat(HOLD / 2));
    let script =
        replaced(&replaced(&script, "factoradic", "primecrack"), "echo 72", "cat question");
    let want = answer(CRACK, pairs.as_bytes()).trim_ascii_start().to_vec();
    for end in LINE_ENDS {
        assert_prints(&script, &[("question", format!("{pairs}{end}").into())], &want);
    }
}

#[test]
#[ignore = "needs bc"]
fn ranks_that_were_converted_first_can_be_cut_at_any_line() {
    let script = "echo '10^70; 10^70 + 1' | bc | factoradic --from-decimal --to-decimal > ranks
        split -l 1 ranks
        cat xab";
    assert_prints(script, &[], format!("1{}1\n", "0".repeat(69)).as_bytes());
}

/// The three steps of the example with titles: defining `items()`, ranking, and the way back.
pub fn title_steps() -> [String; 3] {
    let example = commands(&block_with("> played"), 2);
    let starts = ["items()", "items < played", "echo 4"].map(|text| example.find(text).unwrap());
    let [function, rank, back] = starts;
    [&example[function..rank], &example[rank..back], &example[back..]].map(String::from)
}

/// The page's definition of `items()`.
pub fn items_function() -> String {
    let [function, ..] = title_steps();
    function
}

#[test]
fn titles_with_spaces_tabs_apostrophes_and_empty_rows_get_their_rank_and_come_back() {
    let [function, rank, back] = title_steps();
    let back = replaced(&back, "echo 4", "cat rank");
    let mut order: Vec<usize> = (1..=2000).collect();
    let starts = ["Song", "'Round Midnight", "Moanin'", "‘Til Hawai‘i", "Rockin’ O’Hara"];
    let row = |song: &usize| format!("{} {song}, part é\t\"Band\" [{song}]\n", starts[song % 5]);
    let rows = |order: &[usize]| order.iter().map(row).collect::<String>();
    // A spreadsheet saves an empty row as its tabs.
    let file = |order, end| saved(format!("\u{feff}{}\t\n \n\n", rows(order)).as_bytes(), end);
    let titles = order.clone();
    Rng::with_seed(30).shuffle(&mut order);
    let numbers = model::factoradic::spaced(order.iter().copied());
    let want_rank = answer(Convert(Orders(numbered(1..=order.len())), Decimal), &numbers);
    let want_titles = rows(&order).replace('\t', " ");
    for end in ["\n", "\r\n", "\r"] {
        let files = [
            ("titles", file(&titles, end)),
            ("played", file(&order, end)),
            ("rank", saved(&want_rank, end)),
        ];
        assert_prints(&format!("{function}{rank}"), &files, &want_rank);
        assert_prints(&format!("{function}{back}"), &files, want_titles.as_bytes());
    }
}

#[test]
fn only_the_underscores_and_tabs_within_a_title_come_back_changed() {
    let [function, _, back] = title_steps();
    let titles = "snake_case\tmix\r\n Two  gaps \r\nNew\u{a0}York\\n*\r\n";
    let want = "New\u{a0}York\\n*\nsnake case mix\nTwo  gaps\n";
    assert_prints(&format!("{function}{back}"), &[("titles", titles.into())], want.as_bytes());
}

/// A script that passes `text` through that function, and then to `command`.
fn after_items(text: &str, command: &str) -> String {
    format!("{}printf '{text}' | items | {command}", items_function())
}

#[test]
fn only_empty_rows_and_the_blanks_around_a_title_are_dropped() {
    let firsts = ["", "\t\n", "\u{feff}\t\n", "\u{feff} ", "\u{feff}\u{feff}\t"];
    let rows = "Ann \n \tBob  Ray\t\n_ _\n___\n _\t\n \n_Cy\tDi_\n\u{feff} Jo\u{a0}Fox \t\n";
    for first in firsts {
        for end in ["\n", "\r\n", "\r"] {
            let script = after_items(&format!("{first}{rows}").replace('\n', end), "cat");
            assert_prints(
                &script,
                &[],
                "Ann\nBob__Ray\n___\n___\n_\n_Cy_Di_\nJo\u{a0}Fox\n".as_bytes(),
            );
        }
    }
}

#[test]
fn a_title_of_underscores_is_kept_after_a_byte_order_mark() {
    assert_prints(&after_items("\u{feff}___\r\nAnn\r\n", "cat"), &[], b"___\nAnn\n");
}

#[test]
fn blanks_get_no_hidden_title_past_the_check() {
    for row in [" \u{a0}", "\t\u{a0}\t", " \u{200b}", " \x0c ", "Cy\u{a0} "] {
        let unrank = r#"factoradic --to-permutation "$(cat)""#;
        let (said, status) = transcript(&after_items(&format!("Ann\r\n{row}\r\nBob\r\n"), unrank));
        assert!(status == 2 && said.contains(HIDDEN_CURE), "{row:?}: {said}");
    }
}

#[test]
fn the_last_0_is_put_back_in_each_form() {
    let script = replaced(&commands(&block_with("& 0"), 0), "echo '[1, 0]'", "cat in");
    let forms = b"1 0\n\n \n1:0!\n[1, 0,] \n[1 0]\n2 1\n".repeat(10_000);
    for end in ["\n", "\r\n", "\r"] {
        let unended = saved(forms.trim_ascii_end(), end);
        assert_prints(&script, &[("in", unended)], &b"2\n2\n2\n2\n5\n".repeat(10_000));
    }
}

#[test]
fn a_code_whose_places_count_from_1() {
    let page = read("man/factoradic.1");
    let caveat = page.split_once("Such a code for rank ").unwrap().1;
    let numbers =
        caveat.split_whitespace().filter_map(|word| word.trim_end_matches('.').parse().ok());
    let numbers: Vec<usize> = numbers.collect();
    let [rank, ref places @ .., 0, misread] = numbers[..] else { panic!("{caveat}") };
    let lowered = model::factoradic::spaced(places.iter().map(|place| place - 1));
    let lengthened = model::factoradic::spaced(places.iter().copied().chain([0]));
    let files = [("lowered", lowered), ("lengthened", lengthened)];
    let want = format!("{rank}\n{misread}\n");
    assert_prints("factoradic --to-decimal lowered lengthened", &files, want.as_bytes());
}

#[test]
fn any_text_is_encoded_line_by_line() {
    let script = commands(&block_with("tr -cd"), 0);
    let script = replaced(&script, r#"echo "It's (all) fine;""#, "cat in");
    let text = "\u{feff}It's (all) fine;\n\nNé, 2!\n".repeat(10_000);
    let want = b"ITS ALL FINE\n\nN, !\n".repeat(10_000);
    for end in ["\n", "\r\n", "\r"] {
        assert_prints(&script, &[("in", saved(text.as_bytes(), end))], &want);
    }
}

#[test]
fn columns_stay_aligned_and_no_cr_comes_between_them() {
    let script = format!("{{ {} }} || [ $? = 1 ]", commands(&block_with("> puzzles.txt"), 1));
    let puzzles = b"1\n\nx\n11\n".repeat(10_000);
    let want = b"1 0=1\n=\n=x\n1 1 0=11\n".repeat(10_000);
    for end in LINE_ENDS {
        assert_prints(&script, &[("puzzles.txt", saved(&puzzles, end))], &saved(&want, end));
    }
}

#[test]
#[ignore = "needs GNU diff"]
fn a_solution_is_forgiven_only_padding_and_crlf() {
    let script = format!(
        "chmod +x solution\n{{ {} }} > said || :\ntail -n 1 said",
        block_with("./solution")
    );
    let coded = EncodeWithSeed.answer("HEY\n BOB\n".repeat(10_000));
    let cases = [("s/ *$//", "correct\n"), ("s/$/\r/", "correct\n"), ("$s/^ //", ">  BOB\n")];
    for (edit, want) in cases {
        let files = [
            ("solution", format!("#!/bin/sh\nprimecrack | sed '{edit}'").into()),
            ("prime.in", coded.clone()),
            ("prime.ans", answer(CRACK, &coded)),
        ];
        assert_prints_in(folder_for_programs(), &script, &files, want.as_bytes());
    }
}

#[test]
#[ignore = "needs man"]
fn man_finds_the_pages_where_cargo_has_them() {
    let script = format!(
        r#"sly --install-man ~/.cargo/share/man > /dev/null
        {}
        cmp "$(man -w sly)" ~/.cargo/share/man/man1/sly.1"#,
        block_with("MANPATH")
    );
    assert_prints(&script, &[], b"");
}

/// The tools take no option that is cut short, so there is an answer only if the tab completes it.
#[test]
#[ignore = "needs bash-completion, zsh and python3"]
fn a_tab_completes_an_option() {
    // The page gives this older name too.
    let bash = format!(
        ". /usr/share/bash-completion/bash_completion
        declare -F _comp_complete_longopt || _comp_complete_longopt() {{ _longopt \"$@\"; }}
        {}",
        block_with("complete -F")
    );
    let zsh = format!("autoload compinit; compinit -u -D\n{}", block_with("compdef"));
    for (command, setup) in [("bash --norc", bash), ("zsh -f", zsh)] {
        let on_terminal = "python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])'";
        let script = format!("{on_terminal} {command} < keys > screen; cat out");
        let keys = ". ./setup\necho 3 0 1 0 | factoradic --to-d\t > out\nexit\n";
        assert_prints(&script, &[("setup", setup.into()), ("keys", keys.into())], b"19\n");
    }
}
