//! What goes one way comes back the other.

use std::collections::HashSet;

use digitpipe::{Driver, primecrack};
use fastrand::Rng;

use crate::support::Mode::*;
use crate::support::inputs::good;
use crate::support::mode::{CRACK, SHOW_KEY};

fn for_each_seed(property: impl Fn(&mut Rng) -> bool) {
    for seed in 0..100 {
        assert!(property(&mut Rng::with_seed(seed)), "seed {seed}");
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').map(|line| &line[..line.len() - 1])
}

#[test]
fn sly_with_lines_gives_the_text_back() {
    for_each_seed(|rng| {
        let text =
            [good(SlyEncode, 20, 40, rng), b"\n".to_vec(), good(SlyEncode, 20, 8, rng)].concat();
        SlyDecode.answer(SlyEncode.run(true, &text[..]).output) == text
    });
}

#[test]
fn primecrack_gives_the_message_back_padded_and_in_capitals() {
    for_each_seed(|rng| {
        let text = good(EncodeWithSeed, 40, 90, rng);
        let padded = lines(&text).flat_map(|line| [line, &b" \n"[1 - line.len() % 2..]].concat());
        let want = padded.collect::<Vec<u8>>().to_ascii_uppercase();
        [EncodeWithSeed, EncodeWithKey].iter().all(|mode| CRACK.answer(mode.answer(&text)) == want)
    });
}

#[test]
fn random_keys_differ_between_lines_and_between_runs() {
    let keys = || {
        let (mut coded, text) = (Vec::new(), "HI\n".repeat(50));
        let mut filter = primecrack::Encode::default();
        Driver::new(&mut coded).run(&mut filter, text.as_bytes(), |_| {}).unwrap();
        SHOW_KEY.answer(coded)
    };
    let (first, second) = (keys(), keys());
    assert_ne!(first, second);
    assert!(lines(&first).collect::<HashSet<_>>().len() > 25);
}

#[test]
fn decimal_numbers_come_back_without_leading_zeros() {
    for_each_seed(|rng| {
        let text = [good(FromDecimal, 40, 22, rng), good(FromDecimal, 4, 900, rng)].concat();
        let back = ToDecimal.answer(FromDecimal.answer(&text));
        let trimmed = lines(&text).map(|line| {
            &line[line.iter().position(|&digit| digit != b'0').unwrap_or(line.len() - 1)..]
        });
        lines(&back).eq(trimmed)
    });
}

#[test]
fn restored_digits_strip_to_themselves() {
    for_each_seed(|rng| {
        let text = [good(Restore, 40, 70, rng), good(Restore, 2, 5000, rng)].concat();
        Strip.answer(Restore.answer(&text)) == text
    });
}
