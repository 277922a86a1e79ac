//! The list whose orders are numbered.

use std::array::from_fn;
use std::fmt::{self, Debug};

use bstr::ByteSlice;

use super::ambiguity;
use super::gaps::words_and_gaps;
use super::items_error::ItemsError;
use super::limit::MOST_PLACES;
use super::lookup::Lookup;
use super::words::Words;
use crate::factoradic::excerpt::Excerpt;
use crate::factoradic::fault::OnlyItem;
use crate::stream::is_blank;

/// Each of these parts the words of an order as a blank does, unless an item contains it.
pub const PUNCTUATION: &[u8] = b",;'\"]";

/// From 1 to 65,536 different words, in the order that has the number 0.
///
/// [`Convert`](super::Convert) has an example.
#[derive(Clone)]
pub struct Items {
    pub(super) words: Words,
    roles: Box<[Role; 256]>,
    are_characters: bool,
}

/// What a byte is to a reader of orders.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// Some item contains it, so it is always a part of a word.
    InItem,
    /// It parts words.
    Gap,
    Neither,
}

impl Role {
    fn unless_in_item(byte: u8) -> Self {
        if is_blank(byte) || PUNCTUATION.contains(&byte) { Self::Gap } else { Self::Neither }
    }
}

impl Items {
    /// Takes the words between blanks and line ends, as they would be read from an input.
    ///
    /// # Errors
    ///
    /// If the list has one of the faults of [`ItemsError`]. Among them is that it could mean other
    /// items than its words, as `a, b, c` could.
    #[cold] // It runs once, and this makes the binary smaller.
    pub fn new(list: impl AsRef<[u8]>) -> Result<Self, ItemsError> {
        let list = list.as_ref();
        if list.contains(&0) {
            return Err(ItemsError::Nul);
        }
        let words = words_and_gaps(list).map(|(word, _)| word);
        let count = words.clone().count();
        if !(1..=MOST_PLACES).contains(&count) {
            return Err(ItemsError::Count(count));
        }
        let is_character =
            |word: &[u8]| str::from_utf8(word).is_ok_and(|word| word.chars().count() == 1);
        let words = Words::new(words).ok_or(ItemsError::Size)?;
        let mut roles = Box::new(from_fn(|byte| Role::unless_in_item(byte as u8)));
        words.iter().flatten().for_each(|&byte| roles[usize::from(byte)] = Role::InItem);
        let are_characters = words.iter().all(is_character);
        ambiguity::check(list, &words, are_characters)?;
        check_different(&words)?;
        Ok(Self { words, roles, are_characters })
    }

    pub(super) fn len(&self) -> usize {
        self.words.len()
    }

    /// Whether some item has `byte` in it.
    pub(super) fn contain(&self, byte: u8) -> bool {
        self.roles[usize::from(byte)] == Role::InItem
    }

    /// Whether `byte` parts the words of an order.
    pub(super) fn is_gap(&self, byte: u8) -> bool {
        self.roles[usize::from(byte)] == Role::Gap
    }

    /// Whether each word is one UTF-8 character, so that an order needs no gaps.
    pub(super) fn are_characters(&self) -> bool {
        self.are_characters
    }

    pub(super) fn only_item(&self) -> OnlyItem {
        (self.len() == 1).then(|| Excerpt::of(self.words.get(0)))
    }
}

fn check_different(words: &Words) -> Result<(), ItemsError> {
    let lookup = Lookup::new(words);
    for (index, word) in words.iter().enumerate() {
        if lookup.find(words, word) != Some(index) {
            return Err(ItemsError::Repeated(word.into()));
        }
    }
    Ok(())
}

impl Debug for Items {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Items")?;
        f.debug_list().entries(self.words.iter().map(ByteSlice::as_bstr)).finish()
    }
}
