use super::{BLANKS, Fault, Line, Outcome, if_plain_text, numbers, stray};

pub fn fits_in_word(byte: u8) -> bool {
    !b"\0\t\n\r ".contains(&byte)
}

fn gcd(a: u8, b: u8) -> u8 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn ternary(value: u8) -> String {
    if value < 3 { value.to_string() } else { format!("{}{}", ternary(value / 3), value % 3) }
}

/// A word's two lines, without the last newline.
pub fn code(word: &[u8]) -> Vec<u8> {
    let key = word.iter().copied().fold(0, gcd);
    let numbers: Vec<String> = word.iter().map(|byte| ternary(byte / key)).collect();
    format!("{key}\n{}", numbers.join(" ")).into()
}

pub(super) fn encode(lines: &[Line], keep_lines: bool) -> Outcome {
    let mut outcome = Outcome::default();
    for line in lines {
        let mut bad = Vec::new();
        let result = words(line.text, &mut outcome.output, &mut bad);
        line.settle(result, bad, &mut outcome);
        outcome.output.extend(keep_lines.then_some(b'\n'));
    }
    outcome
}

/// Each word is a record of its own, and only one with a NUL is bad.
fn words(text: &[u8], out: &mut Vec<u8>, bad: &mut Vec<u8>) -> Result<(), Fault> {
    for word in text.split(|byte| BLANKS.contains(byte)).filter(|word| !word.is_empty()) {
        if let [start @ .., 0] = word {
            if start.iter().copied().fold(0, gcd) == 1 {
                *bad = code(start);
            }
            return Err(stray(text, text.len() - 1, "text"));
        }
        out.extend(code(word).into_iter().chain(*b"\n"));
    }
    Ok(())
}

pub(super) fn decode(lines: &[Line]) -> Outcome {
    let mut outcome = Outcome::default();
    let is_open = |outcome: &Outcome| outcome.output.last().is_some_and(|&byte| byte != b'\n');
    let mut lines = lines.iter();
    while let Some(key_line) = lines.next() {
        if key_line.is_blank() {
            outcome.output.push(b'\n');
            continue;
        }
        let key = match key(key_line.text) {
            Ok(key) => key,
            Err(fault) => {
                key_line.settle(Err(fault), Vec::new(), &mut outcome);
                break;
            }
        };
        let Some(line) = lines.find(|line| !line.is_blank()) else {
            let message = "expected numbers after this key, found the end of the input";
            key_line.settle(Err(Fault(None, message.into())), Vec::new(), &mut outcome);
            break;
        };
        let mut record = if is_open(&outcome) { b" ".to_vec() } else { Vec::new() };
        let result = word(line.text, key, &mut record);
        line.settle(result, record, &mut outcome);
    }
    if is_open(&outcome) {
        outcome.output.push(b'\n');
    }
    outcome
}

fn key(text: &[u8]) -> Result<u64, Fault> {
    const EXPECTED: &str = "a key from 1 to 255";
    let stop = |fault: Fault| fault.with_hint("skipping the rest of this input");
    let wrapped = |fault| stop(fault).with_hint("the code may have been wrapped");
    let mut key = None;
    for number in numbers(text, BLANKS, 10) {
        let number = number
            .map_err(|index| if_plain_text(stop(stray(text, index, EXPECTED)), text, index))?;
        match (key.replace(number.value), number.value) {
            (Some(_), _) => return Err(wrapped(number.fault("nothing after the key"))),
            (None, 0) => return Err(stop(number.fault(EXPECTED))),
            (None, 256..) => return Err(wrapped(number.fault(EXPECTED))),
            (None, _) => {}
        }
    }
    Ok(key.unwrap())
}

fn word(text: &[u8], key: u64, out: &mut Vec<u8>) -> Result<(), Fault> {
    for number in numbers(text, BLANKS, 3) {
        let number = number.map_err(|index| stray(text, index, "a digit from 0 to 2"))?;
        match u8::try_from(number.value.saturating_mul(key)) {
            Ok(byte) if fits_in_word(byte) => out.push(byte),
            other => {
                let made = match other {
                    Ok(0) => "0",
                    Ok(b' ' | b'\t') => "a blank",
                    Ok(_) => "a line end",
                    Err(_) => "over 255",
                };
                let message = format!(
                    "expected a byte of a word, but this number times the key {key} is {made}"
                );
                return Err(Fault(Some(number.column), message));
            }
        }
    }
    Ok(())
}
