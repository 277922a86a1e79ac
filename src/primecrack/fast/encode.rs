//! The shortcuts for encoding, with one key and with random ones.

use std::fmt;

use crate::fast::{Batch, Room};
use crate::output::{ShortText, six_digits, table};
use crate::primecrack::random::RandomKeys;
use crate::primecrack::{Key, alphabet, primes};

/// Enough for a character's code.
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
    const MOST: usize = (alphabet::LARGEST_PAIR * primes::KEYS_END / 1_000_000) as usize;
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
    let others = alphabet::ALPHABET.into_iter().filter(|byte| !byte.is_ascii_alphabetic());
    others.fold((byte | 0x20).wrapping_sub(b'a') < 26, |is, other| is | (byte == other))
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
