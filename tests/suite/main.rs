//! The test suite, with one module for each concern. Everything random is seeded.

#[path = "../support/commands.rs"]
mod commands;
#[path = "../support/mod.rs"]
mod support;

mod allocation;
mod answers;
mod contests;
mod cuts;
mod descriptors;
mod failures;
mod hidden;
mod hints;
mod installing;
mod items;
mod library;
mod locales;
mod manual;
mod memory;
mod messages;
mod pages;
mod permutations;
mod process;
mod recipes;
mod round_trips;
mod shortcuts;
mod skipping;
mod streaming;
mod terminal;
mod upgrades;
