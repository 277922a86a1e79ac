//! The shortcuts of `primecrack`.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod factors;

use std::fmt;

use super::random::RandomKeys;
use super::{Key, alphabet, primes};
use crate::fast::{Batch, POSITIONS, Room};
use crate::output::{ShortText, six_digits, table, zeroed};

type Values = [u32; POSITIONS];

/// Holds the numbers of a block that was read ahead, or else those of one line.
pub struct Decoder(Box<Values>);

impl Decoder {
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
/// fewer factors to take out than either has.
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

impl Default for Decoder {
    fn default() -> Self {
        Self(zeroed())
    }
}

impl fmt::Debug for Decoder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Decoder")
    }
}

/// Enough for every code.
const CODE_BITS: u32 = alphabet::ALPHABET.len().ilog2() + 1;
const ENTRIES: usize = 1 << (2 * CODE_BITS);

/// Under one key, a space and a number for each two codes.
pub struct Codebook(Box<[ShortText<16>; ENTRIES]>);

impl Codebook {
    pub fn new(key: Key) -> Self {
        let mut entries = Box::new([ShortText::EMPTY; ENTRIES]);
        for first in alphabet::ALPHABET {
            for second in alphabet::ALPHABET {
                let number = key.encode([first, second]) as usize;
                entries[index([first, second])] = ShortText::EMPTY.byte(b' ').number(number, 10);
            }
        }
        Self(entries)
    }

    pub fn encode(&self, lines: Batch) {
        let entries = &*self.0;
        lines.for_each(is_character, move |fields, out| {
            put_line(fields.verbatim()?, out, |characters, out| {
                out.put_text(&entries[index(characters)]);
            });
            Some(())
        });
    }
}

impl fmt::Debug for Codebook {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Codebook")
    }
}

/// Encodes each line with a key of its own, for which a codebook would cost more than it saves.
pub fn encode_with_random_keys(lines: Batch, keys: &mut RandomKeys) {
    *keys = lines.fold(is_character, *keys, |mut keys, fields, out| {
        let message = fields.verbatim()?;
        let key = if message.is_empty() { 0 } else { keys.draw().get() };
        put_line(message, out, |characters, out| put_product(characters, key, out));
        Some(keys)
    });
}

/// A pair times a key is 0 or has six digits or more, so only its millions vary in length.
#[inline(always)]
fn put_product(characters: [u8; 2], key: u32, out: &mut Room) {
    const MOST: usize = (alphabet::LARGEST_PAIR * primes::END / 1_000_000) as usize;
    static MILLIONS: [ShortText; MOST] = table!(MOST, |millions| match millions {
        0 => ShortText::EMPTY.byte(b' '),
        _ => ShortText::EMPTY.byte(b' ').number(millions, 10),
    });

    let product = alphabet::pair(characters) * key;
    out.put_text(&MILLIONS[(product / 1_000_000) as usize]);
    let six = six_digits(product % 1_000_000);
    out.put_first(&six.to_le_bytes(), if product == 0 { 1 } else { 6 });
}

/// [`alphabet::contains`] without its table. A bad line is then declined before any work on it.
fn is_character(byte: u8) -> bool {
    let marks = alphabet::ALPHABET.into_iter().filter(|byte| !byte.is_ascii_alphabetic());
    marks.fold((byte | 0x20).wrapping_sub(b'a') < 26, |is, mark| is | (byte == mark))
}

fn index(characters: [u8; 2]) -> usize {
    let [first, second] = characters.map(|byte| usize::from(alphabet::code(byte)));
    (first << CODE_BITS | second) % ENTRIES
}

#[inline(always)]
fn put_line(message: &[u8], out: &mut Room, put_number: impl Fn([u8; 2], &mut Room)) {
    static COUNTS: [ShortText; 256] = table!(256, |count| ShortText::EMPTY.number(count, 10));
    match message.len().div_ceil(2) {
        count @ ..256 => out.put_text(&COUNTS[count]),
        count => out.put_decimal(count as u64),
    }
    let (twos, odd) = alphabet::in_twos(message);
    for &characters in twos {
        put_number(characters, out);
    }
    if let Some(characters) = odd {
        put_number(characters, out);
    }
    out.put(b"\n");
}
