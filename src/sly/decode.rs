//! From keys and numbers back to words.
//!
//! A record is two lines: a key in decimal, and then the word's numbers in base 3.

use std::fmt::{self, Display};

use super::arithmetic::{RADIX, as_key, word_byte};
use crate::output::{EmptyLine, Output};
use crate::scan::{Number, NumberReader};
use crate::stream::{At, Batch, Filter, Piece, Reject, Resume, Spool, Stray, Verdict, is_blank};

/// Reads what [`Encode`](super::Encode) prints, and prints the words.
#[derive(Debug, Default)]
pub struct Decode {
    numbers: NumberReader,
    stage: Stage,
    key: u8,
    /// The line to blame if no numbers follow the key.
    key_line: u64,
}

#[derive(Debug, Default, PartialEq)]
enum Stage {
    #[default]
    BeforeKey,
    /// Still on the key's line.
    AfterKey,
    BeforeWord,
    InWord,
}

impl Decode {
    fn is_on_key_line(&self) -> bool {
        matches!(self.stage, Stage::BeforeKey | Stage::AfterKey)
    }

    fn stray_fault(&self, found: Stray) -> Fault {
        match self.stage {
            Stage::BeforeKey if found.is_letter() && !self.numbers.is_in_number() => {
                Fault::PlainText(found)
            }
            Stage::BeforeKey | Stage::AfterKey => Fault::StrayInKey(found),
            Stage::BeforeWord | Stage::InWord => Fault::StrayInWord(found),
        }
    }

    fn accept(&mut self, number: Number, out: &mut Output) -> Verdict<Fault> {
        match self.stage {
            Stage::BeforeKey => {
                self.key = as_key(number.value).ok_or_else(|| number.blame(Fault::NotAKey))?;
                self.stage = Stage::AfterKey;
                self.key_line = number.line;
            }
            Stage::AfterKey => return Err(number.blame(Fault::SecondKey)),
            Stage::BeforeWord | Stage::InWord => {
                let fault = || number.blame(|found| Fault::NotInWords(self.key, found));
                let byte = word_byte(number.value, self.key).ok_or_else(fault)?;
                if self.stage == Stage::BeforeWord && out.line_is_open() {
                    out.put(b" ");
                }
                self.stage = Stage::InWord;
                out.put(&[byte]);
            }
        }
        Ok(())
    }
}

impl Filter for Decode {
    type Fault = Fault;

    fn feed(&mut self, mut piece: Piece, out: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        let radix = if self.is_on_key_line() { 10 } else { RADIX };
        while let Some(number) = self.numbers.next(&mut piece, radix) {
            self.accept(number, out)?;
        }
        piece.expect_end(|found| self.stray_fault(found))
    }

    fn end_line(&mut self, out: &mut Output, _: &mut Spool) -> Verdict<Fault> {
        if let Some(number) = self.numbers.finish() {
            self.accept(number, out)?;
        }
        match self.stage {
            // An empty line between two records stands for a line break in the text.
            Stage::BeforeKey => out.put(b"\n"),
            Stage::AfterKey | Stage::BeforeWord => self.stage = Stage::BeforeWord,
            Stage::InWord => self.stage = Stage::BeforeKey,
        }
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        // After a bad key line there is no telling keys from numbers.
        let resume = if self.is_on_key_line() { Resume::NextInput } else { Resume::NextLine };
        *self = Self::default();
        resume
    }

    fn end_input(&mut self, out: &mut Output) -> Verdict<Fault> {
        if out.line_is_open() {
            out.put(b"\n");
            out.commit();
        }
        match self.stage {
            Stage::BeforeKey => Ok(()),
            _ => Err(Reject::Bad(At::EarlierLine(self.key_line), Fault::NoWord)),
        }
    }

    const EMPTY_LINE: EmptyLine = EmptyLine::Never;

    fn shortcut(&mut self, lines: Batch) {
        if self.stage == Stage::BeforeKey {
            super::fast::decode(lines);
        }
    }
}

pub enum Fault {
    PlainText(Stray),
    StrayInKey(Stray),
    NotAKey(Number),
    SecondKey(Number),
    StrayInWord(Stray),
    NotInWords(u8, Number),
    NoWord,
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const KEY: &str = "a key from 1 to 255";
        const WRAPPED: &str = "; the code may have been wrapped";
        let mut bad_key = |expected: &str, found: &dyn Display, hint: &str| {
            write!(f, "expected {expected}, found {found}; skipping the rest of this input{hint}")
        };
        match *self {
            Self::PlainText(found) => bad_key(KEY, &found, "; for plain text, use --encode"),
            Self::StrayInKey(found) => bad_key(KEY, &found, ""),
            Self::NotAKey(found) => {
                bad_key(KEY, &found, if found.value > 255 { WRAPPED } else { "" })
            }
            Self::SecondKey(found) => bad_key("nothing after the key", &found, WRAPPED),
            Self::StrayInWord(found) => write!(f, "expected a digit from 0 to 2, found {found}"),
            Self::NotInWords(key, found) => {
                let product = match u8::try_from(found.value.saturating_mul(key.into())) {
                    Ok(0) => "0",
                    Ok(byte) if is_blank(byte) => "a blank",
                    Ok(_) => "a line end",
                    Err(_) => "over 255",
                };
                write!(
                    f,
                    "expected a byte of a word, but this number times the key {key} is {product}"
                )
            }
            Self::NoWord => {
                f.write_str("expected numbers after this key, found the end of the input")
            }
        }
    }
}
