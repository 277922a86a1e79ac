//! Showing outside text in a message.

use std::ffi::OsStr;
use std::fmt::{self, Display, Write};

use bstr::ByteSlice;

/// Displays bytes on one line, escaping what could steer a terminal and what is not UTF-8. Not all
/// that is invisible is escaped: Hangul fillers, and marks inside a word, print as they are.
pub struct Escaped<'a>(pub &'a [u8]);

impl<'a> Escaped<'a> {
    /// For an argument or a path.
    pub fn os(text: &'a (impl AsRef<OsStr> + ?Sized)) -> Self {
        Self(text.as_ref().as_encoded_bytes())
    }
}

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for chunk in ByteSlice::utf8_chunks(self.0) {
            let mut escaped = chunk.valid().escape_debug().peekable();
            while let Some(next) = escaped.next() {
                // Quotes and backslashes are harmless, and names read better with them as they are.
                let harmless = escaped.next_if(|c| next == '\\' && matches!(c, '\'' | '"' | '\\'));
                f.write_char(harmless.unwrap_or(next))?;
            }
            write!(f, "{}", chunk.invalid().escape_ascii())?;
        }
        Ok(())
    }
}

/// Displays bytes escaped, and between single quotes unless they contain one.
pub struct Quoted<'a>(pub &'a [u8]);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quote = if self.0.contains(&b'\'') { '"' } else { '\'' };
        write!(f, "{quote}{}{quote}", Escaped(self.0))
    }
}
