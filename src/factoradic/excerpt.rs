//! Showing a word of any length in a short message.

use std::fmt::{self, Display};

use crate::stream::Quoted;

/// The start of a word. It displays quoted, with `...` if there was more.
#[derive(Clone, Copy)]
pub struct Excerpt {
    bytes: [u8; Self::LONGEST],
    len: u8,
    is_cut: bool,
}

impl Excerpt {
    pub const LONGEST: usize = 40;

    pub fn of(word: &[u8]) -> Self {
        Self::at_most(Self::LONGEST, word)
    }

    /// For a message with little room, since an escape takes up to six bytes for one. It allocates.
    pub fn brief(word: &[u8]) -> Self {
        const ROOM: usize = 54;
        let usual = Self::of(word);
        // `to_string` would make the binary larger.
        if format!("{usual}").len() <= ROOM { usual } else { Self::at_most(ROOM / 6, word) }
    }

    fn at_most(most: usize, word: &[u8]) -> Self {
        // Up to three bytes fewer, so as not to split a UTF-8 character.
        let is_boundary = |&len: &usize| !matches!(word.get(len), Some(0x80..0xc0));
        let len = (most - 3..=most).rfind(is_boundary).unwrap_or(most);
        let len = len.min(word.len());
        let mut bytes = [0; Self::LONGEST];
        bytes[..len].copy_from_slice(&word[..len]);
        Self { bytes, len: len as u8, is_cut: len < word.len() }
    }

    pub fn starts_with(&self, byte: u8) -> bool {
        self.bytes[0] == byte
    }

    pub fn is_ascii(&self) -> bool {
        self.bytes.is_ascii()
    }
}

impl Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let start = Quoted(&self.bytes[..self.len.into()]);
        write!(f, "{start}{}", if self.is_cut { "..." } else { "" })
    }
}
