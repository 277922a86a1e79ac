//! The core that every filter runs on. Bytes go one way: input, driver, filter, output.

mod digit_run;
mod driver;
mod error;
mod escape;
mod fields;
mod filter;
mod input;
mod lines;
mod numbers;
mod output;
mod piece;
mod put;
mod room;
mod spool;
mod stops;
mod token;

pub use digit_run::DigitReader;
pub use driver::Driver;
pub use error::{Diagnostic, Error};
pub use escape::Escaped;
pub use fields::{Field, Fields};
pub use filter::{At, EmptyLine, Filter, Reject, Resume, Verdict};
pub use numbers::{Number, NumberReader};
pub use output::Output;
pub use piece::{Piece, Stray, is_blank};
pub use put::{DECIMAL_GROUP, Put, sixteen_digits};
pub use room::Room;
pub use spool::{Disk, Spool};
pub use token::ShortText;

/// A buffer of zeros whose pages cost nothing until they are used.
fn zeroed<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    let Ok(buffer) = vec![T::default(); N].try_into() else {
        unreachable!("the vector has N items")
    };
    buffer
}
