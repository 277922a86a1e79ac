//! What can be wrong with a list of items, and the message for each fault.

use std::fmt::{self, Display};

use super::limit::MOST_PLACES;
use crate::factoradic::excerpt::Excerpt;

/// Why a list cannot be [`Items`](super::Items).
#[derive(Clone, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum ItemsError {
    /// It has this many words, which is none or too many.
    Count(usize),
    /// It has this word twice.
    Repeated(Vec<u8>),
    /// It has a NUL byte, which no input can.
    Nul,
    /// Its words take 4 GiB or more.
    Size,
    /// This word starts with the bytes FF FE or FE FF, the byte-order mark of UTF-16. An argument
    /// cannot hold the NULs of such a file, or of one in UTF-32, so nothing else would tell.
    Utf16(Vec<u8>),
    /// This word starts with a hidden character, or has white space, and this character is the
    /// first at fault. A hidden one is white space, a control, or default ignorable in Unicode.
    ///
    /// In a list of several lines, a word may have white space inside it that breaks no line, such
    /// as a no-break space.
    Hidden(Vec<u8>, char),
    /// This word opens a bracket, or starts with a quote, that only a later word closes, as in
    /// `qw(0 1 2)`. The brackets are `()`, `[]` and `{}`, and the quotes `''`, `""`, `‘’` and `“”`.
    /// A `'` or `’` before anything but a gap or ASCII punctuation is an apostrophe, and closes
    /// nothing.
    ///
    /// In a list of several lines, quotes count only in the first word and the last. If every word
    /// is one character, that goes for brackets too.
    Enclosed(Vec<u8>),
    /// All words before the last end in a comma, and this is the first. Or the list is one line,
    /// and this word has a comma or a semicolon that another lacks, as in `a; b`. Neither is a
    /// fault if every word is one character.
    Punctuated(Vec<u8>),
    /// The gaps on the two sides of this word differ, as with rows of several words. A gap is a
    /// line end if it has one, else a tab if it has one, else spaces.
    MixedGaps(Vec<u8>),
}

/// A pasted list often has several faults. Mending only the one that is reported would lead to
/// another message, or to a list that is taken and still means other items. So a message says what
/// to drop, and then all of this.
const REST_OF_CURE: &str = "\
    join an item's words with _, and put only spaces between items or one word to a line; \
    dropping or joining a word renumbers the orders";

impl Display for ItemsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut ambiguous = |found: &str, word: &[u8]| {
            write!(
                f,
                "ITEMS has {found} {}; \
                drop only the brackets, quotes, commas or semicolons that belong to no item, \
                {REST_OF_CURE}",
                Excerpt::brief(word),
            )
        };
        match self {
            Self::Count(found) => write!(f, "expected 1 to {MOST_PLACES} items, found {found}"),
            Self::Repeated(word) => {
                write!(f, "expected different items, found {} twice", Excerpt::of(word))
            }
            Self::Nul => f.write_str("expected items that are text, found a NUL byte"),
            Self::Size => f.write_str("expected items of under 4 GiB in all, found more"),
            Self::Utf16(word) => write!(
                f,
                "ITEMS has the byte-order mark of UTF-16 or UTF-32 in {}; \
                convert its file with iconv -f UTF-16 -t UTF-8, \
                or if it is UTF-32, with iconv -f UTF-32 -t UTF-8",
                Excerpt::brief(word),
            ),
            // The excerpt may end before the character.
            // `escape_unicode` would make the binary larger.
            Self::Hidden(word, character) => write!(
                f,
                "ITEMS has hidden character \\u{{{:x}}} in {}; \
                drop what is no item, {REST_OF_CURE}",
                u32::from(*character),
                Excerpt::brief(word),
            ),
            Self::Enclosed(word) => {
                ambiguous("several words enclosed, from", word)?;
                f.write_str("; rename an item to which the mark belongs")
            }
            Self::Punctuated(word) => ambiguous("a , or ; that may part items in", word),
            Self::MixedGaps(word) => ambiguous("two kinds of gap around", word),
        }
    }
}

impl std::error::Error for ItemsError {}
