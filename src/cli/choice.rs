//! Options that exclude each other.

use std::mem::discriminant;

use super::Exit;

/// One variant of an enum: its default, or what an option has chosen.
#[derive(Default)]
pub struct Choice<T> {
    pub value: T,
    /// That option, as it was typed.
    pub option: Option<String>,
}

impl<T> Choice<T> {
    /// Fails if an earlier option chose another variant. If it chose the same, this one counts.
    pub fn choose(&mut self, value: T, option: &str) -> Result<(), Exit> {
        if let Some(earlier) = self.option.replace(option.into())
            && discriminant(&value) != discriminant(&self.value)
        {
            return Err(Exit::conflict(option, &earlier));
        }
        self.value = value;
        Ok(())
    }
}
