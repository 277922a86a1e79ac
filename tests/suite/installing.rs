//! `--install-man` writes the pages, and touches nothing else.

use crate::commands::transcript;
use crate::pages::{PAGES, read};
use crate::process::assert_scripts;

#[test]
fn the_pages_are_installed_as_they_are() {
    let paths = PAGES.map(|page| format!("man{}/{page}", &page[page.len() - 1..]));
    let commands = [
        ("sly --install-man=a/b", "a/b"),
        ("primecrack a --install-man", "a"),
        ("sly --install-man=./~", "./~"),
        // Over older pages that are longer.
        ("for page in $(sly --install-man a); do seq 9999 > $page; done; sly --install-man a", "a"),
        (
            r#"mkdir bin; ln -s bin link; cp "$(command -v factoradic)" bin; link/factoradic --install-man | sed "s|^$(pwd -P)/||""#,
            "share/man",
        ),
    ];
    for (command, folder) in commands {
        let listed = paths.clone().map(|path| format!("{folder}/{path}\n")).concat();
        let texts = PAGES.map(|page| read(&format!("man/{page}"))).concat();
        assert!(
            transcript(&format!("{command}; cd {folder}; cat {}", paths.join(" ")))
                == (listed + &texts, 0),
            "{command}"
        );
    }
    let refused = ("sly: file/man1: Not a directory\n".into(), 1);
    assert_eq!(transcript("touch file; sly --install-man file"), refused);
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

/// macOS gives another reason.
#[test]
#[cfg(target_os = "linux")]
fn a_folder_is_not_replaced() {
    let script = "mkdir -p man1/sly.1; sly --install-man .";
    assert_scripts(&[(script, "sly: ./man1/sly.1: Is a directory\n", 1)]);
}

#[test]
#[ignore = "needs strace"]
fn only_a_page_that_cannot_be_removed_is_a_failure_and_gives_that_reason() {
    let removal = |error| {
        format!(
            "mkdir man1; echo old > man1/sly.1
            strace -o /dev/null -e inject=/unlink:error={error}:when=1 sly --install-man . > out"
        )
    };
    assert_scripts(&[
        (&removal("EACCES"), "sly: ./man1/sly.1: Permission denied\n", 1),
        (&removal("EINTR"), "", 0),
        // As if another tool had removed the page first, and then made it again.
        (&removal("ENOENT"), "", 0),
    ]);
}
