//! Printing: a buffer that can take a record back, and the texts that go into it.

mod buffer;
mod decimal;
mod short_text;
mod table;

pub use buffer::{EmptyLine, FULL, Output};
pub use decimal::{DECIMAL_GROUP, decimal, decimal_group, six_digits, twelve_digits};
pub use short_text::ShortText;
pub(crate) use table::{table, zeroed};
