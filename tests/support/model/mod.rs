//! What the manual says, done in the plainest way: the whole input in memory, and no code shared
//! with the filters.

pub mod conversions;
pub mod factoradic;
mod permutation;
pub mod primecrack;
pub mod sly;

use super::Mode::{self, *};
use super::Notation::*;
use super::Outcome;
use super::mode::{KEY, SEED};

/// A bad record may have printed this much without a trace.
pub const HOLD: usize = 32 * 1024;

pub fn run(mode: Mode, keep_lines: bool, input: &[u8]) -> Outcome {
    let lines = lines(input);
    let mut keys = primecrack::seeded_keys(SEED);
    let each_line = |answer: Answer| each_line(mode, keep_lines, &lines, answer);
    match mode {
        SlyEncode => sly::encode(&lines, keep_lines),
        SlyDecode => sly::decode(&lines),
        Crack { key, show_key } => {
            each_line(&mut |text, out| primecrack::decode(text, key, show_key, out))
        }
        EncodeWithKey => each_line(&mut |text, out| primecrack::encode(text, || KEY, out)),
        EncodeWithSeed => {
            each_line(&mut |text, out| primecrack::encode(text, || keys.next().unwrap(), out))
        }
        Restore => each_line(&mut factoradic::restore),
        Strip => each_line(&mut factoradic::strip),
        ToDecimal | FromDecimal | ToPermutation(_) | FromPermutation(_) | Convert(..) => {
            match mode.notations().unwrap() {
                (Places, to) => each_line(&mut |text, out| conversions::from_places(text, to, out)),
                (Decimal, to) => conversions::from_decimal(&lines, to, keep_lines),
                (Orders(items), to) => {
                    each_line(&mut |text, out| conversions::from_order(text, items, to, out))
                }
            }
        }
    }
}

/// Whether a bad line may take later ones along.
pub fn records_can_go_on(mode: Mode) -> bool {
    match mode {
        SlyEncode | SlyDecode | Crack { .. } | EncodeWithKey | EncodeWithSeed => false,
        FromPermutation(_) | Convert(Orders(_), _) => false,
        Restore | Strip | ToDecimal | FromDecimal | ToPermutation(_) => true,
        Convert(Places | Decimal, _) => true,
    }
}

/// Prints what one line gives, up to any fault.
type Answer<'a> = &'a mut dyn FnMut(&[u8], &mut Vec<u8>) -> Result<(), Fault>;

/// Runs a mode whose records are lines.
fn each_line(mode: Mode, keep_lines: bool, mut lines: &[Line], answer: Answer) -> Outcome {
    let mut outcome = Outcome::default();
    while let Some(line) = lines.split_off_first() {
        let (printed_before, mut record) = (outcome.output.len(), Vec::new());
        let result = answer(line.text, &mut record);
        let goes_on = result.is_err() && records_can_go_on(mode);
        line.settle(result, record, &mut outcome);
        let skipped = if goes_on { skip_rest(line, &mut lines, &mut outcome) } else { 0 };
        if keep_lines {
            let silent = skipped + usize::from(outcome.output.len() == printed_before);
            outcome.output.extend(b"\n".repeat(silent));
        }
    }
    outcome
}

/// Takes the rest of `bad` from the start of `lines`, tells of those lines, and counts them.
fn skip_rest(bad: &Line, lines: &mut &[Line], outcome: &mut Outcome) -> usize {
    let (mut previous, mut is_in_list, mut skipped) = (bad, false, Vec::new());
    while let Some(next) = lines.first() {
        let opens = previous.text.iter().rfind(|byte| b"[]".contains(byte)) == Some(&b'[');
        is_in_list = opens || is_in_list && previous.last_byte() != Some(b']');
        let is_inner = is_in_list && next.text.first().is_some_and(|byte| b" \t]".contains(byte));
        if !is_inner && previous.last_byte() != Some(b'\\') {
            break;
        }
        previous = lines.split_off_first().unwrap();
        skipped.push(previous);
    }
    let first_with_text = skipped.iter().position(|line| !line.is_blank());
    for (index, line) in skipped.iter().enumerate() {
        let mut result = only_a_nul(line.text);
        if Some(index) == first_with_text {
            let start = "this line is skipped, and more may be, as the rest of bad line";
            result = result.and(Err(Fault(None, format!("{start} {}", bad.number))));
        }
        line.settle(result, Vec::new(), outcome);
    }
    skipped.len()
}

/// A line without its end. If a NUL cut the input short, it is the last byte of the last line,
/// where every mode takes it for a stray byte.
struct Line<'a> {
    number: usize,
    text: &'a [u8],
}

fn lines(input: &[u8]) -> Vec<Line<'_>> {
    let mut rest = input.split_inclusive(|&byte| byte == 0).next().unwrap_or_default();
    let mut lines = Vec::new();
    while !rest.is_empty() {
        if let Some(after_mark) = rest.strip_prefix(b"\xef\xbb\xbf") {
            rest = after_mark;
            continue;
        }
        let len = rest.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(rest.len());
        lines.push(Line { number: lines.len() + 1, text: &rest[..len] });
        let end = if rest[len..].starts_with(b"\r\n") { 2 } else { 1 };
        rest = rest.get(len + end..).unwrap_or_default();
    }
    lines
}

impl Line<'_> {
    /// Blanks do not count.
    fn last_byte(&self) -> Option<u8> {
        self.text.iter().copied().rfind(|byte| !BLANKS.contains(byte))
    }

    fn is_blank(&self) -> bool {
        self.last_byte().is_none()
    }

    /// Adds this line's last `record` to `outcome`, or the messages that it gets instead.
    fn settle(&self, result: Result<(), Fault>, record: Vec<u8>, outcome: &mut Outcome) {
        let Err(Fault(column, message)) = result else { return outcome.output.extend(record) };
        if record.len() > HOLD {
            outcome.output.extend(record.into_iter().chain(*b"\n"));
        }
        let nul = self.text.ends_with(&[0]).then_some(self.text.len());
        let mut say = |column: Option<usize>, message: &str| {
            let column = column.map(|column| format!(":{column}")).unwrap_or_default();
            outcome.messages.push(format!("{}{column}: {message}", self.number));
        };
        if nul.is_none() || column != nul {
            say(column, &message);
        }
        if nul.is_some() {
            let hint = "the input may be binary or UTF-16, which iconv converts";
            say(nul, &format!("expected text, found a NUL byte; the rest is not read; {hint}"));
        }
    }
}

/// A column, unless the whole line is at fault, and a message.
pub struct Fault(Option<usize>, String);

/// The fault of the character at `index` in `text`.
fn stray(text: &[u8], index: usize, expected: &str) -> Fault {
    let found = quoted(first_character(&text[index..]));
    Fault(Some(index + 1), format!("expected {expected}, found {found}"))
}

/// Adds the hint for a line that starts with a letter, if that is at `index`.
fn if_plain_text(fault: Fault, text: &[u8], index: usize) -> Fault {
    let is_letter = String::from_utf8_lossy(&text[index..]).starts_with(char::is_alphabetic);
    let is_first = text[..index].iter().all(|byte| BLANKS.contains(byte));
    if is_letter && is_first { fault.with_hint("for plain text, use --encode") } else { fault }
}

/// Finds no other fault in a line.
fn only_a_nul(text: &[u8]) -> Result<(), Fault> {
    if text.ends_with(&[0]) { Err(stray(text, text.len() - 1, "text")) } else { Ok(()) }
}

fn first_character(text: &[u8]) -> &[u8] {
    let chunk = text.utf8_chunks().next().unwrap();
    &text[..chunk.valid().chars().next().map_or(chunk.invalid().len(), char::len_utf8)]
}

fn quoted(text: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in text.utf8_chunks() {
        let escaped = chunk.valid().escape_debug().to_string();
        let parts = escaped.split(r"\\").map(|part| part.replace(r"\'", "'").replace("\\\"", "\""));
        shown += &parts.collect::<Vec<_>>().join(r"\");
        shown.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}")));
    }
    if text.contains(&b'\'') { format!("\"{shown}\"") } else { format!("'{shown}'") }
}

impl Fault {
    fn with_hint(self, hint: &str) -> Self {
        Self(self.0, format!("{}; {hint}", self.1))
    }
}

#[derive(Clone, Copy)]
struct Number {
    column: usize,
    /// At most `u64::MAX`.
    value: u64,
}

impl Number {
    fn shown(self) -> String {
        if self.value == u64::MAX { "a huge number".into() } else { self.value.to_string() }
    }

    fn fault(self, expected: &str) -> Fault {
        Fault(Some(self.column), format!("expected {expected}, found {}", self.shown()))
    }
}

/// The numbers between `separators`. In place of one with a stray byte is that byte's index.
fn numbers(text: &[u8], separators: &[u8], radix: u32) -> Vec<Result<Number, usize>> {
    let (mut start, mut numbers) = (0, Vec::new());
    for field in text.split(|byte| separators.contains(byte)) {
        if let Some(index) = field.iter().position(|&byte| !char::from(byte).is_digit(radix)) {
            numbers.push(Err(start + index));
        } else if !field.is_empty() {
            let value = u64::from_str_radix(str::from_utf8(field).unwrap(), radix);
            numbers.push(Ok(Number { column: start + 1, value: value.unwrap_or(u64::MAX) }));
        }
        start += field.len() + 1;
    }
    numbers
}

const BLANKS: &[u8] = b" \t";
