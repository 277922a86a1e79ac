use super::factoradic::{limited_places, spaced};
use super::{BLANKS, Fault, quoted, stray};

pub(super) fn order(text: &[u8], items: &str, out: &mut Vec<u8>) -> Result<(), Fault> {
    let mut unused: Vec<&str> = items.split(' ').collect();
    let places = limited_places(text, unused.len())?;
    if !places.is_empty() {
        let place = |bound| places.iter().rev().nth(bound).map_or(0, |place| place.value as usize);
        let order: Vec<&str> =
            (0..unused.len()).rev().map(|bound| unused.remove(place(bound))).collect();
        out.extend(order.join(" ").bytes().chain(*b"\n"));
    }
    Ok(())
}

pub(super) fn number(text: &[u8], items: &str, out: &mut Vec<u8>) -> Result<(), Fault> {
    let items: Vec<&[u8]> = items.split(' ').map(str::as_bytes).collect();
    let (mut unused, mut places, mut column) = (items.clone(), Vec::new(), 1);
    for word in text.split(|byte| BLANKS.contains(byte)) {
        let fault = |message| Err(Fault(Some(column), message));
        match unused.iter().position(|&item| item == word) {
            Some(place) => {
                unused.remove(place);
                places.push(place);
            }
            None if word.is_empty() => {}
            None if word.ends_with(&[0]) => return Err(stray(text, text.len() - 1, "text")),
            None if items.contains(&word) => {
                return fault(format!("expected each item once, found {} again", shown(word)));
            }
            None => return fault(format!("expected one of the items, found {}", shown(word))),
        }
        column += word.len() + 1;
    }
    match unused.first() {
        _ if places.is_empty() => {}
        Some(item) => {
            return Err(Fault(
                None,
                format!("expected every item, found a line without {}", shown(item)),
            ));
        }
        None => out.extend(spaced(places).into_iter().chain(*b"\n")),
    }
    Ok(())
}

/// At most 40 bytes, and up to three fewer if the next would be the middle of a character.
fn shown(word: &[u8]) -> String {
    if word.len() <= 40 {
        return quoted(word);
    }
    let len = [40, 39, 38, 37].into_iter().find(|&len| word[len] & 0xc0 != 0x80).unwrap_or(40);
    quoted(&word[..len]) + "..."
}
