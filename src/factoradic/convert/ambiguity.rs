//! Refusing a list that could mean other items than its words.
//!
//! An order may be written as programs and people write it, so people write the list that way too.
//! But each of its words is an item, so every answer would be wrong, with no sign of it:
//!
//! ```text
//! list                  word at fault   because
//! 'New York' Paris      'New            its quote is closed only in a later word
//! qw(a b c)             qw(a            so is its bracket
//! a,\nb,\nc             a,              all words before the last end in a comma
//! a; b; c               a;              on one line, it has a semicolon and c has none
//! Ann Lee\nBob Ray      Lee             it has spaces on one side, and a line end on the other
//! ```

use bstr::ByteSlice;

use super::gaps::{Gap, words_and_gaps};
use super::items_error::ItemsError;
use super::words::Words;

/// What opens and what closes, in the order that they are tried. That decides only the word named.
const ENCLOSURES: [Enclosure; 7] = [
    Enclosure::Brackets('[', ']'),
    Enclosure::Quotes(b'\''),
    Enclosure::Quotes(b'"'),
    Enclosure::Brackets('(', ')'),
    Enclosure::Brackets('{', '}'),
    Enclosure::Brackets('“', '”'),
    Enclosure::Brackets('‘', '’'),
];

enum Enclosure {
    Brackets(char, char),
    /// A straight quote looks the same at both ends, so it opens only at the start of a word.
    Quotes(u8),
}

/// Checks `list`, which has these `words`.
pub fn check(list: &[u8], words: &Words, are_characters: bool) -> Result<(), ItemsError> {
    // An alphabet may have any punctuation among its letters, but `[ 0 1 2 ]` is no alphabet.
    if !are_characters || has_brackets_at_its_ends(words) {
        if let Some(word) = enclosed(words) {
            return Err(ItemsError::Enclosed(word.into()));
        }
        if let Some(word) = punctuated(list, words) {
            return Err(ItemsError::Punctuated(word.into()));
        }
    }
    between_unlike_gaps(list).map_or(Ok(()), |word| Err(ItemsError::MixedGaps(word.into())))
}

/// For words of one character each.
fn has_brackets_at_its_ends(words: &Words) -> bool {
    let ends = [words.get(0), words.get(words.len() - 1)].map(|word| word.chars().next());
    ENCLOSURES.iter().any(|enclosure| match *enclosure {
        Enclosure::Brackets(opener, closer) => ends == [Some(opener), Some(closer)],
        Enclosure::Quotes(_) => false,
    })
}

/// A word that opens a bracket or a quote, which only a later word closes.
fn enclosed(words: &Words) -> Option<&[u8]> {
    ENCLOSURES.iter().find_map(|enclosure| match *enclosure {
        Enclosure::Brackets(opener, closer) => bracketed(words, opener, closer),
        Enclosure::Quotes(quote) => quoted(words, quote),
    })
}

/// Brackets nest, so a word closes its own first, and then one of the latest word to leave any
/// open. Only that word need be kept. With square brackets:
///
/// ```text
/// word           [a   x[b   [c]   d]
/// latest open    [a   x[b   x[b   x[b is closed, and at fault
/// ```
fn bracketed(words: &Words, opener: char, closer: char) -> Option<&[u8]> {
    let mut latest_open = None;
    for word in words.iter() {
        let mut depth = 0_usize;
        for character in word.chars() {
            if character == opener {
                depth += 1;
            } else if character == closer {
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

fn quoted(words: &Words, quote: u8) -> Option<&[u8]> {
    let mut latest_open = None;
    for word in words.iter() {
        if latest_open.is_some() && closes_quote(word, quote) {
            return latest_open;
        }
        if word.strip_prefix(&[quote]).is_some_and(|rest| !closes_quote(rest, quote)) {
            latest_open = Some(word);
        }
    }
    None
}

fn closes_quote(text: &[u8], quote: u8) -> bool {
    (0..text.len()).any(|index| match text[index..] {
        // An apostrophe, as in `it's` and `'90s`.
        [b'\'', next, ..] if !next.is_ascii_punctuation() => false,
        _ => text[index] == quote,
    })
}

/// The first word that has a comma or a semicolon which may be meant to part the items.
fn punctuated<'a>(list: &[u8], words: &'a Words) -> Option<&'a [u8]> {
    let mut before_last = words.iter().take(words.len() - 1);
    if words.len() > 1 && before_last.all(|word| word.ends_with(b",")) {
        return Some(words.get(0));
    }
    let is_one_line = words_and_gaps(list).all(|(_, gap)| gap != Some(Gap::LineEnd));
    if is_one_line { b",;".iter().find_map(|mark| marked(words, mark)) } else { None }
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
