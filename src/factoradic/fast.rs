//! The shortcut for stripping.

use crate::fast::Batch;
use crate::output::{ShortText, table};

/// The digits of each number up to 99, without zeros. The rest only spare a test of bounds.
static STRIPPED: [ShortText; 256] = table!(256, |value| match (value / 10, value % 10) {
    (0, 0) => ShortText::EMPTY,
    (tens, 0) => ShortText::EMPTY.number(tens, 10),
    _ => ShortText::EMPTY.number(value, 10),
});

pub fn strip(lines: Batch) {
    lines.for_each(
        |byte| byte.is_ascii_digit(),
        |fields, out| {
            let mut count = 0;
            let mut places_needed = 0;
            for field in fields {
                let place = field.number::<10, 2>()?;
                out.put_text(&STRIPPED[place as usize]);
                count += 1;
                // This is the place's height plus 1.
                places_needed = places_needed.max(count + place);
            }
            out.put_first(b"\n", (count > 0).into());
            (places_needed <= count).then_some(())
        },
    );
}
