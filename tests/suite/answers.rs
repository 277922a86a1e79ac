//! Good input gets the right answer: by example, by definition, and against big integers.

use std::collections::HashSet;

use digitpipe::primecrack::Key;
use fastrand::Rng;
use num_bigint::BigUint;

use crate::support::Mode::{self, *};
use crate::support::Notation::*;
use crate::support::mode::{CRACK, KEY, SHOW_KEY};
use crate::support::model::factoradic::{smallest, spaced};
use crate::support::model::primecrack::{ALPHABET, encipher, is_key};
use crate::support::{excerpt, inputs, model};

#[track_caller]
fn assert_agrees_with_model(mode: Mode, input: &[u8]) {
    let want = model::run(mode, false, input);
    assert_eq!(want.messages, [""; 0]);
    for shortcuts in [true, false] {
        let case = || format!("{mode:?}, shortcuts {shortcuts}, on {}", excerpt(input));
        mode.run_with(shortcuts, false, input).assert_is(&want, case);
    }
}

#[test]
fn examples() {
    let cases = [
        // The contests' samples.
        (SlyEncode, "Fix it", "5\n112 210 220\n1\n10220 11022\n"),
        (CRACK, "4 318466855 989027500 85056365 90594919", "HEY BOB!\n"),
        (Restore, "72\n11\n12111722", "7 0 0 0 0 2 0 0\n1 1 0\n1 2 1 1 1 7 0 0 0 2 2 0 0\n"),
        (Restore, "1566111414121811722", "15 6 6 11 14 1 4 12 1 8 1 1 7 0 0 0 2 2 0 0\n"),
        // Past their bounds, and the other way.
        (SlyEncode, "é\t\x7f", "13\n120 111\n127\n1\n"),
        (SlyEncode, "a\n\u{feff}a \u{feff}", "97\n1\n97\n1\n1\n22212 20221 21002\n"),
        (SlyDecode, "1\n\n2121 010220 11110\n5\n112\n\n\n33\n1", "Fix F\n\n!\n"),
        (SHOW_KEY, "2 80102403 80102403", "100003\tHAHA\n"),
        (SHOW_KEY, "0\n1 0\n2 0 0395611", "-\t\n-\t  \n395611\t   A\n"),
        (Crack { key: Some(KEY), show_key: true }, "1 0", "395611\t  \n"),
        (EncodeWithKey, "hey\n\n ", "2 318466855 989027500\n0\n1 0\n"),
        (Strip, "10 0 0 0 0 0 0 0 2 0 0\n0 0", "12\n\n"),
        (ToDecimal, "3:4:1:0:1:0!\n0 0 03 0 1 0 ! \n0", "463\n19\n0\n"),
        (ToDecimal, "[3, 0, 1, 0]\n[3,0,1,0]\n [ 0 3 0 1 0 ]\t\n[0]", "19\n19\n19\n0\n"),
        (Strip, "[3, 0, 1, 0]", "31\n"),
        (ToPermutation("a b c d"), "[3, 0, 1, 0]", "d a c b\n"),
        (FromDecimal, "0019\n00\n39916800", "3 0 1 0\n0\n1 0 0 0 0 0 0 0 0 0 0 0\n"),
    ];
    for (mode, input, want) in cases {
        for end in ["", "\n"] {
            let input = format!("{input}{end}");
            assert_eq!(str::from_utf8(&mode.answer(&input)), Ok(want), "{mode:?} on {input:?}");
            assert_agrees_with_model(mode, input.as_bytes());
        }
    }
}

#[test]
fn sly_on_every_two_bytes() {
    let bytes = || (0..=255).filter(|&byte| model::sly::fits_in_word(byte));
    let text: Vec<u8> = bytes().flat_map(|a| bytes().flat_map(move |b| [a, b, b'\n'])).collect();
    assert_agrees_with_model(SlyEncode, &text);
    assert_agrees_with_model(SlyDecode, &SlyEncode.answer(&text));
}

#[test]
fn keys_are_the_six_digit_primes_below_half_a_million() {
    for number in (0..501_000).chain([u32::MAX]) {
        assert_eq!(Key::new(number).map(Key::get), is_key(number.into()).then_some(number));
    }
    let nearest = [
        (99_999, None),
        (100_000, Some(100_003)),
        (100_011, Some(100_003)),
        (100_012, Some(100_019)),
        (KEY, Some(KEY)),
        (499_999, Some(499_979)),
        (500_000, None),
    ];
    for (number, want) in nearest {
        assert_eq!(Key::nearest(number).map(Key::get), want, "nearest to {number}");
    }
}

#[test]
fn primecrack_finds_every_key_and_every_lone_pair() {
    let rng = &mut Rng::with_seed(1);
    let pairs = ALPHABET.iter().flat_map(|&a| ALPHABET.iter().map(move |&b| vec![a, b])).skip(1);
    let mut cases: Vec<_> =
        pairs.flat_map(|pair| [100_003, KEY, 499_979].map(|key| (pair.clone(), key))).collect();
    for key in (0..500_000).filter_map(Key::new) {
        cases.push(([b"?".to_vec(), inputs::message(5, rng)].concat(), key.get()));
    }
    let (mut input, mut want) = (Vec::new(), Vec::new());
    for (message, key) in cases {
        input.extend(encipher(&message, key).iter().chain(b"\n"));
        want.extend([format!("{key}\t").as_bytes(), &message, b"\n"].concat());
    }
    for shortcuts in [true, false] {
        assert!(SHOW_KEY.run_with(shortcuts, false, &input[..]).output == want);
    }
}

/// People keep seeds to make their data again, so these values may never change.
#[test]
fn a_seed_gives_the_same_keys_in_every_release() {
    for shortcuts in [true, false] {
        let coded =
            EncodeWithSeed.run_with(shortcuts, false, &b" A\n\n#\n A\nAB{\n A\n"[..]).output;
        assert_eq!(str::from_utf8(&coded), Ok("1 178259\n0\n1 198017\n1 197381\n"));
    }
}

#[test]
fn restoring_gives_the_first_number_with_those_digits() {
    let (mut seen, mut input, mut want) = (HashSet::new(), Vec::new(), Vec::new());
    // Count upward through all numbers of up to nine places, the last of them first.
    for mut value in 1..362_880 {
        let mut places = Vec::new();
        while value > 0 {
            let radix = places.len() + 1;
            places.insert(0, value % radix);
            value /= radix;
        }
        let digits: Vec<u8> =
            places.iter().filter(|&&place| place > 0).map(|&place| b'0' + place as u8).collect();
        if seen.insert(digits.clone()) {
            assert_eq!(smallest(&digits), places);
            input.extend(digits.iter().chain(b"\n"));
            want.extend(spaced(places).iter().chain(b"\n"));
        }
    }
    assert!(Restore.answer(input) == want);
}

#[test]
fn restoring_lines_of_every_short_length_and_places_of_many_digits() {
    let rng = &mut Rng::with_seed(2);
    for len in (1..130).chain([1000, 5000, 600_000]) {
        let lines = [inputs::line(Restore, len, rng), [&b"9".repeat(len)[..], b"\n"].concat()];
        assert_agrees_with_model(Restore, &lines.concat());
    }
}

fn factorial(n: u32) -> BigUint {
    (1..=n).product()
}

#[test]
fn conversions_at_the_edges_of_limbs_factorials_and_powers_of_ten() {
    let powers = |base: u32| (1..330).map(move |exponent| BigUint::from(base).pow(exponent));
    let edges = (1..330).map(factorial).chain(powers(2)).chain(powers(10));
    let values = edges.flat_map(|edge| [&edge - 1_u8, &edge + 1_u8, edge]);
    let decimal: String = values.map(|value| format!("{value}\n")).collect();
    assert_agrees_with_model(FromDecimal, decimal.as_bytes());
    assert_agrees_with_model(ToDecimal, &FromDecimal.answer(decimal));
}

/// Shortcuts find places from a rounded fraction, which is most likely to be wrong where a place
/// changes, and at the ends of its range.
#[test]
fn conversions_beside_each_multiple_of_a_factorial_for_each_count_of_items() {
    let multiples = (1..=65).flat_map(|n| (1..=n + 1).map(move |times| factorial(n) * times));
    let bases = [10_u128.pow(10), 10_u128.pow(18), 10_u128.pow(19), 1 << 64].map(BigUint::from);
    let edges = multiples.chain(bases.iter().flat_map(|base| (1..=5).map(|n| base.pow(n))));
    let values: Vec<BigUint> = edges.flat_map(|edge| [&edge - 1_u8, &edge + 1_u8, edge]).collect();
    let below = |limit: BigUint| -> String {
        values.iter().filter(|&value| *value < limit).map(|value| format!("{value}\n")).collect()
    };
    let all = below(factorial(70));
    assert_agrees_with_model(FromDecimal, all.as_bytes());
    assert_agrees_with_model(ToDecimal, &FromDecimal.answer(&all));
    assert_agrees_with_model(Convert(Decimal, Decimal), all.as_bytes());

    for count in (1..=21).chain([32, 33, 52, 63, 64, 65]) {
        // Words of 1 to 30 bytes, or to 31, which is more than a shortcut prints.
        let word =
            |index: u32| format!("{index:0>width$}", width = (index * count % 31 + 1) as usize);
        let items = &*(0..count).map(word).collect::<Vec<_>>().join(" ").leak();
        let short = inputs::numbered(0..count as usize);
        let ranks = below(factorial(count));
        for items in [items, short] {
            let unrank = Convert(Decimal, Orders(items));
            assert_agrees_with_model(unrank, ranks.as_bytes());
            assert_agrees_with_model(ToPermutation(items), &FromDecimal.answer(&ranks));
            assert_agrees_with_model(FromPermutation(items), &unrank.answer(&ranks));
            assert_eq!(
                Convert(Orders(items), Decimal).answer(unrank.answer(&ranks)),
                ranks.as_bytes()
            );
            let past = unrank.run(false, format!("{}\n", factorial(count)).as_bytes());
            assert_eq!((past.output.len(), past.messages.len()), (0, 1));
        }
    }
}

#[test]
fn leading_zeros_and_wrapping_change_no_value_at_any_length() {
    for count in [1, 2, 19, 20, 21, 22, 63, 64, 65] {
        let digits = (factorial(count) - 1_u8).to_string();
        let places = FromDecimal.answer(&digits);
        for zeros in 0..100 {
            let padded = "0".repeat(zeros) + &digits;
            let input =
                [padded.as_bytes(), b"\n", &inputs::wrapped(padded.as_bytes(), 68)].concat();
            assert_eq!(FromDecimal.answer(input), places.repeat(2), "{padded}");
            let padded = ["0 ".repeat(zeros).as_bytes(), &places].concat();
            assert_eq!(Convert(Places, Places).answer(&padded), places);
            for to in [Decimal, Orders(inputs::numbered(0..count as usize))] {
                assert_agrees_with_model(Convert(Places, to), &padded);
            }
        }
    }
}

#[test]
fn conversions_at_the_limit() {
    let limit = factorial(65_536);
    let largest = format!("{}\n", &limit - 1_u8).into_bytes();
    let places = [spaced((0..65_536).rev()), b"\n".to_vec()].concat();
    assert!(FromDecimal.answer([&b"0".repeat(300_000), &largest[..]].concat()) == places);
    assert!(ToDecimal.answer([&b"0 ".repeat(70_000), &places[..]].concat()) == largest);

    let far_past = [inputs::wrapped(&[b'9'; 300_000], 68), b"1".into()].concat();
    let outcome = FromDecimal.run(false, &far_past[..]);
    assert_eq!((&outcome.output[..], outcome.messages.len()), (&b"1 0\n"[..], 2));
    assert!(outcome.messages[1].contains("skipped"));

    let too_large = [
        (FromDecimal, format!("{limit}\n1"), "1 0\n"),
        (FromDecimal, format!("{}\n1", "9".repeat(largest.len() - 1)), "1 0\n"),
        (FromDecimal, format!("{}x\n1", "1".repeat(largest.len())), "1 0\n"),
        (ToDecimal, format!("1{}\n1 0", " 0".repeat(65_536)), "1\n"),
    ];
    for (mode, input, rest) in too_large {
        let outcome = mode.run(false, input.as_bytes());
        assert_eq!(
            outcome.messages,
            ["1: expected a value below 65536!, found one too large to convert"]
        );
        assert_eq!(outcome.output, rest.as_bytes());
    }
}
