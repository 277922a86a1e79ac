//! A list over several lines is one bad record, and costs no other.

use std::iter::repeat;

use digitpipe::READ_SIZE;

use crate::commands::transcript;
use crate::support::Mode::*;
use crate::support::{Cut, model};

/// Checks that `input` gets one message for each of `bad`, and an answer for each of `answered`,
/// which must have the number 1. Those are the numbers of lines.
#[track_caller]
fn assert_lines(input: &str, bad: &[usize], answered: &[usize]) {
    for (mode, one) in [(Strip, "1\n"), (ToDecimal, "1\n"), (ToPermutation("a b c"), "a c b\n")] {
        let answer = |line| if answered.contains(&line) { one } else { "\n" };
        let kept: String = (1..=input.lines().count()).map(answer).collect();
        for (keep_lines, want) in [(true, kept), (false, one.repeat(answered.len()))] {
            for end in ["\n", "\r\n", "\r", "\n\u{feff}"] {
                let input = input.replace('\n', end).into_bytes();
                let runs = [1, usize::MAX]
                    .map(|size| mode.run(keep_lines, Cut { rest: &input, sizes: repeat(size) }));
                for got in runs.iter().chain([&model::run(mode, keep_lines, &input)]) {
                    let line = |message: &String| message.split(':').next()?.parse().ok();
                    let blamed: Vec<usize> = got.messages.iter().filter_map(line).collect();
                    assert_eq!(blamed, bad, "{mode:?}, {end:?}");
                    assert_eq!(got.output, want.as_bytes(), "{mode:?}, {end:?}");
                }
            }
        }
    }
}

#[test]
fn the_example_in_the_source() {
    assert_lines("[3 0\n 1 0\n 0]\n 1 0\n[2 1\n1 0\n", &[1, 5], &[4, 6]);
}

#[test]
fn indented_lines_are_skipped_up_to_the_bracket() {
    assert_lines("[\n  1,\n  0\n]\n 1 0\n", &[1], &[5]);
    assert_lines(" [0\n\t1 0\n \n 1 0] \t\n 1 0\n", &[1], &[5]);
    assert_lines("[[1 0],\n [1 0],\n [1 0]]\n 1 0\n", &[1], &[4]);
}

#[test]
fn any_fault_before_the_bracket_does_that() {
    assert_lines("[1 x\n 1 0\n 0]\n 1 0\n", &[1], &[4]);
    // For three items, the first line is too large before it ends.
    assert_lines("[1 0 0 0 0\n 1 0\n 0]\n 1 0\n", &[1], &[4]);
}

#[test]
fn nothing_is_skipped_after_a_closed_list_or_another_line() {
    for bad in ["[2, x]", "[2, x] ", "[2, 0]", "[]", "[1 0],", "2 x", "2 [", "(1,"] {
        assert_lines(&format!("{bad}\n 1 0\n"), &[1], &[2]);
    }
}

#[test]
fn a_line_that_is_not_indented_ends_a_list_that_was_cut_short() {
    assert_lines("[2 1\n 0\n1 0\n 1 0\n", &[1], &[3, 4]);
    assert_lines("[2 1\n\n 1 0\n", &[1], &[3]);
    assert_lines("[2 1\n[1 0]\n[2 1\n[2 1\n 0\n", &[1, 3, 4], &[2]);
}

#[test]
fn a_backslash_takes_the_next_line_of_a_list_however_that_starts() {
    assert_lines("[2 \\\n1 0\n 1 \\\n1 0\n 1 0\n1 0\n", &[1], &[6]);
    assert_lines("[2 \\\n1 0]\n 1 0\n", &[1], &[3]);
}

#[test]
fn a_list_may_have_any_number_of_lines_of_any_length() {
    let (lines, long) = (READ_SIZE / 2, " 0".repeat(READ_SIZE));
    assert_lines(
        &format!("[\n{}{long}\n{long}]\n 1 0\n", " 0\n".repeat(lines)),
        &[1],
        &[lines + 4],
    );
}

#[test]
fn a_list_ends_with_its_input() {
    let script = r"printf '[\n 0\n' > a; echo ' 1 0' | factoradic --to-decimal a - 2> /dev/null";
    assert_eq!(transcript(script), ("1\n".into(), 1));
}
