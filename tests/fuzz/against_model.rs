//! The first byte picks the mode, the next four the sizes of the reads, and the rest is the input.
#![no_main]

#[allow(dead_code)]
#[path = "../support/mod.rs"]
mod support;

use fastrand::Rng;
use support::{Cut, Mode, excerpt, inputs, model};

fn mode_of(choice: u8) -> Mode {
    Mode::ALL[usize::from(choice / 4) % Mode::ALL.len()]
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&[choice, ref cuts @ ..], input)) = data.split_first_chunk::<5>() else { return };
    let mode = mode_of(choice);
    let (shortcuts, keep_lines) = (choice & 2 == 0, choice & 1 == 1);
    let sizes = cuts.iter().cycle().map(|&size| if size == 0 { usize::MAX } else { size.into() });
    let got = mode.run_with(shortcuts, keep_lines, Cut { rest: input, sizes });
    got.assert_is(&model::run(mode, keep_lines, input), || {
        format!("{mode:?} on {}", excerpt(input))
    });
});

// Chance would never spell an order of 64 items, so now and then the input becomes good lines.
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let rng = &mut Rng::with_seed(seed.into());
    if size > 0 && rng.u8(..50) == 0 {
        let good = inputs::good(mode_of(data[0]), 2, 100, rng);
        if let Some(input) = data[..most].get_mut(5..5 + good.len()) {
            input.copy_from_slice(&good);
            return 5 + good.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, most)
});
