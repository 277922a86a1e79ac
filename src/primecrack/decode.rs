//! From coded lines back to messages.
//!
//! The first number that is not 0 gives the key away, and a 0 is two spaces under any key. So each
//! number is printed as it comes, and nothing is spooled. If the key is to be shown first, the
//! zeros before it must wait, but a count of them is enough.

use std::fmt::{self, Display};

use super::{Key, fast};
use crate::output::Output;
use crate::scan::{Number, NumberReader};
use crate::stream::{At, Batch, Filter, Piece, Reject, Resume, Spool, Stray, Verdict};

/// Prints each coded line's message.
///
/// By default it finds each line's key, and does not show it.
#[derive(Debug, Default)]
pub struct Decode {
    given_key: Option<Key>,
    show_key: bool,
    line: CodedLine,
    fast: fast::DecodeShortcut,
}

#[derive(Debug, Default)]
struct CodedLine {
    numbers: NumberReader,
    count: Option<Number>,
    /// How many numbers have followed the count.
    pairs: u64,
    /// Set by the first number that is not zero, unless it was given.
    key: Option<Key>,
}

impl Decode {
    /// Takes only lines that were made with `key`.
    pub fn with_key(key: Key) -> Self {
        Self { given_key: Some(key), ..Self::default() }
    }

    /// Whether to print the key and a tab before each message. An unknown key shows as `-`.
    #[must_use]
    pub fn show_key(self, show_key: bool) -> Self {
        Self { show_key, ..self }
    }

    fn stray_fault(&self, found: Stray) -> Fault {
        let has_number = self.line.count.is_some() || self.line.numbers.is_in_number();
        if found.is_letter() && !has_number { Fault::PlainText(found) } else { Fault::Stray(found) }
    }

    // A call for each number would add a tenth to the work on a long line.
    #[inline(always)]
    fn accept(&mut self, number: Number, out: &mut Output) -> Verdict<Fault> {
        if self.line.count.is_none() {
            self.line.count = Some(number);
            if self.given_key.is_some() {
                self.set_key(self.given_key, out);
            }
            return Ok(());
        }
        if self.line.key.is_none() && number.value > 0 {
            let key = u32::try_from(number.value).ok().and_then(Key::of);
            let key = key.filter(|key| key.decode(number.value).is_some());
            self.set_key(Some(key.ok_or_else(|| number.blame(Fault::NoKey))?), out);
        }
        self.line.pairs += 1;
        match self.line.key {
            Some(key) => {
                let fault = || number.blame(|found| Fault::NotAPair(key, found));
                out.put(&key.decode(number.value).ok_or_else(fault)?);
            }
            None if self.show_key => {}
            None => out.put(b"  "),
        }
        Ok(())
    }

    /// Sets the line's key. If it is to be shown, the zeros so far have been waiting for it.
    fn set_key(&mut self, key: Option<Key>, out: &mut Output) {
        self.line.key = key;
        if self.show_key {
            match key {
                Some(key) => out.put_decimal(key.get().into()),
                None => out.put(b"-"),
            }
            out.put(b"\t");
            for _ in 0..self.line.pairs {
                // There may be billions.
                if out.has_failed() {
                    break;
                }
                out.put(b"  ");
            }
        }
    }
}

impl Filter for Decode {
    type Fault = Fault;

    fn feed(&mut self, mut piece: Piece, out: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        while let Some(number) = self.line.numbers.next(&mut piece, 10) {
            self.accept(number, out)?;
        }
        piece.expect_end(|found| self.stray_fault(found))
    }

    fn end_line(&mut self, out: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        if let Some(number) = self.line.numbers.finish() {
            self.accept(number, out)?;
        }
        let Some(count) = self.line.count else { return Ok(()) };
        if count.value != self.line.pairs {
            return Err(Reject::Bad(At::Line, Fault::WrongCount(count, self.line.pairs)));
        }
        if self.line.key.is_none() {
            self.set_key(None, out);
        }
        out.put(b"\n");
        self.line = CodedLine::default();
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        self.line = CodedLine::default();
        Resume::NextLine
    }

    fn shortcut(&mut self, lines: Batch) {
        self.fast.decode(lines, self.given_key, self.show_key);
    }
}

pub enum Fault {
    Stray(Stray),
    PlainText(Stray),
    NoKey(Number),
    NotAPair(Key, Number),
    WrongCount(Number, u64),
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::PlainText(found) => {
                write!(f, "expected a digit, found {found}; for plain text, use --encode")
            }
            Self::Stray(found) => write!(f, "expected a digit, found {found}"),
            Self::NoKey(found) => write!(f, "expected a pair times some key, found {found}"),
            Self::NotAPair(key, found) => {
                write!(f, "expected a pair times the key {key}, found {found}")
            }
            Self::WrongCount(count, found) => {
                write!(f, "expected as many numbers as the count says ({count}), found {found}")?;
                f.write_str(if *found < count.value {
                    "; the line may have been wrapped"
                } else {
                    ""
                })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::FULL;

    #[test]
    fn zeros_that_waited_are_not_printed_for_a_reader_that_has_gone() {
        let mut filter = Decode::default().show_key(true);
        filter.line.pairs = 10 * FULL as u64;
        let mut full_disk = &mut [0; 0][..];
        let mut out = Output::new(&mut full_disk);
        filter.set_key(None, &mut out);
        assert!(out.has_failed() && out.position() < 2 * FULL as u64);
    }
}
