//! A bad record takes the rest of its list or of its wrapping along, says so, and costs no other.

use std::iter::repeat;

use digitpipe::READ_SIZE;
use fastrand::Rng;

use crate::commands::transcript;
use crate::support::Mode::{self, *};
use crate::support::{Cut, inputs, model};

/// Checks `input` in each mode whose records can go on, with a good record in place of each `#`.
/// The rest are numbers of lines: those that are `bad`, those that are `told` of as skipped, and
/// those that are `answered`.
#[track_caller]
fn assert_lines(input: &str, bad: &[usize], told: &[usize], answered: &[usize]) {
    let mut blamed = [bad, told].concat();
    blamed.sort();
    for mode in Mode::ALL.into_iter().filter(|&mode| model::records_can_go_on(mode)) {
        let records = (0..).map(|seed| inputs::line(mode, 3, &mut Rng::with_seed(seed)));
        let mut records = records.map(|record| String::from_utf8(record).unwrap());
        let record = records.find(|record| !record.contains('[')).unwrap();
        let answer = mode.answer(&record);
        let kept = |line| if answered.contains(&line) { &answer[..] } else { b"\n" };
        let kept: Vec<u8> = (1..=input.lines().count()).flat_map(kept).copied().collect();
        for (keep_lines, want) in [(true, kept), (false, answer.repeat(answered.len()))] {
            for end in ["\n", "\r\n", "\r", "\n\u{feff}"] {
                let input = inputs::saved(input.replace('#', record.trim()).as_bytes(), end);
                let modelled = model::run(mode, keep_lines, &input);
                let case = || format!("{mode:?}, {end:?}");
                let lines_with = |words: &str| -> Vec<usize> {
                    let messages = modelled.messages.iter().filter(|text| text.contains(words));
                    messages.map(|text| text.split(':').next().unwrap().parse().unwrap()).collect()
                };
                assert_eq!(lines_with(":"), blamed, "{}", case());
                assert_eq!(lines_with("skipped"), told, "{}", case());
                assert!(modelled.output == want, "{}", case());
                for size in [1, usize::MAX] {
                    let cut = Cut { rest: &input, sizes: repeat(size) };
                    mode.run(keep_lines, cut).assert_is(&modelled, case);
                }
            }
        }
    }
}

#[test]
fn the_example_in_the_source() {
    assert_lines("[3 0\n #\n 0]\n #\n[2 1\n#\n[x] 1\n #\n", &[1, 5, 7], &[2], &[4, 6, 8]);
}

#[test]
fn indented_lines_are_skipped_up_to_the_bracket() {
    assert_lines("[\n  1,\n  #\n]\n #\n", &[1], &[2], &[5]);
    assert_lines(" [0\n\t#\n \n #] \t\n #\n", &[1], &[2], &[5]);
    assert_lines("[\n [\n  #\n ],\n #\n]\n #\n", &[1], &[2], &[7]);
    assert_lines("{\n  \"code\": [\n    1,\n    #\n  ]\n}\n", &[1, 2, 6], &[3], &[]);
}

#[test]
fn only_the_last_bracket_of_a_bad_line_counts() {
    for open in ["[1 x", "2 [", "[x] = [1", "[1 0] [", "\x1b[32mready"] {
        assert_lines(&format!("{open}\n #\n #]\n #\n"), &[1], &[2], &[4]);
    }
    for closed in ["[INFO] ready", "[2, x] ", "[2, 0]", "[]", "[1 0],", "[[1 0]", "2 x", "(1,"] {
        assert_lines(&format!("{closed}\n #\n"), &[1], &[], &[2]);
    }
}

#[test]
fn a_line_that_is_not_indented_ends_a_list_that_was_cut_short() {
    assert_lines("[2 1\n #\n#\n #\n", &[1], &[2], &[3, 4]);
    assert_lines("[2 1\n\n #\n", &[1], &[], &[3]);
    assert_lines("[2 1\nx\n #\n[2 1\n #\n[2 1\n #\n", &[1, 2, 4, 6], &[5, 7], &[3]);
}

#[test]
fn a_backslash_takes_the_next_line_however_that_starts() {
    assert_lines("saved in C:\\out\\\n#\n#\n", &[1], &[2], &[3]);
    assert_lines("[2 \\\n#\n 1 \\ \n#\n #\n#\n", &[1], &[2], &[6]);
    assert_lines("[2 \\\n#]\n #\n", &[1], &[2], &[3]);
    assert_lines("x \\\n[2\n #\n#\n", &[1], &[2], &[4]);
}

#[test]
fn a_blank_line_is_no_loss_to_tell_of() {
    assert_lines("[\n \n\t\n #\n #\n", &[1], &[4], &[]);
    assert_lines("[\n \n#\n", &[1], &[], &[3]);
    assert_lines("x\\\n\n#\nx\\\n \n#\n", &[1, 4], &[], &[3, 6]);
}

#[test]
fn the_last_line_is_told_of_even_with_no_line_end() {
    assert_lines("[\n #", &[1], &[2], &[]);
}

#[test]
fn there_may_be_any_number_of_lines_of_any_length() {
    let (lines, long) = (READ_SIZE / 3, " 0".repeat(READ_SIZE / 2));
    let list = format!("[{long}\n{}{long}\n{long}]\n #\n", " #\n".repeat(lines));
    assert_lines(&list, &[1], &[2], &[lines + 4]);
    assert_lines(&format!("[x{long}]{long}\n #\nx{long}[{long}\n #\n"), &[1, 3], &[4], &[2]);
}

#[test]
fn other_modes_skip_nothing() {
    let rng = &mut Rng::with_seed(35);
    for mode in Mode::ALL.into_iter().filter(|&mode| !model::records_can_go_on(mode)) {
        for bad in ["-[\n", "-\\\n"] {
            let bad = if mode == SlyDecode { format!("1\n{bad}") } else { bad.into() };
            let next = [b" ".into(), inputs::line(mode, 3, rng)].concat();
            let got = mode.run(false, &[bad.as_bytes(), &next].concat()[..]);
            assert!(got.output.ends_with(&mode.answer(next)), "{mode:?}");
        }
    }
}

#[test]
fn a_list_ends_with_its_input() {
    let script = r"printf '[\n 0\n' > a; echo ' 1 0' | factoradic --to-decimal a - 2> /dev/null";
    assert_eq!(transcript(script), ("1\n".into(), 1));
}

#[test]
fn the_empty_line_of_a_bad_line_comes_before_the_message_for_skipped_ones() {
    let bad = "factoradic: in:1:1: expected a digit, found 'x'";
    let skipped =
        "factoradic: in:2: this line is skipped, and more may be, as the rest of bad line 1";
    // From a file, all the lines come in one read, so only the message causes a flush between them.
    let script = r"printf 'x [\n 0]\n1 0\n' > in; factoradic --to-decimal --lines in 2>&1";
    assert_eq!(transcript(script), (format!("{bad}\n\n{skipped}\n\n1\n"), 1));
}
