//! Standard output and standard error, which may be one file, and the end of writing to a file.

use std::cell::Cell;
use std::ffi::c_int;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::os::fd::IntoRawFd;
use std::rc::Rc;

/// What writing has left a file like.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum FileState {
    #[default]
    AtLineStart,
    WithinLine,
    ReaderLeft,
}

/// A writer that notes the state that it has left its file in. Two writers can share one state.
#[derive(Clone)]
pub struct Watched<W> {
    pub writer: W,
    pub state: Rc<Cell<FileState>>,
}

impl<W: Write> Write for Watched<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = self.writer.write(bytes);
        match result.as_ref().map(|&count| bytes[..count].last()) {
            Ok(Some(b'\n')) => self.state.set(FileState::AtLineStart),
            Ok(Some(_)) => self.state.set(FileState::WithinLine),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                self.state.set(FileState::ReaderLeft)
            }
            _ => {}
        }
        result
    }

    /// Nothing is buffered, but this lets a tool that prints only messages hear of a closed pipe.
    fn flush(&mut self) -> io::Result<()> {
        if self.state.get() == FileState::ReaderLeft {
            Err(ErrorKind::BrokenPipe.into())
        } else {
            Ok(())
        }
    }
}

/// NFS and quotas may report a failed write only to `close`, whose result a `File` throws away.
/// An interrupted call is a failure too: the descriptor may be gone, and its data lost.
#[allow(unsafe_code)]
pub fn close(file: File) -> io::Result<()> {
    unsafe extern "C" {
        fn close(descriptor: c_int) -> c_int;
    }
    // SAFETY: `file` owned the descriptor, and `into_raw_fd` leaves closing it to us.
    if unsafe { close(file.into_raw_fd()) } == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}
