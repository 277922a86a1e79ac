use super::permutation::one_item_hint;
use super::{BLANKS, Fault, Number, numbers, stray};
use crate::support::Notation::{self, *};

const CURES: &str = "between the places, \
    and add the last 0 or all zeros at the end if left out; \
    or use --from-decimal for a decimal number; or use --from-permutation for an order";
const OWN_LINE: &str = "give each number a line of its own, with no list around it";

pub fn spaced(places: impl IntoIterator<Item = usize>) -> Vec<u8> {
    places.into_iter().map(|place| place.to_string()).collect::<Vec<_>>().join(" ").into()
}

/// The line's run of digits, and the index of the first byte at fault.
pub(super) fn digit_run(text: &[u8], lowest: u8) -> (&[u8], Option<usize>) {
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
            let expected = "a digit from 1 to 9";
            let hint = "for factoradic input, use --strip or --to-decimal";
            return Err(if b"0:[ \t".contains(&text[index]) {
                stray(text, index, expected).with_hint(hint)
            } else {
                not_a_digit(text, index, expected)
            });
        }
    }
    Ok(())
}

/// The places that were read before any fault, and that fault.
pub(super) fn places(text: &[u8], to: Notation) -> (Vec<Number>, Result<(), Fault>) {
    let first = text.iter().position(|byte| !BLANKS.contains(byte));
    let (start, separators, closer): (usize, &[u8], u8) = match first {
        Some(first) if text[first] == b'[' => (first + 1, b" \t:,", b']'),
        _ => (0, b" \t:", b'!'),
    };
    let is_list = start > 0;
    let end = text.iter().position(|&byte| byte == closer).unwrap_or(text.len());
    let mut places = Vec::new();
    for number in numbers(&[&b" ".repeat(start), &text[start..end]].concat(), separators, 10) {
        match number {
            Ok(place) => places.push(place),
            Err(index) => {
                let fault = not_a_digit(text, index, "a digit");
                let follows_place = text[..index].iter().any(u8::is_ascii_digit);
                let fault = match text[index] {
                    b',' | b';' | b'.' if follows_place && !is_list => {
                        fault.with_hint(&format!("put only spaces {CURES}"))
                    }
                    b'(' | b'{' if !follows_place => {
                        fault.with_hint("a list goes in square brackets")
                    }
                    _ => fault,
                };
                return (places, Err(fault));
            }
        }
    }
    let excess =
        |index: usize| i128::from(places[index].value) - (places.len() - 1 - index) as i128;
    let result = if is_list && end == text.len() {
        let fault = Fault(None, "expected the list's ']' on this line, found none".into());
        Err(fault.with_hint("put it on one line, as jq -c does"))
    } else if !is_list && places.is_empty() && end < text.len() {
        Err(stray(text, end, "a digit"))
    } else if let Some(index) = (end + 1..text.len()).find(|&index| !BLANKS.contains(&text[index]))
    {
        let fault = stray(text, index, &format!("nothing after '{}'", char::from(closer)));
        Err(if text[index] == b'[' { fault.with_hint(OWN_LINE) } else { fault })
    } else if places.is_empty() && first.is_some() {
        Err(Fault(None, "expected at least one place, found none".into()))
    } else if let Some(index) =
        (0..places.len()).filter(|&index| excess(index) > 0).min_by_key(|&index| -excess(index))
    {
        let fault = match places.len() - 1 - index {
            0 => places[index].fault("0 in the last place"),
            bound => places[index].fault(&format!("at most {bound} in this place")),
        };
        Err(with_likely_cause(fault, &places, to))
    } else {
        Ok(())
    };
    (places, result)
}

/// For `places` that are not all within their bounds.
fn with_likely_cause(fault: Fault, places: &[Number], to: Notation) -> Fault {
    let is_legal =
        |values: Vec<u64>| values.iter().rev().zip(0..).all(|(&value, bound)| value <= bound);
    let values = || places.iter().map(|place| place.value);
    let lacks_zero = is_legal(values().chain([0]).collect());
    let is_reversed = is_legal(values().rev().collect());
    let or_an_order = |cause| format!("{cause}; or use --from-permutation for an order");
    match (places, to) {
        ([_], Orders(items)) => {
            let hint = "for a decimal number, add --from-decimal".into();
            fault.with_hint(&one_item_hint(items).unwrap_or(hint))
        }
        ([only], _) if only.value >= 10 => fault.with_hint(&format!("put spaces {CURES}")),
        _ if is_reversed && lacks_zero => fault.with_hint(&or_an_order(
            "the places may be reversed, or the last 0 or all zeros at the end left out",
        )),
        _ if is_reversed => fault
            .with_hint(&or_an_order("the places may be reversed, or zeros at the end left out")),
        _ if lacks_zero => fault
            .with_hint(&or_an_order("the last 0 or all zeros at the end may have been left out")),
        _ => fault,
    }
}

pub(super) fn strip(text: &[u8], out: &mut Vec<u8>) -> Result<(), Fault> {
    let (places, result) = places(text, Places);
    for place in &places {
        out.extend(place.value.to_string().bytes().filter(|&digit| digit != b'0'));
    }
    result.map(|()| out.extend(places.first().map(|_| b'\n')))
}

/// The line without the `\` that ends it, if one does.
pub(super) fn unwrapped(text: &[u8]) -> Option<&[u8]> {
    let last = text.iter().rposition(|byte| !BLANKS.contains(byte))?;
    (text[last] == b'\\').then(|| &text[..last])
}

pub(super) fn not_a_digit(text: &[u8], index: usize, expected: &str) -> Fault {
    let fault = stray(text, index, expected);
    match text[index] {
        b'\\' => fault.with_hint("the number may have been wrapped"),
        b'[' => fault.with_hint(OWN_LINE),
        _ => fault,
    }
}
