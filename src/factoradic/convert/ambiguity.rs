//! Refusing a list that could mean other items than its words.
//!
//! An order may be written as programs and people write it, so people write the list that way too.
//! But each of its words is an item, so every answer would be wrong, with no sign of it:
//!
//! ```text
//! list                  word at fault   because
//! 'New York' Paris      'New            its quote is closed only in a later word
//! a, b, c               a,              it has a comma, and c has none
//! Ann Lee\nBob Ray      Lee             it has spaces on one side, and a line end on the other
//! ```

use super::gaps::{Gap, words_and_gaps};
use super::items_error::ItemsError;
use super::words::Words;

/// Checks `list`, which has these `words`. An alphabet may have any punctuation among its letters.
pub fn check(list: &[u8], words: &Words, is_alphabet: bool) -> Result<(), ItemsError> {
    if !is_alphabet {
        if let Some(word) = [b"[]", b"''", b"\"\""].iter().find_map(|pair| left_open(words, pair)) {
            return Err(ItemsError::Enclosed(word.into()));
        }
        let is_one_line = words_and_gaps(list).all(|(_, gap)| gap != Some(Gap::LineEnd));
        if is_one_line && let Some(word) = b",;".iter().find_map(|mark| marked(words, mark)) {
            return Err(ItemsError::Punctuated(word.into()));
        }
    }
    between_unlike_gaps(list).map_or(Ok(()), |word| Err(ItemsError::MixedGaps(word.into())))
}

/// A word that starts with the first of `pair`, which only a later word closes.
///
/// Brackets nest, so the latest such word is closed before any other, and only it need be kept.
fn left_open<'a>(words: &'a Words, pair: &[u8; 2]) -> Option<&'a [u8]> {
    let mut open: Option<(&[u8], usize)> = None;
    for word in words.iter() {
        if let Some((opening_word, depth)) = &mut open {
            match depth_after(word, *depth, pair) {
                0 => return Some(opening_word),
                still_open => *depth = still_open,
            }
        }
        if let Some(rest) = word.strip_prefix(&pair[..1])
            && let depth @ 1.. = depth_after(rest, 1, pair)
        {
            open = Some((word, depth));
        }
    }
    None
}

/// How many of `pair` are open after `text`, or 0 if the first that was open is closed in it.
fn depth_after(text: &[u8], mut depth: usize, &[opener, closer]: &[u8; 2]) -> usize {
    for (index, &byte) in text.iter().enumerate() {
        // As in `it's` and `'90s`.
        let is_apostrophe =
            byte == b'\'' && text.get(index + 1).is_some_and(|next| !next.is_ascii_punctuation());
        if depth == 0 || is_apostrophe {
            continue;
        } else if byte == closer {
            depth -= 1;
        } else if byte == opener {
            depth += 1;
        }
    }
    depth
}

/// The first word that has `mark`, unless they all do, as in `0,0 0,1`.
fn marked<'a>(words: &'a Words, mark: &u8) -> Option<&'a [u8]> {
    let first = words.iter().find(|word| word.contains(mark))?;
    words.iter().any(|word| !word.contains(mark)).then_some(first)
}

fn between_unlike_gaps(list: &[u8]) -> Option<&[u8]> {
    let mut inner = words_and_gaps(list).filter(|(_, gap)| gap.is_some());
    let (_, first_gap) = inner.next()?;
    inner.find(|&(_, gap)| gap != first_gap).map(|(word, _)| word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(list: &str) -> ItemsError {
        let words = Words::new(words_and_gaps(list.as_bytes()).map(|(word, _)| word)).unwrap();
        check(list.as_bytes(), &words, false).unwrap_err()
    }

    #[test]
    fn each_rule_names_its_word() {
        assert_eq!(error("'New York' Paris"), ItemsError::Enclosed("'New".into()));
        assert_eq!(error("a, b, c"), ItemsError::Punctuated("a,".into()));
        assert_eq!(error("Ann Lee\nBob Ray"), ItemsError::MixedGaps("Lee".into()));
    }
}
