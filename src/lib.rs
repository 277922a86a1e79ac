//! The filters behind `sly`, `primecrack` and `factoradic`.

mod inverse;
pub mod primecrack;
pub mod sly;
mod stream;
mod table;

#[doc(hidden)]
pub use stream::Disk;
pub use stream::{Diagnostic, Driver, Error, Filter};
