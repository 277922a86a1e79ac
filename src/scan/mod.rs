//! Readers that filters share. Each keeps its state from one piece of a line to the next.

mod digits;
mod numbers;

pub use digits::DigitReader;
pub use numbers::{Number, NumberReader};
