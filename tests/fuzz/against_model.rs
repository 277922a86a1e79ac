//! The first byte picks the mode, the next four the sizes of the reads, and the rest is the input.
#![no_main]

#[allow(dead_code)]
#[path = "../support/mod.rs"]
mod support;

use support::{Cut, Mode, excerpt, model};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&[choice, ref cuts @ ..], input)) = data.split_first_chunk::<5>() else { return };
    let mode = Mode::ALL[usize::from(choice / 4) % Mode::ALL.len()];
    let (shortcuts, keep_lines) = (choice & 2 == 0, choice & 1 == 1);
    let sizes = cuts.iter().cycle().map(|&size| if size == 0 { usize::MAX } else { size.into() });
    let got = mode.run_with(shortcuts, keep_lines, Cut { rest: input, sizes });
    got.assert_is(&model::run(mode, keep_lines, input), || {
        format!("{mode:?} on {}", excerpt(input))
    });
});
