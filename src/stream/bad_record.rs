//! How far a bad record goes on.
//!
//! Programs spread one number over several lines, and the later ones could pass for numbers of
//! their own. So if a filter's records can go on, a bad line takes such lines along:
//!
//! - If it ends in a `\`, it was wrapped, and takes the next line.
//! - If its last square bracket is a `[`, it takes the rest of that list: the lines that start with
//!   a blank or a `]`, up to one that ends in a `]`.
//!
//! Both may be mere chance, so the first skipped line that is not blank gets a message.
//!
//! ```text
//! 1   [3 0      bad
//! 2    1 0      skipped, with a message
//! 3    0]       skipped, and the end of the list
//! 4    1 0      answered
//! 5   [2 1      bad
//! 6   1 0       answered: it is not indented, so that list was only cut short
//! 7   [x] 1     bad
//! 8    1 0      answered: that bracket was closed
//! ```

use std::fmt::{self, Display};

use super::{Resume, is_blank};

/// What the bytes of a line so far say about the lines after it.
#[derive(Clone, Copy, Default)]
pub struct Clues {
    /// Blanks do not count.
    last_byte: Option<u8>,
    last_bracket: Option<u8>,
}

impl Clues {
    /// The clues once `bytes` have come too.
    pub fn after(self, bytes: &[u8]) -> Self {
        let last_byte = bytes.iter().copied().rfind(|&byte| !is_blank(byte));
        let last_bracket = memchr::memrchr2(b'[', b']', bytes).map(|index| bytes[index]);
        Self {
            last_byte: last_byte.or(self.last_byte),
            last_bracket: last_bracket.or(self.last_bracket),
        }
    }
}

/// A record from its fault on. While there is one, the filter is not called.
pub struct BadRecord {
    /// Where it went bad.
    line: u64,
    resume: Resume,
    is_wrapped: bool,
    is_in_list: bool,
    has_told: bool,
}

impl BadRecord {
    pub fn new(line: u64, resume: Resume) -> Self {
        Self { line, resume, is_wrapped: false, is_in_list: false, has_told: false }
    }

    pub fn ends_input(&self) -> bool {
        self.resume == Resume::NextInput
    }

    /// Whether the next line is a part of it. For an empty line, `first_byte` is the line end.
    pub fn takes_line(&self, first_byte: u8) -> bool {
        self.is_wrapped || self.is_in_list && (is_blank(first_byte) || first_byte == b']')
    }

    /// Ends one of its lines, and gives the message for that line if one is due.
    pub fn end_line(&mut self, line: u64, clues: Clues) -> Option<Skipped> {
        if self.resume == Resume::AfterRecord {
            self.is_wrapped = clues.last_byte == Some(b'\\');
            self.is_in_list |= clues.last_bracket == Some(b'[');
            self.is_in_list &= clues.last_byte != Some(b']');
        }
        let is_due = line > self.line && clues.last_byte.is_some() && !self.has_told;
        self.has_told |= is_due;
        is_due.then_some(Skipped { bad_line: self.line })
    }
}

/// The message for the lines that a bad record takes along.
pub struct Skipped {
    bad_line: u64,
}

impl Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.bad_line;
        write!(f, "this line is skipped, and more may be, as the rest of bad line {line}")
    }
}
