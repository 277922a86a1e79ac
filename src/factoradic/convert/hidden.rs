//! Finding a character that makes a list look as if it had other items.
//!
//! At the start of a word, a hidden character may be all that there is of an item. Further in, it
//! belongs to its word, as the joiner of an emoji does, unless it is white space and may be meant
//! as a gap. Where the gaps are line ends, a no-break space inside a name is not one:
//!
//! ```text
//! list                   at fault   because
//! A\nB\n\f               \f         it starts a word
//! a b\u{a0}c             \u{a0}     it is white space, in a list of one line
//! Ann\u{a0}\nBob         \u{a0}     it ends a name
//! Ann\u{2028}Bob\nCy     \u{2028}   it breaks the line
//! New\u{a0}York\nRome    nothing
//! ```

use std::ops::RangeInclusive;

use bstr::ByteSlice;

/// The characters that have Unicode's property `Default_Ignorable_Code_Point`.
const DEFAULT_IGNORABLE: [RangeInclusive<char>; 17] = [
    '\u{ad}'..='\u{ad}',       // soft hyphen
    '\u{34f}'..='\u{34f}',     // grapheme joiner
    '\u{61c}'..='\u{61c}',     // Arabic letter mark
    '\u{115f}'..='\u{1160}',   // Hangul fillers
    '\u{17b4}'..='\u{17b5}',   // Khmer inherent vowels
    '\u{180b}'..='\u{180f}',   // Mongolian selectors and vowel separator
    '\u{200b}'..='\u{200f}',   // zero-width space, joiners, marks of direction
    '\u{202a}'..='\u{202e}',   // embeddings and overrides of direction
    '\u{2060}'..='\u{206f}',   // word joiner, invisible operators, isolates
    '\u{3164}'..='\u{3164}',   // Hangul filler
    '\u{fe00}'..='\u{fe0f}',   // variation selectors
    '\u{feff}'..='\u{feff}',   // byte-order mark
    '\u{ffa0}'..='\u{ffa0}',   // half-width Hangul filler
    '\u{fff0}'..='\u{fff8}',   // reserved
    '\u{1bca0}'..='\u{1bca3}', // shorthand formatting
    '\u{1d173}'..='\u{1d17a}', // musical formatting
    '\u{e0000}'..='\u{e0fff}', // tags and more selectors
];

/// The white space that breaks a line, besides LF and CR.
const LINE_BREAKS: [char; 5] = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// The first character of `word` that is at fault.
pub fn first_at_fault(word: &[u8], is_one_line: bool) -> Option<char> {
    let name_end = word.trim_end_with(char::is_whitespace).len();
    word.char_indices().find_map(|(start, _, character)| {
        let may_be_gap = is_one_line || start >= name_end || LINE_BREAKS.contains(&character);
        let is_at_fault =
            if start == 0 { is_hidden(character) } else { character.is_whitespace() && may_be_gap };
        is_at_fault.then_some(character)
    })
}

fn is_hidden(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || DEFAULT_IGNORABLE.iter().any(|range| range.contains(&character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_space_inside_a_name_on_several_lines_is_spared() {
        assert_eq!(first_at_fault(b"\x0c", false), Some('\x0c'));
        assert_eq!(first_at_fault("b\u{a0}c".as_bytes(), true), Some('\u{a0}'));
        assert_eq!(first_at_fault("Ann\u{a0}".as_bytes(), false), Some('\u{a0}'));
        assert_eq!(first_at_fault("Ann\u{2028}Bob".as_bytes(), false), Some('\u{2028}'));
        assert_eq!(first_at_fault("New\u{a0}York".as_bytes(), false), None);
    }
}
