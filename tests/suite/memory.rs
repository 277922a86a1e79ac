//! No mode takes more than 4 MiB, even on the input that fills all of its buffers.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use digitpipe::factoradic::{self, Items, Notation};
use digitpipe::{Driver, READ_SIZE, SPOOL_BLOCK};
use fastrand::Rng;

use crate::commands::{DEADLINE, shell};
use crate::support::Mode;
use crate::support::inputs::good;
use crate::support::long_records::{filling, spooled};
use crate::support::model::factoradic::spaced;

const MOST_KIB: usize = 4 << 10;

/// Runs `command` on `input`, which must be good, and then on lines that are all separators.
#[track_caller]
fn assert_fits(command: &str, input: &[u8], items: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), [input, &b"\n".repeat(2 * READ_SIZE)].concat()).unwrap();
    fs::write(folder.path().join("items"), items).unwrap();
    // The message for the missing file says that the work is done, and the tool then waits.
    let script = format!("exec {command} --lines in done.txt - > /dev/null");
    let mut running = shell(&script, folder.path()).stdin(Stdio::piped()).start(DEADLINE);
    let child = &mut running.child;
    let mut message = String::new();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut message).unwrap();
    assert!(message.contains("done.txt"), "{command} did not finish, and said {message:?}");

    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    assert!(peak.parse::<usize>().unwrap() <= MOST_KIB, "{command} took {peak} KiB");
    running.finish();
}

#[test]
fn every_mode_on_many_lines_and_on_its_longest() {
    let rng = &mut Rng::with_seed(22);
    for mode in Mode::ALL {
        // What waits in the spool must not fit in the memory that is allowed.
        let blocks = if spooled(mode).is_some() { 20 } else { 4 };
        let longest = filling(mode, blocks * SPOOL_BLOCK, rng);
        assert_fits(&mode.command(), &[good(mode, 20_000, 20, rng), longest].concat(), b"");
    }
}

#[test]
fn every_conversion_with_as_many_items_as_an_argument_holds() {
    // Linux allows 128 KiB, and words of two bytes make the most of it.
    // The bytes left out would open a bracket or a quote, or start a hidden character.
    let bytes = || (b'!'..=255).filter(|byte| !b"([{'\"\x7f\xc2\xcd\xd8".contains(byte));
    let words = bytes().flat_map(|a| bytes().map(move |b| [a, b, b'\n']));
    let items: Vec<u8> = words.take((128 << 10) / 3).flatten().collect();
    assert_eq!(items.len() / 3, 43_690);
    let largest = spaced((0..items.len() / 3).rev());

    let notations = |side| {
        let orders = Notation::Permutation(Items::new(&items).unwrap());
        [
            (Notation::Factoradic, String::new()),
            (Notation::Decimal, format!("--{side}-decimal")),
            (orders, format!("--{side}-permutation \"$(< items)\"")),
        ]
    };
    for (from, read) in notations("from") {
        let mut input = Vec::new();
        let mut filter = factoradic::Convert::new(Notation::Factoradic, from);
        Driver::new(&mut input).run(&mut filter, &largest[..], |fault| panic!("{fault}")).unwrap();
        for (_, print) in notations("to") {
            let command = format!("factoradic {read} {print}");
            if command.contains("items") {
                assert_fits(&command, &input, &items);
            }
        }
    }
}
