//! The one vector routine, beside its portable twin. Nothing else in the crate is unsafe.
#![allow(unsafe_code)]

use std::ops::Range;

use crate::padded::Padded;
use crate::positions::{SeparatorList, find_outside};

pub type Values = [u32; 1 << 16];

/// The value of a field that is not an ordinary number.
const UNUSUAL: u32 = u32::MAX;
const HUNDRED_MILLION: u32 = 100_000_000;
const LIMIT: u32 = 20 * HUNDRED_MILLION;

/// Lists and counts the bytes that are not digits, as [`find_outside`] does, and puts the number
/// after each of these `stops` at the same index in `values`. That is [`UNUSUAL`] unless the stop
/// is a blank and the number has one to ten digits and is below two billion.
pub fn split_numbers(
    text: Padded,
    range: Range<usize>,
    stops: &mut SeparatorList,
    values: &mut Values,
) -> usize {
    #[cfg(target_arch = "x86_64")]
    if avx2::is_available() {
        // SAFETY: `is_available` has found each feature that the function enables.
        return unsafe { avx2::split_numbers(text, range, stops, values) };
    }
    portable(text, range, stops, values)
}

fn portable(
    text: Padded,
    range: Range<usize>,
    stops: &mut SeparatorList,
    values: &mut Values,
) -> usize {
    let count = find_outside(b'0'..=b'9', text, range, stops);
    for (value, two) in values.iter_mut().zip(stops[..=count].windows(2)) {
        let (stop, end) = (usize::from(two[0]), usize::from(two[1]));
        let len = end.wrapping_sub(stop + 1);
        let is_ordinary = len > 0 && matches!(text.starting_at(stop), [b' ' | b'\t']);
        let number = text.number::<10, 10>(end, len);
        *value = number.filter(|&n| is_ordinary && n < LIMIT.into()).map_or(UNUSUAL, |n| n as u32);
    }
    count
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::array::from_fn;
    use std::mem::transmute;
    use std::sync::atomic::{Ordering, compiler_fence};

    use super::*;

    pub fn is_available() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt")
    }

    #[target_feature(enable = "avx2,bmi1,popcnt")]
    pub fn split_numbers(
        text: Padded,
        range: Range<usize>,
        stops: &mut SeparatorList,
        values: &mut Values,
    ) -> usize {
        let mut count = 0;
        for (base, chunk) in (range.start..).step_by(64).zip(text.chunks(range)) {
            let (mut mask, mut index) = (non_digits(chunk), count);
            count += mask.count_ones() as usize;
            // Eight at a time, found or not, so that one turn of this loop is nearly always enough.
            while mask != 0 {
                for stop in &mut stops[usize::from(index as u16)..][..8] {
                    *stop = base as u16 + mask.trailing_zeros() as u16;
                    // Keeps the stores apart. Gathering them into a vector is slower.
                    compiler_fence(Ordering::SeqCst);
                    mask &= mask.wrapping_sub(1);
                }
                index += 8;
            }
        }
        for (nth, eight) in values.as_chunks_mut().0.iter_mut().enumerate().take(count.div_ceil(8))
        {
            *eight = numbers(
                text,
                from_fn(|at| stops[8 * nth + at]),
                from_fn(|at| stops[8 * nth + at + 1]),
            );
        }
        count
    }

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

    /// The numbers between eight `stops` and their `ends`.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn numbers(text: Padded, stops: [u16; 8], ends: [u16; 8]) -> [u32; 8] {
        // SAFETY: as in `non_digits`.
        let vector = |halves: [[u8; 16]; 2]| unsafe { transmute::<[[u8; 16]; 2], __m256i>(halves) };
        // SAFETY: as in `non_digits`.
        let widen = |eight: [u16; 8]| unsafe {
            _mm256_cvtepu16_epi32(transmute::<[u16; 8], __m128i>(eight))
        };
        let each = |value: u32| _mm256_set1_epi32(value as i32);

        // Row n has field n in its low half and field n + 4 in its high half, each from its stop on.
        let rows: [__m256i; 4] =
            from_fn(|n| vector([n, n + 4].map(|n| text.starting_at(stops[n].into()))));
        let spans = _mm256_sub_epi32(widen(ends), widen(stops));
        let fours: [__m256i; 4] = from_fn(|n| {
            // Slide each field to the end of its half. A negative index gives 0, as does a blank.
            let span = _mm256_shuffle_epi8(spans, _mm256_set1_epi8(4 * n as i8));
            let slide = _mm256_add_epi8(span, vector([from_fn(|at| (at as i8 - 16) as u8); 2]));
            let field = _mm256_shuffle_epi8(rows[n], slide);
            let digits = _mm256_subs_epu8(field, _mm256_set1_epi8(b'0' as i8));
            let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
            _mm256_madd_epi16(twos, each(1 << 16 | 100))
        });
        let [left, right] = [0, 2].map(|n| {
            let fours = _mm256_packus_epi32(fours[n], fours[n + 1]);
            _mm256_shuffle_epi32::<0b11_01_10_00>(_mm256_madd_epi16(fours, each(1 << 16 | 10_000)))
        });
        let (high, low) = (_mm256_unpacklo_epi64(left, right), _mm256_unpackhi_epi64(left, right));
        let values = _mm256_add_epi32(_mm256_mullo_epi32(high, each(HUNDRED_MILLION)), low);

        let [left, right] = [0, 2].map(|n| _mm256_unpacklo_epi32(rows[n], rows[n + 1]));
        let first_bytes = _mm256_and_si256(_mm256_unpacklo_epi64(left, right), each(0xff));
        let follows = |byte: u8| _mm256_cmpeq_epi32(first_bytes, each(byte.into()));
        let below = |less: __m256i, more: __m256i| _mm256_cmpgt_epi32(more, less);
        let ordinary = [
            below(each(1), spans),
            below(spans, each(12)),
            below(high, each(LIMIT / HUNDRED_MILLION)),
        ]
        .into_iter()
        .fold(_mm256_or_si256(follows(b' '), follows(b'\t')), |all, one| {
            _mm256_and_si256(all, one)
        });
        // SAFETY: as in `non_digits`.
        unsafe {
            transmute::<__m256i, [u32; 8]>(_mm256_blendv_epi8(each(UNUSUAL), values, ordinary))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::padded::MARGIN;

    type Split = fn(Padded, Range<usize>, &mut SeparatorList, &mut Values) -> usize;

    /// Checks both routines against the definition, on `line` at each alignment.
    fn check(line: &[u8], stops: &mut SeparatorList, values: &mut Values) {
        let mut want = Vec::new();
        for (at, &byte) in line.iter().enumerate().filter(|(_, byte)| !byte.is_ascii_digit()) {
            let digits = line[at + 1..].split(|byte| !byte.is_ascii_digit()).next().unwrap();
            let value = str::from_utf8(digits).unwrap().parse().ok().filter(|&value| {
                b" \t".contains(&byte) && digits.len() <= 10 && value < 2_000_000_000
            });
            want.push((at, value.unwrap_or(UNUSUAL)));
        }
        let mut buffer = [0; size_of::<crate::padded::Buffer>()];
        for start in 0..64 {
            buffer[MARGIN + start..][..line.len()].copy_from_slice(line);
            for split in [split_numbers as Split, portable] {
                let range = start..start + line.len() + 1;
                let count = split(Padded(&buffer), range, stops, values);
                let got = (0..count).map(|nth| (usize::from(stops[nth]) - start, values[nth]));
                let got: Vec<_> = got.filter(|&(at, _)| at < line.len()).collect();
                assert_eq!(got, want, "\"{}\" at {start}", line.escape_ascii());
            }
        }
    }

    #[test]
    fn both_routines_follow_the_definition() {
        let (mut stops, mut values) = (Box::new([0; 65_544]), Box::new([0; 65_536]));
        let mut text = b"7 1999999999\t2000000000 4294967297  0000000012 00000000012\n8 ".to_vec();
        (0..20).for_each(|len| text.extend(format!("{} ", &"1029384756102938475"[..len]).bytes()));
        text.extend(b"1 ".repeat(40).iter().chain(&[b' '; 70]).chain(&[b'0'; 260]).chain(b" 1"));
        (0..=text.len()).for_each(|len| check(&text[..len], &mut stops, &mut values));
        let after_every_byte: Vec<u8> =
            (0..=255).flat_map(|byte| [b' ', b'4', byte, b'2']).collect();
        check(&after_every_byte, &mut stops, &mut values);
    }
}
