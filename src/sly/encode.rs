//! From words to keys and numbers.
//!
//! The key is printed first, yet depends on the whole word, so the word waits in the spool. But a
//! further byte can only lower a gcd. Once it is 1, the key is known and the rest need not wait:
//!
//! ```text
//! word   F    i    x    e    d
//! byte   70   105  120  101  100
//! gcd    70   35   5    1           `Fix` is spooled, and from `e` on each is printed as it comes
//! ```

use std::convert::Infallible;
use std::{io, mem};

use super::arithmetic::{BASE_3, gcd};
use crate::output::{EmptyLine, Output};
use crate::stream::{Batch, Filter, Piece, Resume, Spool, Verdict, is_blank};

/// Prints each word's key on one line, and its bytes over the key, in base 3, on the next.
#[derive(Debug, Default)]
pub struct Encode {
    /// The gcd of the word so far, or 0 between words.
    key: u8,
}

impl Encode {
    fn extend_word(
        &mut self,
        mut bytes: &[u8],
        out: &mut Output,
        spool: &mut Spool,
    ) -> io::Result<()> {
        if self.key != 1 {
            let falls_to_one = bytes.iter().position(|&byte| {
                self.key = gcd(self.key, byte);
                self.key == 1
            });
            let Some(index) = falls_to_one else { return spool.push(bytes) };
            spool.push(&bytes[..index])?;
            self.put_key_and_spool(out, spool)?;
            bytes = &bytes[index..];
        }
        put_numbers(bytes, 1, out);
        Ok(())
    }

    fn end_word(&mut self, out: &mut Output, spool: &mut Spool) -> io::Result<()> {
        if self.key > 1 {
            self.put_key_and_spool(out, spool)?;
        }
        if mem::take(&mut self.key) > 0 {
            out.put(b"\n");
            // Here a record is a word, so its answer does not wait for the end of the line.
            out.commit();
        }
        Ok(())
    }

    /// Prints the key, now that it is known, and the bytes that waited for it.
    fn put_key_and_spool(&self, out: &mut Output, spool: &mut Spool) -> io::Result<()> {
        out.put_decimal(self.key.into());
        out.put(b"\n");
        spool.replay(out, |bytes, out| put_numbers(bytes, self.key, out))?;
        spool.clear();
        Ok(())
    }
}

impl Filter for Encode {
    type Fault = Infallible;

    fn feed(&mut self, piece: Piece, out: &mut Output, spool: &mut Spool) -> Verdict<Infallible> {
        for (index, bytes) in piece.bytes.split(|&byte| is_blank(byte)).enumerate() {
            // Each part but the first follows a blank.
            if index > 0 {
                self.end_word(out, spool)?;
            }
            self.extend_word(bytes, out, spool)?;
        }
        Ok(())
    }

    fn end_line(&mut self, out: &mut Output, spool: &mut Spool) -> Verdict<Infallible> {
        Ok(self.end_word(out, spool)?)
    }

    fn drop_record(&mut self) -> Resume {
        self.key = 0;
        Resume::NextLine
    }

    const EMPTY_LINE: EmptyLine = EmptyLine::Always;

    fn shortcut(&mut self, lines: Batch) {
        super::fast::encode(lines);
    }
}

/// Adds the numbers for `bytes` to the current line.
#[inline(always)]
fn put_numbers(bytes: &[u8], key: u8, out: &mut Output) {
    let Some((&last, others)) = bytes.split_last() else { return };
    let text = |byte: u8| &BASE_3[usize::from(byte / key)];
    if out.line_is_open() {
        out.put(b" ");
    }
    for &byte in others {
        out.put_text(text(byte));
    }
    // Each text ends in a space, and the last may be the end of the word.
    out.put_first(&text(last).0, text(last).len() - 1);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stream::plain_answer;

    #[test]
    fn the_gcd_only_falls() {
        let so_far = |len| b"Fixed"[..len].iter().copied().fold(0, gcd);
        assert_eq!([1, 2, 3, 4, 5].map(so_far), [70, 35, 5, 1, 1]);
        assert_eq!(plain_answer(Encode::default(), "Fixed"), "1\n2121 10220 11110 10202 10201\n");
    }
}
