//! The loop that runs a shortcut over lines.

use std::ops::Range;

use super::separators::list_separators;
use super::{Block, Fields, Padded, Room, SeparatorList};
use crate::output::{EmptyLine, Output};

/// The lines at the start of a block, and where their results go.
pub struct Batch<'a, 'b, 'w> {
    pub block: &'a mut Block<'b>,
    pub out: &'a mut Output<'w>,
    pub empty_line: EmptyLine,
    pub lines_taken: &'a mut u64,
}

impl Batch<'_, '_, '_> {
    /// Gives each line to `shortcut`, until it declines one or the output is full. Fields are made
    /// of the bytes from `LOW` to `HIGH`, and every other byte is a separator.
    pub fn for_each<const LOW: u8, const HIGH: u8>(
        self,
        mut shortcut: impl FnMut(&mut Fields, &mut Room) -> Option<()>,
    ) {
        self.fold::<LOW, HIGH, ()>((), |(), fields, room| shortcut(fields, room));
    }

    /// The same, with a `state` that only the lines taken can change.
    #[inline(never)]
    pub fn fold<const LOW: u8, const HIGH: u8, State: Copy>(
        mut self,
        mut state: State,
        mut shortcut: impl FnMut(State, &mut Fields, &mut Room) -> Option<State>,
    ) -> State {
        const { assert!(LOW >= b' ', "line ends and the final 0 must be separators") };
        let mut next =
            self.split_with(|text, range, list| list_separators(LOW..=HIGH, text, range, list));
        let Self { block, out, empty_line, lines_taken } = self;
        while usize::from(block.separators[next]) < block.start {
            next += 1;
        }
        block.separators_passed = Some(next);

        let (text, start, separators) = (block.text, block.start, &*block.separators);
        let mut fields = Fields { text, start, separators, next, separator: b' ', lines_ended: 0 };
        let mut take_line = |mut room: Room| {
            let next_state = shortcut(state, &mut fields, &mut room)?;
            fields.end_line()?;
            room.put_first(b"\n", empty_line.follows(room.used() != Some(0)).into());
            let used = room.used()?;
            (state, block.start, *lines_taken) = (next_state, fields.start, fields.lines_ended);
            Some(used)
        };
        out.lend(|buffer, mut len| {
            while let Some(used) = Room::after(len, buffer).and_then(&mut take_line) {
                len += used;
            }
            len
        });
        state
    }

    /// Has `split` list the block's separators, unless that is done, and says how many are passed.
    pub fn split_with(
        &mut self,
        split: impl FnOnce(Padded, Range<usize>, &mut SeparatorList),
    ) -> usize {
        let Block { text, start, end, separators, separators_passed } = self.block;
        *separators_passed.get_or_insert_with(|| {
            split(*text, *start..*end + 1, separators);
            0
        })
    }
}
