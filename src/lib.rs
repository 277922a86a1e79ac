//! The filters behind `sly`, `primecrack` and `factoradic`.
//!
//! A [`Driver`] runs any [`Filter`] from a reader to a writer. It takes lines of any length,
//! and writes each answer before it waits for more input. While it runs, it allocates nothing,
//! except to open a temporary file or to report a failure.
//!
//! ```
//! use digitpipe::{Driver, factoradic};
//!
//! let input = "72\n7x\n11\n".as_bytes();
//! let mut output = Vec::new();
//! let mut faults = Vec::new();
//! Driver::new(&mut output).run(&mut factoradic::Restore::default(), input, |fault| {
//!     faults.push(fault.to_string())
//! })?;
//!
//! assert_eq!(output, b"7 0 0 0 0 2 0 0\n1 1 0\n");
//! assert_eq!(faults, ["2:2: expected a digit from 1 to 9, found 'x'"]);
//! # Ok::<(), digitpipe::Error>(())
//! ```
//!
//! The filters are in [`sly`], [`primecrack`] and [`factoradic`]. The manual pages of the same
//! names define their input and output, and `digitpipe(7)` the rules that they share.

// Reading the source? Start here, and then follow the route in `src/README.md`.
//
// Bytes go one way: input, driver, filter, output. These words each mean one thing throughout:
//
// mode       One job of one tool, such as `factoradic --strip`.
// filter     A mode's rules, as a state machine. It knows nothing of files or line ends.
// driver     What reads the input, calls the filter, writes its results and reports its faults.
// run        The driver's work on one input. A process makes one for each of its inputs.
// block      The bytes of one read, from the input or from the spool's file.
// piece      As much of one line as one block has. Filters are fed pieces, so a line may be of any
//            length, and may be cut anywhere, even within a number.
// record     What gets one answer, unless it is bad: a word for `sly`, and a line for the other
//            two. It spans lines in `sly --decode`, and in a wrapped decimal number.
// skipped    Said of a line that the filter never sees, since it is the rest of a bad record, or
//            of an input that such a record has ended.
// wrapped    Cut into several lines by another program. `bc` ends each but the last with a `\`.
// truncated  Said of a line whose end a terminal has dropped. The manual calls that *cut*.
// blank      A space or a tab.
// fault      What is wrong with a bad record. It is reported, and the run goes on.
// stray      A character that does not belong where it is, which is the commonest fault.
// hint       The end of a message, which names the user's likely slip.
// failure    An error in reading or writing. Unlike a fault, it ends the run. Unless it was in
//            reading an input, it ends the process too.
// print      To put bytes in the output buffer. To *write* is to send them on from there.
// hold back  To leave unwritten what an unfinished record has printed, as it may yet prove bad.
// commit     To declare that record good, so that it may be written. To *roll back* is to drop it.
// spool      Where a filter keeps a record's input if it cannot print until it has seen all of it.
//            It is a buffer, and past that a temporary file.
// shortcut   Optional code that takes ordinary whole lines, and prints what the filter would. The
//            filter without it is called *plain*. Only the speed differs. It is in a file or folder
//            named `fast`, as are the *wide passes* of restoring, which are no shortcut: they take
//            every long line, even with shortcuts off.
// place      One of the numbers that make up a factoradic number: `3 0 1 0` has four. Where it
//            stands is its *index*, from 0 at the left, or its *bound*, from 0 at the right.
//            "Place 2" is the one whose bound is 2.
//
// Here is `factoradic --strip`, which prints a number without its zeros and spaces. Its three lines
// arrive in two blocks, and the second line is bad. Brackets show what is held back.
//
// block            the driver calls       output buffer    what the user sees
// "3 0 1 0\n2 1"   feed("3 0 1 0")        [31]
//                  end_line, commit       31\n
//                  feed("2 1")            31\n[2]          (the 1 waits, as more digits may come)
//                  flush                  [2]              31
// " x 0\n1 0\n"    feed(" x 0"): a fault  [21]
//                  drop_record, roll_back                  2:5: expected a digit, found 'x'
//                  feed("1 0")            [1]
//                  end_line, commit       1\n
//                  flush                                   1
//
// A flush writes what is committed. One comes before each read, since a read may wait for ever.

#[cfg(not(unix))]
compile_error!("digitpipe needs a Unix, such as Linux or macOS. On Windows, install it under WSL.");

#[doc(hidden)]
pub mod cli;
pub mod factoradic;
mod fast;
mod output;
pub mod primecrack;
mod scan;
pub mod sly;
mod stream;

// For the tests: a disk that can fail, and the sizes at which the core changes what it does.
#[doc(hidden)]
pub use fast::SHORTCUT_ROOM;
#[doc(hidden)]
pub use output::FULL as OUTPUT_FULL;
pub use stream::{Diagnostic, Driver, Error, Filter};
#[doc(hidden)]
pub use stream::{Disk, READ_SIZE, SPOOL_BLOCK};

#[cfg(test)]
mod tests {
    use std::io::{self, Read, Write};

    use super::*;

    #[test]
    fn three_lines_in_two_blocks() {
        let input = b"3 0 1 0\n2 1".chain(&b" x 0\n1 0\n"[..]);
        let (screen, writer) = io::pipe().unwrap();
        Driver::new(&mut &writer)
            .run(&mut factoradic::Strip::default(), input, |fault| {
                writeln!(&writer, "{fault}").unwrap()
            })
            .unwrap();
        drop(writer);
        assert_eq!(
            io::read_to_string(screen).unwrap(),
            "31\n2:5: expected a digit, found 'x'\n1\n"
        );
    }
}
