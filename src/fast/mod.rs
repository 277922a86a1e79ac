//! What shortcuts are made of. Only `stream/shortcut.rs` and the tools' `fast` modules use it.
//!
//! A shortcut gets a [`Batch`] of lines that have arrived whole. For each, it reads [`Fields`] and
//! prints into a [`Room`] just what its plain filter would, or else declines the line. Its output
//! is then taken back and the plain filter gets the line, so a shortcut never reports.
//!
//! Lines longer than a read never come here, so the plain filters keep a few tricks of their own.

mod batch;
mod fields;
mod padded;
mod room;
mod separators;

pub use batch::Batch;
pub use fields::Fields;
pub use padded::{Field, MARGIN, POSITIONS, Padded};
pub use room::{Room, SHORTCUT_ROOM};
pub use separators::{SeparatorList, Separators};
