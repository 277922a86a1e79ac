//! What the suite, the benchmark and the fuzzer share.

pub mod inputs;
pub mod long_records;
pub mod mode;
pub mod model;

use std::io::{self, Read};

pub use mode::{Mode, Notation};

/// All that a run gives. Its exit status is 1 exactly if it has messages.
#[derive(Default, PartialEq)]
pub struct Outcome {
    pub output: Vec<u8>,
    pub messages: Vec<String>,
}

impl Outcome {
    /// Fails, showing only where they differ, unless this is the same as `want`.
    #[track_caller]
    pub fn assert_is(&self, want: &Self, case: impl FnOnce() -> String) {
        if self != want {
            let at = self.output.iter().zip(&want.output).take_while(|(a, b)| a == b).count();
            let near = |outcome: &Self| excerpt(&outcome.output[at.saturating_sub(30)..]);
            assert_eq!(
                (near(self), &self.messages),
                (near(want), &want.messages),
                "near byte {at} of the output of {}",
                case()
            );
        }
    }
}

pub fn excerpt(bytes: &[u8]) -> String {
    bytes[..bytes.len().min(200)].escape_ascii().to_string()
}

/// Gives out `rest` in reads of at most the next of `sizes`, and when those end, as fast as asked.
pub struct Cut<'a, Sizes> {
    pub rest: &'a [u8],
    pub sizes: Sizes,
}

impl<Sizes: Iterator<Item = usize>> Read for Cut<'_, Sizes> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.sizes.next().unwrap_or(usize::MAX).min(buffer.len());
        self.rest.read(&mut buffer[..size])
    }
}
