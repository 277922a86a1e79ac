//! What can be wrong with a number to strip or convert.

use std::fmt::{self, Display};

use crate::stream::{At, Number, Reject, Stray};

pub enum Fault {
    Stray(Stray),
    AfterEnd(Stray),
    NoPlace,
    OverBound(u64, Number),
    TooLarge,
}

pub const TOO_LARGE: Reject<Fault> = Reject::Bad(At::Line, Fault::TooLarge);

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stray(found) => write!(f, "expected a digit, found {found}"),
            Self::AfterEnd(found) => write!(f, "expected nothing after '!', found {found}"),
            Self::NoPlace => f.write_str("expected at least one place, found only separators"),
            Self::OverBound(bound, found) => {
                write!(f, "expected at most {bound} in this place, found {found}")
            }
            Self::TooLarge => {
                f.write_str("expected a value below 65536!, found one too large to convert")
            }
        }
    }
}
