use num_bigint::BigUint;

use super::{BLANKS, Fault, Line, Number, Outcome, numbers, stray};

const MOST_PLACES: usize = 65_536;
const MOST_DIGITS: usize = 287_194;

fn too_large(most_places: usize) -> Fault {
    Fault(None, format!("expected a value below {most_places}!, found one too large to convert"))
}

pub fn spaced(places: impl IntoIterator<Item = usize>) -> Vec<u8> {
    places.into_iter().map(|place| place.to_string()).collect::<Vec<_>>().join(" ").into()
}

/// The line's run of digits, and the index of the first byte at fault.
fn digit_run(text: &[u8], lowest: u8) -> (&[u8], Option<usize>) {
    let skip = |from: usize, skipped: &dyn Fn(&u8) -> bool| {
        from + text[from..].iter().take_while(|byte| skipped(byte)).count()
    };
    let start = skip(0, &|byte| BLANKS.contains(byte));
    let end = skip(start, &|byte| (lowest..=b'9').contains(byte));
    let next = skip(end, &|byte| BLANKS.contains(byte));
    (&text[start..end], text.get(next).map(|byte| if byte.is_ascii_digit() { end } else { next }))
}

/// The places of the smallest number that has these digits, most significant first.
pub fn smallest(mut digits: &[u8]) -> Vec<usize> {
    let mut places = Vec::new();
    while !digits.is_empty() {
        let tail =
            |len: usize| str::from_utf8(&digits[digits.len() - len..]).unwrap().parse().unwrap();
        let runs = (1..=digits.len()).map(|len| (len, tail(len)));
        let (len, value) =
            runs.take_while(|&(_, value)| value <= places.len()).last().unwrap_or((0, 0));
        places.push(value);
        digits = &digits[..digits.len() - len];
    }
    places.reverse();
    places
}

pub(super) fn restore(text: &[u8], out: &mut Vec<u8>) -> Result<(), Fault> {
    match digit_run(text, b'1') {
        ([], None) => {}
        (digits, None) => out.extend(spaced(smallest(digits)).into_iter().chain(*b"\n")),
        (_, Some(index)) => {
            let fault = stray(text, index, "a digit from 1 to 9");
            let hint = "for factoradic input, use --strip or --to-decimal";
            return Err(if b"0: \t".contains(&text[index]) {
                fault.with_hint(hint)
            } else {
                fault
            });
        }
    }
    Ok(())
}

/// The places that were read before any fault, and that fault.
fn places(text: &[u8]) -> (Vec<Number>, Result<(), Fault>) {
    let bang = text.iter().position(|&byte| byte == b'!').unwrap_or(text.len());
    let mut places = Vec::new();
    for number in numbers(&text[..bang], b" \t:", 10) {
        match number {
            Ok(place) => places.push(place),
            Err(index) => return (places, Err(stray(text, index, "a digit"))),
        }
    }
    let excess =
        |index: usize| i128::from(places[index].value) - (places.len() - 1 - index) as i128;
    let result = if places.is_empty() && bang < text.len() {
        Err(stray(text, bang, "a digit"))
    } else if let Some(index) = (bang + 1..text.len()).find(|&index| !BLANKS.contains(&text[index]))
    {
        Err(stray(text, index, "nothing after '!'"))
    } else if places.is_empty() && text.contains(&b':') {
        Err(Fault(None, "expected at least one place, found only separators".into()))
    } else if let Some(index) =
        (0..places.len()).filter(|&index| excess(index) > 0).min_by_key(|&index| -excess(index))
    {
        let fault = match places.len() - 1 - index {
            0 => places[index].fault("0 in the last place"),
            bound => places[index].fault(&format!("at most {bound} in this place")),
        };
        let with_a_zero = places.iter().map(|place| place.value).chain([0]).rev();
        Err(if with_a_zero.zip(0..).all(|(value, bound)| value <= bound) {
            fault.with_hint("the last 0 may have been left out")
        } else if places.len() == 1 && places[0].value >= 10 {
            fault.with_hint("put spaces or colons between the places")
        } else {
            fault
        })
    } else {
        Ok(())
    };
    (places, result)
}

pub(super) fn strip(text: &[u8], out: &mut Vec<u8>) -> Result<(), Fault> {
    let (places, result) = places(text);
    for place in &places {
        out.extend(place.value.to_string().bytes().filter(|&digit| digit != b'0'));
    }
    result.map(|()| out.extend(places.first().map(|_| b'\n')))
}

pub(super) fn limited_places(text: &[u8], most: usize) -> Result<Vec<Number>, Fault> {
    let (places, result) = places(text);
    if places.iter().skip_while(|place| place.value == 0).count() > most {
        return Err(too_large(most));
    }
    result.map(|()| places)
}

pub(super) fn to_decimal(text: &[u8], out: &mut Vec<u8>) -> Result<(), Fault> {
    let places = limited_places(text, MOST_PLACES)?;
    let mut value = BigUint::ZERO;
    for (index, place) in places.iter().enumerate() {
        value = value * (places.len() - index) + place.value;
    }
    if !places.is_empty() {
        out.extend(format!("{value}\n").bytes());
    }
    Ok(())
}

/// The line without the `\` that ends it, if one does.
fn unwrapped(text: &[u8]) -> Option<&[u8]> {
    let last = text.iter().rposition(|byte| !BLANKS.contains(byte))?;
    (text[last] == b'\\').then(|| &text[..last])
}

pub(super) fn from_decimal(lines: &[Line], keep_lines: bool, outcome: &mut Outcome) {
    for record in lines.split_inclusive(|line| unwrapped(line.text).is_none()) {
        let (mut digits, mut answer, mut is_bad) = (Vec::new(), Vec::new(), false);
        for (index, line) in record.iter().enumerate() {
            let is_blank = line.text.iter().all(|byte| BLANKS.contains(byte));
            let is_last = index + 1 == record.len();
            let cut_short =
                Fault(None, r"expected more digits after this line's '\', found none".into());
            let (blamed, result) = match more_digits(line.text, &mut digits) {
                // All that is still reported of a bad record is a NUL.
                _ if is_bad && line.text.ends_with(&[0]) => {
                    (line, Err(stray(line.text, line.text.len() - 1, "text")))
                }
                _ if is_bad => continue,
                Ok(()) if is_blank && index > 0 => (&record[index - 1], Err(cut_short)),
                Ok(()) if is_last && unwrapped(line.text).is_some() => (line, Err(cut_short)),
                Ok(()) if is_last => (line, convert(&digits, &mut answer)),
                result => (line, result),
            };
            is_bad = result.is_err();
            blamed.settle(result, Vec::new(), outcome);
        }
        if keep_lines {
            outcome.output.extend(b"\n".repeat(record.len() - usize::from(!answer.is_empty())));
        }
        outcome.output.extend(answer);
    }
}

/// Adds one line's digits to those of the number, without leading zeros.
fn more_digits(text: &[u8], digits: &mut Vec<u8>) -> Result<(), Fault> {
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
        return Err(too_large(MOST_PLACES));
    }
    let nul = (before_nul.len() < text.len()).then_some(before_nul.len());
    fault.or(nul).map_or(Ok(()), |index| Err(stray(text, index, "a digit")))
}

fn convert(digits: &[u8], out: &mut Vec<u8>) -> Result<(), Fault> {
    let Some(mut value) = BigUint::parse_bytes(digits, 10) else { return Ok(()) };
    let mut places = vec![0];
    while value != BigUint::ZERO {
        let radix = places.len() + 1;
        places.push((&value % radix).try_into().unwrap());
        value /= radix;
    }
    if places.len() > MOST_PLACES {
        return Err(too_large(MOST_PLACES));
    }
    out.extend(spaced(places.into_iter().rev()).into_iter().chain(*b"\n"));
    Ok(())
}
