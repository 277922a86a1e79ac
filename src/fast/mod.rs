//! What shortcuts are made of. Plain filters use nothing here.
//!
//! A shortcut gets a [`Batch`] of lines that have arrived whole. For each, it reads [`Fields`] and
//! prints into a [`Room`] just what its plain filter would, or else declines the line. Its output
//! is then taken back and the plain filter gets the line, so a shortcut never reports.

mod batch;
mod block;
mod fields;
mod padded;
mod room;
mod separators;

pub use batch::Batch;
pub use block::{Block, BlockBuffer};
pub use fields::Fields;
pub use padded::{Field, POSITIONS, Padded};
pub use room::Room;
pub use separators::SeparatorList;
