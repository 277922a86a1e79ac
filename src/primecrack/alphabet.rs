//! The 31 characters of a message, and the pairs that they make.
//!
//! A character's *code* is its index in the alphabet. A pair is 100 times the first code plus the
//! second: `H` is 8 and `E` is 5, so `HE` is 805.

use crate::output::table;

pub const ALPHABET: [u8; 31] = *b" ABCDEFGHIJKLMNOPQRSTUVWXYZ.,!?";
pub const LARGEST_PAIR: u32 = 3030;

/// A byte's code, whatever its case, or else the alphabet's length.
pub const fn code(byte: u8) -> u8 {
    static CODES: [u8; 256] = table!(256, |byte| {
        let mut code = 0;
        while code < ALPHABET.len() && ALPHABET[code] != (byte as u8).to_ascii_uppercase() {
            code += 1;
        }
        code as u8
    });
    CODES[byte as usize]
}

pub const fn contains(byte: u8) -> bool {
    (code(byte) as usize) < ALPHABET.len()
}

/// Each two characters of a message, and any that is left over, padded with a space.
pub fn in_twos(message: &[u8]) -> (&[[u8; 2]], Option<[u8; 2]>) {
    let (twos, odd) = message.as_chunks();
    (twos, odd.first().map(|&last| [last, b' ']))
}

pub fn pair(characters: [u8; 2]) -> u32 {
    debug_assert!(characters.into_iter().all(contains));
    let [first, second] = characters.map(|byte| u32::from(code(byte)));
    100 * first + second
}

/// The characters of `pair`, if it is one.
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
