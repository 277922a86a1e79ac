//! What can be wrong with a line, in any mode of `factoradic`, and the hint for each likely slip.

use std::fmt::{self, Display};

use super::excerpt::Excerpt;
use crate::scan::Number;
use crate::stream::Stray;

pub enum Fault {
    Stray(Stray),
    StrayToRestore(Stray),
    /// As in `3,0,1,0` or `1,000`.
    WrongSeparator(Stray),
    /// As in `(3, 0, 1, 0)`.
    WrongBracket(Stray),
    AfterEnd {
        closer: char,
        found: Stray,
    },
    UnclosedList,
    NoPlace,
    /// A wrapped decimal number stops short.
    NoMoreDigits,
    /// The highest of `count` places is over its `bound`.
    OverBound {
        bound: u64,
        found: Number,
        count: u64,
        may_be_reversed: bool,
    },
    /// A lone place that is not 0, where an order is to be printed.
    DecimalRank(Number, OnlyItem),
    /// With the most places that there may be.
    TooLarge(usize),
    /// With the count of the items.
    PastLastOrder(usize, OnlyItem),
    UnknownWord(Excerpt, OnlyItem),
    RepeatedItem(Excerpt),
    MissingItem(Excerpt),
}

/// The word of ITEMS, if it has just one: as in `a,b,c`, or when ITEMS was left out and the next
/// option was taken for it. That is legal all the same, so it is blamed only once a line is bad.
pub type OnlyItem = Option<Excerpt>;

/// Sources that write `110` or `1, 1, 0` often leave out zeros as well. With only its spaces
/// mended, such a number may be legal and wrong.
const PLACES_OR_DECIMAL: &str = "between the places, \
    and add the last 0 or all zeros at the end if left out; \
    or use --from-decimal for a decimal number";

/// An order of numbers, such as `2 0 1`, looks like places. Mended as places, it is another number.
const OR_AN_ORDER: &str = "or use --from-permutation for an order";

impl Fault {
    fn describe(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stray(found) | Self::WrongSeparator(found) | Self::WrongBracket(found) => {
                write!(f, "expected a digit, found {found}")
            }
            Self::StrayToRestore(found) => write!(f, "expected a digit from 1 to 9, found {found}"),
            Self::AfterEnd { closer, found } => {
                write!(f, "expected nothing after '{closer}', found {found}")
            }
            Self::UnclosedList => f.write_str("expected the list's ']' on this line, found none"),
            Self::NoPlace => f.write_str("expected at least one place, found none"),
            Self::NoMoreDigits => {
                f.write_str("expected more digits after this line's '\\', found none")
            }
            Self::OverBound { bound: 0, found, .. } | Self::DecimalRank(found, _) => {
                write!(f, "expected 0 in the last place, found {found}")
            }
            Self::OverBound { bound, found, .. } => {
                write!(f, "expected at most {bound} in this place, found {found}")
            }
            Self::TooLarge(places) => {
                write!(f, "expected a value below {places}!, found one too large to convert")
            }
            Self::PastLastOrder(items, _) => {
                write!(f, "expected a value below {items}!, found one too large")
            }
            Self::UnknownWord(word, _) => write!(f, "expected one of the items, found {word}"),
            Self::RepeatedItem(word) => write!(f, "expected each item once, found {word} again"),
            Self::MissingItem(word) => {
                write!(f, "expected every item, found a line without {word}")
            }
        }
    }

    /// Adds the first likely cause that fits, if any does.
    fn hint(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hint = match self {
            Self::Stray(found) | Self::StrayToRestore(found) if found.is_one_of(b"\\") => {
                "the number may have been wrapped"
            }
            Self::StrayToRestore(found) if found.is_blank() || found.is_one_of(b"0:[") => {
                "for factoradic input, use --strip or --to-decimal"
            }
            Self::Stray(found) | Self::AfterEnd { found, .. } if found.is_one_of(b"[") => {
                "give each number a line of its own, with no list around it"
            }
            Self::UnclosedList => "put it on one line, as jq -c does",
            Self::WrongBracket(_) => "a list goes in square brackets",
            Self::WrongSeparator(_) => {
                return write!(f, "; put only spaces {PLACES_OR_DECIMAL}; {OR_AN_ORDER}");
            }
            Self::OverBound { found, count: 1, .. } if found.value >= 10 => {
                return write!(f, "; put spaces {PLACES_OR_DECIMAL}; {OR_AN_ORDER}");
            }
            &Self::OverBound { bound, found, may_be_reversed, .. } => {
                // No place is further over than this one, and another 0 raises each bound by 1.
                let may_lack_zero = found.value == bound + 1;
                // That one 0 fits does not show that only one was lost, so the hint names both.
                let cause = match (may_be_reversed, may_lack_zero) {
                    (true, true) => {
                        "the places may be reversed, or the last 0 or all zeros at the end left out"
                    }
                    (true, false) => "the places may be reversed, or zeros at the end left out",
                    (false, true) => "the last 0 or all zeros at the end may have been left out",
                    (false, false) => return Ok(()),
                };
                return write!(f, "; {cause}; {OR_AN_ORDER}");
            }
            Self::DecimalRank(_, Some(word))
            | Self::PastLastOrder(_, Some(word))
            | Self::UnknownWord(_, Some(word)) => {
                return write!(
                    f,
                    "; ITEMS is the one word {word}: give every item, with blanks between"
                );
            }
            Self::DecimalRank(..) => "for a decimal number, add --from-decimal",
            Self::PastLastOrder(items, _) => {
                return write!(f, "; the orders are numbered from 0 to {items}! - 1");
            }
            Self::UnknownWord(word, _) if word.starts_with(b'(') => {
                "cycles are not read; if this is no cycle, pipe it through tr -d '()'"
            }
            Self::UnknownWord(word, _) if word.starts_with(b'[') || word.starts_with(b'{') => {
                "cycles are not read; if this is no cycle, remove the outer brackets, \
                 and give each order a line of its own"
            }
            Self::UnknownWord(word, _) if !word.is_ascii() => {
                "words are compared as bytes, so two that look alike may differ"
            }
            Self::MissingItem(_) => "partial orders are not read, and an order must be on one line",
            _ => return Ok(()),
        };
        write!(f, "; {hint}")
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.describe(f)?;
        self.hint(f)
    }
}
