//! Each bad record gets its exact message, and costs no other record.

use crate::support::Mode::{self, *};
use crate::support::Notation::*;
use crate::support::mode::{CRACK, KEY};
use crate::support::{Outcome, model};

const WITH_KEY: Mode = Crack { key: Some(KEY), show_key: false };

#[rustfmt::skip]
const CASES: &[(Mode, &[u8], &str)] = &[
    (SlyDecode, b"5\n112 213", "2:7: expected a digit from 0 to 2, found '3'"),
    (SlyDecode, b"5\n112 2", "2:5: expected a byte of a word, but this number times the key 5 is a line end"),
    (SlyDecode, b"32\n1", "2:1: expected a byte of a word, but this number times the key 32 is a blank"),
    (SlyDecode, b"5\n0", "2:1: expected a byte of a word, but this number times the key 5 is 0"),
    (SlyDecode, b"128\n2", "2:1: expected a byte of a word, but this number times the key 128 is over 255"),
    (CRACK, b"1 -5", "1:3: expected a digit, found '-'"),
    (CRACK, b" Hey", "1:2: expected a digit, found 'H'; for plain text, use --encode"),
    (CRACK, "Élan".as_bytes(), "1:1: expected a digit, found 'É'; for plain text, use --encode"),
    (CRACK, b"1 8e+07", "1:4: expected a digit, found 'e'"),
    (CRACK, b"1st", "1:2: expected a digit, found 's'"),
    (CRACK, b"1 500009", "1:3: expected a pair times some key, found 500009"),
    (CRACK, b"1 12263941", "1:3: expected a pair times some key, found 12263941"),
    (CRACK, b"1 4613434151", "1:3: expected a pair times some key, found 4613434151"),
    (CRACK, b"1 99999999999999999999", "1:3: expected a pair times some key, found a huge number"),
    (CRACK, b"2 395611 100003", "1:10: expected a pair times the key 395611, found 100003"),
    (CRACK, b"2 395611", "1: expected as many numbers as the count says (2), found 1; the line may have been wrapped"),
    (CRACK, b"0 0", "1: expected as many numbers as the count says (0), found 1"),
    (WITH_KEY, b"1 100003", "1:3: expected a pair times the key 395611, found 100003"),
    (EncodeWithKey, b"HI 5", "1:4: expected one of .,!? or a space or a letter from A to Z, found '5'"),
    (EncodeWithKey, b"HI\t", r"1:3: expected one of .,!? or a space or a letter from A to Z, found '\t'"),
    (EncodeWithKey, b"\tHI", r"1:1: expected one of .,!? or a space or a letter from A to Z, found '\t'"),
    (EncodeWithSeed, b"IT'S", r#"1:3: expected one of .,!? or a space or a letter from A to Z, found "'""#),
    (Restore, b"3:0:1:0", "1:2: expected a digit from 1 to 9, found ':'; for factoradic input, use --strip or --to-decimal"),
    (Restore, b"702", "1:2: expected a digit from 1 to 9, found '0'; for factoradic input, use --strip or --to-decimal"),
    (Restore, b"7  2", "1:2: expected a digit from 1 to 9, found ' '; for factoradic input, use --strip or --to-decimal"),
    (Restore, b"7\t2", r"1:2: expected a digit from 1 to 9, found '\t'; for factoradic input, use --strip or --to-decimal"),
    (Restore, b"[3, 0, 1, 0]", "1:1: expected a digit from 1 to 9, found '['; for factoradic input, use --strip or --to-decimal"),
    (Restore, b"(3, 0, 1, 0)", "1:1: expected a digit from 1 to 9, found '('"),
    (Restore, b"7 x", "1:3: expected a digit from 1 to 9, found 'x'"),
    (Strip, b"1", "1:1: expected 0 in the last place, found 1; the last 0 or all zeros at the end may have been left out; or use --from-permutation for an order"),
    (Strip, b"9", "1:1: expected 0 in the last place, found 9"),
    (Strip, b"0 10", "1:3: expected 0 in the last place, found 10"),
    (ToDecimal, b"3010", "1:1: expected 0 in the last place, found 3010; put spaces between the places, and add the last 0 or all zeros at the end if left out; or use --from-decimal for a decimal number; or use --from-permutation for an order"),
    (ToDecimal, b"3,0,1,0", "1:2: expected a digit, found ','; put only spaces between the places, and add the last 0 or all zeros at the end if left out; or use --from-decimal for a decimal number; or use --from-permutation for an order"),
    (Strip, b"3:0 ;1", "1:5: expected a digit, found ';'; put only spaces between the places, and add the last 0 or all zeros at the end if left out; or use --from-decimal for a decimal number; or use --from-permutation for an order"),
    (ToPermutation("a b c"), b"1.000", "1:2: expected a digit, found '.'; put only spaces between the places, and add the last 0 or all zeros at the end if left out; or use --from-decimal for a decimal number; or use --from-permutation for an order"),
    (ToDecimal, b"(3, 0, 1, 0)", "1:1: expected a digit, found '('; a list goes in square brackets"),
    (Strip, b" {3, 0, 1, 0}", "1:2: expected a digit, found '{'; a list goes in square brackets"),
    (Strip, b"3(0)", "1:2: expected a digit, found '('"),
    (FromDecimal, b"[4, 7]", "1:1: expected a digit, found '['; give each number a line of its own, with no list around it"),
    (ToDecimal, b"[INFO] ready", "1:2: expected a digit, found 'I'"),
    (FromDecimal, b"(19)", "1:1: expected a digit, found '('"),
    (ToDecimal, b".5", "1:1: expected a digit, found '.'"),
    (ToDecimal, b"[1. 0.]", "1:3: expected a digit, found '.'"),
    (ToDecimal, b"[1, 0],", "1:7: expected nothing after ']', found ','"),
    (FromDecimal, b"1,000", "1:2: expected a digit, found ','"),
    (ToDecimal, b"0 1 0 3", "1:7: expected 0 in the last place, found 3; the places may be reversed, or zeros at the end left out; or use --from-permutation for an order"),
    (Strip, b"[0, 1, 1]", "1:8: expected 0 in the last place, found 1; the places may be reversed, or the last 0 or all zeros at the end left out; or use --from-permutation for an order"),
    (ToDecimal, b"0 2 0 3", "1:7: expected 0 in the last place, found 3"),
    (ToDecimal, b"3 0 1", "1:1: expected at most 2 in this place, found 3; the last 0 or all zeros at the end may have been left out; or use --from-permutation for an order"),
    (Strip, b"4 4 3 0", "1:3: expected at most 2 in this place, found 4"),
    (ToDecimal, b"65537 0", "1:1: expected at most 1 in this place, found 65537"),
    (ToDecimal, b"1! 0", "1:4: expected nothing after '!', found '0'"),
    (ToDecimal, b"!", "1:1: expected a digit, found '!'"),
    (ToDecimal, b" : ", "1: expected at least one place, found none"),
    (ToDecimal, b"[]", "1: expected at least one place, found none"),
    (Strip, b"[ ,:]", "1: expected at least one place, found none"),
    (ToDecimal, b"[", "1: expected the list's ']' on this line, found none; put it on one line, as jq -c does"),
    (Strip, b"[2, 1, 0", "1: expected the list's ']' on this line, found none; put it on one line, as jq -c does"),
    (ToPermutation("a b c"), b"[9, 9,", "1: expected the list's ']' on this line, found none; put it on one line, as jq -c does"),
    (ToDecimal, b"1 0]", "1:4: expected a digit, found ']'"),
    (ToDecimal, b"1[0]", "1:2: expected a digit, found '['; give each number a line of its own, with no list around it"),
    (ToDecimal, b":[0]", "1:2: expected a digit, found '['; give each number a line of its own, with no list around it"),
    (ToDecimal, b"[[0]]", "1:2: expected a digit, found '['; give each number a line of its own, with no list around it"),
    (ToDecimal, b"[1 0!", "1:5: expected a digit, found '!'"),
    (Strip, b"[1, 0]!", "1:7: expected nothing after ']', found '!'"),
    (Strip, b"[1, 0] [0]", "1:8: expected nothing after ']', found '['; give each number a line of its own, with no list around it"),
    (Strip, b"[1, 3, 0]", "1:5: expected at most 1 in this place, found 3"),
    (FromDecimal, b"1\\2", r"1:2: expected a digit, found '\'; the number may have been wrapped"),
    (FromPermutation("a b c"), b"a b c\\", r"1:6: expected one of the items, found '\'"),
    (FromDecimal, b"1\\\n2\\\n ", r"2: expected more digits after this line's '\', found none"),
    (FromDecimal, b"1\\\n", r"1: expected more digits after this line's '\', found none"),
    (ToPermutation("a b c"), b"1 0 0 0", "1: expected a value below 3!, found one too large; the orders are numbered from 0 to 3! - 1"),
    (Convert(Decimal, Orders("a b c")), b"6", "1: expected a value below 3!, found one too large; the orders are numbered from 0 to 3! - 1"),
    (Convert(Decimal, Orders("a b c")), b"99999999999999999999999999999999999999999999", "1: expected a value below 3!, found one too large; the orders are numbered from 0 to 3! - 1"),
    (Convert(Decimal, Orders("a b c")), b"99x", "1:3: expected a digit, found 'x'"),
    (Convert(Decimal, Orders("a,b,c")), b"1", "1: expected a value below 1!, found one too large; ITEMS is the one word 'a,b,c': give every item, with blanks between"),
    (ToPermutation("a,b,c"), b"2 1 0", "1: expected a value below 1!, found one too large; ITEMS is the one word 'a,b,c': give every item, with blanks between"),
    (ToPermutation("--from-decimal"), b"3", "1:1: expected 0 in the last place, found 3; ITEMS is the one word '--from-decimal': give every item, with blanks between"),
    (FromPermutation("a,"), b"(a)", "1:1: expected one of the items, found '(a)'; ITEMS is the one word 'a,': give every item, with blanks between"),
    (Convert(Orders("w x y z"), Orders("a b c")), b"x w y z", "1: expected a value below 3!, found one too large; the orders are numbered from 0 to 3! - 1"),
    (ToPermutation("a b c"), b"1", "1:1: expected 0 in the last place, found 1; for a decimal number, add --from-decimal"),
    (ToPermutation("a b c"), b"210", "1:1: expected 0 in the last place, found 210; for a decimal number, add --from-decimal"),
    (ToPermutation("a b c"), b"2 1", "1:1: expected at most 1 in this place, found 2; the last 0 or all zeros at the end may have been left out; or use --from-permutation for an order"),
    (FromPermutation("a b cc"), b"a bcc", "1:3: expected one of the items, found 'bcc'"),
    (FromPermutation("a b c"), "abéc".as_bytes(), "1:3: expected one of the items, found 'é'; words are compared as bytes, so two that look alike may differ"),
    (FromPermutation("Al Zoë"), "Al Zoe\u{308}".as_bytes(), "1:4: expected one of the items, found 'Zoe\u{308}'; words are compared as bytes, so two that look alike may differ"),
    (FromPermutation("Al Zoë"), b"Al Zo\xeb", r"1:4: expected one of the items, found 'Zo\xeb'; words are compared as bytes, so two that look alike may differ"),
    (FromPermutation("Al Zoë"), b"Al Zoe", "1:4: expected one of the items, found 'Zoe'"),
    (FromPermutation("Al Zoë"), "(Zoë, Al)".as_bytes(), "1:1: expected one of the items, found '(Zoë'; cycles are not read; if this is no cycle, pipe it through tr -d '()'"),
    (FromPermutation("Al Zoë"), "123456789_123456789_123456789_123456789é".as_bytes(), "1:1: expected one of the items, found '123456789_123456789_123456789_123456789'..."),
    (FromPermutation("a,b,c"), b"b,a,c", "1:1: expected one of the items, found 'b,a,c'; ITEMS is the one word 'a,b,c': give every item, with blanks between"),
    (FromPermutation("1,5 2,5"), b"3,5", "1:1: expected one of the items, found '3,5'"),
    (FromPermutation("0 1 2"), b"(0 2 1)", "1:1: expected one of the items, found '('; cycles are not read; if this is no cycle, pipe it through tr -d '()'"),
    (FromPermutation("0 1 22"), b"[[0, 22], [1]]", "1:2: expected one of the items, found '[0'; cycles are not read; if this is no cycle, remove the outer brackets, and give each order a line of its own"),
    (FromPermutation("1 2 33"), b"{2, 33, 1}", "1:1: expected one of the items, found '{2'; cycles are not read; if this is no cycle, remove the outer brackets, and give each order a line of its own"),
    (FromPermutation("0 1 2"), b"2 [0 1]", "1:3: expected one of the items, found '['; cycles are not read; if this is no cycle, remove the outer brackets, and give each order a line of its own"),
    (FromPermutation("a b c's"), b"a it's\x1b", r#"1:3: expected one of the items, found "it's\u{1b}""#),
    (FromPermutation("a b c"), b"a b c  a", "1:8: expected each item once, found 'a' again"),
    (FromPermutation("a b c"), b"c", "1: expected every item, found a line without 'a'; partial orders are not read, and an order must be on one line"),
    (FromDecimal, b"1 000", "1:2: expected a digit, found ' '"),
    (FromDecimal, b"1\x1b[2J", r"1:2: expected a digit, found '\u{1b}'"),
    (FromDecimal, "1\u{202e}".as_bytes(), r"1:2: expected a digit, found '\u{202e}'"),
    (FromDecimal, "\u{feff}1é".as_bytes(), "1:2: expected a digit, found 'é'"),
    (FromDecimal, b"1\xe9", r"1:2: expected a digit, found '\xe9'"),
    (FromDecimal, b"1'000", r#"1:2: expected a digit, found "'""#),
];

/// These take more lines along. The last column is the line at which they go bad.
#[rustfmt::skip]
const WRAPPED_CASES: &[(Mode, &[u8], &str, usize)] = &[
    (ToDecimal, b"[2, \\\n1 0", r"1:5: expected a digit, found '\'; the number may have been wrapped", 1),
    (FromDecimal, b"-12\\\n34\\\n56", "1:1: expected a digit, found '-'", 1),
    (FromDecimal, b"12\\\n3.4\\ \n56", "2:2: expected a digit, found '.'", 2),
    (FromDecimal, b"12\\\n\\\n56", r"2:1: expected a digit, found '\'; the number may have been wrapped", 2),
    (FromDecimal, b"12 \\\n56", r"1:4: expected a digit, found '\'; the number may have been wrapped", 1),
    (Restore, b"12\\\n34\\ \n56", r"1:3: expected a digit from 1 to 9, found '\'; the number may have been wrapped", 1),
    (Strip, b"3 0 \\\n1 0", r"1:5: expected a digit, found '\'; the number may have been wrapped", 1),
    (ToDecimal, b"3 0 \\\r\n1 0", r"1:5: expected a digit, found '\'; the number may have been wrapped", 1),
    (ToDecimal, b"x 0\\\n1 0", "1:1: expected a digit, found 'x'", 1),
    (ToPermutation("a b c"), b"2\\\n1 0", r"1:2: expected a digit, found '\'; the number may have been wrapped", 1),
];

#[track_caller]
fn assert_gives(mode: Mode, input: &[u8], output: &[u8], messages: &[&str]) {
    let want =
        Outcome { output: output.into(), messages: messages.iter().map(|&m| m.into()).collect() };
    let case = || format!("{mode:?} on {}", input.escape_ascii());
    for shortcuts in [true, false] {
        mode.run_with(shortcuts, false, input).assert_is(&want, case);
    }
    model::run(mode, false, input).assert_is(&want, || format!("the model of {}", case()));
}

/// `bad` must get `messages`, both at the end of the input and before a good record.
#[track_caller]
fn assert_costs_no_other(mode: Mode, bad: &[u8], messages: &[&str]) {
    let good = crate::support::inputs::line(mode, 4, &mut fastrand::Rng::with_seed(3));
    assert_gives(mode, bad, b"", messages);
    assert_gives(mode, &[bad, b"\r\n", &good].concat(), &mode.answer(&good), messages);
}

fn skipped(line: usize, bad: usize) -> String {
    format!("{line}: this line is skipped, and more may be, as the rest of bad line {bad}")
}

#[test]
fn a_bad_record_is_reported_and_the_next_is_answered() {
    for &(mode, bad, message) in CASES {
        assert_costs_no_other(mode, bad, &[message]);
    }
    for &(mode, bad, message, line) in WRAPPED_CASES {
        assert_costs_no_other(mode, bad, &[message, &skipped(line + 1, line)]);
    }
}

#[test]
fn a_bad_key_line_ends_the_input() {
    let wrapped = "; the code may have been wrapped";
    let plain = "; for plain text, use --encode";
    let cases = [
        ("0", "3:1: expected a key from 1 to 255, found 0", ""),
        ("256", "3:1: expected a key from 1 to 255, found 256", wrapped),
        ("5x", "3:2: expected a key from 1 to 255, found 'x'", ""),
        ("5 x", "3:3: expected a key from 1 to 255, found 'x'", ""),
        ("-5", "3:1: expected a key from 1 to 255, found '-'", ""),
        (" hello", "3:2: expected a key from 1 to 255, found 'h'", plain),
        ("élan", "3:1: expected a key from 1 to 255, found 'é'", plain),
        ("5 5", "3:3: expected nothing after the key, found 5", wrapped),
    ];
    for (key, message, cause) in cases {
        let message = format!("{message}; skipping the rest of this input{cause}");
        assert_gives(SlyDecode, format!("5\n112\n{key}\n5\n112\n").as_bytes(), b"F\n", &[&message]);
    }
    let message = "3: expected numbers after this key, found the end of the input";
    assert_gives(SlyDecode, b"5\n112\n5\n\n\n", b"F\n", &[message]);
}

#[test]
fn a_nul_ends_the_input_even_on_a_bad_line() {
    let nul = "expected text, found a NUL byte; the rest is not read; \
        the input may be binary or UTF-16, which iconv converts";
    assert_gives(SlyEncode, b"a it\0 b\nc", b"97\n1\n", &[&format!("1:5: {nul}")]);
    let stray = r"1:1: expected a digit from 1 to 9, found '\xff'";
    assert_gives(Restore, b"\xff\xfe7\x002\0\n\0", b"", &[stray, &format!("1:4: {nul}")]);
    // Its message takes the place of the one for a skipped line, unless that has been given.
    let bad = "1:1: expected a digit, found 'x'";
    assert_gives(Strip, b"x[\n 1 0\0\n0", b"", &[bad, &format!("2:5: {nul}")]);
    assert_gives(Strip, b"x[\n 0\n \0\n0", b"", &[bad, &skipped(2, 1), &format!("3:2: {nul}")]);
}

#[test]
fn kept_lines_answer_blank_and_bad_lines() {
    let cases = [
        (Strip, "0\n\n#\n1 0\n", "\n\n\n1\n"),
        (FromDecimal, "1\\\n9\n-1\\\n9\n1", "\n3 0 1 0\n\n\n1 0\n"),
        (SlyEncode, "a\n \nb", "97\n1\n\n\n98\n1\n\n"),
    ];
    for (mode, input, want) in cases {
        assert_eq!(mode.run(true, input.as_bytes()).output, want.as_bytes());
    }
}

#[test]
fn failures_and_diagnostics_show_what_they_are() {
    use std::error::Error;

    let (mut output, mut shown) = ([0_u8; 0], String::new());
    let mut full = &mut output[..];
    let mut driver = digitpipe::Driver::new(&mut full);
    let error = Restore
        .drive(&mut driver, &b"x\n1\n"[..], |fault| shown = format!("{fault:?}"))
        .unwrap_err();
    assert_eq!(shown, "Diagnostic(1:1: expected a digit from 1 to 9, found 'x')");
    assert_eq!(error.to_string(), "cannot write the output");
    assert!(error.source().unwrap().is::<std::io::Error>());
    assert_eq!(format!("{driver:?}"), "Driver { keep_lines: false, .. }");
}

#[test]
fn debug_texts_are_short_and_keys_go_in_collections() {
    use std::collections::{BTreeSet, HashSet};

    use digitpipe::{factoradic, primecrack};

    let items = factoradic::Items::new("a bé").unwrap();
    assert_eq!(format!("{items:?}"), r#"Items["a", "bé"]"#);
    let keys = [KEY, 100_003, KEY, 499_979].map(|key| primecrack::Key::new(key).unwrap());
    let texts = [
        format!("{:?}", primecrack::Encode::with_key(keys[0])),
        format!("{:?}", primecrack::Decode::with_key(keys[0])),
        format!("{:?}", factoradic::FromPermutation::new(items)),
    ];
    assert!(texts.iter().all(|text| text.len() < 300), "{texts:?}");

    assert_eq!(HashSet::from(keys).len(), 3);
    assert!(BTreeSet::from(keys).iter().map(|key| key.get()).eq([100_003, KEY, 499_979]));
}
