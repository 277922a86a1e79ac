use super::{BLANKS, Fault, first_character, only_a_nul, quoted};

/// The words of an order, each with its column.
fn words<'a>(text: &'a [u8], items: &str) -> Vec<(usize, &'a [u8])> {
    let is_free = |byte: &u8| !items.as_bytes().contains(byte);
    let is_gap = |byte: &u8| BLANKS.contains(byte) || b",;'\"]".contains(byte) && is_free(byte);
    let are_characters = items.split(' ').all(|item| item.chars().count() == 1);
    let first = text.iter().position(|byte| !is_gap(byte));
    let bracket = first.filter(|&first| text[first] == b'[' && is_free(&b'['));

    let (mut at, mut words) = (bracket.map_or(0, |bracket| bracket + 1), Vec::new());
    while at < text.len() {
        let word = text[at..].split(is_gap).next().unwrap();
        if word.is_empty() {
            at += 1;
            continue;
        }
        let word = if are_characters { first_character(word) } else { word };
        words.push((at + 1, word));
        at += word.len();
    }
    words
}

pub(super) fn places(text: &[u8], list: &str) -> Result<Vec<usize>, Fault> {
    let items: Vec<&[u8]> = list.split(' ').map(str::as_bytes).collect();
    let (mut unused, mut places) = (items.clone(), Vec::new());
    for (column, word) in words(text, list) {
        if word.ends_with(&[0]) {
            only_a_nul(text)?;
        }
        let Some(place) = unused.iter().position(|&item| item == word) else {
            return Err(bad_word(column, word, list));
        };
        unused.remove(place);
        places.push(place);
    }
    let is_list = text.iter().skip_while(|&&byte| byte != b'[').any(|&byte| byte == b']');
    match unused.first() {
        Some(item) if is_list || !places.is_empty() => {
            let message = format!("expected every item, found a line without {}", shown(item));
            let hint = "partial orders are not read, and an order must be on one line";
            Err(Fault(None, message).with_hint(hint))
        }
        _ => Ok(places),
    }
}

fn bad_word(column: usize, word: &[u8], list: &str) -> Fault {
    let items: Vec<&[u8]> = list.split(' ').map(str::as_bytes).collect();
    if items.contains(&word) {
        return Fault(
            Some(column),
            format!("expected each item once, found {} again", shown(word)),
        );
    }
    let fault = Fault(Some(column), format!("expected one of the items, found {}", shown(word)));
    if let Some(hint) = one_item_hint(list) {
        fault.with_hint(&hint)
    } else if word[0] == b'(' {
        fault.with_hint("cycles are not read; if this is no cycle, pipe it through tr -d '()'")
    } else if b"[{".contains(&word[0]) {
        let cure = "remove the outer brackets, and give each order a line of its own";
        fault.with_hint(&format!("cycles are not read; if this is no cycle, {cure}"))
    } else if !shown_part(word).is_ascii() {
        fault.with_hint("words are compared as bytes, so two that look alike may differ")
    } else {
        fault
    }
}

pub(super) fn one_item_hint(list: &str) -> Option<String> {
    let word = shown(list.as_bytes());
    let hint = format!("ITEMS is the one word {word}: give every item, with blanks between");
    (!list.contains(' ')).then_some(hint)
}

fn shown(word: &[u8]) -> String {
    quoted(shown_part(word)) + if word.len() > 40 { "..." } else { "" }
}

/// At most 40 bytes, and up to three fewer if the next would be the middle of a character.
fn shown_part(word: &[u8]) -> &[u8] {
    if word.len() <= 40 {
        return word;
    }
    let len = [40, 39, 38, 37].into_iter().find(|&len| word[len] & 0xc0 != 0x80).unwrap_or(40);
    &word[..len]
}
