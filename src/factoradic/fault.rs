//! What can be wrong with a number to strip or convert.

use std::fmt::{self, Display};

use crate::scan::Number;
use crate::stream::{At, Reject, Stray};

pub enum Fault {
    Stray(Stray),
    AfterEnd(Stray),
    NoPlace,
    NoMoreDigits,
    OverBound {
        bound: u64,
        found: Number,
        places: u64,
    },
    /// With the most places that there may be.
    TooLarge(usize),
}

pub fn too_large(most_places: usize) -> Reject<Fault> {
    Reject::Bad(At::Line, Fault::TooLarge(most_places))
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stray(found) => write!(f, "expected a digit, found {found}"),
            Self::AfterEnd(found) => write!(f, "expected nothing after '!', found {found}"),
            Self::NoPlace => f.write_str("expected at least one place, found only separators"),
            Self::NoMoreDigits => {
                f.write_str("expected more digits after this line's '\\', found none")
            }
            Self::OverBound { bound, found, places } => {
                match bound {
                    0 => write!(f, "expected 0 in the last place, found {found}")?,
                    _ => write!(f, "expected at most {bound} in this place, found {found}")?,
                }
                // No place is further over than this one, and another 0 would raise each bound by 1.
                f.write_str(match found.value {
                    value if value == bound + 1 => "; the last 0 may have been left out",
                    10.. if *places == 1 => "; put spaces or colons between the places",
                    _ => "",
                })
            }
            Self::TooLarge(places) => {
                write!(f, "expected a value below {places}!, found one too large to convert")
            }
        }
    }
}
