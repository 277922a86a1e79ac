//! Which characters of a list are refused as hidden, and which belong to their items.

use digitpipe::factoradic::Items;
use digitpipe::factoradic::ItemsError::Hidden;

use crate::items::{LINE_ENDS, assert_refused, assert_taken};

/// What the message about a hidden character must say.
pub const HIDDEN_CURE: &str = "\
    drop what is no item, \
    join an item's words with _, and put only spaces between items or one word to a line; \
    dropping or joining a word renumbers the orders";

/// These two are Unicode's white space, but for the four characters that make gaps.
const BREAKS: &str = "\x0b\x0c\u{85}\u{2028}\u{2029}";
const SPACES: &str = "\u{a0}\u{1680}\u{2000}\u{2001}\u{2002}\u{2003}\u{2004}\u{2005}\u{2006}\
    \u{2007}\u{2008}\u{2009}\u{200a}\u{202f}\u{205f}\u{3000}";

/// The controls that are no white space and no NUL, and then `Default_Ignorable_Code_Point`.
const NO_WIDTH: &str = "1-8 E-1F 7F-84 86-9F \
    AD 34F 61C 115F-1160 17B4-17B5 180B-180F 200B-200F 202A-202E 2060-206F 3164 FE00-FE0F FEFF \
    FFA0 FFF0-FFF8 1BCA0-1BCA3 1D173-1D17A E0000-E0FFF";

/// These count as letters, so a message names them, but need not escape them in their word.
const HANGUL_FILLERS: &str = "\u{115f}\u{1160}\u{3164}\u{ffa0}";

fn no_width() -> impl Iterator<Item = char> {
    let character = |hex| char::from_u32(u32::from_str_radix(hex, 16).unwrap()).unwrap();
    let ranges = NO_WIDTH.split(' ').map(|range| range.split_once('-').unwrap_or((range, range)));
    ranges.flat_map(move |(first, last)| character(first)..=character(last))
}

fn white_space() -> impl Iterator<Item = char> {
    BREAKS.chars().chain(SPACES.chars())
}

/// So each range is tried at both its ends, and just past them.
#[test]
fn of_all_characters_only_the_hidden_ones_are_refused_in_an_alphabet() {
    let others = ('\x01'..=char::MAX).filter(|&character| !" \t\r\nab".contains(character));
    let refused: Vec<char> = others.filter(|c| Items::new(format!("a {c} b")).is_err()).collect();
    let mut hidden: Vec<char> = white_space().chain(no_width()).collect();
    hidden.sort();
    assert_eq!(refused, hidden);
}

#[test]
fn a_word_that_starts_with_one_is_refused_and_shown_escaped() {
    for first in white_space().chain(no_width()) {
        let escaped = first.escape_unicode().to_string();
        let word_start = if HANGUL_FILLERS.contains(first) { "" } else { &escaped };
        let shown = format!("hidden character {escaped} in '{word_start}");
        for word in [first.into(), format!("{first}Rome"), format!("{first}{SPACES}{BREAKS}")] {
            let error = Hidden(word.as_str().into(), first);
            assert!(error.to_string().contains(&shown), "{error}");
            for list in ["up # down", "1\t#", " #\nup", "A\r\n #\r\nB\r\n"] {
                assert_refused(&list.replace('#', &word), error.clone());
            }
        }
    }
}

#[test]
fn white_space_in_a_word_is_taken_only_as_a_space_inside_a_name_on_several_lines() {
    for space in white_space() {
        let (inside, at_end) = (format!("New{space}{space}York"), format!("Rome{space}"));
        let error = |word: &str| Hidden(word.into(), space);
        for word in [&inside, &at_end] {
            for list in ["#", "Paris # Oslo", "\r\nParis\t#\r\n"] {
                assert_refused(&list.replace('#', word), error(word));
            }
        }
        for end in LINE_ENDS {
            let on_lines = |word| format!("Paris{end}{word}{end}");
            assert_refused(&on_lines(&at_end), error(&at_end));
            if BREAKS.contains(space) {
                assert_refused(&on_lines(&inside), error(&inside));
            } else {
                assert_taken(&on_lines(&inside), &["Paris", &inside]);
            }
        }
    }
}

#[test]
fn any_other_belongs_to_the_word_that_it_does_not_start() {
    for character in no_width() {
        let list = format!("a{character}b c{character}");
        assert_eq!(Items::new(&list).err(), None, "{list:?}");
    }
}

#[test]
fn real_names_emoji_and_alphabets_are_taken() {
    let on_lines = ["山田\u{3000}太郎", "Jean\u{a0}Valjean", "Louis\u{202f}XIV"];
    assert_taken(&on_lines.join("\r\n"), &on_lines);
    let lists = [
        "♠\u{fe0f} ♥\u{fe0f} 1\u{fe0f}\u{20e3}",
        "👩\u{200d}🚀 🏳\u{fe0f}\u{200d}🌈",
        "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f} 🇫🇷",
        "می\u{200c}روم Donau\u{ad}schiff",
        "ก \u{e34} น \u{e49}",
        "e \u{301} \u{308}",
    ];
    for list in lists {
        let words: Vec<&str> = list.split(' ').collect();
        assert_taken(list, &words);
        assert_taken(&words.join("\n"), &words);
    }
}

/// In Latin-1, 85, A0 and AD are hidden. In UTF-8 they end `Å`, `à` and `í`, and alone they are
/// nothing.
#[test]
fn only_whole_utf_8_characters_can_be_hidden() {
    let lists: [&[u8]; 4] = [
        "voilà Åre aquí".as_bytes(),
        b"a\xa0b \xa0 \x85 \xad",
        b"\xe2\x80\n\xff\xc2\xa0\xff",
        b"\xff\xc2\xad a\x85b",
    ];
    for list in lists {
        assert_eq!(Items::new(list).err(), None, "{list:?}");
    }
    let word = b"\xff\xc2\xa0\xff";
    assert_eq!(Items::new(word).err(), Some(Hidden(word.into(), '\u{a0}')));
    let error = Hidden(b"\xe2\xc2\xa0".into(), '\u{a0}');
    assert_eq!(Items::new(b"\xe2\xc2\xa0\nb").err(), Some(error));
}
