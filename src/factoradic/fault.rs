//! What can be wrong with a number to strip or convert.

use std::fmt::{self, Display};

use crate::scan::Number;
use crate::stream::{At, Reject, Stray};

pub enum Fault {
    Stray(Stray),
    AfterEnd(Stray),
    NoPlace,
    NoMoreDigits,
    OverBound(u64, Number),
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
            Self::OverBound(bound, found) => {
                write!(f, "expected at most {bound} in this place, found {found}")
            }
            Self::TooLarge(places) => {
                write!(f, "expected a value below {places}!, found one too large to convert")
            }
        }
    }
}
