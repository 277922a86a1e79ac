//! Tables that are worked out while compiling, so that start-up costs nothing.

/// An array of `len` entries, each the value of `entry` at its `index`. It works in a `static`,
/// where `array::from_fn` does not.
macro_rules! table {
    ($len:expr, |$index:ident| $entry:expr) => {{
        let mut $index: usize = 0;
        let mut table = [$entry; $len];
        while $index < $len {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

pub(crate) use table;
