//! Large arrays that cost nothing at start-up.

/// An array of `len` entries, each the value of `entry` at its `index`. It works in a `static`,
/// where `array::from_fn` does not. `table!(3, |n| n * n)` is `[0, 1, 4]`.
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

/// A buffer of zeros, whose pages take no memory until they are used.
pub fn zeroed<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("the vector has N items"))
}
