//! Each shortcut takes ordinary lines. That it prints the right thing is shown in `cuts`.

use std::io;

use digitpipe::Driver;

use crate::support::Mode::{self, *};

/// Each mode that has a shortcut, and an ordinary record for it.
fn ordinary() -> impl Iterator<Item = (Mode, &'static str)> {
    Mode::ALL.into_iter().filter_map(|mode| {
        let record = match mode {
            SlyEncode => "Fix it, and then the unmistakable rest\n",
            SlyDecode => "5\n112 210 220\n",
            Crack { .. } => "4 318466855 989027500 0 90594919\n",
            EncodeWithKey | EncodeWithSeed => "Hey  Bob!\n",
            Restore => "1566111414121811722\n",
            Strip | ToDecimal => "11 1 1 1 7 0 0 0 2 2 0 0\n",
            FromDecimal => "4294967295\n",
            ToPermutation(_) | FromPermutation(_) | Convert(..) => return None,
        };
        Some((mode, record))
    })
}

fn lines_by_shortcut(mode: Mode, input: &str) -> Option<u64> {
    let mut sink = io::sink();
    let mut driver = Driver::new(&mut sink);
    mode.drive(&mut driver, input.as_bytes(), |_| {}).unwrap();
    driver.lines_by_shortcut
}

#[test]
fn ordinary_and_empty_lines_are_taken_whatever_ends_them() {
    for (mode, record) in ordinary() {
        for end in ["\n", "\r\n"] {
            let input = format!("{record}\n{record}").replace('\n', end);
            let lines = input.lines().count() as u64;
            assert_eq!(lines_by_shortcut(mode, &input), Some(lines), "{mode:?}");
        }
    }
}

#[test]
fn a_shortcut_goes_on_after_a_line_that_it_declines() {
    for (mode, record) in ordinary() {
        let odd = if mode == SlyDecode { "1\n\x01\n" } else { "\x01\n" };
        let lines = 2 * record.lines().count() as u64;
        let input = format!("{record}{odd}{record}");
        assert_eq!(lines_by_shortcut(mode, &input), Some(lines), "{mode:?}");
    }
}
