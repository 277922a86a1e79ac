//! Seeded inputs: good, untidy, damaged and arbitrary.

use fastrand::Rng;

use super::Mode::{self, *};
use super::Notation::{self, *};
use super::mode::KEY;
use super::model::primecrack::{ALPHABET, encipher, is_key};
use super::model::{conversions, factoradic, sly};

/// Good lines whose records have up to `size` bytes, characters, places or digits.
pub fn good(mode: Mode, lines: usize, size: usize, rng: &mut Rng) -> Vec<u8> {
    (0..lines).flat_map(|_| line(mode, rng.usize(1..=size), rng)).collect()
}

/// One good line whose record, or first word, has `size` bytes, characters, places or digits.
pub fn line(mode: Mode, size: usize, rng: &mut Rng) -> Vec<u8> {
    let mut line = match mode {
        SlyEncode => {
            let mut words = vec![word(size, rng)];
            words.extend((0..rng.usize(0..4)).map(|_| word(rng.usize(1..12), rng)));
            words.join(&b' ')
        }
        SlyDecode => {
            let mut code = sly::code(&word(size, rng));
            code.extend(rng.bool().then_some(b'\n'));
            code
        }
        Crack { key: given, .. } => {
            encipher(&message(size, rng), given.unwrap_or_else(|| key(rng)))
        }
        EncodeWithKey | EncodeWithSeed if rng.bool() => message(size, rng).to_ascii_lowercase(),
        EncodeWithKey | EncodeWithSeed => message(size, rng),
        Restore => drawn_from_one_of(&[b"123456789", b"1112", b"12", b"19", b"89"], size, rng),
        Strip => number(Places, Places, size, rng),
        ToDecimal | FromDecimal | ToPermutation(_) | FromPermutation(_) | Convert(..) => {
            let (from, to) = mode.notations().unwrap();
            number(from, to, size, rng)
        }
    };
    line.push(b'\n');
    line
}

/// A number in the notation `from` that is small enough for `to`.
fn number(from: Notation, to: Notation, size: usize, rng: &mut Rng) -> Vec<u8> {
    let most = if let Orders(items) = to { items.split(' ').count() } else { usize::MAX };
    let mut places = |count: usize| -> Vec<usize> {
        (0..count).rev().map(|bound| if bound < most { rng.usize(..=bound) } else { 0 }).collect()
    };
    match (from, to) {
        (Places, _) => punctuated(factoradic::spaced(places(size)), rng),
        (Decimal, Orders(_)) => {
            let value = conversions::value(&places(size.min(most)));
            format!("{}{value}", "0".repeat(size.saturating_sub(most))).into()
        }
        (Decimal, _) => drawn_from_one_of(&[b"0123456789", b"0001", b"9"], size, rng),
        (Orders(items), _) => {
            let order = conversions::order(&places(items.split(' ').count()), items);
            written(&order, &" ".repeat(1 + size / 100), rng).into()
        }
    }
}

/// `spaced` places as they are, as a list, or with colons.
fn punctuated(spaced: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    let styles =
        [["[", ", ", "]"], ["[", ",", ",]"], [" [ ", " ", " ] "], ["[", ":", "]"], ["", ":", "!"]];
    let [start, between, end] = *rng.choice(&styles).unwrap();
    if rng.bool() {
        return spaced;
    }
    format!("{start}{}{end}", String::from_utf8(spaced).unwrap().replace(' ', between)).into()
}

/// An order with `blanks` between its items, or in any other style that they allow.
fn written(order: &[&str], blanks: &str, rng: &mut Rng) -> String {
    let styles = [
        ["[", ", ", "]"],
        ["", ",", ""],
        ["\"", "\";\"", "\""],
        ["['", "', '", "'],"],
        ["", "", ""],
    ];
    let [start, between, end] = *rng.choice(&styles).unwrap();
    let is_held = [start, between, end].concat().contains(|c| order.concat().contains(c));
    let is_unclear = between.is_empty() && order.iter().any(|item| item.chars().count() > 1);
    if rng.bool() || is_held || is_unclear {
        return order.join(blanks);
    }
    format!("{start}{}{end}{}", order.join(between), &blanks[1..])
}

pub fn word(len: usize, rng: &mut Rng) -> Vec<u8> {
    let factor = [1, 1, 2, 3, 5, rng.u8(33..)][rng.usize(..6)];
    let lowest = if rng.u8(..8) == 0 { 1 } else { b'!' };
    let bytes: Vec<u8> =
        (lowest..=255).filter(|byte| byte % factor == 0 && sly::fits_in_word(*byte)).collect();
    drawn_from_one_of(&[&bytes], len, rng)
}

pub fn message(len: usize, rng: &mut Rng) -> Vec<u8> {
    drawn_from_one_of(&[ALPHABET, ALPHABET, b" ", b"    B", b"BDFH", b"?"], len, rng)
}

pub fn key(rng: &mut Rng) -> u32 {
    let likely = [KEY, 100_003, 499_979, 0, 0, 0][rng.usize(..6)];
    [likely]
        .into_iter()
        .chain(std::iter::repeat_with(|| rng.u32(..500_000)))
        .find(|&key| is_key(key.into()))
        .unwrap()
}

fn drawn_from_one_of(sets: &[&[u8]], len: usize, rng: &mut Rng) -> Vec<u8> {
    let set = sets[rng.usize(..sets.len())];
    (0..len).map(|_| set[rng.usize(..set.len())]).collect()
}

/// These numbers as a list of items.
pub fn numbered(numbers: impl Iterator<Item = usize>) -> &'static str {
    String::from_utf8(factoradic::spaced(numbers)).unwrap().leak()
}

/// `text` as it is saved where lines have this `end`.
pub fn saved(text: &[u8], end: &str) -> Vec<u8> {
    text.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(end.as_bytes())
}

/// `number` as `bc` prints it, with `width` digits to a line.
pub fn wrapped(number: &[u8], width: usize) -> Vec<u8> {
    [number.chunks(width).collect::<Vec<_>>().join(&b"\\\n"[..]), b"\n".into()].concat()
}

/// A list of `size` places over several lines, as jq, NumPy or pprint prints one, or cut short. Or
/// else such lines after one that only looks like the start of a list.
pub fn list_over_lines(size: usize, rng: &mut Rng) -> Vec<u8> {
    let styles = [
        ["[\n  ", ", ", ",\n  ", "\n]\n"],
        ["[", " ", "\n ", "]\n"],
        ["[", ", ", ",\n\t", "]\n"],
        ["[", " ", "\n ", "\n"],
        ["{\n  \"code\": [\n    ", ",", ",\n    ", "\n  ]\n}\n"],
        ["[x] = [\n \n ", " ", " \\\n", "] \n"],
        ["[INFO] ready\n ", "", "\n ", "\n"],
        ["\x1b[32mready\n\t", "", "\n\t", "\n"],
        ["C:\\out\\\n", "", "\n ", "\n"],
    ];
    let [start, between, line_break, end] = *rng.choice(&styles).unwrap();
    // Zeros make the inner lines look like numbers.
    let places: Vec<&str> = (0..size).map(|_| *rng.choice(&["0", "0", "1"]).unwrap()).collect();
    let rows: Vec<String> = places.chunks(rng.usize(1..6)).map(|row| row.join(between)).collect();
    format!("{start}{}{end}", rows.join(line_break)).into()
}

/// Text that matters to one reader or another.
const SNIPPETS: &[&[u8]] = &[
    b" ",
    b"  ",
    b"\t",
    b"\n",
    b"\n",
    b"\r",
    b"\r\n",
    b"0",
    b"0",
    b"00000000000",
    b"1",
    b"2",
    b"3",
    b"9",
    b"10",
    b"255",
    b"4294967296",
    b"18446744073709551616",
    b"318466855",
    b":",
    b"!",
    b"/",
    b",",
    b";",
    b".",
    b"[",
    b"]",
    b"\n[",
    b"\n ",
    b"]\n",
    b"[\n ",
    b"\n]",
    b"(",
    b"{",
    b"'",
    b"\\",
    b"1\\\n",
    b"x",
    b"A",
    b"\x1b",
    b"\xff",
    b"\xe2\x80",
    "é".as_bytes(),
    "\u{feff}".as_bytes(),
    "😀".as_bytes(),
];

/// `text` with other line ends and blanks here and there. It may still be good.
pub fn untidy(text: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut result = if rng.bool() { Vec::new() } else { "\u{feff}".into() };
    for byte in text {
        let choices: &[&[u8]] = match byte {
            b'\n' if rng.bool() => {
                &[b"\r\n", b"\r", b" \n", b"\n\t", b"\n\n", b"\n \r\n", b"\n\xef\xbb\xbf"]
            }
            b' ' if rng.u8(..8) == 0 => &[b"  ", b"\t", b" \t "],
            _ => &[std::slice::from_ref(byte)],
        };
        result.extend(choices[rng.usize(..choices.len())]);
    }
    result.truncate(result.len() - rng.usize(..2));
    result
}

/// `text` with `edits` insertions, deletions and replacements.
pub fn damaged(text: &[u8], edits: usize, rng: &mut Rng) -> Vec<u8> {
    let mut text = text.to_vec();
    for _ in 0..edits {
        let start = rng.usize(..=text.len());
        let end = (start + rng.usize(..3)).min(text.len());
        let new = if rng.u8(..4) == 0 { Vec::new() } else { arbitrary(1, rng) };
        text.splice(start..end, new);
    }
    text
}

pub fn arbitrary(snippets: usize, rng: &mut Rng) -> Vec<u8> {
    let mut snippet = || match rng.u8(..60) {
        0 => vec![0],
        1..6 => vec![rng.u8(..)],
        _ => SNIPPETS[rng.usize(..SNIPPETS.len())].to_vec(),
    };
    (0..snippets).flat_map(|_| snippet()).collect()
}
