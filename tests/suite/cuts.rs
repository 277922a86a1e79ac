//! However the input is cut into reads, and with shortcuts on or off, the outcome is the model's.

use std::iter::{repeat, repeat_with};

use digitpipe::{OUTPUT_FULL, READ_SIZE, SHORTCUT_ROOM, SPOOL_BLOCK};
use fastrand::Rng;

use crate::support::Mode::{self, *};
use crate::support::inputs::{
    arbitrary, damaged, good, line, list_over_lines, saved, untidy, wrapped,
};
use crate::support::long_records::{spooled, streamed};
use crate::support::mode::{CRACK, SHOW_KEY};
use crate::support::model::{self, HOLD};
use crate::support::{Cut, excerpt};

/// Checks whole reads, random cuts, and reads of each of `sizes`.
#[track_caller]
fn check(mode: Mode, input: &[u8], sizes: impl IntoIterator<Item = usize>, rng: &mut Rng) {
    let keep_lines = rng.bool();
    let want = model::run(mode, keep_lines, input);
    let check_cut = |name: &str, sizes: &mut dyn Iterator<Item = usize>| {
        for shortcuts in [true, false] {
            let (options, shown) = ((keep_lines, shortcuts), excerpt(input));
            let case =
                || format!("{mode:?}, (keep_lines, shortcuts) {options:?}, {name}, on {shown}");
            mode.run_with(shortcuts, keep_lines, Cut { rest: input, sizes: &mut *sizes })
                .assert_is(&want, case);
        }
    };
    check_cut("whole", &mut repeat(usize::MAX));
    let most = rng.usize(1..=input.len().clamp(1, READ_SIZE));
    check_cut("random cuts", &mut repeat_with(|| rng.usize(1..=most)));
    for size in sizes {
        check_cut(&format!("reads of {size}"), &mut repeat(size));
    }
}

fn for_each_mode(seed: u64, test: impl Fn(Mode, &mut Rng)) {
    Mode::ALL.into_iter().for_each(|mode| test(mode, &mut Rng::with_seed(seed)));
}

#[test]
fn short_inputs_at_every_read_size() {
    for_each_mode(4, |mode, rng| {
        for _ in 0..8 {
            let good = good(mode, 4, 12, rng);
            let untidy = untidy(&good, rng);
            for input in [damaged(&untidy, 3, rng), arbitrary(20, rng), untidy, good] {
                check(mode, &input, 1..input.len(), rng);
            }
        }
    });
}

#[test]
fn many_damaged_and_arbitrary_lines() {
    for_each_mode(5, |mode, rng| {
        for round in 0..150 {
            let good = good(mode, 30, [3, 12, 24, 70][round % 4], rng);
            for input in [damaged(&good, 12, rng), untidy(&good, rng), arbitrary(80, rng)] {
                check(mode, &input, [1], rng);
            }
        }
    });
}

#[test]
fn bulk_input_that_fills_the_buffers_many_times() {
    for_each_mode(6, |mode, rng| {
        let good = good(mode, 12_000, 22, rng);
        let mut damaged = damaged(&good, 50, rng);
        damaged.retain(|&byte| byte != 0);
        for input in [untidy(&good, rng), damaged, good, vec![b'\n'; 3 * OUTPUT_FULL]] {
            check(mode, &input, [], rng);
        }
    });
}

#[test]
fn records_that_straddle_the_input_buffer() {
    for_each_mode(7, |mode, rng| {
        let tail = [line(mode, 3, rng), "7😀\r\n".into(), line(mode, 3, rng)].concat();
        for before_seam in 0..=tail.len() + 1 {
            let filler = [&b" ".repeat(READ_SIZE - before_seam - 1)[..], b"\n"].concat();
            check(mode, &[&filler[..], &tail].concat(), [], rng);
        }
    });
}

#[test]
fn records_that_straddle_the_output_buffer() {
    // One read of these makes more than a buffer of output, and blank lines shift it byte by byte.
    let cases = [
        (SlyEncode, "it"),
        (EncodeWithKey, "HEY"),
        (EncodeWithSeed, "HEY"),
        (Restore, "9"),
        (FromDecimal, "999"),
        (SHOW_KEY, "0"),
    ];
    for (mode, record) in cases {
        let size = mode.answer(record).len();
        let records = format!("{record}\n").repeat(OUTPUT_FULL / size - 1);
        for shift in 0..3 * size {
            let input = format!("{}{records}{record} 1x\n{record}\n{record}\n", "\n".repeat(shift));
            let want = model::run(mode, true, input.as_bytes());
            mode.run(true, input.as_bytes())
                .assert_is(&want, || format!("{mode:?} shifted by {shift}"));
        }
    }
}

#[test]
fn whole_lines_too_long_for_a_shortcut() {
    let rng = &mut Rng::with_seed(9);
    // Each word prints five bytes and each pair eleven, so these lines print about all that a
    // shortcut has room for.
    for more in 0..80 {
        let count = SHORTCUT_ROOM / 5 - 40 + more;
        check(SlyEncode, format!("x\n{}\nx\n", "a ".repeat(count)).as_bytes(), [], rng);
        let count = SHORTCUT_ROOM / 11 - 40 + more;
        for mode in [EncodeWithKey, EncodeWithSeed] {
            check(mode, format!("x\n{}\nx\n", "??".repeat(count)).as_bytes(), [], rng);
        }
    }
}

#[test]
fn bad_records_around_the_size_that_is_held_back() {
    let rng = &mut Rng::with_seed(10);
    for size in (HOLD - 7..=HOLD + 7).chain([3 * OUTPUT_FULL]) {
        for mode in Mode::ALL {
            for (start, unit, printed) in streamed(mode) {
                let input = format!("{start}{}\0", unit.repeat(size / printed));
                check(mode, input.as_bytes(), [999], rng);
            }
        }
        // Faults of each mode's own, among good records.
        let cases = [
            (SlyEncode, format!("a {}\0", "\x01".repeat(size / 2))),
            (SlyDecode, format!("97\n1\n97\n{}3\n97\n1", "1 ".repeat(size))),
            (CRACK, format!("0\n1 {}\n0", "395611 ".repeat(size / 2))),
            (SHOW_KEY, format!("0\n1 {}395611 1\n0", "0 ".repeat(size / 2 - 4))),
            (SHOW_KEY, format!("0\n1 {}\n0", "0 ".repeat(size))),
            (Strip, format!("0\n{}\n0", "1 ".repeat(size))),
        ];
        for (mode, input) in cases {
            check(mode, input.as_bytes(), [999], rng);
        }
    }
}

#[test]
fn records_that_straddle_the_spool() {
    let rng = &mut Rng::with_seed(11);
    for size in [SPOOL_BLOCK, 2 * SPOOL_BLOCK].into_iter().flat_map(|size| size - 1..=size + 1) {
        for mode in Mode::ALL.into_iter().filter(|&mode| spooled(mode).is_some()) {
            let long = line(mode, size, rng);
            check(mode, &[&long[..size], b"#\n", &long, &line(mode, 5, rng)].concat(), [], rng);
        }
        let even: Vec<u8> = (0..size).map(|_| 2 * rng.u8(20..128)).collect();
        check(SlyEncode, &[&even[..], b" ", &even, b"it a"].concat(), [], rng);
    }
}

/// With no line end, a flush comes between a line's last piece and its end.
#[test]
fn a_long_line_however_it_ends() {
    for_each_mode(31, |mode, rng| {
        // Conversions take time in the square of a number's size, so blanks fill up their lines.
        let least = if mode.notations().is_some() { HOLD } else { SPOOL_BLOCK };
        let mut lines = (0..).map(|doublings| line(mode, (least / 6) << doublings, rng));
        let mut long = lines.find(|line| line.len() > least + 9).unwrap();
        long.truncate(long.iter().rposition(|&byte| byte != b'\n').unwrap() + 1);
        let filling = b" ".repeat((SPOOL_BLOCK + 1).saturating_sub(long.len()));
        for end in ["\n", "", " ", "#"] {
            let input = [&filling, &long, end.as_bytes()].concat();
            let want = model::run(mode, false, &input);
            mode.run(false, &input[..]).assert_is(&want, || format!("{mode:?} ending in {end:?}"));
        }
    });
}

#[test]
fn files_joined_by_cat_give_what_each_gives_alone() {
    for_each_mode(18, |mode, rng| {
        for end in ["\n", "\r\n", "\r"] {
            let files = [2, 0, 1, 0].map(|lines| saved(&good(mode, lines, 5, rng), end));
            let marked = files.iter().flat_map(|file| ["\u{feff}".as_bytes(), file].concat());
            let joined: Vec<u8> = marked.collect();
            assert_eq!(mode.answer(&joined), mode.answer(files.concat()), "{mode:?}");
            check(mode, &joined, 1..joined.len(), rng);
        }
    });
}

#[test]
fn wrapped_numbers_good_and_bad() {
    let rng = &mut Rng::with_seed(19);
    for round in 0..300 {
        let plain = good(FromDecimal, 3, [6, 150][round % 2], rng);
        let numbers = plain.trim_ascii_end().split(|&byte| byte == b'\n');
        let text: Vec<u8> =
            numbers.flat_map(|number| wrapped(number, [2, 68][round % 2])).collect();
        assert_eq!(FromDecimal.answer(&text), FromDecimal.answer(&plain));
        for input in [damaged(&text, 2, rng), untidy(&text, rng), text] {
            check(FromDecimal, &input, 1..12, rng);
        }
    }
}

#[test]
fn lists_over_several_lines_among_good_ones() {
    for_each_mode(26, |mode, rng| {
        for _ in 0..50 {
            let mut pair = || [list_over_lines(rng.usize(1..16), rng), line(mode, 4, rng)].concat();
            let text = [pair(), b" ".into(), pair(), pair()].concat();
            for input in [damaged(&text, 4, rng), untidy(&text, rng), text] {
                check(mode, &input, 1..5, rng);
            }
        }
    });
}
