//! The manual's data for the contests, and its checks of their bounds.

use std::fs;

use crate::commands::{folder_for_programs, shell};
use crate::pages::block_with;
use crate::support::Mode::{self, *};
use crate::support::mode::{CRACK, KEY, SHOW_KEY};
use crate::support::model::{self, primecrack::encipher};

/// The input that a recipe makes. It must be the same twice, and have the model's answers.
fn data(script: &str, name: &str, mode: Mode) -> String {
    let [first, second] = [(); 2].map(|()| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("make"), script).unwrap();
        shell("sh -e make", folder.path()).assert_succeeds();
        let read = |kind| fs::read_to_string(folder.path().join(format!("{name}.{kind}"))).unwrap();
        assert!(read("ans").as_bytes() == model::run(mode, false, read("in").as_bytes()).output);
        read("in")
    });
    assert_eq!(first, second);
    first
}

/// Makes and runs the manual's validator, with `check` in it.
#[track_caller]
fn assert_verdicts(check: &str, legal: &[String], illegal: &[String]) {
    let folder = folder_for_programs();
    fs::write(folder.path().join("checks.sh"), block_with("sly_ok()")).unwrap();
    let make = block_with("exit 42").replace("fact_ok", check) + "input_validators/*/build";
    shell(&make, folder.path()).assert_succeeds();
    for (inputs, want) in [(legal, 42), (illegal, 43)] {
        for input in inputs {
            fs::write(folder.path().join("in"), input).unwrap();
            let done = shell("input_validators/*/run < in", folder.path()).output();
            assert_eq!(done.status.code(), Some(want), "{check} on {input:.99?}");
        }
    }
}

/// What is illegal in every contest.
fn spoiled(legal: &str) -> Vec<String> {
    let (first, rest) = legal.split_once('\n').unwrap();
    let mut inputs = vec![String::new(), rest.into(), format!("\n{rest}"), format!(" \n{rest}")];
    inputs.extend([first, "\n", "é\n"].map(|extra| format!("{legal}{extra}")));
    inputs.extend(["\r", "\t", "\0", "\x7f", "é"].map(|stray| format!("{first}{stray}\n{rest}")));
    inputs.extend([format!("\u{feff}{legal}"), legal.trim_end().into(), format!("{legal}\0")]);
    inputs
}

#[test]
fn sly_students() {
    let data = data(&block_with("> sly.ans"), "sly", SlyEncode);
    assert_eq!(data.len(), 10_001);
    assert!((' '..='~').all(|character| data.contains(character)));
    let code = String::from_utf8(SlyEncode.answer(&data)).unwrap();
    let keys: Vec<u8> = code.lines().step_by(2).map(|key| key.parse().unwrap()).collect();
    assert!((1..127).all(|key| keys.contains(&key)));

    let illegal = [spoiled("Fix it\n"), vec![format!("x{data}")]].concat();
    assert_verdicts("sly_ok", &[data, "a\n".into(), " 0  #\\\n".into()], &illegal);
}

#[test]
fn prime_time() {
    let data = data(&block_with("> prime.ans"), "prime", CRACK);
    let shown = String::from_utf8(SHOW_KEY.answer(&data)).unwrap();
    for case in ["100003\tBDFH\n", "499979\t??", "\t  "] {
        assert!(shown.contains(case), "{case:?}");
    }

    let coded = |message: &str, key| String::from_utf8(encipher(message.as_bytes(), key)).unwrap();
    let with = |line: String| line + "\n" + &(coded("FOUR", KEY) + "\n").repeat(4);
    let bad_lines = [
        coded("HI", KEY),
        coded("", KEY),
        coded("FOUR", 99_991),
        coded("FOUR", 500_009),
        coded("FOUR", 101 * 4001),
        coded("FOUR", KEY) + " 0",
        coded(&"LONG".repeat(10_000), KEY) + " 1",
        format!("3 {KEY} {KEY}"),
        format!("02 {KEY} {KEY}"),
        format!("2 0{KEY} {KEY}"),
        format!("2 {KEY} 00"),
        format!(" 2 {KEY} {KEY}"),
        format!("2 {KEY}  {KEY}"),
        format!("2 {KEY} {KEY} "),
        format!("2 {KEY} 100003"),
        format!("2 {KEY} {}", 31 * KEY),
    ];
    let legal = with(coded("ABC", KEY));
    let illegal = [spoiled(&legal), bad_lines.map(with).into()].concat();
    assert_verdicts("prime_ok", &[data, legal, with(format!("2 {KEY} 0"))], &illegal);
}

/// A solution that gets the key wrong gets every pair but 0 wrong.
#[test]
fn each_wrong_way_to_find_a_key_fails_on_the_line_that_names_it() {
    fn gcd(a: u32, b: u32) -> u32 {
        if b == 0 { a } else { gcd(b, a % b) }
    }

    /// Divides `number` by each prime up to `largest`, at most so many `times`.
    fn without(mut number: u32, largest: u32, times: usize) -> u32 {
        for prime in (2..=largest).filter(|n| (2..*n).all(|divisor| n % divisor != 0)) {
            for _ in 0..times {
                number /= if number.is_multiple_of(prime) { prime } else { 1 };
            }
        }
        number
    }

    type KeyFromGcd = fn(u32) -> u32;
    let mistakes: [(&str, KeyFromGcd); 5] = [
        ("The gcd, here", |gcd| gcd),
        ("Only 2s", |gcd| without(gcd, 2, 32)),
        ("each prime only once", |gcd| without(gcd, 3030, 1)),
        ("largest odd divisor", |gcd| {
            (100_000..500_000).rfind(|key| key % 2 == 1 && gcd % key == 0).unwrap()
        }),
        ("Only small primes", |gcd| without(gcd, 1000, 32)),
    ];
    let script = block_with("> prime.ans");
    let data = data(&script, "prime", CRACK);
    for (name, wrong_key) in mistakes {
        let cases_before = script.split_once(name).unwrap().0.matches("  coded ").count();
        let line = data.lines().nth(cases_before).unwrap();
        let gcd = line.split(' ').skip(1).map(|number| number.parse().unwrap()).fold(0, gcd);
        let key = without(gcd, 3030, 32);
        assert!(SHOW_KEY.answer(line).starts_with(format!("{key}\t").as_bytes()));
        assert_ne!(wrong_key(gcd), key, "{name}");
    }
}

#[test]
fn just_the_factoradics() {
    let data = data(&block_with("> fact.ans"), "fact", Restore);
    let lengths = || data.lines().map(str::len);
    assert_eq!((lengths().min(), lengths().max()), (Some(1), Some(30)));

    let with = |line: &str| format!("{line}\n{}", "72\n".repeat(9));
    let bad_lines = ["702", "7 2", "72 ", "-7", &"1".repeat(31)].map(with);
    let illegal = [spoiled(&with("72")), bad_lines.into()].concat();
    assert_verdicts("fact_ok", &[data, with("1")], &illegal);
}
