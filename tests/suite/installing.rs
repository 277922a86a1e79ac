//! `--install-man` writes the pages, and touches nothing else.

use std::sync::Arc;

use signal_hook::consts::SIGXFSZ;

use crate::commands::{folder_for_programs, transcript, transcript_in};
use crate::pages::{PAGES, read};
use crate::process::assert_scripts;

/// A script that runs `install` and then shows the pages in `folder`, and all that it must print.
fn installing_into(folder: &str, install: &str) -> (String, String) {
    let paths = PAGES.map(|page| format!("man{}/{page}", &page[page.len() - 1..]));
    let listed = paths.clone().map(|path| format!("{folder}/{path}\n")).concat();
    let texts = PAGES.map(|page| read(&format!("man/{page}"))).concat();
    (format!("{install}; cd {folder}; cat {}", paths.join(" ")), listed + &texts)
}

#[test]
fn the_pages_are_installed_as_they_are() {
    let commands = [
        ("sly --install-man=a/b", "a/b"),
        ("primecrack a --install-man", "a"),
        ("sly --install-man=./~", "./~"),
        // Over older pages that are longer.
        ("for page in $(sly --install-man a); do seq 9999 > $page; done; sly --install-man a", "a"),
    ];
    for (command, folder) in commands {
        let (script, want) = installing_into(folder, command);
        assert!(transcript(&script) == (want, 0), "{command}");
    }
    let refused = ("sly: file/man1: Not a directory\n".into(), 1);
    assert_eq!(transcript("touch file; sly --install-man file"), refused);
}

#[test]
fn by_default_the_pages_go_beside_the_real_folder_of_the_binary() {
    let install = r#"mkdir bin; ln -s bin link; cp "$(command -v factoradic)" bin; here=$(pwd -P)
        link/factoradic --install-man | while read -r path; do echo "${path#"$here"/}"; done"#;
    let (script, want) = installing_into("share/man", install);
    assert!(transcript_in(folder_for_programs(), &script) == (want, 0));
}

#[test]
fn a_page_replaces_what_had_its_name_and_writes_through_nothing() {
    let makers = [
        "ln -s ../other",
        "ln -s ../absent",
        "ln -s ../folder",
        "ln -s sly.1",
        "ln other",
        "mkfifo",
        "install -m 444 other",
    ];
    let want = format!("folder\nman1\nman7\nother\nkept\n{}", read("man/sly.1"));
    for make in makers {
        let script = format!(
            "set -e; mkdir man1 folder; echo kept > other; {make} man1/sly.1
            sly --install-man . > /dev/null
            find man1 -name sly.1 -type f -links 1 -perm -200 | grep -q .
            ls; ls folder; cat other man1/sly.1"
        );
        assert!(transcript(&script) == (want.clone(), 0), "{make}");
    }
}

#[test]
fn a_linked_folder_is_followed() {
    let script = "mkdir real; ln -s real man1; sly --install-man . > /dev/null; ls real";
    assert_scripts(&[(script, "factoradic.1\nprimecrack.1\nsly.1\n", 0)]);
}

#[test]
fn a_folder_is_not_replaced() {
    let script = "mkdir -p man1/sly.1; sly --install-man .; echo $?; ls -A man1";
    assert_scripts(&[(script, "sly: ./man1/sly.1: Is a directory\n1\nsly.1\n", 0)]);
}

#[test]
fn only_new_folders_follow_the_umask() {
    for umask in ["000", "027", "077"] {
        // The first install makes the pages, and the second replaces them. In a shared folder, a
        // setgid bit or a default ACL has a say in the mode too, so `mkdir` shows what is right.
        let script = format!(
            "umask {umask}
            for tool in sly factoradic; do
                $tool --install-man . > /dev/null
                find man? -type f -perm 644 | grep -c .
                chmod 600 man1/*
            done
            mkdir usual
            ls -ld man1 man7 usual | cut -c 1-10 | uniq | grep -c ."
        );
        assert_scripts(&[(&script, "5\n5\n1\n", 0)]);
    }
}

const OLD_PAGE: &str = "mkdir man1; echo old > man1/sly.1";

#[test]
fn a_failed_write_leaves_what_was_there_and_no_draft() {
    let install = "(trap '' XFSZ; ulimit -f 1; sly --install-man .); echo $?; ls -A man1";
    let failed = "sly: ./man1/sly.1: File too large\n1\n";
    assert_scripts(&[
        (install, failed, 0),
        (&format!("{OLD_PAGE}; {install}; cat man1/sly.1"), &format!("{failed}sly.1\nold\n"), 0),
    ]);
}

/// A script whose install is killed in the middle of its first page, and names the signal.
fn killed_install() -> String {
    // If our caller ignores the signal, so do our children, and a shell cannot undo that. But a
    // signal that we catch has its default effect in them.
    signal_hook::flag::register(SIGXFSZ, Arc::default()).unwrap();
    format!("{OLD_PAGE}; {{ (ulimit -c 0 -f 1; sly --install-man .); }} 2> /dev/null; kill -l $?")
}

#[test]
fn a_tool_that_is_killed_while_writing_leaves_the_old_page_and_a_hidden_draft() {
    let script = format!("{}; rm man1/.digitpipe-*; ls -A man1; cat man1/sly.1", killed_install());
    assert_scripts(&[(&script, "XFSZ\nsly.1\nold\n", 0)]);
}

/// An error from setting the mode is dropped, so that call must have no failed write to report.
#[test]
fn a_draft_gets_its_mode_before_its_text() {
    let script =
        format!("umask 077; {}; find man1 -name '.*' -perm 644 | grep -c .", killed_install());
    assert_scripts(&[(&script, "XFSZ\n1\n", 0)]);
}

#[test]
fn a_reader_finds_a_whole_page_while_several_tools_install() {
    let script = r#"sly --install-man . > /dev/null; whole=$(< man1/sly.1)
        for tool in sly primecrack factoradic; do
            { for _ in {1..100}; do $tool --install-man . > /dev/null; done; touch $tool; } &
        done
        until [[ -e sly && -e primecrack && -e factoradic ]]; do
            [[ $(< man1/sly.1) == "$whole" ]] || { echo spoiled; break; }
        done
        wait; ls -A man1"#;
    assert_scripts(&[(script, "factoradic.1\nprimecrack.1\nsly.1\n", 0)]);
}

/// What an install over an old page says when the system spoils its first `call` for that page,
/// then its status, its files, and the page.
///
/// `strace` cannot be given a random name, so a trial finds out which call that is.
fn after_spoiling(call: &str, error: &str) -> String {
    let script = format!(
        "{OLD_PAGE}
        strace -o calls -y -e trace=/^{call} sly --install-man trial > /dev/null
        number=$(grep -n -m 1 trial/man1/ calls | cut -d : -f 1)
        strace -o calls -e inject=/^{call}:error={error}:when=$number sly --install-man . > out
        echo $?; ls -A man1; cat man1/sly.1
        grep -q INJECTED calls || echo no call was spoiled"
    );
    transcript(&script).0
}

#[test]
#[ignore = "needs strace"]
fn a_failure_at_any_step_names_the_page_and_leaves_it_as_it_was() {
    let failures = [
        ("open", "EACCES", "Permission denied"),
        // An overlay mount can say this of a name that it does not list.
        ("open", "EEXIST", "File exists"),
        ("write", "ENOSPC", "No space left on device"),
        ("close", "EIO", "Input/output error"),
        ("close", "EINTR", "Interrupted system call"),
        ("rename", "EPERM", "Operation not permitted"),
    ];
    for (call, error, reason) in failures {
        let want = format!("sly: ./man1/sly.1: {reason}\n1\nsly.1\nold\n");
        assert_eq!(after_spoiling(call, error), want, "{call}");
    }
}

#[test]
#[ignore = "needs strace"]
fn a_refused_mode_or_an_interrupted_call_is_no_failure() {
    let refusals = ["EPERM", "EOPNOTSUPP", "ENOSYS"].map(|error| ("fchmod", error));
    let interruptions = ["open", "fchmod", "write", "rename"].map(|call| (call, "EINTR"));
    let want = format!("0\nfactoradic.1\nprimecrack.1\nsly.1\n{}", read("man/sly.1"));
    for (call, error) in refusals.into_iter().chain(interruptions) {
        assert_eq!(after_spoiling(call, error), want, "{call}: {error}");
    }
}

/// With its random bytes withheld, the tool names its draft as it did in the run before.
#[test]
#[ignore = "needs strace"]
fn a_link_that_has_the_name_of_a_draft_is_not_written_through() {
    let script = r#"install() {
            strace -o calls -e inject=getrandom:retval=16 sly --install-man . > /dev/null
        }
        install
        draft=$(grep -o 'man1/\.digitpipe-[0-9a-f]*' calls | head -n 1)
        echo kept > other; ln -s ../other "$draft"
        install; echo $?; cat "$draft""#;
    assert_scripts(&[(script, "sly: ./man1/sly.1: File exists\n1\nkept\n", 0)]);
}

/// Whoever opened a draft for writing could still change the page later.
#[test]
#[ignore = "needs strace"]
fn no_other_user_may_write_to_a_draft_even_before_its_mode_is_set() {
    let script = "umask 0
        strace -o /dev/null -e inject=fchmod:error=EPERM sly --install-man . > out
        : > usual; chmod go-w usual
        ls -l man?/* usual | cut -c 1-10 | uniq | grep -c .";
    assert_scripts(&[(script, "1\n", 0)]);
}

#[test]
#[ignore = "needs strace"]
fn removing_a_draft_is_retried_if_interrupted_and_never_hides_the_first_reason() {
    let install = |error| {
        format!(
            "mkdir -p man1/sly.1
            strace -o /dev/null -e inject=/^unlink:error={error}:when=1 sly --install-man .
            echo $?; ls -A man1 | grep -c digitpipe"
        )
    };
    let failed = "sly: ./man1/sly.1: Is a directory\n1\n";
    assert_eq!(transcript(&install("EIO")).0, format!("{failed}1\n"));
    assert_eq!(transcript(&install("EINTR")).0, format!("{failed}0\n"));
}
