//! A line that a terminal may have truncated gets no answer, and any other line does. No part of a
//! paste is left for the shell.

use std::io::{self, Read, Write};
use std::iter::{once, repeat};

use digitpipe::{Diagnostic, Driver, Error, READ_SIZE};
use fastrand::Rng;

use crate::commands::transcript;
use crate::support::Mode::{self, *};
use crate::support::inputs::{good, line};
use crate::support::{Cut, Outcome, excerpt, model};

const LONGEST: usize = 4000;
/// What Linux keeps of a longer line.
const KEPT: usize = 4095;
const MARK: &str = "\u{feff}";
const TRUNCATED: &str = "expected at most 4000 bytes, found more; \
    a terminal cuts long lines, so save this one in a file with an editor";
const DRAINING: &str = "skipping the rest of this input; press Ctrl-D to end it";

fn at_terminal(mode: Mode, keep_lines: bool, input: impl Read) -> Outcome {
    mode.run_after(keep_lines, input, |driver| driver.is_terminal = true)
}

/// Checks whole reads, and reads of a few bytes. Nothing may be left unread.
#[track_caller]
fn check(mode: Mode, keep_lines: bool, input: &[u8], want: &Outcome) {
    for size in [usize::MAX, 1, 2, 7] {
        let case = || format!("{mode:?}, {keep_lines}, reads of {size}, on {}", excerpt(input));
        let mut cut = Cut { rest: input, sizes: repeat(size) };
        at_terminal(mode, keep_lines, &mut cut).assert_is(want, case);
        assert!(cut.rest.is_empty(), "{}", case());
    }
}

#[track_caller]
fn assert_gives(mode: Mode, input: &str, output: &str, messages: &[String]) {
    let want = Outcome { output: output.into(), messages: messages.into() };
    check(mode, false, input.as_bytes(), &want);
}

/// Good input, in which one line is long.
struct Paste {
    mode: Mode,
    before: Vec<u8>,
    long: Vec<u8>,
    after: Vec<u8>,
}

impl Paste {
    /// Blanks bring that line to `len` bytes, after its byte-order marks. `end` is its line end.
    fn new(mode: Mode, marks: usize, len: usize, end: &str) -> Self {
        let rng = &mut Rng::with_seed(36);
        let mut before = [MARK.into(), good(mode, 2, 5, rng)].concat();
        let record = line(mode, 5, rng);
        let mut lines = record.split(|&byte| byte == b'\n');
        if mode == SlyDecode {
            before.extend([lines.next().unwrap(), b"\n"].concat());
        }
        let text = lines.next().unwrap();
        let filling = MARK.repeat(marks) + &" ".repeat(len - text.len());
        let after = if end.is_empty() { Vec::new() } else { good(mode, 2, 5, rng) };
        let long = [filling.as_bytes(), text].concat();
        Self { mode, before, long, after: [end.into(), after].concat() }
    }

    fn with(&self, line: &[u8]) -> Vec<u8> {
        [&self.before, line, &self.after].concat()
    }

    fn input(&self) -> Vec<u8> {
        self.with(&self.long)
    }

    /// It prints what it would with any other bad line. `sly` loses only the last word.
    fn refused(&self, keep_lines: bool) -> Outcome {
        let last_blank = self.long.iter().rposition(|&byte| byte == b' ').unwrap();
        let stand_in = if self.mode == SlyEncode { &self.long[..=last_blank] } else { b"#" };
        let line = 1 + self.before.iter().filter(|&&byte| byte == b'\n').count();
        let output = model::run(self.mode, keep_lines, &self.with(stand_in)).output;
        Outcome { output, messages: vec![format!("{line}: {TRUNCATED}")] }
    }
}

#[test]
fn only_a_long_line_is_refused_and_only_at_a_terminal() {
    for mode in Mode::ALL {
        for (marks, keep_lines) in [(0, false), (0, true), (1, false), (2, true)] {
            for end in ["\n", "\r\n", "\r", ""] {
                for len in [LONGEST - 1, LONGEST, LONGEST + 1, KEPT - 1, KEPT, KEPT + 2, 2 * KEPT] {
                    let paste = Paste::new(mode, marks, len, end);
                    let input = paste.input();
                    let whole = model::run(mode, keep_lines, &input);
                    assert_eq!(whole.messages, [""; 0]);
                    mode.run(keep_lines, &input[..]).assert_is(&whole, || format!("{mode:?}"));
                    let want = if len > LONGEST { paste.refused(keep_lines) } else { whole };
                    check(mode, keep_lines, &input, &want);
                }
            }
        }
    }
}

#[test]
fn a_pipe_or_a_file_is_no_terminal() {
    let script = r"printf '%04095d\n%09000d\n' 1 2 > file
        cat file | factoradic --from-decimal --to-decimal - file";
    assert_eq!(transcript(script), ("1\n2\n1\n2\n".into(), 0));
}

#[test]
fn it_is_refused_wherever_a_read_ends() {
    for mode in Mode::ALL {
        let paste = Paste::new(mode, 2, LONGEST + 1, "\r\n");
        let (input, want) = (paste.input(), paste.refused(true));
        for size in 1..input.len() {
            at_terminal(mode, true, Cut { rest: &input, sizes: once(size) })
                .assert_is(&want, || format!("{mode:?}, cut after {size} bytes"));
        }
    }
}

#[test]
fn sly_answers_a_word_only_if_a_blank_has_ended_it() {
    let (message, fix_it) = ([format!("1: {TRUNCATED}")], "5\n112 210 220\n1\n10220 11022\n");
    let words = "Fix it ".repeat(KEPT / 7);
    assert_gives(SlyEncode, &words, &fix_it.repeat(KEPT / 7), &message);
    // No word of this length prints more, and it is all taken back.
    let longest = [&[0xfe][..], &[0xff; KEPT - 1]].concat();
    check(SlyEncode, false, &longest, &Outcome { output: Vec::new(), messages: message.into() });
}

#[test]
fn only_a_fault_before_the_end_is_reported_instead() {
    let stray = "1:4095: expected a digit from 1 to 9, found 'x'".to_string();
    assert_gives(Restore, &format!("{:>KEPT$}\n1", "1x"), "1 0\n", &[stray]);
    // The rest of the line would have mended these.
    for (mode, text) in [(ToDecimal, "[1, 0"), (Strip, "2 1"), (FromPermutation("a bc"), "a b")] {
        assert_gives(mode, &format!("{text:>KEPT$}\n"), "", &[format!("1: {TRUNCATED}")]);
    }
}

#[test]
fn sly_loses_no_line_after_it() {
    for last_word in ["[1", "1\\"] {
        let input = format!("{last_word:>KEPT$}\n a\n]\n");
        assert_gives(SlyEncode, &input, "97\n1\n93\n1\n", &[format!("1: {TRUNCATED}")]);
    }
}

#[test]
fn it_costs_other_lines_as_any_bad_line_does_and_says_so() {
    let skipped = "3: this line is skipped, and more may be, as the rest of bad line 2";
    let messages = [format!("2: {TRUNCATED}"), skipped.into()];
    assert_gives(FromDecimal, &format!("1\\\n{:>KEPT$}\n3\n1", "2\\"), "1 0\n", &messages);
    assert_gives(ToDecimal, &format!("0\n{:>KEPT$}\n 0]\n1 0", "[1"), "0\n1\n", &messages);

    let bad_key = [format!("3: {TRUNCATED}"), format!("4: {DRAINING}")];
    assert_gives(SlyDecode, &format!("97\n1\n{:>KEPT$}\n1\n98\n1", 9), "a\n", &bad_key);
}

#[test]
fn the_rest_of_an_input_is_read_and_dropped_only_at_a_terminal() {
    let rng = &mut Rng::with_seed(37);
    let bad_keys = ["Dear Bob,\n", "256\r\n", "x\0\n"].map(|bad| (SlyDecode, bad));
    for (mode, bad) in Mode::ALL.map(|mode| (mode, "\0")).into_iter().chain(bad_keys) {
        let before = good(mode, 2, 5, rng);
        let rest =
            [&good(mode, 2, 5, rng)[..], &b"\0x\n".repeat(READ_SIZE), &[b'1'; KEPT]].concat();
        let input = [&before, bad.as_bytes(), &rest].concat();
        let next_line = 2 + before.iter().filter(|&&byte| byte == b'\n').count();
        for keep_lines in [false, true] {
            let mut want = model::run(mode, keep_lines, &input);
            let mut pipe = &input[..];
            mode.run(keep_lines, &mut pipe).assert_is(&want, || format!("{mode:?}"));
            assert_eq!(pipe.len(), input.len() - READ_SIZE, "{mode:?}");
            want.messages.push(format!("{next_line}: {DRAINING}"));
            check(mode, keep_lines, &input, &want);
        }
    }
}

/// All that a run of `sly -d` shows, with a `<read>` where it waits for each of `reads`. If it asks
/// for more, the terminal fails.
fn screen(reads: &[&str]) -> (String, Result<(), Error>) {
    struct Terminal<'a>(&'a [&'a str], &'a io::PipeWriter);

    impl Read for Terminal<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.1.write_all(b"<read>")?;
            self.0.split_off_first().ok_or(io::ErrorKind::WouldBlock)?.as_bytes().read(buffer)
        }
    }

    let (screen, writer) = io::pipe().unwrap();
    let mut results = &writer;
    let mut driver = Driver::new(&mut results);
    driver.is_terminal = true;
    let report = |fault: Diagnostic| writeln!(&writer, "{fault}").unwrap();
    let result = SlyDecode.drive(&mut driver, Terminal(reads, &writer), report);
    drop(driver);
    drop(writer);
    (io::read_to_string(screen).unwrap(), result)
}

#[test]
fn ctrl_d_is_asked_for_before_the_wait_and_only_if_there_is_one() {
    let bad_key = "3:1: expected a key from 1 to 255, found 0; skipping the rest of this input";
    let waiting = format!("<read>a{bad_key}\n\n4: {DRAINING}\n<read><read>");

    let (shown, result) = screen(&["97\n1\n0\n", "98\n1\n", ""]);
    assert_eq!((&shown, result.is_ok()), (&waiting, true));
    let (shown, result) = screen(&["97\n1\n0\n", "98\n1\n"]);
    assert_eq!((&shown, matches!(result, Err(Error::Read(_)))), (&waiting, true));
    let (shown, result) = screen(&["97\n1\n0", ""]);
    assert_eq!((shown, result.is_ok()), (format!("<read>a<read>{bad_key}\n\n"), true));
}

/// Runs `script`, in which `pasted` types its input at a new terminal and gives that to a command.
/// With `EDITING=off`, that terminal has no line editing, and ends once it has nothing to read. So
/// as much as it holds is typed before the command starts.
#[cfg(target_os = "linux")]
fn with_real_terminal(script: &str) -> (String, i32) {
    let pasted = r#"pasted() { python3 -c 'if True:
            import os, subprocess, sys, termios
            keyboard, terminal = os.openpty()
            settings = termios.tcgetattr(terminal)
            settings[3] &= ~termios.ECHO
            if os.getenv("EDITING") == "off":
                settings[3] &= ~termios.ICANON
                settings[6][termios.VMIN] = 0
            termios.tcsetattr(terminal, termios.TCSANOW, settings)
            os.write(keyboard, sys.stdin.buffer.read(4095))
            command = subprocess.Popen(sys.argv[1:], stdin=terminal)
            os.write(keyboard, sys.stdin.buffer.read())
            sys.exit(command.wait())' "$@"
        }"#;
    transcript(&format!("{pasted}\n{script}"))
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs python3"]
fn a_real_terminal_is_told_from_the_other_inputs() {
    // The long lines come whole, before Backspace, before Ctrl-W, after Ctrl-D, and unended.
    let script = r"printf '%04095d\n' 1 > file
        printf '%04000d\n%05000d\n%05000d\177\n%04050d %01000d\27\n12\4%05000d\n3\n%05000d\4\4' 2 > keys
        pasted factoradic --from-decimal --to-decimal file - file < keys; echo status $?
        pasted factoradic --from-decimal --to-decimal /dev/stdin < keys; echo status $?";
    let typed = |name| {
        let refused = |line| format!("factoradic: {name}:{line}: {TRUNCATED}\n");
        format!("2\n{}3\n{}", [2, 3, 4, 5].map(refused).concat(), refused(7))
    };
    let want = format!("1\n{}1\nstatus 1\n{}status 1\n", typed("<stdin>"), typed("/dev/stdin"));
    assert_eq!(with_real_terminal(script), (want, 0));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs python3"]
fn the_next_command_gets_only_what_follows_ctrl_d() {
    let script = r"printf '97\n1\n' > file
        printf '0\n> notes\n\4next\n\4' | pasted sh -c 'sly -d - file; echo status $?; cat'";
    let bad_key = "expected a key from 1 to 255, found 0; skipping the rest of this input";
    let said = format!("sly: <stdin>:1:1: {bad_key}\nsly: <stdin>:2: {DRAINING}\n");
    assert_eq!(with_real_terminal(script), (said + "a\nstatus 1\nnext\n", 0));
}

/// 0.4.0 printed the 7 with no `cat`.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs python3"]
fn the_upgrade_step_for_a_terminal_with_no_line_editing() {
    let script = r"export EDITING=off; printf '%04050d\n' 7 > keys
        pasted factoradic --from-decimal --to-decimal < keys
        pasted sh -c 'cat | factoradic --from-decimal --to-decimal' < keys";
    assert_eq!(with_real_terminal(script), (format!("factoradic: <stdin>:1: {TRUNCATED}\n7\n"), 0));
}
