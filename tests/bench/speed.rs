//! Times the binaries alone, and beside `cat`. See `digitpipe(7)`.

#[allow(dead_code)]
#[path = "../support/commands.rs"]
mod commands;
#[allow(dead_code)]
#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::Path;
use std::time::Instant;

use commands::shell;
use fastrand::Rng;
use num_bigint::BigUint;
use support::Mode::{self, *};
use support::Notation::{self, *};
use support::mode::CRACK;
use support::{inputs, model};

const SIZE: usize = 32_000_000;
const ROUNDS: usize = 7;

/// Too many lines for a branch predictor to learn.
const LINES: usize = 50_000;

fn prose(rng: &mut Rng) -> Vec<u8> {
    let mut text = Vec::new();
    for _ in 0..LINES * 10 {
        let len = 1 + rng.usize(..5) + rng.usize(..6);
        text.extend((0..len).map(|_| rng.u8(b'a'..=b'z')));
        text.push(if rng.u8(..10) == 0 { b'\n' } else { b' ' });
    }
    text
}

/// The numbers from 1 to `count` as items, and orders of them.
fn shuffles(count: usize, rng: &mut Rng) -> (Notation, Vec<u8>) {
    let mut items: Vec<String> = (1..=count).map(|item| item.to_string()).collect();
    let notation = Orders(items.join(" ").leak());
    let orders = (0..LINES).flat_map(|_| {
        rng.shuffle(&mut items);
        (items.join(" ") + "\n").into_bytes()
    });
    (notation, orders.collect())
}

fn workloads(rng: &mut Rng) -> Vec<(&'static str, Mode, Vec<u8>)> {
    let prose = prose(rng);
    let messages = inputs::good(EncodeWithSeed, LINES, 80, rng);
    let digits = inputs::good(Restore, LINES, 30, rng);
    let long_line = (0..SIZE).map(|_| rng.u8(b'1'..=b'9')).collect();
    let integers =
        (0..LINES).flat_map(|_| format!("{}\n", rng.u32(..) >> rng.u32(..24)).into_bytes());
    let integers: Vec<u8> = integers.collect();
    let wide: String = (0..LINES).map(|_| format!("{}\n", rng.u64(..))).collect();
    let (twelve, orders) = shuffles(12, rng);
    let (deck, decks) = shuffles(52, rng);
    let mut hash = || BigUint::new((0..8).map(|_| rng.u32(..)).collect());
    let hashes: String = (0..LINES).map(|_| format!("{}\n", hash())).collect();
    vec![
        ("sly", SlyEncode, prose.clone()),
        ("sly -d", SlyDecode, SlyEncode.run(true, &prose[..]).output),
        ("primecrack", CRACK, EncodeWithSeed.answer(&messages)),
        ("primecrack -e --key", EncodeWithKey, messages.clone()),
        ("primecrack -e --seed", EncodeWithSeed, messages),
        ("factoradic", Restore, digits.clone()),
        ("factoradic, one line", Restore, long_line),
        ("factoradic --strip", Strip, Restore.answer(&digits)),
        ("factoradic --to-decimal", ToDecimal, FromDecimal.answer(&integers)),
        ("factoradic --from-decimal", FromDecimal, integers),
        ("factoradic, 64-bit values", FromDecimal, wide.into()),
        ("factoradic, 256-bit places", ToDecimal, FromDecimal.answer(&hashes)),
        ("factoradic, 256-bit values", FromDecimal, hashes.into()),
        (
            "factoradic, unrank 12",
            Convert(Decimal, twelve),
            Convert(twelve, Decimal).answer(&orders),
        ),
        ("factoradic, rank 12", Convert(twelve, Decimal), orders),
        ("factoradic, unrank 52", Convert(Decimal, deck), Convert(deck, Decimal).answer(&decks)),
        ("factoradic, rank 52", Convert(deck, Decimal), decks),
    ]
}

/// The best time for each script. They take turns, so that noise falls on all alike.
fn best_times<const N: usize>(scripts: [&str; N], folder: &Path) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..ROUNDS {
        for (script, best) in scripts.iter().zip(&mut best) {
            let start = Instant::now();
            shell(script, folder).assert_succeeds();
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    best
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    println!("{:30}{:>8}{:>13}", "", "MB/s in", "pipe vs cat");
    for (name, mode, block) in workloads(&mut Rng::with_seed(1)) {
        let input = block.repeat(SIZE.div_ceil(block.len()));
        let want = model::run(mode, false, &input).output;
        fs::write(folder.join("in"), &input).unwrap();
        fs::write(folder.join("out"), &want).unwrap();

        let command = format!("{} in", mode.command());
        assert!(shell(&command, folder).output().stdout == want, "{name}: wrong output");
        let scripts = [
            &format!("{command} > /dev/null"),
            &format!("{command} | cat > /dev/null"),
            "cat in > /dev/null; cat out | cat > /dev/null",
        ];
        let [alone, piped, cat] = best_times(scripts, folder);
        let rate = input.len() as f64 / alone / 1e6;
        println!("{name:30}{rate:8.0}{:12.1}x", piped / cat);
    }
}
