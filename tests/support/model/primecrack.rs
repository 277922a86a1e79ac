use std::cmp::Ordering;

use super::{BLANKS, Fault, if_plain_text, numbers, stray};

pub const ALPHABET: &[u8] = b" ABCDEFGHIJKLMNOPQRSTUVWXYZ.,!?";

pub fn is_key(number: u64) -> bool {
    (100_000..500_000).contains(&number) && (2..=number.isqrt()).all(|d| !number.is_multiple_of(d))
}

/// The keys that a seed gives in every release: SplitMix64's numbers, brought into range and made
/// odd, for those that are then prime.
pub fn seeded_keys(seed: u64) -> impl Iterator<Item = u32> {
    let candidates = (1..).map(move |step: u64| {
        let mut z = seed.wrapping_add(step.wrapping_mul(0x9e3779b97f4a7c15));
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d049bb133111eb);
        (100_000 + (z ^ (z >> 31)) % 400_000) | 1
    });
    candidates.filter(|&candidate| is_key(candidate)).map(|key| key as u32)
}

fn code(byte: u8) -> Option<u32> {
    ALPHABET.iter().position(|&other| other == byte.to_ascii_uppercase()).map(|code| code as u32)
}

/// A message's coded line, without its newline.
pub fn encipher(message: &[u8], key: u32) -> Vec<u8> {
    let mut line = message.len().div_ceil(2).to_string();
    for two in message.chunks(2) {
        let pair = 100 * code(two[0]).unwrap() + code(*two.get(1).unwrap_or(&b' ')).unwrap();
        line += &format!(" {}", pair * key);
    }
    line.into()
}

pub(super) fn encode(
    text: &[u8],
    key: impl FnOnce() -> u32,
    out: &mut Vec<u8>,
) -> Result<(), Fault> {
    if let Some(index) = text.iter().position(|&byte| code(byte).is_none()) {
        return Err(stray(text, index, "one of .,!? or a space or a letter from A to Z"));
    }
    out.extend(encipher(text, if text.is_empty() { 0 } else { key() }));
    out.push(b'\n');
    Ok(())
}

fn characters(number: u64, key: u64) -> Option<[u8; 2]> {
    let pair: usize = number.is_multiple_of(key).then_some(number / key)?.try_into().ok()?;
    Some([*ALPHABET.get(pair / 100)?, *ALPHABET.get(pair % 100)?])
}

fn key_of(number: u64) -> Option<u64> {
    let pairs = (0..31).flat_map(|first| (0..31).map(move |second| 100 * first + second));
    pairs
        .filter(|&pair| number.is_multiple_of(pair))
        .map(|pair| number / pair)
        .find(|&key| is_key(key))
}

pub(super) fn decode(
    text: &[u8],
    key: Option<u32>,
    show_key: bool,
    out: &mut Vec<u8>,
) -> Result<(), Fault> {
    let mut numbers = numbers(text, BLANKS, 10).into_iter().map(|number| {
        number.map_err(|index| if_plain_text(stray(text, index, "a digit"), text, index))
    });
    let Some(count) = numbers.next().transpose()? else { return Ok(()) };
    let (mut key, mut message) = (key.map(u64::from), Vec::new());
    let result = numbers.try_for_each(|number| {
        let number = number?;
        if key.is_none() && number.value > 0 {
            key = Some(key_of(number.value).ok_or_else(|| number.fault("a pair times some key"))?);
        }
        let key = key.unwrap_or(1);
        let fault = || number.fault(&format!("a pair times the key {key}"));
        message.extend(characters(number.value, key).ok_or_else(fault)?);
        Ok(())
    });
    let pairs = message.len() as u64 / 2;
    let wrong = Fault(
        None,
        format!("expected as many numbers as the count says ({}), found {pairs}", count.shown()),
    );
    let result = result.and(match pairs.cmp(&count.value) {
        Ordering::Less => Err(wrong.with_hint("the line may have been wrapped")),
        Ordering::Equal => Ok(()),
        Ordering::Greater => Err(wrong),
    });
    match key {
        _ if !show_key => {}
        Some(key) => out.extend(format!("{key}\t").bytes()),
        None if result.is_ok() => out.extend(b"-\t"),
        None => return result,
    }
    out.extend(message);
    result.map(|()| out.push(b'\n'))
}
