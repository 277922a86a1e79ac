//! From messages to coded lines.

use std::fmt::{self, Display};
use std::hash::{BuildHasher, RandomState};

use super::random::RandomKeys;
use super::{Key, alphabet, fast};
use crate::output::Output;
use crate::stream::{Batch, Filter, Piece, Resume, SPOOL_BLOCK, Spool, Stray, Verdict};

/// Prints each line's count of pairs, and then each pair times a key.
///
/// By default each line gets a new random key.
#[derive(Debug)]
pub struct Encode {
    keys: KeySource,
}

#[derive(Debug)]
enum KeySource {
    /// The codebook serves only the shortcut.
    Fixed(Key, fast::Codebook),
    Random(RandomKeys),
}

impl Default for Encode {
    fn default() -> Self {
        Self::with_seed(RandomState::new().hash_one(()))
    }
}

impl Encode {
    /// Uses `key` for every line.
    pub fn with_key(key: Key) -> Self {
        Self { keys: KeySource::Fixed(key, fast::Codebook::new(key)) }
    }

    /// Uses random keys that `seed` fixes, in this and every later release.
    pub fn with_seed(seed: u64) -> Self {
        Self { keys: KeySource::Random(RandomKeys::new(seed)) }
    }
}

impl Filter for Encode {
    type Fault = Fault;

    fn feed(&mut self, mut piece: Piece, _: &mut Output, spool: &mut Spool) -> Verdict<Fault> {
        // The count comes first, so the whole message has to wait.
        spool.push(piece.take_while(alphabet::contains))?;
        piece.expect_end(Fault)
    }

    fn end_line(&mut self, out: &mut Output, spool: &mut Spool) -> Verdict<Fault> {
        out.put_decimal(spool.len().div_ceil(2));
        if spool.len() > 0 {
            let key = match &mut self.keys {
                KeySource::Fixed(key, _) => *key,
                KeySource::Random(keys) => keys.draw(),
            };
            const { assert!(SPOOL_BLOCK.is_multiple_of(2), "a pair would span two blocks") };
            spool.replay(out, |text, out| {
                let (twos, odd) = alphabet::in_twos(text);
                for &characters in twos.iter().chain(&odd) {
                    out.put(b" ");
                    out.put_decimal(key.encode(characters).into());
                }
            })?;
        }
        out.put(b"\n");
        Ok(())
    }

    fn drop_record(&mut self) -> Resume {
        Resume::NextLine
    }

    fn shortcut(&mut self, lines: Batch) {
        match &mut self.keys {
            KeySource::Fixed(_, codebook) => codebook.encode(lines),
            KeySource::Random(keys) => fast::encode_with_random_keys(lines, keys),
        }
    }
}

pub struct Fault(Stray);

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "expected one of .,!? or a space or a letter from A to Z, found {}", self.0)
    }
}
