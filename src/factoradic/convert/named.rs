//! The conversions to and from factoradic, each as a type of its own, for users of the library.

use super::{Convert, Fault, Items, Notation};
use crate::output::{EmptyLine, Output};
use crate::stream::{Batch, Filter, Piece, Resume, Spool, Verdict};

/// Defines a filter that leaves everything to a [`Convert`].
macro_rules! named_conversion {
    ($name:ident, $doc:literal) => {
        #[doc = $doc]
        #[derive(Debug)]
        pub struct $name(Convert);

        // A method with a default would otherwise be left out in silence.
        #[deny(clippy::missing_trait_methods)]
        impl Filter for $name {
            type Fault = Fault;

            const EMPTY_LINE: EmptyLine = Convert::EMPTY_LINE;

            fn feed(
                &mut self,
                piece: Piece,
                out: &mut Output,
                spool: &mut Spool,
            ) -> Verdict<Fault> {
                self.0.feed(piece, out, spool)
            }

            fn end_line(&mut self, out: &mut Output, spool: &mut Spool) -> Verdict<Fault> {
                self.0.end_line(out, spool)
            }

            fn drop_record(&mut self) -> Resume {
                self.0.drop_record()
            }

            fn end_input(&mut self, out: &mut Output) -> Verdict<Fault> {
                self.0.end_input(out)
            }

            fn shortcut(&mut self, lines: Batch) {
                self.0.shortcut(lines);
            }
        }
    };
}

named_conversion!(FromDecimal, "A [`Convert`] from decimal to factoradic.");
named_conversion!(ToDecimal, "A [`Convert`] from factoradic to decimal.");
named_conversion!(FromPermutation, "A [`Convert`] from orders to factoradic.");
named_conversion!(ToPermutation, "A [`Convert`] from factoradic to orders.");

impl Default for FromDecimal {
    fn default() -> Self {
        Self(Convert::new(Notation::Decimal, Notation::Factoradic))
    }
}

impl Default for ToDecimal {
    fn default() -> Self {
        Self(Convert::new(Notation::Factoradic, Notation::Decimal))
    }
}

impl FromPermutation {
    /// Takes the lines that have each of `items` once, and prints a place for each.
    pub fn new(items: Items) -> Self {
        Self(Convert::new(Notation::Permutation(items), Notation::Factoradic))
    }
}

impl ToPermutation {
    /// Takes the numbers below the factorial of the count of `items`.
    pub fn new(items: Items) -> Self {
        Self(Convert::new(Notation::Factoradic, Notation::Permutation(items)))
    }
}
