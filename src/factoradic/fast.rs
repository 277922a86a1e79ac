//! The shortcut for stripping.

use super::strip::STRIPPED;
use crate::fast::Batch;

pub fn strip(lines: Batch) {
    lines.for_each::<b'0', b'9'>(|fields, out| {
        let mut count = 0;
        let mut places_needed = 0;
        for field in fields {
            let place = field.number::<10, 2>()?;
            out.put_text(&STRIPPED[place as usize]);
            count += 1;
            places_needed = places_needed.max(count + place);
        }
        out.put_first(b"\n", (count > 0).into());
        (places_needed <= count).then_some(())
    });
}
