//! Keeping a record of any size: in memory, and past that in a temporary file.
//!
//! The record is cut into blocks. Each goes to the disk only when the next one starts, so a record
//! of one block never touches it. For a record of two blocks and three bytes:
//!
//! ```text
//! disk     [ block 0 ][ block 1 ]
//! buffer   [ 3 bytes, and free space ][ space to read a block back into ]
//! ```

use std::env;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::fs::{FileExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use super::{Error, uninterrupted};
use crate::output::{Output, zeroed};

/// The size of each block of a record but the last.
pub const SPOOL_BLOCK: usize = 256 << 10;

/// One record, or nothing.
pub struct Spool {
    buffer: Box<[u8; 2 * SPOOL_BLOCK]>,
    last_len: usize,
    blocks_on_disk: u64,
    pub(super) disk: Box<dyn Disk>,
}

impl Spool {
    pub(super) fn new() -> Self {
        let disk = Box::new(TempFile::new());
        Self { buffer: zeroed(), last_len: 0, blocks_on_disk: 0, disk }
    }

    pub fn len(&self) -> u64 {
        offset(self.blocks_on_disk) + self.last_len as u64
    }

    #[inline]
    pub fn push(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        loop {
            let (now, later) = bytes.split_at(bytes.len().min(SPOOL_BLOCK - self.last_len));
            self.buffer[self.last_len..][..now.len()].copy_from_slice(now);
            self.last_len += now.len();
            if later.is_empty() {
                return Ok(());
            }
            let start = offset(self.blocks_on_disk);
            // It counts from now, so that `clear` closes the file even if this write fails.
            self.blocks_on_disk += 1;
            self.disk.file()?.write_all_at(&self.buffer[..SPOOL_BLOCK], start)?;
            self.last_len = 0;
            bytes = later;
        }
    }

    /// Lets `edit` change the record in place, from its last block to its first.
    pub fn edit_backward(&mut self, mut edit: impl FnMut(&mut [u8])) -> io::Result<()> {
        let (last, block) = self.buffer.split_at_mut(SPOOL_BLOCK);
        edit(&mut last[..self.last_len]);
        for index in (0..self.blocks_on_disk).rev() {
            let file = self.disk.file()?;
            file.read_exact_at(block, offset(index))?;
            edit(block);
            file.write_all_at(block, offset(index))?;
        }
        Ok(())
    }

    /// Gives each block of the record to `print`, from the first. Once a write has failed, it may
    /// leave some out.
    #[inline]
    pub fn replay(
        &mut self,
        out: &mut Output,
        mut print: impl FnMut(&[u8], &mut Output),
    ) -> io::Result<()> {
        let (last, block) = self.buffer.split_at_mut(SPOOL_BLOCK);
        for index in 0..self.blocks_on_disk {
            // The reader may have gone, as `head` does, with gigabytes still to print.
            if out.has_failed() {
                break;
            }
            self.disk.file()?.read_exact_at(block, offset(index))?;
            print(block, out);
        }
        print(&last[..self.last_len], out);
        Ok(())
    }

    pub fn clear(&mut self) {
        self.last_len = 0;
        if std::mem::take(&mut self.blocks_on_disk) > 0 {
            self.disk.close();
        }
    }

    #[cold]
    pub(super) fn failure(&self, reason: io::Error) -> Error {
        Error::TempFile(self.disk.folder().into(), reason)
    }
}

fn offset(block: u64) -> u64 {
    block * SPOOL_BLOCK as u64
}

/// Where a spool overflows to. It is a trait so that tests can make each call fail.
pub trait Disk {
    /// The file, which is made on first use.
    fn file(&mut self) -> io::Result<&dyn FileExt>;
    /// Ends the file, so that it takes no space, and has no descriptor that an operand could name.
    fn close(&mut self);
    /// The folder to name if a call fails.
    fn folder(&self) -> &Path;
}

/// A file's name ends in this many random hexadecimal digits, which make a `u64`.
const RANDOM_DIGITS: usize = 16;

struct TempFile {
    folder: PathBuf,
    /// Its digits are rewritten in place, so that naming a file allocates nothing. The standard
    /// library still allocates to open and unlink it, if `TMPDIR` has hundreds of bytes.
    path: Vec<u8>,
    file: Option<File>,
}

impl TempFile {
    fn new() -> Self {
        let chosen = env::var_os("TMPDIR").filter(|folder| !folder.is_empty());
        let folder = PathBuf::from(chosen.unwrap_or_else(|| "/tmp".into()));
        let path = folder.join(format!("digitpipe-{:0RANDOM_DIGITS$}", 0));
        Self { folder, path: path.into_os_string().into_vec(), file: None }
    }

    fn create(&mut self) -> io::Result<File> {
        // Another user may have seen the last name, and could take it to make us fail.
        let start = self.path.len() - RANDOM_DIGITS;
        write!(&mut self.path[start..], "{:0RANDOM_DIGITS$x}", RandomState::new().hash_one(()))?;
        let path = OsStr::from_bytes(&self.path);
        let file =
            File::options().read(true).write(true).create_new(true).mode(0o600).open(path)?;
        // Without a name, the file goes away however the process ends.
        uninterrupted(|| fs::remove_file(path))?;
        Ok(file)
    }
}

impl Disk for TempFile {
    fn file(&mut self) -> io::Result<&dyn FileExt> {
        let file = self.file.take().map_or_else(|| self.create(), Ok)?;
        Ok(self.file.insert(file))
    }

    fn close(&mut self) {
        self.file = None;
    }

    fn folder(&self) -> &Path {
        &self.folder
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_block_stays_in_memory() {
        let mut spool = Spool::new();
        assert!(spool.push(&vec![b'7'; 2 * SPOOL_BLOCK + 3]).is_ok());
        assert_eq!((spool.blocks_on_disk, spool.last_len), (2, 3));
    }

    #[test]
    fn each_file_has_a_new_name() {
        let mut disk = TempFile::new();
        let mut names = std::collections::HashSet::new();
        for _ in 0..100 {
            assert!(disk.file().is_ok() && names.insert(disk.path.clone()));
            disk.close();
        }
    }

    #[test]
    fn positions_go_past_32_bits() {
        let spool = Spool { blocks_on_disk: 20_000, last_len: 3, ..Spool::new() };
        assert_eq!((offset(20_000), spool.len()), (5_242_880_000, 5_242_880_003));
    }
}
