//! Refusing a list that could mean other items than its words.
//!
//! An order may be written as programs and people write it, so people write the list that way too.
//! But each of its words is an item, so every answer would be wrong, with no sign of it:
//!
//! ```text
//! list                  word at fault   because
//! \xff\xfeAnn\nBob      \xff\xfeAnn     it starts with the byte-order mark of UTF-16
//! Ann\nBob\n\f          \f              it starts with a hidden character: see `hidden.rs`
//! 'New York' Paris      'New            its quote is closed only in a later word
//! qw(a b c)             qw(a            so is its bracket
//! a,\nb,\nc             a,              all words before the last end in a comma
//! a; b; c               a;              on one line, it has a semicolon and c has none
//! Ann Lee\nBob Ray      Lee             it has spaces on one side, and a line end on the other
//! ```

use super::gaps::{Gap, words_and_gaps};
use super::hidden;
use super::items_error::ItemsError;
use super::words::Words;

const BRACKETS: [(u8, u8); 3] = [(b'(', b')'), (b'[', b']'), (b'{', b'}')];
const QUOTES: [(&str, &str); 4] = [("'", "'"), ("\"", "\""), ("‘", "’"), ("“", "”")];

/// Checks `list`, which has these `words`.
pub fn check(list: &[u8], words: &Words, are_characters: bool) -> Result<(), ItemsError> {
    let is_one_line = words_and_gaps(list).all(|(_, gap)| gap != Some(Gap::LineEnd));
    for word in words.iter() {
        // Further in, these bytes are common in Russian words in Windows-1251.
        if matches!(word, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            return Err(ItemsError::Utf16(word.into()));
        }
        if let Some(character) = hidden::first_at_fault(word, is_one_line) {
            return Err(ItemsError::Hidden(word.into(), character));
        }
    }
    // An alphabet may have any punctuation among its letters, but `[ 0 1 2 ]` is no alphabet.
    let in_brackets = |&pair| bracketed(counted(words, are_characters), pair);
    // A file of titles may have `'Til_Death` and `Moanin'`, unless they are its first word and its
    // last. Its brackets still count in every word, as a pasted list may stand under a heading.
    let in_quotes = |&pair| quoted(counted(words, are_characters || !is_one_line), pair);
    let enclosed = BRACKETS.iter().find_map(in_brackets);
    if let Some(word) = enclosed.or_else(|| QUOTES.iter().find_map(in_quotes)) {
        return Err(ItemsError::Enclosed(word.into()));
    }
    if !are_characters && let Some(word) = punctuated(words, is_one_line) {
        return Err(ItemsError::Punctuated(word.into()));
    }
    between_unlike_gaps(list).map_or(Ok(()), |word| Err(ItemsError::MixedGaps(word.into())))
}

/// The words whose marks count: all, or only the first and the last.
fn counted(words: &Words, only_ends: bool) -> impl Iterator<Item = &[u8]> {
    let last = words.len() - 1;
    let indexes = (0..=last).filter(move |&index| !only_ends || index == 0 || index == last);
    indexes.map(|index| words.get(index))
}

/// A word that opens a bracket, which only a later word closes.
///
/// Brackets nest, so a word closes its own first, and then one of the latest word to leave any
/// open. Only that word need be kept. With square brackets:
///
/// ```text
/// word           [a   x[b   [c]   d]
/// latest open    [a   x[b   x[b   x[b is closed, and at fault
/// ```
fn bracketed<'a>(
    words: impl Iterator<Item = &'a [u8]>,
    (opener, closer): (u8, u8),
) -> Option<&'a [u8]> {
    let mut latest_open = None;
    for word in words {
        let mut depth = 0_usize;
        for &byte in word {
            if byte == opener {
                depth += 1;
            } else if byte == closer {
                if depth == 0 && latest_open.is_some() {
                    return latest_open;
                }
                depth = depth.saturating_sub(1);
            }
        }
        if depth > 0 {
            latest_open = Some(word);
        }
    }
    None
}

/// The same for a quote. Only the start of a word opens one, as `it's` and `Hawai‘i` quote nothing.
fn quoted<'a>(
    words: impl Iterator<Item = &'a [u8]>,
    (opener, closer): (&str, &str),
) -> Option<&'a [u8]> {
    let mut latest_open = None;
    for word in words {
        if latest_open.is_some() && closes_quote(word, closer) {
            return latest_open;
        }
        if word.strip_prefix(opener.as_bytes()).is_some_and(|rest| !closes_quote(rest, closer)) {
            latest_open = Some(word);
        }
    }
    None
}

fn closes_quote(text: &[u8], closer: &str) -> bool {
    (0..text.len()).any(|index| match text[index..].strip_prefix(closer.as_bytes()) {
        // An apostrophe, as in `it's`, `O’Hara` and `'90s`, closes nothing.
        Some([next, ..]) if matches!(closer, "'" | "’") => next.is_ascii_punctuation(),
        after_closer => after_closer.is_some(),
    })
}

/// The first word that has a comma or a semicolon which may be meant to part the items.
fn punctuated(words: &Words, is_one_line: bool) -> Option<&[u8]> {
    let mut before_last = words.iter().take(words.len() - 1);
    if words.len() > 1 && before_last.all(|word| word.ends_with(b",")) {
        return Some(words.get(0));
    }
    if is_one_line { b",;".iter().find_map(|mark| marked(words, mark)) } else { None }
}

/// The first word that has `mark`, unless they all do, as in `0,0 0,1`.
fn marked<'a>(words: &'a Words, mark: &u8) -> Option<&'a [u8]> {
    let first = words.iter().find(|word| word.contains(mark))?;
    words.iter().any(|word| !word.contains(mark)).then_some(first)
}

/// This refuses items in rows too, as nothing tells them from names with spaces.
fn between_unlike_gaps(list: &[u8]) -> Option<&[u8]> {
    let mut inner = words_and_gaps(list).filter(|(_, gap)| gap.is_some());
    let (_, first_gap) = inner.next()?;
    inner.find(|&(_, gap)| gap != first_gap).map(|(word, _)| word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(list: impl AsRef<[u8]>) -> ItemsError {
        let words = Words::new(words_and_gaps(list.as_ref()).map(|(word, _)| word)).unwrap();
        check(list.as_ref(), &words, false).unwrap_err()
    }

    #[test]
    fn each_rule_names_its_word() {
        assert_eq!(error(b"\xff\xfeAnn\nBob"), ItemsError::Utf16(b"\xff\xfeAnn".into()));
        assert_eq!(error("Ann\nBob\n\x0c"), ItemsError::Hidden("\x0c".into(), '\x0c'));
        assert_eq!(error("'New York' Paris"), ItemsError::Enclosed("'New".into()));
        assert_eq!(error("qw(a b c)"), ItemsError::Enclosed("qw(a".into()));
        assert_eq!(error("a,\nb,\nc"), ItemsError::Punctuated("a,".into()));
        assert_eq!(error("a; b; c"), ItemsError::Punctuated("a;".into()));
        assert_eq!(error("Ann Lee\nBob Ray"), ItemsError::MixedGaps("Lee".into()));
    }

    #[test]
    fn the_latest_bracket_is_closed_first() {
        assert_eq!(error("[a x[b [c] d]"), ItemsError::Enclosed("x[b".into()));
    }
}
