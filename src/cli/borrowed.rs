//! The standard streams as files, without the standard library's buffers, which would copy and
//! split our writes.
//!
//! They are borrowed, and never copied. A copy would be a descriptor that an operand such as
//! `/dev/fd/3` could name, and closing it would drop the locks that our caller took before `exec`.

use std::fs::File;
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::os::fd::{FromRawFd, RawFd};

/// The only descriptors that can be borrowed. Any other has an owner, who may close it.
pub enum Standard {
    Input = 0,
    Output = 1,
    Error = 2,
}

/// It gives out only `&File`, through which nothing can close the stream.
pub struct Borrowed(ManuallyDrop<File>);

impl Borrowed {
    #[allow(unsafe_code)]
    pub fn new(stream: Standard) -> Self {
        // SAFETY: all three are open, since Rust's runtime puts `/dev/null` in place of any that
        // was closed from the start. This `File` is never dropped. Only `Tool::with_output` closes
        // one of them: standard output, while a borrow still lives, but after its last use.
        Self(ManuallyDrop::new(unsafe { File::from_raw_fd(stream as RawFd) }))
    }
}

impl Deref for Borrowed {
    type Target = File;

    fn deref(&self) -> &File {
        &self.0
    }
}
