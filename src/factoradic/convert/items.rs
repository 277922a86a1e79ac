//! The list whose orders are numbered.

use std::array::from_fn;
use std::fmt::{self, Debug, Display};

use bstr::ByteSlice;

use super::MOST_PLACES;
use super::index::Index;
use crate::factoradic::excerpt::Excerpt;
use crate::factoradic::fault::ItemsSlip;
use crate::output::Output;
use crate::stream::{is_blank, without_byte_order_marks};

/// Each of these parts the words of an order as a blank does, unless an item holds it.
pub const PUNCTUATION: &[u8] = b",;'\"]";

/// Words are printed this many bytes at a time, which beats a copy of varying size on lists too
/// long for the shortcut. So the last word has padding after it.
const STRIDE: usize = 16;

/// From 1 to 65,536 different words, in the order that has the number 0.
///
/// [`Convert`](super::Convert) has an example.
#[derive(Clone)]
pub struct Items {
    /// The words, end to end. Each lies between two neighbours in `edges`.
    text: Vec<u8>,
    edges: Vec<u32>,
    roles: Box<[Role; 256]>,
    are_characters: bool,
}

/// What a byte is to a reader of orders.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Held,
    Gap,
    Neither,
}

impl Role {
    fn unless_held(byte: u8) -> Self {
        if is_blank(byte) || PUNCTUATION.contains(&byte) { Self::Gap } else { Self::Neither }
    }
}

impl Items {
    /// Takes the words between blanks and line ends, as they would be read from an input.
    ///
    /// # Errors
    ///
    /// If the list has one of the faults of [`ItemsError`].
    pub fn new(list: impl AsRef<[u8]>) -> Result<Self, ItemsError> {
        let lines =
            list.as_ref().split(|byte| b"\r\n".contains(byte)).map(without_byte_order_marks);
        let words = lines.flat_map(|line| line.split(|&byte| is_blank(byte)));
        let words = words.filter(|word| !word.is_empty());
        let count = words.clone().count();
        if !(1..=MOST_PLACES).contains(&count) {
            return Err(ItemsError::Count(count));
        }
        let is_character =
            |word: &[u8]| str::from_utf8(word).is_ok_and(|word| word.chars().count() == 1);
        let mut items = Self {
            text: Vec::with_capacity(list.as_ref().len() + STRIDE),
            edges: Vec::with_capacity(count + 1),
            roles: Box::new(from_fn(|byte| Role::unless_held(byte as u8))),
            are_characters: words.clone().all(is_character),
        };
        items.edges.push(0);
        for word in words {
            word.iter().for_each(|&byte| items.roles[usize::from(byte)] = Role::Held);
            items.text.extend(word);
            items.edges.push(items.text.len().try_into().map_err(|_| ItemsError::Size)?);
        }
        items.text.extend([0; STRIDE]);
        items.check()?;
        Ok(items)
    }

    fn check(&self) -> Result<(), ItemsError> {
        let table = Index::new(self);
        for (index, word) in self.words().enumerate() {
            if word.contains(&0) {
                return Err(ItemsError::Nul);
            } else if table.find(self, word) != Some(index) {
                return Err(ItemsError::Repeated(word.into()));
            }
        }
        Ok(())
    }

    pub(super) fn len(&self) -> usize {
        self.edges.len() - 1
    }

    pub(super) fn word(&self, index: usize) -> &[u8] {
        &self.text[self.edges[index] as usize..self.edges[index + 1] as usize]
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.len()).map(|index| self.word(index))
    }

    pub(super) fn hold(&self, byte: u8) -> bool {
        self.roles[usize::from(byte)] == Role::Held
    }

    /// Whether `byte` parts the words of an order.
    pub(super) fn is_gap(&self, byte: u8) -> bool {
        self.roles[usize::from(byte)] == Role::Gap
    }

    /// Whether each word is one UTF-8 character, so that an order needs no gaps.
    pub(super) fn are_characters(&self) -> bool {
        self.are_characters
    }

    pub(super) fn slip(&self) -> ItemsSlip {
        match self.word(0) {
            only if self.len() == 1 => ItemsSlip::OneWord(Excerpt::of(only)),
            [.., b','] => ItemsSlip::CommaAfterFirst,
            _ => ItemsSlip::Nothing,
        }
    }

    pub(super) fn put_word(&self, index: usize, out: &mut Output) {
        let (mut start, end) = (self.edges[index] as usize, self.edges[index + 1] as usize);
        while start < end {
            out.put_first(&self.text[start..start + STRIDE], STRIDE.min(end - start));
            start += STRIDE;
        }
    }
}

impl Debug for Items {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Items")?;
        f.debug_list().entries(self.words().map(ByteSlice::as_bstr)).finish()
    }
}

/// Why a list cannot be [`Items`].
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
}

impl Display for ItemsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Count(found) => write!(f, "expected 1 to {MOST_PLACES} items, found {found}"),
            Self::Repeated(word) => {
                write!(f, "expected different items, found {} twice", Excerpt::of(word))
            }
            Self::Nul => f.write_str("expected items that are text, found a NUL byte"),
            Self::Size => f.write_str("expected items of under 4 GiB in all, found more"),
        }
    }
}

impl std::error::Error for ItemsError {}
