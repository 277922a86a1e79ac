//! From messages to coded lines.

use std::fmt::{self, Display};

use super::random::RandomKeys;
use super::{Key, alphabet};
use crate::stream::{Filter, Output, Piece, Put, Resume, Spool, Step, Stray};

/// Prints each line's count of pairs, and then each pair times a key.
///
/// By default each line gets a new random key.
#[derive(Debug)]
pub struct Encode {
    keys: Keys,
}

#[derive(Debug)]
enum Keys {
    Fixed(Key),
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
        Self { keys: Keys::Fixed(key) }
    }

    /// Uses random keys that `seed` fixes, in this and every later release.
    pub fn with_seed(seed: u64) -> Self {
        Self { keys: Keys::Random(RandomKeys::seeded(seed)) }
    }

    /// Prints the count for a message of `len` characters, and picks its key if it needs one.
    #[inline(always)]
    fn start_line(&mut self, len: u64, out: &mut impl Put) -> Option<Key> {
        out.put_decimal(len.div_ceil(2));
        (len > 0).then(|| match &mut self.keys {
            Keys::Fixed(key) => *key,
            Keys::Random(keys) => keys.draw(),
        })
    }
}

impl Filter for Encode {
    type Fault = NotInAlphabet;

    fn feed(&mut self, mut piece: Piece, _: &mut Output, spool: &mut Spool) -> Step<NotInAlphabet> {
        // The count comes first, so the whole message has to wait.
        spool.push(piece.take_while(alphabet::contains))?;
        piece.expect_end().map_err(|stray| stray.blame(NotInAlphabet))
    }

    fn end_line(&mut self, out: &mut Output, spool: &mut Spool) -> Step<NotInAlphabet> {
        if let Some(key) = self.start_line(spool.len(), out) {
            spool.replay(out, |text, out| put_numbers(text, key, out))?;
        }
        out.push(b'\n');
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        Resume::NextLine
    }
}

#[inline(always)]
fn put_numbers(text: &[u8], key: Key, out: &mut impl Put) {
    let mut put = |characters: [u8; 2]| {
        out.push(b' ');
        out.put_decimal((alphabet::pair(characters) * key.get()).into());
    };
    let (pairs, odd) = text.as_chunks();
    pairs.iter().for_each(|&characters| put(characters));
    if let &[last] = odd {
        put([last, b' ']);
    }
}

pub struct NotInAlphabet(Stray);

impl Display for NotInAlphabet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "expected one of .,!? or A to Z or a space, found {}", self.0)
    }
}
