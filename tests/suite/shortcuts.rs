//! Each shortcut takes ordinary lines, and minds every byte of them. `cuts` tries other lines.

use std::io;

use digitpipe::Driver;

use crate::support::Mode::{self, *};
use crate::support::Notation::*;
use crate::support::inputs::numbered;
use crate::support::mode::{CHARACTERS, ITEMS, MANY, MOST};
use crate::support::model::records_can_go_on;

/// 64! − 1, which is the largest value that a shortcut takes.
const LARGEST: &str =
    "126886932185884164103433389335161480802865516174545192198801894375214704230399999999999999\n";
/// The places of 2¹²⁸.
const PLACES: &str =
    "1 5 6 6 18 9 11 23 5 11 16 11 16 1 15 8 18 4 13 8 6 13 10 11 4 8 8 0 0 2 0 2 2 0 0\n";

/// Each mode with an ordinary record, and then the records that need a row of places.
fn ordinary() -> impl Iterator<Item = (Mode, &'static str)> {
    let in_a_row = [
        (ToDecimal, PLACES),
        (ToPermutation(MOST), PLACES),
        (FromDecimal, LARGEST),
        (Convert(Decimal, Decimal), LARGEST),
        (Convert(Decimal, Orders(MOST)), LARGEST),
    ];
    let of_each_mode = Mode::ALL.map(|mode| {
        let record = match mode {
            SlyEncode => "Fix it, and then the unmistakable rest\n",
            SlyDecode => "5\n112 210 220\n",
            Crack { .. } => "4 318466855 989027500 0 90594919\n",
            EncodeWithKey | EncodeWithSeed => "The quick brown fox, JUMPS  over a lazy dog.!?\n",
            Restore => "1566111414121811722\n",
            Strip | ToDecimal => "11 1 1 1 7 0 0 0 2 2 0 0\n",
            FromDecimal => "4294967295\n",
            ToPermutation(_) | Convert(Places, _) => "9 1 1 1 3 0 2 2 0 0\n",
            FromPermutation(MOST) | Convert(Orders(MOST), _) => {
                "A B CDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmno,/,+,9876543210 z y x w v u t s r q p\n"
            }
            FromPermutation(_) | Convert(Orders(ITEMS), _) => {
                "x figs Fig -x pêche 0 1 10 fig pear\n"
            }
            Convert(Orders(MANY), _) => "1 v u t s r q p o n m l k j i h g f e d c b a\"\n",
            Convert(Orders(CHARACTERS), _) => "; [ 😀 é 10x\n",
            Convert(Orders(_), _) => "[0, 1, 2]\n",
            Convert(Decimal, _) => "3628799\n",
        };
        (mode, record)
    });
    of_each_mode.into_iter().chain(in_a_row)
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
fn records_are_taken_after_a_byte_order_mark() {
    for (mode, record) in ordinary() {
        let input = format!("\u{feff}{record}").repeat(3);
        assert_eq!(lines_by_shortcut(mode, &input), Some(input.lines().count() as u64), "{mode:?}");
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

#[test]
fn any_byte_anywhere_in_an_ordinary_line_gives_what_the_plain_filter_does() {
    for (mode, record) in ordinary() {
        for index in 0..record.len() {
            let (before, after) = (&record.as_bytes()[..index], &record.as_bytes()[index + 1..]);
            let records: Vec<_> = (1..=255).map(|byte| [before, &[byte], after].concat()).collect();
            // A bad key ends an input, so there each record needs its own.
            for input in records.chunks(if mode == SlyDecode { 1 } else { 255 }).map(<[_]>::concat)
            {
                let [fast, plain] = [true, false].map(|on| mode.run_with(on, false, &input[..]));
                fast.assert_is(&plain, || format!("{mode:?} with byte {index} replaced"));
            }
        }
    }
}

#[test]
fn a_list_of_places_is_left_to_the_plain_filter() {
    for mode in Mode::ALL.into_iter().filter(|&mode| records_can_go_on(mode)) {
        assert_eq!(lines_by_shortcut(mode, "[1, 0]\n[1 0]\n [0]\n[1 0\n1 0]\n[]\n"), Some(0));
    }
}

#[test]
fn large_values_and_orders_in_any_style_are_taken() {
    const TWENTY: &str = "a b c d e f g h i j k l m n o p q r s t";
    const LONG: &str = "red-and-green green-and-red blue-green-red-and-yellow";
    let cases = [
        (FromDecimal, "2432902008176639999"),
        (FromDecimal, "18446744073709551615"),
        (ToDecimal, "19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0"),
        (ToDecimal, "7 11 12 4 3 15 3 5 3 5 0 8 3 5 0 0 0 2 1 1 0"),
        (Convert(Decimal, Orders(TWENTY)), "2432902008176639999"),
        (Convert(Orders(TWENTY), Decimal), "tsrqponmlkjihgfedcba"),
        (FromPermutation("ab cd"), "cd,ab"),
        (FromPermutation("ab cd"), r#""cd";"ab""#),
        (FromPermutation("ab cd"), "['cd', 'ab'],"),
        (FromPermutation("a,b\n[c]"), "[c] a,b"),
        (
            Convert(Orders(LONG), Orders(LONG)),
            "green-and-red blue-green-red-and-yellow red-and-green",
        ),
    ];
    for (mode, line) in cases {
        assert_eq!(lines_by_shortcut(mode, &format!("{line}\n")), Some(1), "{mode:?} on {line}");
    }
}

#[test]
fn up_to_64_places_or_items_are_taken() {
    for count in 1..=65 {
        let (items, largest) = (numbered(0..count), numbered((0..count).rev()));
        let names = &*items.replace(' ', "_of_diamonds ").leak();
        for items in [items, names] {
            // The fewest digits, and the most.
            for places in [format!("{}\n", vec!["0"; count].join(" ")), format!("{largest}\n")] {
                let notations = [Places, Decimal, Orders(items)];
                for (from, to) in notations.into_iter().flat_map(|a| notations.map(|b| (a, b))) {
                    let line = String::from_utf8(Convert(Places, from).answer(&places)).unwrap();
                    let is_small = line == "0\n" && to != Orders(items);
                    let want = u64::from(count <= 64 || is_small);
                    let mode = Convert(from, to);
                    assert_eq!(lines_by_shortcut(mode, &line), Some(want), "{mode:?} on {line}");
                }
            }
        }
    }
}
