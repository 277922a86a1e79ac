//! A list of words, packed so that 65,536 of them take little memory.

use crate::output::Output;

/// Words are printed this many bytes at a time, which beats a copy of varying size on lists too
/// long for the shortcut. So the last word has padding after it.
const STRIDE: usize = 16;

#[derive(Clone)]
pub struct Words {
    /// The words, end to end. Each lies between two neighbours in `edges`.
    text: Vec<u8>,
    edges: Vec<u32>,
}

impl Words {
    /// Fails if the words take 4 GiB or more.
    pub fn new<'a>(words: impl Iterator<Item = &'a [u8]> + Clone) -> Option<Self> {
        let size: usize = words.clone().map(<[u8]>::len).sum();
        u32::try_from(size).ok()?;
        let mut text = Vec::with_capacity(size + STRIDE);
        let mut edges = vec![0];
        for word in words {
            text.extend(word);
            edges.push(text.len() as u32);
        }
        text.extend([0; STRIDE]);
        Some(Self { text, edges })
    }

    pub fn len(&self) -> usize {
        self.edges.len() - 1
    }

    pub fn get(&self, index: usize) -> &[u8] {
        &self.text[self.edges[index] as usize..self.edges[index + 1] as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn put(&self, index: usize, out: &mut Output) {
        let (mut start, end) = (self.edges[index] as usize, self.edges[index + 1] as usize);
        while start < end {
            out.put_first(&self.text[start..start + STRIDE], STRIDE.min(end - start));
            start += STRIDE;
        }
    }
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::*;

    #[test]
    fn words_of_4_gib_are_refused() {
        let word = vec![b'a'; 1 << 16];
        assert!(Words::new(std::iter::repeat_n(&word[..], 1 << 16)).is_none());
    }
}
