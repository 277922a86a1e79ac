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
mod memory;
mod messages;
mod permutations;
mod process;
mod round_trips;
mod shortcuts;
mod streaming;

// The sizes at which the core changes what it does.
use digitpipe::{
    OUTPUT_FULL as OUTPUT_BUFFER, READ_SIZE as INPUT_BUFFER, SHORTCUT_ROOM,
    SPOOL_BLOCK as SPOOL_MEMORY,
};
