//! Installing the manual, which `cargo install` leaves behind.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File, Permissions};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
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

/// All may read a page, and only its owner may change it.
const PAGE_MODE: u32 = 0o644;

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
        replace_page(&path, text).map_err(|reason| fail(&path, reason))?;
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

/// Writes a draft beside `page`, and renames it. So the page is whole or as it was, and a link or a
/// named pipe that had its name is replaced without being opened.
fn replace_page(page: &Path, text: &str) -> io::Result<()> {
    // Several tools may be installing at once, and `man` must not take a draft for a page.
    let draft = page.with_file_name(format!(".digitpipe-{:016x}", RandomState::new().hash_one(())));
    let file = File::options().write(true).create_new(true).mode(PAGE_MODE).open(&draft)?;
    finish_draft(file, text)
        .and_then(|()| uninterrupted(|| fs::rename(&draft, page)))
        .inspect_err(|_| _ = uninterrupted(|| fs::remove_file(&draft)))
}

fn finish_draft(mut file: File, text: &str) -> io::Result<()> {
    // This undoes the umask. A file system that refuses a mode, as FAT may, still gets the page.
    // It comes first, since NFS could report a failed write to this call, whose result is dropped.
    _ = file.set_permissions(Permissions::from_mode(PAGE_MODE));
    file.write_all(text.as_bytes())?;
    close(file)
}

/// Where most `man` programs look for the pages of a program that is on the `PATH`.
fn beside_binary() -> io::Result<PathBuf> {
    let mut path = std::env::current_exe()?;
    path.pop();
    path.pop();
    Ok(path.join("share/man"))
}
