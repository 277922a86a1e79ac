//! Installing the manual, which `cargo install` leaves behind.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::exit::{Exit, write_failed};
use super::messages::Messages;
use super::writers::close;
use crate::stream::uninterrupted;

const PAGES: [(&str, &str, &str); 5] = [
    ("man1", "sly.1", include_str!("../../man/sly.1")),
    ("man1", "primecrack.1", include_str!("../../man/primecrack.1")),
    ("man1", "factoradic.1", include_str!("../../man/factoradic.1")),
    ("man7", "digitpipe.7", include_str!("../../man/digitpipe.7")),
    ("man7", "digitpipe-contests.7", include_str!("../../man/digitpipe-contests.7")),
];

pub fn install(
    operands: &[OsString],
    mut stdout: impl Write,
    messages: &mut Messages,
) -> Result<(), Exit> {
    let mut fail = |path: &Path, reason: io::Error| {
        messages.file_failed(path.as_os_str(), &reason, None);
        Exit::Done
    };
    let root = match operands {
        [] => beside_binary().map_err(|reason| fail(Path::new("../share/man"), reason))?,
        // It would make a folder named `~`, and `rm -r ~` is the obvious way to be rid of that.
        [root] if Path::new(root).starts_with("~") => return Err(unexpanded_tilde(root)),
        [root] if !root.is_empty() => PathBuf::from(root),
        _ => return Err(Exit::Usage("--install-man takes the name of one folder".into())),
    };
    let mut paths = OsString::new();
    for (section, name, text) in PAGES {
        let folder = root.join(section);
        let path = folder.join(name);
        uninterrupted(|| fs::create_dir_all(&folder)).map_err(|reason| fail(&folder, reason))?;
        write_page(&path, text).map_err(|reason| fail(&path, reason))?;
        paths.push(path);
        paths.push("\n");
    }
    // Only now, so that a closed pipe cannot leave the job half done.
    stdout.write_all(paths.as_encoded_bytes()).map_err(write_failed)
}

fn unexpanded_tilde(root: &OsStr) -> Exit {
    let root = root.display();
    Exit::Usage(format!(
        "the shell did not expand '~'; write --install-man {root}, with no = or quotes"
    ))
}

fn write_page(path: &Path, text: &str) -> io::Result<()> {
    let mut file = create_afresh(path)?;
    file.write_all(text.as_bytes())?;
    close(file)
}

/// An empty file in place of whatever had its name. Opening the old one could write through a link,
/// or wait at a named pipe.
fn create_afresh(path: &Path) -> io::Result<File> {
    // Another of the tools may be making or removing the same page just now.
    loop {
        match File::create_new(path) {
            Err(reason) if reason.kind() == ErrorKind::AlreadyExists => {}
            created => return created,
        }
        if let Err(reason) = uninterrupted(|| fs::remove_file(path))
            && reason.kind() != ErrorKind::NotFound
        {
            return Err(reason);
        }
    }
}

/// Where most `man` programs look for the pages of a program that is on the `PATH`.
fn beside_binary() -> io::Result<PathBuf> {
    let mut path = std::env::current_exe()?;
    path.pop();
    path.pop();
    Ok(path.join("share/man"))
}
