//! What can be wrong with a line, and the slip that is likely to have caused it.

use std::fmt::{self, Display};

use super::excerpt::Excerpt;
use crate::scan::Number;
use crate::stream::Stray;

pub enum Fault {
    Stray(Stray),
    StrayToRestore(Stray),
    AfterEnd {
        closer: char,
        found: Stray,
    },
    UnclosedList,
    NoPlace,
    NoMoreDigits,
    OverBound {
        bound: u64,
        found: Number,
        places: u64,
    },
    /// A lone place that is not 0, where an order is to be printed.
    DecimalRank(Number),
    /// With the most places that there may be.
    TooLarge(usize),
    /// With the count of the items.
    PastLastOrder(usize),
    UnknownWord {
        word: Excerpt,
        items_look_joined: bool,
    },
    RepeatedItem(Excerpt),
    MissingItem(Excerpt),
}

impl Fault {
    fn describe(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stray(found) => write!(f, "expected a digit, found {found}"),
            Self::StrayToRestore(found) => write!(f, "expected a digit from 1 to 9, found {found}"),
            Self::AfterEnd { closer, found } => {
                write!(f, "expected nothing after '{closer}', found {found}")
            }
            Self::UnclosedList => f.write_str("expected the list's ']' on this line, found none"),
            Self::NoPlace => f.write_str("expected at least one place, found none"),
            Self::NoMoreDigits => {
                f.write_str("expected more digits after this line's '\\', found none")
            }
            Self::OverBound { bound: 0, found, .. } | Self::DecimalRank(found) => {
                write!(f, "expected 0 in the last place, found {found}")
            }
            Self::OverBound { bound, found, .. } => {
                write!(f, "expected at most {bound} in this place, found {found}")
            }
            Self::TooLarge(places) => {
                write!(f, "expected a value below {places}!, found one too large to convert")
            }
            Self::PastLastOrder(items) => {
                write!(f, "expected a value below {items}!, found one past the last order")
            }
            Self::UnknownWord { word, .. } => write!(f, "expected one of the items, found {word}"),
            Self::RepeatedItem(word) => write!(f, "expected each item once, found {word} again"),
            Self::MissingItem(word) => {
                write!(f, "expected every item, found a line without {word}")
            }
        }
    }

    /// The first that fits.
    fn likely_cause(&self) -> Option<&'static str> {
        Some(match self {
            Self::Stray(found) | Self::StrayToRestore(found) if found.is_one_of(b"\\") => {
                "the number may have been wrapped"
            }
            Self::StrayToRestore(found) if found.is_one_of(b" \t0:") => {
                "for factoradic input, use --strip or --to-decimal"
            }
            // No place is further over than this one, and another 0 would raise each bound by 1.
            Self::OverBound { bound, found, .. } if found.value == bound + 1 => {
                "the last 0 may have been left out"
            }
            Self::OverBound { found, places: 1, .. } if found.value >= 10 => {
                "put spaces or colons between the places"
            }
            Self::DecimalRank(_) => "for a decimal number, add --from-decimal",
            Self::PastLastOrder(1) => {
                "orders count from 0, and ITEMS is one word: put blanks between its words"
            }
            Self::PastLastOrder(_) => "orders count from 0",
            Self::UnknownWord { items_look_joined: true, .. } => {
                "put only blanks between the words of ITEMS"
            }
            Self::UnknownWord { word, .. } if word.starts_with_one_of(b"([") => {
                "cycles are not read, so remove the brackets only if this is no cycle"
            }
            Self::MissingItem(_) => "an order must be on one line",
            _ => return None,
        })
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.describe(f)?;
        self.likely_cause().map_or(Ok(()), |cause| write!(f, "; {cause}"))
    }
}
