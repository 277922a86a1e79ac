//! A line that a terminal may have truncated gets no answer, and any other line does.

use std::io::Read;
use std::iter::{once, repeat};

use fastrand::Rng;

use crate::support::Mode::{self, *};
use crate::support::inputs::{good, line};
use crate::support::{Cut, Outcome, excerpt, model};

const KEPT: usize = 4095;
const MARK: &str = "\u{feff}";
const TRUNCATED: &str =
    "expected a whole line, found 4095 bytes, where a terminal cuts lines; put long ones in a file";

fn at_terminal(mode: Mode, keep_lines: bool, input: impl Read) -> Outcome {
    mode.run_after(keep_lines, input, |driver| driver.is_terminal = true)
}

/// Checks whole reads, and reads of a few bytes.
#[track_caller]
fn check(mode: Mode, keep_lines: bool, input: &[u8], want: &Outcome) {
    for size in [usize::MAX, 1, 2, 7] {
        let case = || format!("{mode:?}, {keep_lines}, reads of {size}, on {}", excerpt(input));
        at_terminal(mode, keep_lines, Cut { rest: input, sizes: repeat(size) })
            .assert_is(want, case);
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
    /// Byte-order marks and then blanks bring that line to `len` bytes. `end` is its line end.
    fn new(mode: Mode, marks: usize, len: usize, end: &str) -> Self {
        let rng = &mut Rng::with_seed(36);
        let mut before = [MARK.into(), good(mode, 2, 5, rng)].concat();
        let record = line(mode, 5, rng);
        let mut lines = record.split(|&byte| byte == b'\n');
        if mode == SlyDecode {
            before.extend([lines.next().unwrap(), b"\n"].concat());
        }
        let text = lines.next().unwrap();
        let filling = MARK.repeat(marks) + &" ".repeat(len - marks * MARK.len() - text.len());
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
fn only_a_line_of_that_length_is_refused_and_only_at_a_terminal() {
    for mode in Mode::ALL {
        for (marks, keep_lines) in [(0, false), (0, true), (1, false), (2, true)] {
            for end in ["\n", "\r\n", "\r", ""] {
                for len in (KEPT - 1..=KEPT + 6).chain([2 * KEPT]) {
                    let paste = Paste::new(mode, marks, len, end);
                    let input = paste.input();
                    let whole = model::run(mode, keep_lines, &input);
                    assert_eq!(whole.messages, [""; 0]);
                    mode.run(keep_lines, &input[..]).assert_is(&whole, || format!("{mode:?}"));
                    let want = if len == KEPT { paste.refused(keep_lines) } else { whole };
                    check(mode, keep_lines, &input, &want);
                }
            }
        }
    }
}

#[test]
fn it_is_refused_wherever_a_read_ends() {
    for mode in Mode::ALL {
        let paste = Paste::new(mode, 2, KEPT, "\r\n");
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
fn it_costs_other_lines_as_any_bad_line_does_and_says_so() {
    let skipped = "3: this line is skipped, and more may be, as the rest of bad line 2";
    let messages = [format!("2: {TRUNCATED}"), skipped.into()];
    assert_gives(FromDecimal, &format!("1\\\n{:>KEPT$}\n3\n1", "2\\"), "1 0\n", &messages);
    assert_gives(ToDecimal, &format!("0\n{:>KEPT$}\n 0]\n1 0", "[1"), "0\n1\n", &messages);

    let bad_key = format!("3: {TRUNCATED}; skipping the rest of this input");
    assert_gives(SlyDecode, &format!("97\n1\n{:>KEPT$}\n1\n98\n1", 9), "a\n", &[bad_key]);
}

#[test]
fn nothing_but_marks_may_be_left_of_it() {
    let stray = "1:1: expected a digit from 1 to 9, found 'x'";
    for end in ["\n", ""] {
        let input = format!("x\n{}{end}", MARK.repeat(KEPT / MARK.len()));
        assert_gives(Restore, &input, "", &[stray.into(), format!("2: {TRUNCATED}")]);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs python3"]
fn a_real_terminal_is_told_from_the_other_inputs() {
    // `pasted` types its input at a new terminal, which it gives to a command.
    let script = r#"pasted() { python3 -c 'if True:
            import os, subprocess, sys, termios
            keyboard, terminal = os.openpty()
            settings = termios.tcgetattr(terminal)
            settings[3] &= ~termios.ECHO
            termios.tcsetattr(terminal, termios.TCSANOW, settings)
            command = subprocess.Popen(sys.argv[1:], stdin=terminal)
            os.write(keyboard, sys.stdin.buffer.read())
            sys.exit(command.wait(60))' "$@"
        }
        printf '%04095d\n' 1 > file
        printf '%04094d\n%05000d\n3\n%05000d\4\4' 2 9 9 > keys
        pasted factoradic --from-decimal --to-decimal file - file < keys; echo status $?
        pasted factoradic --from-decimal --to-decimal /dev/stdin < keys; echo status $?
        cat file | factoradic --from-decimal --to-decimal"#;
    let typed = |name| {
        format!("2\nfactoradic: {name}:2: {TRUNCATED}\n3\nfactoradic: {name}:4: {TRUNCATED}\n")
    };
    let want = format!("1\n{}1\nstatus 1\n{}status 1\n1\n", typed("<stdin>"), typed("/dev/stdin"));
    assert_eq!(crate::commands::transcript(script), (want, 0));
}
