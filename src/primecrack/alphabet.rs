//! The 31 characters of a message, and the pairs that they make.

use crate::table::table;

const ALPHABET: &[u8; 31] = b" ABCDEFGHIJKLMNOPQRSTUVWXYZ.,!?";

pub const LARGEST_PAIR: u32 = 3030;

/// Whether a message may have `byte` in it.
#[inline(always)]
pub fn contains(byte: u8) -> bool {
    usize::from(CODES[usize::from(byte)]) < ALPHABET.len()
}

/// The pair for two bytes that the alphabet [`contains`].
#[inline(always)]
pub fn pair(characters: [u8; 2]) -> u32 {
    let [first, second] = characters.map(|byte| u32::from(CODES[usize::from(byte)]));
    100 * first + second
}

/// The characters of `pair`, if it is one.
#[inline(always)]
pub const fn characters(pair: u32) -> Option<[u8; 2]> {
    if pair > LARGEST_PAIR {
        return None;
    }
    match CHARACTERS[pair as usize] {
        [0, 0] => None,
        characters => Some(characters),
    }
}

/// Each byte's index in the alphabet, whatever its case, or else the alphabet's length.
static CODES: [u8; 256] = table!(256, |byte| {
    let mut code = 0;
    while code < ALPHABET.len() && ALPHABET[code] != (byte as u8).to_ascii_uppercase() {
        code += 1;
    }
    code as u8
});

static CHARACTERS: [[u8; 2]; LARGEST_PAIR as usize + 1] =
    table!(LARGEST_PAIR as usize + 1, |pair| {
        if pair % 100 < ALPHABET.len() {
            [ALPHABET[pair / 100], ALPHABET[pair % 100]]
        } else {
            [0, 0]
        }
    });
