//! The test suite, with one module for each concern. Everything random is seeded.

#[path = "../support/commands.rs"]
mod commands;
#[path = "../support/mod.rs"]
mod support;

mod allocation;
mod answers;
mod contests;
mod cuts;
mod failures;
mod manual;
mod messages;
mod permutations;
mod process;
mod round_trips;
mod shortcuts;
mod streaming;

// The sizes at which the core changes what it does.
const INPUT_BUFFER: usize = 60 << 10;
const OUTPUT_BUFFER: usize = 64 << 10;
const SPOOL_MEMORY: usize = 256 << 10;
