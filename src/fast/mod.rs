//! What shortcuts are made of.
//!
//! A shortcut gets a [`Batch`]: what is left of one block, from the start of a line. For each line
//! it reads [`Fields`] and prints into a [`Room`] just what its plain filter would. Or it returns
//! `None`, which *declines* the line: its output is taken back and the plain filter gets the line.
//! So a shortcut never reports, and may decline whatever is awkward.
//!
//! The shortcut says which bytes make up a *field*, and every other byte is a *separator*. The
//! separators of the whole block are listed first, with no branch on the text. After that, finding
//! a field takes one look at the list. With digits for fields:
//!
//! ```text
//! text        3 1 ␣ 5 ⏎ 7 ␣ 8 ⏎ 9       ␣ is a space, and ⏎ an LF
//! position    0 1 2 3 4 5 6 7 8 9 10
//! separators      2   4   6   8   10    the last is the 0 that follows every block
//! ```
//!
//! The line `9` is never taken, since a 0 ends its field but not its line. Nor is a line that is
//! longer than a block, so the plain filters keep a few tricks of their own.
//!
//! # Writing a shortcut
//!
//! `factoradic/fast.rs` is the shortest. Start with [`Batch::for_each`], and mind these:
//!
//! - **A block is split once.** Later batches of that block use the same list, whatever
//!   `is_in_field` they give. A debug build checks each line that is taken against the rule.
//! - **A field left unread declines the line**, even if the shortcut returned `Some`. So does a
//!   separator that is neither a blank nor a line end, unless the shortcut has passed it. One that
//!   reads only one field therefore takes `7`, and leaves `7 8` and `7x` to the plain filter.
//! - **A line can be declined after the shortcut has returned**, in that way or for printing more
//!   than [`SHORTCUT_ROOM`]. So whatever a line changes, such as a random generator, must go
//!   through [`Batch::fold`].
//! - **Byte-order marks come too.** If their bytes can be in a field, decline a line that starts
//!   with one. The driver then skips it, and calls again.
//! - **The empty line of `--lines` is printed for you**, but a result's own newline is not.
//!
//! The suite compares every mode with shortcuts on and off. A shortcut that declined everything
//! would pass that, so `tests/suite/shortcuts.rs` also names a line that each must take.

mod batch;
mod fields;
mod padded;
mod room;
mod separators;

pub use batch::Batch;
pub use fields::Fields;
#[cfg(test)]
pub use padded::padded_for_test;
pub use padded::{Field, MARGIN, POSITIONS, Padded};
pub use room::{Room, SHORTCUT_ROOM};
pub use separators::{SeparatorList, Separators};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::{EmptyLine, Output};

    /// How many lines a shortcut that reads up to `count` fields takes, under each rule in turn.
    fn lines_taken(text: &str, count: usize, rules: &[fn(u8) -> bool]) -> (u64, Vec<u16>) {
        let (buffer, mut separators) = (padded_for_test(text), Separators::new());
        let (mut sink, mut lines_taken) = (std::io::sink(), 0);
        for &is_in_field in rules {
            let batch = Batch {
                text: Padded(&buffer),
                unread: &mut (0..text.len()),
                separators: &mut separators,
                out: &mut Output::new(&mut sink),
                empty_line: EmptyLine::Never,
                lines_taken: &mut lines_taken,
            };
            batch.for_each(is_in_field, |fields, _| fields.nth(count - 1).map(drop).or(Some(())));
        }
        (lines_taken, separators.list[..5].into())
    }

    const DIGITS: fn(u8) -> bool = |byte| byte.is_ascii_digit();

    #[test]
    fn only_whole_lines_that_are_read_to_their_end_are_taken() {
        assert_eq!(lines_taken("31 5\n7 8\n9", 2, &[DIGITS]), (2, vec![2, 4, 6, 8, 10]));
        assert_eq!(
            ["7\n", "7 8\n", "7x\n"].map(|text| lines_taken(text, 1, &[DIGITS]).0),
            [1, 0, 0]
        );
    }

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic = "split by a rule other than"]
    fn a_second_rule_for_one_block_is_caught() {
        lines_taken("7 8\n", 2, &[DIGITS, |byte| byte >= b' ']);
    }
}
