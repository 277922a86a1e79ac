//! The shortcut for decoding.

use std::fmt;

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::factors;
use crate::fast::{Batch, POSITIONS, Room};
use crate::output::zeroed;
use crate::primecrack::Key;

/// Has the numbers of a block that was read ahead, or else those of one line.
pub struct DecodeShortcut(Box<[u32; POSITIONS]>);

impl DecodeShortcut {
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_mut))]
    pub fn decode(&mut self, mut lines: Batch, key: Option<Key>, show_key: bool) {
        #[cfg(target_arch = "x86_64")]
        if avx2::read_ahead(&mut lines, &mut self.0) {
            return lines.for_each(
                |byte| byte.is_ascii_digit(),
                |fields, out| {
                    let Some(count) = fields.next() else { return Some(()) };
                    let numbers =
                        self.0.get(fields.pass_unread(count.number::<10, 8>()? as usize))?;
                    put_message(numbers, key, show_key, out)
                },
            );
        }
        self.decode_by_fields(lines, key, show_key);
    }

    fn decode_by_fields(&mut self, lines: Batch, key: Option<Key>, show_key: bool) {
        lines.for_each(
            |byte| byte.is_ascii_digit(),
            |fields, out| {
                let Some(count) = fields.next() else { return Some(()) };
                let numbers = self.0.get_mut(..count.number::<10, 8>()? as usize)?;
                for number in &mut *numbers {
                    *number = fields.next()?.number::<10, 10>()?.try_into().ok()?;
                }
                put_message(numbers, key, show_key, out)
            },
        );
    }
}

#[inline(always)]
fn put_message(numbers: &[u32], key: Option<Key>, show_key: bool, out: &mut Room) -> Option<()> {
    // A wrong guess cannot decode every number, so it only declines the line.
    let key = key.or_else(|| guess_key(numbers));
    if show_key {
        match key {
            Some(key) => out.put_decimal(key.get().into()),
            None => out.put(b"-"),
        }
        out.put(b"\t");
    }
    for (two, &number) in out.claim(2 * numbers.len())?.as_chunks_mut().0.iter_mut().zip(numbers) {
        *two = match key {
            Some(key) => key.decode(number.into())?,
            None => (number == 0).then_some(*b"  ")?,
        };
    }
    out.put(b"\n");
    Some(())
}

/// The key of `numbers` if they are all good, and otherwise anything. The gcd of two of them has
/// no more factors to take out than either has, and usually far fewer.
#[inline(always)]
fn guess_key(numbers: &[u32]) -> Option<Key> {
    let mut odd_parts =
        numbers.iter().filter_map(|number| number.checked_shr(number.trailing_zeros()));
    let mut a = odd_parts.next()?;
    let mut b = odd_parts.next().unwrap_or(a);
    // The binary algorithm, on odd numbers.
    while a != b {
        (a, b) = (a.min(b), a.abs_diff(b) >> a.wrapping_sub(b).trailing_zeros());
    }
    factors::key_of(a)
}

impl Default for DecodeShortcut {
    fn default() -> Self {
        Self(zeroed())
    }
}

impl fmt::Debug for DecodeShortcut {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("DecodeShortcut")
    }
}
