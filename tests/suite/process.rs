//! The binaries as a shell sees them: options, files, statuses and bad surroundings.

use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::{UnixDatagram, UnixStream};
use std::os::unix::process::ExitStatusExt;
use std::panic::catch_unwind;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs};

use fastrand::Rng;

use crate::commands::{DEADLINE, TOOLS, shell, transcript};
use crate::hidden::HIDDEN_CURE;
use crate::items::WHOLE_CURE;
use crate::support::Notation::*;
use crate::support::inputs::good;
use crate::support::mode::CRACK;
use crate::support::{Mode, model};

#[track_caller]
pub fn assert_scripts(cases: &[(&str, &str, i32)]) {
    for &(script, printed, status) in cases {
        assert_eq!(transcript(script), (printed.into(), status), "{script}");
    }
}

#[test]
fn a_script_that_hangs_is_killed_whole_and_fails_its_test() {
    let script = "{ sleep 60; echo survived; } &";
    let mut running = shell(script, Path::new(".")).start(1);
    assert_eq!(io::read_to_string(running.child.stdout.take().unwrap()).unwrap(), "");
    assert!(catch_unwind(|| running.finish()).is_err());
}

/// The suite runs this test again, and dies in it with no chance to clean up, as after Ctrl-C.
#[test]
fn a_script_does_not_outlive_the_suite() {
    if env::var_os("IS_INNER_SUITE").is_some() {
        let script = "kill -KILL $PPID; sleep 30; echo survived >&2";
        shell(script, Path::new(".")).stderr(Stdio::inherit()).output();
    } else {
        let suite = env::current_exe().unwrap();
        let name = suite.file_name().unwrap().display();
        let script = format!("IS_INNER_SUITE=1 exec ./{name} a_script_does_not_outlive_the_suite");
        let done = shell(&script, suite.parent().unwrap()).output();
        assert!(done.status.signal() == Some(9) && done.stderr.is_empty(), "{done:?}");
    }
}

#[test]
fn options_choose_the_mode() {
    let folder = tempfile::tempdir().unwrap();
    let explicit = [
        (Mode::SlyEncode, "sly -e --encode"),
        (CRACK, "primecrack -d --decode"),
        (Mode::Restore, "factoradic --restore"),
        (
            Mode::Convert(Decimal, Orders("a b")),
            "factoradic --to-permutation x --to-permutation 'a b' --from-decimal",
        ),
    ];
    let commands = Mode::ALL.map(|mode| (mode, mode.command()));
    for (mode, command) in
        commands.into_iter().chain(explicit.map(|(mode, text)| (mode, text.into())))
    {
        let input = [b"\n".to_vec(), good(mode, 9, 9, &mut Rng::with_seed(17))].concat();
        fs::write(folder.path().join("in"), &input).unwrap();
        for (rest, keep_lines) in [("< in", false), ("in -l", true)] {
            let done = shell(&format!("{command} {rest}"), folder.path()).output();
            assert!(done.status.success() && done.stderr.is_empty(), "{command}");
            assert_eq!(
                done.stdout,
                model::run(mode, keep_lines, &input).output,
                "{command} {rest}"
            );
        }
    }
}

#[test]
fn usage_errors() {
    let key = "expected a prime key from 100003 to 499979, found";
    let tilde = "the shell did not expand '~'; write --install-man";
    let cases = [
        ("sly --bogus", "unknown option '--bogus'".into()),
        ("sly -d --encode", "--encode cannot be used with -d".into()),
        ("sly --lines=2", "unexpected argument for option '--lines': \"2\"".into()),
        ("sly --install-man a b", "--install-man takes the name of one folder".into()),
        ("sly --install-man=", "--install-man takes the name of one folder".into()),
        ("sly --install-man=~", format!("{tilde} ~, with no = or quotes")),
        ("sly --install-man=~/man", format!("{tilde} ~/man, with no = or quotes")),
        ("sly --install-man '~/'", format!("{tilde} ~/, with no = or quotes")),
        ("sly \"--$(printf 'a\\033')\"", r"unknown option '--a\u{1b}'".into()),
        ("sly --help=x", "unexpected argument for option '--help': \"x\"".into()),
        ("sly --version=", "unexpected argument for option '--version': \"\"".into()),
        ("factoradic -f", "unknown option '-f'".into()),
        ("factoradic --strip --restore", "--restore cannot be used with --strip".into()),
        ("factoradic --to-permutation ''", "expected 1 to 65536 items, found 0".into()),
        (
            "factoradic --from-permutation 'a b a'",
            "expected different items, found 'a' twice".into(),
        ),
        (
            "factoradic --to-permutation 'a b\u{a0}c d'",
            format!(r"ITEMS has hidden character \u{{a0}} in 'b\u{{a0}}c'; {HIDDEN_CURE}"),
        ),
        (
            "factoradic --to-permutation '[0 1 2]'",
            format!(
                "ITEMS has several words enclosed, from '[0'; {WHOLE_CURE}; \
                 rename an item to which the mark belongs"
            ),
        ),
        (
            "factoradic --to-permutation 'a; b'",
            format!("ITEMS has a , or ; that may part items in 'a;'; {WHOLE_CURE}"),
        ),
        (
            r"factoradic --from-permutation $'a b\033\nc'",
            format!(r"ITEMS has two kinds of gap around 'b\u{{1b}}'; {WHOLE_CURE}"),
        ),
        (
            "factoradic --to-permutation a --strip",
            "--to-permutation cannot be used with --strip".into(),
        ),
        (
            "factoradic --from-decimal --restore",
            "--from-decimal cannot be used with --restore".into(),
        ),
        (
            "factoradic --to-decimal --to-permutation a",
            "--to-permutation cannot be used with --to-decimal".into(),
        ),
        (
            "factoradic --from-permutation a --from-decimal",
            "--from-decimal cannot be used with --from-permutation".into(),
        ),
        ("primecrack -k", "missing argument for option '-k'".into()),
        ("primecrack -es", "--show-key cannot be used with --encode".into()),
        ("primecrack --seed 1", "--seed needs --encode".into()),
        ("primecrack -e --seed 1 -k 100003", "--seed cannot be used with --key".into()),
        (
            "primecrack -e --seed -1",
            "expected a seed from 0 to 18446744073709551615, found '-1'".into(),
        ),
        ("primecrack -k 100011", format!("{key} '100011'; the nearest is 100003")),
        ("primecrack -k \"100'003\"", format!("{key} \"100'003\"")),
        ("primecrack -k 500009", format!("{key} '500009'")),
        ("primecrack -k +100003", format!("{key} '+100003'")),
    ];
    for (command, problem) in cases {
        let tool = command.split(' ').next().unwrap();
        let want = format!("{tool}: {problem}; try '{tool} --help'\nunread\n");
        let script = format!("echo unread | {{ {command}; status=$?; cat; exit $status; }}");
        assert_eq!(transcript(&script), (want, 2));
    }
}

#[test]
fn inputs_are_read_in_order_and_each_stands_alone() {
    assert_scripts(&[
        (
            r"printf '\357\273\2771' > a; printf 2 > -b; echo 11 | factoradic a - a -- -b",
            "1 0\n1 1 0\n1 0\n2 0 0\n",
            0,
        ),
        (r"printf '97\n1' > a; sly -d a a", "a\na\n", 0),
        (r"printf '0\n' > a; printf '97\n1' > b; sly -d a b 2> /dev/null", "a\n", 1),
        (r"printf '1\000' > a; printf 2 > b; factoradic a b 2> /dev/null", "2 0 0\n", 1),
        (
            r"printf '1\nx' > a; factoradic a a",
            &"1 0\nfactoradic: a:2:1: expected a digit from 1 to 9, found 'x'\n".repeat(2),
            1,
        ),
        ("sly <&- && echo a | sly >&-", "", 0),
    ]);
}

#[test]
fn seeded_keys_go_on_from_one_operand_to_the_next() {
    let script = "echo HI > a; primecrack -e --seed 1 a a | primecrack -s";
    assert_scripts(&[(script, "128519\tHI\n190591\tHI\n", 0)]);
}

/// macOS takes no such name.
#[test]
#[cfg(target_os = "linux")]
fn a_name_need_not_be_utf_8() {
    let name = r"$'caf\351'";
    let long = r"head -c 300000 /dev/zero | tr '\0' a";
    assert_scripts(&[
        (&format!("echo a > {name}; sly {name}"), "97\n1\n", 0),
        (&format!("sly --install-man={name} > out; ls {name}"), "man1\nman7\n", 0),
        (&format!("mkdir {name}; {long} | TMPDIR={name} sly > out"), "", 0),
    ]);
}

#[test]
fn an_unreadable_input_is_named_and_skipped() {
    assert_scripts(&[
        (
            "echo a | sly none.txt . -",
            "sly: none.txt: No such file or directory\nsly: .: Is a directory\n97\n1\n",
            1,
        ),
        (
            r#"sly "$(printf 'é\033\n\377.')""#,
            "sly: é\\u{1b}\\n\\xff.: No such file or directory\n",
            1,
        ),
        (
            "factoradic 72",
            "factoradic: 72: No such file or directory; if it is text, give it on standard input\n",
            1,
        ),
        (
            "factoradic --to-permutation a b",
            "factoradic: b: No such file or directory; \
             if it is an order or a number, give it on standard input; \
             if it is an item, join its words with _, and put quotes around all of ITEMS\n",
            1,
        ),
        (
            "mkdir 72; sly 72 72/a",
            "sly: 72: Is a directory\nsly: 72/a: No such file or directory\n",
            1,
        ),
        ("echo a > f; sly f >> f; cat f", "sly: f: this input is also the output\na\n", 0),
        ("echo a > f; sly < f >> f", "sly: <stdin>: this input is also the output\n", 1),
        ("sly < /dev/null > /dev/null", "", 0),
    ]);
}

#[test]
fn the_log_of_messages_is_not_read() {
    for tool in TOOLS {
        // The limit on a file's size is only so that a failure does not fill the disk.
        let run = |operands: &str| {
            format!("ulimit -f 99; touch log; ln log link; {tool} {operands}; echo $?; cat log")
        };
        let missing = format!("{tool}: ./none: No such file or directory\n");
        let refused = |name| format!("{tool}: {name}: this input is also where the messages go\n");
        assert_scripts(&[
            (&run("log 2> log"), "0\n", 0),
            (&run("log ./none 2> log"), &format!("1\n{missing}"), 0),
            (
                &run("./none link ./none 2> log"),
                &format!("1\n{missing}{}{missing}", refused("link")),
                0,
            ),
            (&run("./none - < log 2>> log"), &format!("1\n{missing}{}", refused("<stdin>")), 0),
            (
                &run("log > log 2>&1"),
                &format!("1\n{tool}: log: this input is also the output\n"),
                0,
            ),
            (&run("/dev/null 2> /dev/null"), "0\n", 0),
        ]);
    }
}

#[test]
fn an_input_that_would_block_is_an_error() {
    let (mut ours, theirs) = UnixStream::pair().unwrap();
    ours.write_all(b"1\n2").unwrap();
    theirs.set_nonblocking(true).unwrap();
    let done = shell("factoradic", Path::new(".")).stdin(OwnedFd::from(theirs)).output();
    assert_eq!((&done.stdout[..], done.status.code()), (&b"1 0\n"[..], Some(1)));
    assert!(done.stderr.starts_with(b"factoradic: <stdin>: "));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_ends_the_process() {
    let message = "sly: cannot write the output: No space left on device\n";
    assert_scripts(&[
        ("printf a | sly - none > /dev/full", message, 1),
        ("sly --help > /dev/full", message, 1),
        ("echo a | sly none - 2> /dev/full", "97\n1\n", 1),
        ("sly --bogus 2> /dev/full", "", 2),
        // A message that fails on a shared file is not taken for a closed pipe.
        ("echo x | factoradic > /dev/full 2>&1", "", 1),
    ]);
}

fn closed_pipe() -> io::PipeWriter {
    let (_, mut writer) = io::pipe().unwrap();
    // A child that another test is just starting may hold the reading end for a moment.
    while writer.write(b"x").is_ok() {}
    writer
}

#[test]
fn a_closed_pipe_is_quiet() {
    for command in ["echo a | sly", "sly --version"] {
        let done = shell(command, Path::new(".")).stdout(closed_pipe()).output();
        assert_eq!((done.status.code(), &done.stderr[..]), (Some(141), &b""[..]), "{command}");
    }
}

#[test]
fn a_closed_pipe_leaves_no_page_out() {
    let folder = tempfile::tempdir().unwrap();
    let script = "sly --install-man cut; [ $? = 141 ] || exit 9
        sly --install-man whole > /dev/null && diff -r cut whole >&2";
    shell(script, folder.path()).stdout(closed_pipe()).assert_succeeds();
}

/// Those of parallel jobs would otherwise mix. On this socket, each write arrives by itself.
#[test]
fn each_message_is_one_write() {
    let (ours, theirs) = UnixDatagram::pair().unwrap();
    let script = r"printf '5\n112\n5\n9\n' | sly -d - none >&2; sly --bogus";
    let running = shell(script, Path::new(".")).stderr(OwnedFd::from(theirs)).start(DEADLINE);
    let writes = [
        "F",
        "\nsly: <stdin>:4:1: expected a digit from 0 to 2, found '9'\n",
        "\n",
        "sly: none: No such file or directory; if it is text, give it on standard input\n",
        "sly: unknown option '--bogus'; try 'sly --help'\n",
    ];
    // Killing the script would not end this wait, as such a socket has no end.
    ours.set_read_timeout(Some(Duration::from_secs(DEADLINE))).unwrap();
    for want in writes {
        let mut text = [0; 200];
        let len = ours.recv(&mut text).unwrap();
        assert_eq!(str::from_utf8(&text[..len]), Ok(want));
    }
    running.finish();
}

#[test]
fn a_message_starts_its_own_line() {
    let bad = |line| format!("sly: f:{line}:1: expected a digit from 0 to 2, found '9'\n");
    let make = r"printf '5\n112\n5\n9\n5\n9\n5\n112\n' > f";
    assert_scripts(&[
        (&format!("{make}; sly -d f"), &format!("F\n{}{} F\n", bad(4), bad(6)), 1),
        (&format!("{make}; sly -d f > out; cat out"), &format!("{}{}F F\n", bad(4), bad(6)), 0),
    ]);
}

#[test]
fn messages_alone_notice_that_the_reader_has_left() {
    let run = |script: &str| shell(script, Path::new(".")).stderr(closed_pipe()).output();
    for script in ["yes x | factoradic >&2", "printf x | factoradic >&2", "yes '' | sly none - >&2"]
    {
        assert_eq!(run(script).status.code(), Some(141), "{script}");
    }
    let apart = run(r"printf 'x\n1\n' | factoradic");
    assert_eq!((apart.status.code(), &apart.stdout[..]), (Some(1), &b"1 0\n"[..]));
}

#[test]
fn a_message_that_cannot_be_written_is_dropped_whole() {
    let (mut ours, mut theirs) = UnixStream::pair().unwrap();
    theirs.set_nonblocking(true).unwrap();
    let filled = std::iter::from_fn(|| theirs.write(&[0; 64]).ok()).sum();
    let mut running = shell("exec factoradic -l", Path::new("."))
        .stdin(Stdio::piped())
        .stderr(OwnedFd::from(theirs))
        .start(DEADLINE);
    let child = &mut running.child;
    child.stdin.as_mut().unwrap().write_all(b"x\n").unwrap();
    // The empty line comes after the message has failed.
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    ours.read_exact(&mut vec![0; filled]).unwrap();
    child.stdin.take().unwrap().write_all(b"y\n").unwrap();
    assert_eq!(running.finish().status.code(), Some(1));
    let said = io::read_to_string(ours).unwrap();
    assert_eq!(said, "factoradic: <stdin>:2:1: expected a digit from 1 to 9, found 'y'\n");
}

#[test]
#[ignore = "needs strace"]
fn calls_that_only_the_system_can_spoil() {
    let strace = "echo a > in; touch out; strace -o /dev/null -e inject";
    let close = |error| format!(r#"{strace}=close:error={error} -P "$(pwd -P)/out""#);
    let failed = "sly: cannot write the output: Input/output error\n";
    let interrupted = "sly: cannot write the output: Interrupted system call\n";
    let shared = format!("{} sly in > out 2>&1; echo $?; cat out", close("EIO"));
    let in_shared = format!("1\n97\n1\n{failed}");
    let long = "head -c 300000 /dev/zero | tr '\\0' a > long; mkdir tmp; export TMPDIR=tmp";
    assert_scripts(&[
        (&format!("{} sly in > out", close("EIO")), failed, 1),
        (&format!("{} sly --help > out", close("EIO")), failed, 1),
        (&format!("{} sly in > out", close("EINTR:when=1")), interrupted, 1),
        (&shared, &in_shared, 0),
        (&format!("{long}; {strace}=/unlink:error=EINTR:when=1 sly long > out && ls tmp"), "", 0),
        // Another job may write to an empty log just after it was looked at, so it gets no read.
        (&format!(r#"{strace}=read:error=EIO -P "$(pwd -P)/out" sly out 2> out"#), "", 0),
    ]);
}

#[test]
#[ignore = "needs python3"]
fn a_message_starts_a_new_line_only_if_it_shares_a_terminal_of_any_name() {
    let on_terminal = |command| {
        format!(
            r#"printf '5\n112\n5\n9\n' > f
            python3 -c 'import pty; pty.spawn(["sh", "-c", "{command}"])'"#
        )
    };
    let message = "sly: f:4:1: expected a digit from 0 to 2, found '9'";
    assert_scripts(&[
        (&on_terminal("sly -d f 2> /dev/tty"), &format!("F\r\n{message}\r\n\r\n"), 0),
        (&on_terminal("sly -d f 2> log; cat log"), &format!("F\r\n{message}\r\n"), 0),
        (&on_terminal("sly -d f > out"), &format!("{message}\r\n"), 0),
    ]);
}

#[test]
fn the_temporary_file_is_in_tmpdir_and_leaves_nothing() {
    let long = "{ echo a; head -c 300000 /dev/zero | tr '\\0' a; } > long";
    let failure = "97\n1\nsly: cannot use a temporary file in none: No such file or directory\n";
    assert_scripts(&[
        (&format!("{long}; TMPDIR=none sly long long"), failure, 1),
        (
            &format!(r"{long}; TMPDIR=none/$'\xff' sly long"),
            &failure.replace("none", r"none/\xff"),
            1,
        ),
        (&format!("{long}; TMPDIR=. sly long long > /dev/null && ls -A"), "long\n", 0),
        // No file can be made in a folder that is gone, so this one is not made in the current one.
        (
            &format!("{long}; mkdir gone; {{ cd gone; rmdir ../gone; TMPDIR= sly; }} < long > out"),
            "",
            0,
        ),
    ]);
}

/// With one socket as its input and output, `script` must answer each question before the next.
#[track_caller]
fn assert_converses(script: &str, dialogue: &[(&str, &str)], status: i32) {
    let (mut ours, theirs) = UnixStream::pair().unwrap();
    let running = shell(script, Path::new("."))
        .stdin(OwnedFd::from(theirs.try_clone().unwrap()))
        .stdout(OwnedFd::from(theirs))
        .start(DEADLINE);
    for &(question, want) in dialogue {
        let mut answer = vec![0; want.len()];
        let heard = ours.write_all(question.as_bytes()).and_then(|()| ours.read_exact(&mut answer));
        assert!(heard.is_ok(), "{script}: no answer to {question:?}: {heard:?}");
        assert_eq!(str::from_utf8(&answer), Ok(want), "{script}");
    }
    ours.shutdown(std::net::Shutdown::Write).unwrap();
    assert_eq!(running.finish().status.code(), Some(status), "{script}");
}

const DIALOGUE: [(&str, &str); 3] = [("1\n", "1 0\n"), ("x\n", "\n"), ("2\r", "2 0 0\n")];

#[test]
fn a_coprocess_answers_each_line_in_turn() {
    assert_converses("factoradic -l 2> /dev/null | cat", &DIALOGUE, 0);
}

/// That is how inetd starts a service. Unlike a file, a socket does not give back what is written.
#[test]
fn one_socket_may_be_the_input_the_output_and_the_log() {
    assert_converses("factoradic -l 2> /dev/null", &DIALOGUE, 1);
    let bad = "factoradic: <stdin>:1:1: expected a digit from 1 to 9, found 'x'\n";
    assert_converses("factoradic 2>&1", &[("x\n", bad), ("1\n", "1 0\n")], 1);
}

#[test]
fn versions() {
    for tool in TOOLS {
        assert_scripts(&[(
            &format!("{tool} -V"),
            &format!("{tool} {}\n", env!("CARGO_PKG_VERSION")),
            0,
        )]);
    }
}
