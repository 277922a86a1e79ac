//! From messages to coded lines.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::codebook::Codebook;
use super::random::RandomKeys;
use super::{Key, alphabet};
use crate::stream::{Fields, Filter, Output, Piece, Put, Resume, Room, Spool, Stray, Verdict};

/// Prints each line's count of pairs, and then each pair times a key.
///
/// By default each line gets a new random key.
#[derive(Debug)]
pub struct Encode {
    keys: Keys,
}

#[derive(Debug)]
enum Keys {
    Fixed(Key, Codebook),
    Random(RandomKeys),
}

impl Default for Encode {
    fn default() -> Self {
        Self { keys: Keys::Random(RandomKeys::new()) }
    }
}

impl Encode {
    /// Uses `key` for every line.
    pub fn with_key(key: Key) -> Self {
        Self { keys: Keys::Fixed(key, Codebook::new(key)) }
    }

    /// Uses random keys that `seed` fixes, in this and every later release.
    pub fn with_seed(seed: u64) -> Self {
        Self { keys: Keys::Random(RandomKeys::seeded(seed)) }
    }
}

impl Filter for Encode {
    type Fault = NotInAlphabet;

    const ALPHABET: RangeInclusive<u8> = b' '..=b'z';

    #[inline(always)]
    fn whole_line(&self, fields: &mut Fields, out: &mut Room) -> Option<()> {
        // A codebook would cost more than it saves for a key that serves one line.
        let Keys::Fixed(_, codebook) = &self.keys else { return None };
        let text = fields.verbatim()?;
        out.put_decimal(text.len().div_ceil(2) as u64);
        for_each_pair(text, |characters| codebook.put(characters, out))?;
        out.push(b'\n');
        Some(())
    }

    fn feed(
        &mut self,
        mut piece: Piece,
        _: &mut Output,
        spool: &mut Spool,
    ) -> Verdict<NotInAlphabet> {
        // The count comes first, so the whole message has to wait.
        spool.push(piece.take_while(alphabet::contains))?;
        piece.expect_end().map_err(|stray| stray.blame(NotInAlphabet))
    }

    fn end_line(&mut self, out: &mut Output, spool: &mut Spool) -> Verdict<NotInAlphabet> {
        out.put_decimal(spool.len().div_ceil(2));
        if spool.len() > 0 {
            let key = match &mut self.keys {
                Keys::Fixed(key, _) => *key,
                Keys::Random(keys) => keys.draw(),
            };
            spool.replay(out, |text, out| {
                for_each_pair(text, |characters| {
                    out.push(b' ');
                    out.put_decimal(key.encode(characters).into());
                    Some(())
                });
            })?;
        }
        out.push(b'\n');
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        Resume::NextLine
    }
}

/// Gives each two characters to `take`, padded with a space, for as long as it takes them.
#[inline(always)]
fn for_each_pair(text: &[u8], mut take: impl FnMut([u8; 2]) -> Option<()>) -> Option<()> {
    let (pairs, odd) = text.as_chunks();
    pairs.iter().try_for_each(|&characters| take(characters))?;
    odd.iter().try_for_each(|&last| take([last, b' ']))
}

pub struct NotInAlphabet(Stray);

impl Display for NotInAlphabet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "expected one of .,!? or A to Z or a space, found {}", self.0)
    }
}
