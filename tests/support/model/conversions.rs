use num_bigint::BigUint;

use super::factoradic::{digit_run, not_a_digit, places, spaced, unwrapped};
use super::{Fault, Line, Outcome, permutation, skip_rest};
use crate::support::Notation::{self, *};

const MOST_PLACES: usize = 65_536;
const MOST_DIGITS: usize = 287_194;

fn most_places(to: Notation) -> usize {
    if let Orders(items) = to { items.split(' ').count() } else { MOST_PLACES }
}

fn too_large(to: Notation) -> Fault {
    let most = most_places(to);
    let message = format!("expected a value below {most}!, found one too large");
    let Orders(items) = to else { return Fault(None, message + " to convert") };
    let range = format!("the orders are numbered from 0 to {most}! - 1");
    Fault(None, message).with_hint(&permutation::one_item_hint(items).unwrap_or(range))
}

fn check_size(places: &[usize], to: Notation) -> Result<(), Fault> {
    let count = places.iter().skip_while(|&&place| place == 0).count();
    if count > most_places(to) { Err(too_large(to)) } else { Ok(()) }
}

pub fn value(places: &[usize]) -> BigUint {
    let radices = (1..=places.len()).rev();
    radices.zip(places).fold(BigUint::ZERO, |value, (radix, place)| value * radix + place)
}

pub fn order<'a>(places: &[usize], items: &'a str) -> Vec<&'a str> {
    let mut unused: Vec<&str> = items.split(' ').collect();
    let place = |bound| places.iter().rev().nth(bound).copied().unwrap_or(0);
    (0..unused.len()).rev().map(|bound| unused.remove(place(bound))).collect()
}

/// Prints nothing for no places.
fn print(places: &[usize], to: Notation, out: &mut Vec<u8>) -> Result<(), Fault> {
    check_size(places, to)?;
    if !places.is_empty() {
        out.extend(match to {
            Places => spaced(places.iter().copied()),
            Decimal => value(places).to_string().into(),
            Orders(items) => order(places, items).join(" ").into(),
        });
        out.push(b'\n');
    }
    Ok(())
}

pub(super) fn from_places(text: &[u8], to: Notation, out: &mut Vec<u8>) -> Result<(), Fault> {
    let (places, result) = places(text, to);
    let places: Vec<usize> =
        places.iter().map(|place| place.value.try_into().unwrap_or(usize::MAX)).collect();
    check_size(&places, to)?;
    result?;
    print(&places, to, out)
}

pub(super) fn from_order(
    text: &[u8],
    items: &str,
    to: Notation,
    out: &mut Vec<u8>,
) -> Result<(), Fault> {
    print(&permutation::places(text, items)?, to, out)
}

pub(super) fn from_decimal(mut lines: &[Line], to: Notation, keep_lines: bool) -> Outcome {
    let mut outcome = Outcome::default();
    // The digits so far of a wrapped number, and its latest line.
    let (mut digits, mut wrapped) = (Vec::new(), None);
    while let Some(line) = lines.split_off_first() {
        let goes_on = unwrapped(line.text).is_some();
        let cut_short =
            Fault(None, r"expected more digits after this line's '\', found none".into());
        let mut answer = Vec::new();
        let (blamed, result) = match (more_digits(line.text, to, &mut digits), wrapped) {
            (Ok(()), Some(earlier)) if line.is_blank() => (earlier, Err(cut_short)),
            (Ok(()), _) if goes_on && lines.is_empty() => (line, Err(cut_short)),
            (Ok(()), _) if !goes_on => (line, convert(&digits, to, &mut answer)),
            (result, _) => (line, result),
        };
        let (is_bad, is_silent) = (result.is_err(), answer.is_empty());
        blamed.settle(result, answer, &mut outcome);
        let skipped = if is_bad { skip_rest(line, &mut lines, &mut outcome) } else { 0 };
        if keep_lines {
            outcome.output.extend(b"\n".repeat(skipped + usize::from(is_silent)));
        }
        wrapped = (goes_on && !is_bad).then_some(line);
        if wrapped.is_none() {
            digits.clear();
        }
    }
    outcome
}

/// Adds one line's digits to those of the number, without leading zeros.
fn more_digits(text: &[u8], to: Notation, digits: &mut Vec<u8>) -> Result<(), Fault> {
    let before_nul = text.strip_suffix(&[0]).unwrap_or(text);
    let wrapped =
        unwrapped(before_nul).filter(|start| start.last().is_some_and(u8::is_ascii_digit));
    let (more, fault) = digit_run(wrapped.unwrap_or(before_nul), b'0');
    for &digit in more {
        if digits == b"0" {
            digits.clear();
        }
        digits.push(digit);
    }
    if digits.len() > MOST_DIGITS {
        return Err(too_large(to));
    }
    let nul = (before_nul.len() < text.len()).then_some(before_nul.len());
    fault.or(nul).map_or(Ok(()), |index| Err(not_a_digit(text, index, "a digit")))
}

fn convert(digits: &[u8], to: Notation, out: &mut Vec<u8>) -> Result<(), Fault> {
    let Some(mut value) = BigUint::parse_bytes(digits, 10) else { return Ok(()) };
    let mut places = vec![0];
    while value != BigUint::ZERO {
        let radix = places.len() + 1;
        places.push((&value % radix).try_into().unwrap());
        value /= radix;
    }
    places.reverse();
    print(&places, to, out)
}
