//! The one vector routine, which reads all of a block's numbers before its lines are looked at.
//!
//! It makes two passes. The first lists the separators, 64 bytes at a time. The second turns the
//! text after each separator into a number, eight at a time. Each number gets 16 byte lanes, which
//! is half a vector. Each step joins neighbours, and so halves the count of lanes.
//!
//! In `4 318466855 989027500`, the first separator is at 1 and the next at 11, a span of 10:
//!
//! ```text
//! rows      ␣  3  1  8  4  6  6  8  5  5  ␣  9  8  9  0  2   16 bytes from the separator on
//! slide    -6 -5 -4 -3 -2 -1  0  1  2  3  4  5  6  7  8  9   lane − 16 + span
//! field     .  .  .  .  .  .  ␣  3  1  8  4  6  6  8  5  5   the row's byte at that index, or 0
//! digits    0  0  0  0  0  0  0  3  1  8  4  6  6  8  5  5   less '0', but never below 0
//! twos         0     0     0     3    18    46    68    55   10 × left + right
//! fours              0           3        1846        6855   100 × left + right
//! high, low                      3                18466855   10,000 × left + right
//! values                                         318466855   100,000,000 × high + low
//! ```
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::array::from_fn;
use std::mem::transmute;
use std::ops::Range;
use std::sync::atomic::{Ordering, compiler_fence};

use crate::fast::{POSITIONS, Padded, SeparatorList};
use crate::stream::Batch;

/// The value of a field that is not an ordinary number. No key decodes it.
const UNUSUAL: u32 = u32::MAX;
const HUNDRED_MILLION: u32 = 100_000_000;
const LIMIT: u32 = 20 * HUNDRED_MILLION;

/// Splits the block at the bytes that are not digits, unless that is done, and puts the number
/// after each of these separators at the same index in `values`. That is [`UNUSUAL`] unless the
/// separator is a blank and the number has one to ten digits and is below two billion. Says whether
/// the processor could.
pub fn read_ahead(lines: &mut Batch, values: &mut [u32; POSITIONS]) -> bool {
    let is_able = has_features();
    if is_able {
        // SAFETY: each feature that `split` enables has just been found.
        lines.split_with(|text, range, list| unsafe { split(text, range, list, values) });
    }
    is_able
}

fn has_features() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn split(
    text: Padded,
    range: Range<usize>,
    list: &mut SeparatorList,
    values: &mut [u32; POSITIONS],
) {
    let mut count = 0;
    for (base, chunk) in (range.start..).step_by(64).zip(text.chunks(range)) {
        let mut mask = non_digits(chunk);
        let mut index = count;
        count += mask.count_ones() as usize;
        // Eight at a time, found or not, so that one turn of this loop is nearly always enough.
        while mask != 0 {
            for position in &mut list[usize::from(index as u16)..][..8] {
                *position = base as u16 + mask.trailing_zeros() as u16;
                // Keeps the stores apart. Gathering them into a vector is slower.
                compiler_fence(Ordering::SeqCst);
                mask &= mask.wrapping_sub(1);
            }
            index += 8;
        }
    }
    for (nth, eight) in values.as_chunks_mut().0.iter_mut().enumerate().take(count.div_ceil(8)) {
        *eight = numbers(
            text,
            from_fn(|lane| list[8 * nth + lane]),
            from_fn(|lane| list[8 * nth + lane + 1]),
        );
    }
}

/// A bit for each byte that is not a digit.
#[inline]
#[target_feature(enable = "avx2")]
fn non_digits(chunk: &[u8; 64]) -> u64 {
    // SAFETY: both types are plain integers of one size, so any bits are valid in each.
    let halves = unsafe { transmute::<[u8; 64], [__m256i; 2]>(*chunk) };
    let [low, high] = halves.map(|bytes| {
        // Only a digit's value stays below 128 when 118 is added.
        let values = _mm256_sub_epi8(bytes, _mm256_set1_epi8(b'0' as i8));
        _mm256_movemask_epi8(_mm256_adds_epu8(values, _mm256_set1_epi8(118))) as u32
    });
    u64::from(low) | u64::from(high) << 32
}

/// The numbers between eight `separators` and their `ends`.
#[inline]
#[target_feature(enable = "avx2")]
fn numbers(text: Padded, separators: [u16; 8], ends: [u16; 8]) -> [u32; 8] {
    // SAFETY: as in `non_digits`.
    let vector = |halves: [[u8; 16]; 2]| unsafe { transmute::<[[u8; 16]; 2], __m256i>(halves) };
    // SAFETY: as in `non_digits`.
    let widen =
        |eight: [u16; 8]| unsafe { _mm256_cvtepu16_epi32(transmute::<[u16; 8], __m128i>(eight)) };
    let each = |value: u32| _mm256_set1_epi32(value as i32);

    // Row n has field n in its low half and field n + 4 in its high half, each from its separator
    // on.
    let rows: [__m256i; 4] =
        from_fn(|n| vector([n, n + 4].map(|n| text.starting_at(separators[n].into()))));
    let spans = _mm256_sub_epi32(widen(ends), widen(separators));
    let fours: [__m256i; 4] = from_fn(|n| {
        // Copy the field's span to all 16 lanes, and slide the field to the end of them.
        let span = _mm256_shuffle_epi8(spans, _mm256_set1_epi8(4 * n as i8));
        let slide = _mm256_add_epi8(span, vector([from_fn(|lane| (lane as i8 - 16) as u8); 2]));
        let field = _mm256_shuffle_epi8(rows[n], slide);
        let digits = _mm256_subs_epu8(field, _mm256_set1_epi8(b'0' as i8));
        let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
        _mm256_madd_epi16(twos, each(1 << 16 | 100))
    });
    // In its low half, `left` gets high 0, high 1, low 0, low 1, and `right` the same of 2 and 3.
    let [left, right] = [0, 2].map(|n| {
        let fours = _mm256_packus_epi32(fours[n], fours[n + 1]);
        _mm256_shuffle_epi32::<0b11_01_10_00>(_mm256_madd_epi16(fours, each(1 << 16 | 10_000)))
    });
    // From here on, 32-bit lane n belongs to field n.
    let (high, low) = (_mm256_unpacklo_epi64(left, right), _mm256_unpackhi_epi64(left, right));
    let values = _mm256_add_epi32(_mm256_mullo_epi32(high, each(HUNDRED_MILLION)), low);

    // Each row starts with its separator, which must be a blank.
    let [left, right] = [0, 2].map(|n| _mm256_unpacklo_epi32(rows[n], rows[n + 1]));
    let first_bytes = _mm256_and_si256(_mm256_unpacklo_epi64(left, right), each(0xff));
    let follows = |byte: u8| _mm256_cmpeq_epi32(first_bytes, each(byte.into()));
    let below = |less: __m256i, more: __m256i| _mm256_cmpgt_epi32(more, less);
    let ordinary =
        [below(each(1), spans), below(spans, each(12)), below(high, each(LIMIT / HUNDRED_MILLION))]
            .into_iter()
            .fold(_mm256_or_si256(follows(b' '), follows(b'\t')), |all, one| {
                _mm256_and_si256(all, one)
            });
    // SAFETY: as in `non_digits`.
    unsafe { transmute::<__m256i, [u32; 8]>(_mm256_blendv_epi8(each(UNUSUAL), values, ordinary)) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fast::padded_for_test;
    use crate::output::zeroed;

    #[test]
    fn each_separator_gets_the_number_after_it() {
        let text = "4 318466855 989027500\n7 2000000000";
        let (mut list, mut values) = (zeroed(), zeroed());
        if has_features() {
            // SAFETY: each feature that `split` enables has just been found.
            unsafe {
                split(Padded(&padded_for_test(text)), 0..text.len() + 1, &mut list, &mut values)
            };
            assert_eq!(list[..4], [1, 11, 21, 23]);
            assert_eq!(values[..4], [318_466_855, 989_027_500, UNUSUAL, UNUSUAL]);
        }
    }
}
