//! Showing a word of any length in a short message.

use std::fmt::{self, Display};

use crate::stream::Quoted;

/// The start of a word. It displays quoted, with `...` if there was more.
pub struct Excerpt {
    bytes: [u8; Self::LONGEST],
    len: usize,
    is_cut: bool,
}

impl Excerpt {
    pub const LONGEST: usize = 40;

    pub fn of(word: &[u8]) -> Self {
        // Up to three bytes fewer, so as not to split a UTF-8 character.
        let is_boundary = |&len: &usize| !matches!(word.get(len), Some(0x80..0xc0));
        let len = (Self::LONGEST - 3..=Self::LONGEST).rfind(is_boundary).unwrap_or(Self::LONGEST);
        let len = len.min(word.len());
        let mut bytes = [0; Self::LONGEST];
        bytes[..len].copy_from_slice(&word[..len]);
        Self { bytes, len, is_cut: len < word.len() }
    }

    pub fn starts_with_one_of(&self, bytes: &[u8]) -> bool {
        bytes.contains(&self.bytes[0])
    }
}

impl Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", Quoted(&self.bytes[..self.len]), if self.is_cut { "..." } else { "" })
    }
}
