//! From the first byte to the last, no mode allocates.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::io::{self, Write};

use digitpipe::{Driver, SPOOL_BLOCK};
use fastrand::Rng;

use crate::support::Cut;
use crate::support::Mode::{self, *};
use crate::support::inputs::{damaged, good, wrapped};
use crate::support::long_records::filling;
use crate::support::model;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

/// Growing goes through `alloc` as well, by the trait's own `realloc`.
struct Counting;

// SAFETY: every call is passed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: our caller meets the same conditions.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: our caller meets the same conditions.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the pointer came from `System`, by way of the two functions above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Runs `input`, and says how many messages it got.
#[track_caller]
fn run_without_allocating(mode: Mode, input: &[u8]) -> usize {
    run_from(false, mode, input)
}

#[track_caller]
fn run_from(is_terminal: bool, mode: Mode, input: &[u8]) -> usize {
    let (mut sink, mut text, mut messages) = (io::sink(), [0; 400], 0);
    let mut before_first_read = 0;
    let sizes = std::iter::once_with(|| {
        before_first_read = ALLOCATIONS.replace(0);
        usize::MAX
    });
    let mut driver = Driver::new(&mut sink).keep_lines(true);
    driver.is_terminal = is_terminal;
    let result = mode.drive(&mut driver, Cut { rest: input, sizes }, |fault| {
        write!(&mut text[..], "{fault}").unwrap();
        messages += 1;
    });
    assert_eq!(ALLOCATIONS.get(), 0, "{mode:?}");
    assert!(result.is_ok() && before_first_read > 0);
    messages
}

#[test]
fn short_lines_good_and_bad() {
    let rng = &mut Rng::with_seed(15);
    for mode in Mode::ALL {
        let input = good(mode, 3000, 40, rng);
        assert_eq!(run_without_allocating(mode, &input), 0);
        let mut messages = 0;
        for part in input.chunks(500).take(100) {
            let input = [&damaged(part, 9, rng)[..], b"\0"].concat();
            let want = model::run(mode, true, &input).messages.len();
            assert_eq!(run_without_allocating(mode, &input), want);
            messages += want;
        }
        // `sly` has one message an input: it minds only the NUL, or stops at a bad key.
        assert!(mode == SlyEncode || mode == SlyDecode || messages > 200, "{mode:?}: {messages}");
    }
}

#[test]
fn long_lines_good_and_bad() {
    let rng = &mut Rng::with_seed(16);
    for mode in Mode::ALL {
        let good = filling(mode, 2 * SPOOL_BLOCK + 9, rng);
        let bad = [good.trim_ascii_end(), b"\0"].concat();
        assert_eq!(run_without_allocating(mode, &[good.repeat(2), bad].concat()), 1);
    }
}

#[test]
fn a_wrapped_number_that_proves_too_large_only_at_its_end() {
    assert_eq!(run_without_allocating(FromDecimal, &wrapped(&[b'9'; 287_194], 68)), 1);
}

#[test]
fn an_unknown_word_of_any_length() {
    assert_eq!(run_without_allocating(FromPermutation("a bb"), &vec![b'a'; SPOOL_BLOCK]), 1);
}

#[test]
fn a_line_that_a_terminal_truncated() {
    for mode in Mode::ALL {
        assert_eq!(run_from(true, mode, &[b' '; 4095]), 1);
    }
}

/// The allocator above is not the binaries', so the C library counts for them.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_binary_allocates_no_more_for_results_and_messages_than_for_an_empty_input() {
    let rng = &mut Rng::with_seed(25);
    let folder = tempfile::tempdir().unwrap();
    for mode in Mode::ALL {
        let mut busy = damaged(&good(mode, 200, 12, rng), 50, rng);
        busy.push(0);
        let [idle, busy] = [Vec::new(), busy].map(|input| {
            std::fs::write(folder.path().join("in"), input).unwrap();
            let script = format!("LD_PRELOAD=libmemusage.so exec {} in", mode.command());
            let done = crate::commands::shell(&script, folder.path()).output();
            let report = String::from_utf8(done.stderr).unwrap();
            let rows = report.lines().filter_map(|line| Some(line.split_once("alloc|")?.1));
            let calls = rows.map(|row| row.split_whitespace().find_map(|word| word.parse().ok()));
            (done.status.code(), calls.map(Option::unwrap).collect::<Vec<u64>>())
        });
        assert_eq!(idle.1.len(), 3, "libmemusage.so counts malloc, realloc and calloc");
        assert_eq!((idle.0, busy.0), (Some(0), Some(1)), "{mode:?}");
        assert_eq!(busy.1, idle.1, "{mode:?}");
    }
}
