//! The text of every pair's number under one key.

use super::Key;
use super::alphabet::{self, CODE_BITS};
use crate::stream::{Put, Room, ShortText};

const ENTRIES: usize = 1 << (2 * CODE_BITS);

/// A space and a number for each two codes, or nothing if one of them is no character's.
#[derive(Debug)]
pub struct Codebook(Box<[ShortText<16>; ENTRIES]>);

impl Codebook {
    pub fn new(key: Key) -> Self {
        let mut entries = Box::new([ShortText::EMPTY; ENTRIES]);
        for first in alphabet::ALPHABET {
            for second in alphabet::ALPHABET {
                let number = key.encode([first, second]) as usize;
                entries[index([first, second])] = ShortText::EMPTY.byte(b' ').number(number, 10);
            }
        }
        Self(entries)
    }

    /// Prints the number for two bytes, if both are in the alphabet.
    #[inline(always)]
    pub fn put(&self, characters: [u8; 2], out: &mut Room) -> Option<()> {
        let entry = &self.0[index(characters)];
        out.put_text(entry);
        (entry.len() > 0).then_some(())
    }
}

#[inline(always)]
fn index(characters: [u8; 2]) -> usize {
    let [first, second] = characters.map(|byte| usize::from(alphabet::code(byte)));
    (first << CODE_BITS | second) % ENTRIES
}
