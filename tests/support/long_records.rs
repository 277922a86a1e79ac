//! What each mode does with a long record. No match has a default, so a new mode has to say.

use fastrand::Rng;

use super::Mode::{self, *};
use super::Notation::*;
use super::inputs::line;
use super::model::factoradic::spaced;

/// A record that is printed while it arrives: its start, a unit that it may repeat for ever, and
/// how many bytes each unit prints.
pub type Streamed = (&'static str, &'static str, usize);

pub fn streamed(mode: Mode) -> &'static [Streamed] {
    match mode {
        SlyEncode => &[("", "it", 12)],
        SlyDecode => &[("97\n", "1 ", 1)],
        Crack { show_key: false, .. } => &[("9 ", "0 ", 2)],
        // The key is printed first, and zeros do not give it away.
        Crack { show_key: true, .. } => &[("9 ", "395611 ", 2)],
        Strip => &[("", "1 ", 1), ("[", "1, ", 1)],
        EncodeWithKey | EncodeWithSeed | Restore => &[],
        ToDecimal | FromDecimal | ToPermutation(_) | FromPermutation(_) | Convert(..) => &[],
    }
}

/// Two bytes that, repeated, make a record that waits in the spool.
pub fn spooled(mode: Mode) -> Option<&'static str> {
    match mode {
        SlyEncode => Some("dx"),
        EncodeWithKey | EncodeWithSeed => Some("  "),
        Restore => Some("17"),
        SlyDecode | Crack { .. } | Strip => None,
        ToDecimal | FromDecimal | ToPermutation(_) | FromPermutation(_) | Convert(..) => None,
    }
}

/// Good lines that fill every buffer of `mode`. Records with no limit have at least this `size`.
pub fn filling(mode: Mode, size: usize, rng: &mut Rng) -> Vec<u8> {
    match mode {
        SlyEncode => format!("{} {}\n", "a".repeat(size), "it".repeat(size / 2)).into(),
        SlyDecode | Crack { .. } | EncodeWithKey | EncodeWithSeed => line(mode, size, rng),
        Restore | Strip => line(mode, size, rng),
        ToDecimal | FromDecimal | ToPermutation(_) | FromPermutation(_) | Convert(..) => {
            match mode.notations().unwrap() {
                (Orders(_), _) | (_, Orders(_)) => line(mode, size, rng),
                (Places, _) => [spaced((0..65_536).rev()), b"\n".into()].concat(),
                (Decimal, _) => format!("{}\n", "9".repeat(287_193)).into(),
            }
        }
    }
}
