//! The 31 characters of a message, and the pairs that they make.

use crate::table::table;

pub const ALPHABET: [u8; 31] = *b" ABCDEFGHIJKLMNOPQRSTUVWXYZ.,!?";
pub const CODE_BITS: usize = 5;
pub const LARGEST_PAIR: u32 = 3030;

/// A byte's index in the alphabet, whatever its case, or else the alphabet's length.
#[inline(always)]
pub fn code(byte: u8) -> u8 {
    static CODES: [u8; 256] = table!(256, |byte| {
        let mut code = 0;
        while code < ALPHABET.len() && ALPHABET[code] != (byte as u8).to_ascii_uppercase() {
            code += 1;
        }
        code as u8
    });
    CODES[usize::from(byte)]
}

#[inline(always)]
pub fn contains(byte: u8) -> bool {
    usize::from(code(byte)) < ALPHABET.len()
}

/// The pair for two bytes that the alphabet [`contains`].
#[inline(always)]
pub fn pair([first, second]: [u8; 2]) -> u32 {
    100 * u32::from(code(first)) + u32::from(code(second))
}

/// The characters of `pair`, if it is one.
#[inline(always)]
pub const fn characters(pair: u32) -> Option<[u8; 2]> {
    if pair > LARGEST_PAIR {
        return None;
    }
    match CHARACTERS[pair as usize] {
        0 => None,
        characters => Some(characters.to_le_bytes()),
    }
}

/// Each pair's two characters, or 0 for a number that is no pair.
static CHARACTERS: [u16; LARGEST_PAIR as usize + 1] = table!(LARGEST_PAIR as usize + 1, |pair| {
    if pair % 100 < ALPHABET.len() {
        u16::from_le_bytes([ALPHABET[pair / 100], ALPHABET[pair % 100]])
    } else {
        0
    }
});
