//! Answers come before the next read, and nothing is read that need not be.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::iter::repeat;

use digitpipe::Driver;
use fastrand::Rng;

use crate::support::Mode::{self, *};
use crate::support::inputs::{good, line};
use crate::support::long_records::streamed;
use crate::support::model::{self, HOLD};
use crate::support::{Cut, Outcome};

struct Recorder<'a>(&'a RefCell<Outcome>);

impl Write for Recorder<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Stands for a reader that would now block, and keeps all that has been given out by then.
struct Wait<'a>(&'a RefCell<Outcome>, Option<Outcome>);

impl Read for Wait<'_> {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        assert!(self.1.replace(self.0.take()).is_none(), "read again after the end");
        Ok(0)
    }
}

/// What has been given out when the driver asks for more than `input`, if it does ask.
fn while_waiting(mode: Mode, input: impl Read) -> Option<Outcome> {
    let outcome = RefCell::default();
    let mut wait = Wait(&outcome, None);
    // A writer with a buffer of its own must be flushed, too.
    let mut writer = io::BufWriter::new(Recorder(&outcome));
    let report =
        |fault: digitpipe::Diagnostic| outcome.borrow_mut().messages.push(fault.to_string());
    mode.drive(&mut Driver::new(&mut writer), input.chain(&mut wait), report).unwrap();
    wait.1
}

#[test]
fn a_finished_line_is_answered_at_once_and_an_unfinished_one_is_not() {
    let rng = &mut Rng::with_seed(14);
    for mode in Mode::ALL {
        let line = line(mode, 5, rng);
        let (text, end) =
            (line.strip_suffix(b"\n\n").unwrap_or(&line[..line.len() - 1]), [b"\n", b"\r"]);
        let mut want = model::run(mode, false, &[text, b"\n"].concat());
        if mode == SlyDecode {
            want.output.pop();
        }
        for input in end
            .iter()
            .flat_map(|&end| [[text, end, b""].concat(), [text, end, &text[..1]].concat()])
        {
            while_waiting(mode, &input[..]).unwrap().assert_is(&want, || format!("{mode:?}"));
        }
    }
    assert_eq!(while_waiting(SlyEncode, &b"a it"[..]).unwrap().output, b"97\n1\n");
}

#[test]
fn a_long_record_is_printed_while_it_arrives() {
    for mode in Mode::ALL {
        for (start, unit, size) in streamed(mode) {
            let input = format!("{start}{}", unit.repeat(2 * HOLD));
            let printed = while_waiting(mode, input.as_bytes()).unwrap().output.len();
            assert!(printed >= 2 * HOLD * size, "{mode:?} has printed only {printed} bytes");
        }
    }
}

#[test]
fn ordinary_lines_go_out_in_large_writes_that_fit_in_a_pipe() {
    const LARGE: usize = 32 << 10;
    const PIPE: usize = 64 << 10;

    struct Sizes(Vec<usize>);

    impl Write for Sizes {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.push(bytes.len());
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    for mode in Mode::ALL {
        let input = good(mode, 1000, 30, &mut Rng::with_seed(23)).repeat(30);
        for shortcuts in [true, false] {
            let (mut reads, mut written) = (0, Sizes(Vec::new()));
            let counted = Cut { rest: &input, sizes: repeat(usize::MAX).inspect(|_| reads += 1) };
            let mut driver = Driver::new(&mut written);
            driver.lines_by_shortcut = shortcuts.then_some(0);
            mode.drive(&mut driver, counted, |fault| panic!("{fault}")).unwrap();

            // The last read finds the end.
            let most_reads = input.len().div_ceil(LARGE) + 1;
            assert!(reads <= most_reads, "{mode:?}: {reads} reads, where {most_reads} would do");
            // Each read is answered before the next, however short its answers are.
            let small = written.0.iter().filter(|&&size| size < LARGE).count();
            assert!(small <= reads, "{mode:?}: {small} small writes for {reads} reads");
            let largest = written.0.into_iter().max().unwrap();
            assert!(largest <= PIPE, "{mode:?}: a write of {largest} bytes does not fit in a pipe");
        }
    }
}

#[test]
fn too_large_a_number_is_reported_before_its_line_ends() {
    for (mode, unit, most) in [(FromDecimal, "1", 287_194), (ToDecimal, "1 ", 65_536)] {
        let messages =
            |count| while_waiting(mode, unit.repeat(count).as_bytes()).unwrap().messages.len();
        assert_eq!(messages(most + 1), 1);
        // The stray byte spares the test a conversion, and shows that the line was good up to it.
        let outcome = mode.run(false, format!("{}x", unit.repeat(most)).as_bytes());
        assert!(outcome.messages[0].ends_with("found 'x'"));
    }
}

#[test]
fn nothing_is_read_after_a_nul_or_a_bad_key_line() {
    for (mode, input) in [(Restore, "7\0"), (SlyDecode, "0\n")] {
        let cut = Cut { rest: input.as_bytes(), sizes: repeat(1) };
        assert!(while_waiting(mode, cut).is_none());
    }
}
