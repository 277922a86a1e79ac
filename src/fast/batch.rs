//! The loop that runs a shortcut over lines.

use std::ops::Range;

use super::room::ROOM_WITH_MARGIN;
use super::separators::list_separators;
use super::{Fields, Padded, Room, SeparatorList, Separators};
use crate::output::{EmptyLine, Output};

/// The lines at the start of what is left of one block, and where their results go.
pub struct Batch<'a, 'w> {
    pub text: Padded<'a>,
    /// A 0 follows this. That ends a field but not a line, so no shortcut can take the unfinished
    /// line at the end for a whole one.
    pub unread: &'a mut Range<usize>,
    pub separators: &'a mut Separators,
    pub out: &'a mut Output<'w>,
    pub empty_line: EmptyLine,
    pub lines_taken: &'a mut u64,
}

impl Batch<'_, '_> {
    /// Gives each line to `shortcut`, until it declines one or the output is full. Fields are made
    /// of the bytes that pass `is_in_field`, which should be simple arithmetic, so that it can test
    /// many at once. Every other byte is a separator. A filter must always give the same rule.
    pub fn for_each(
        self,
        is_in_field: impl Fn(u8) -> bool + Copy,
        mut shortcut: impl FnMut(&mut Fields, &mut Room) -> Option<()>,
    ) {
        self.fold(is_in_field, (), |(), fields, room| shortcut(fields, room));
    }

    /// The same, with a `state` that only the lines taken can change.
    #[inline(never)]
    pub fn fold<State: Copy>(
        mut self,
        is_in_field: impl Fn(u8) -> bool + Copy,
        mut state: State,
        mut shortcut: impl FnMut(State, &mut Fields, &mut Room) -> Option<State>,
    ) -> State {
        debug_assert!(!(0..b' ').any(is_in_field), "line ends and the final 0 must be separators");
        let mut next =
            self.split_with(|text, range, list| list_separators(is_in_field, text, range, list));
        let Self { text, unread, separators, out, empty_line, lines_taken } = self;
        while usize::from(separators.list[next]) < unread.start {
            next += 1;
        }
        separators.passed = Some(next);

        let mut fields = Fields::new(text, unread.start, &separators.list, next);
        let mut take_line = |mut room: Room| {
            let first = fields.next;
            let next_state = shortcut(state, &mut fields, &mut room)?;
            fields.end_line()?;
            debug_assert!(
                (unread.start..fields.start)
                    .filter(|&position| !is_in_field(text.starting_at::<1>(position)[0]))
                    .eq(separators.list[first..fields.next].iter().map(|&listed| listed.into())),
                "the block was split by a rule other than `is_in_field`"
            );
            room.put_first(b"\n", empty_line.follows(room.used() != Some(0)).into());
            let used = room.used()?;
            state = next_state;
            unread.start = fields.start;
            *lines_taken = fields.lines_ended;
            Some(used)
        };
        out.lend::<ROOM_WITH_MARGIN>(|buffer, mut len| {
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
        *self.separators.passed.get_or_insert_with(|| {
            split(self.text, self.unread.start..self.unread.end + 1, &mut self.separators.list);
            0
        })
    }
}
