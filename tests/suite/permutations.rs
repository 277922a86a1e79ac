//! What is particular to numbering orders. The rules that every mode keeps are tested with the
//! rest.

use fastrand::Rng;

use crate::support::Mode::{self, *};
use crate::support::Notation::*;
use crate::support::model::factoradic::spaced;
use crate::support::{Cut, Outcome, inputs, model};

#[test]
fn counting_goes_through_every_order_as_a_dictionary_would() {
    for (items, orders) in [("a", 1), ("a b", 2), ("a b c d e f g", 5040)] {
        let ranks: String = (0..orders).map(|rank| format!("{rank}\n")).collect();
        let listed = ToPermutation(items).answer(FromDecimal.answer(&ranks));
        let lines: Vec<&str> = str::from_utf8(&listed).unwrap().lines().collect();
        assert!(lines[0] == items && lines.len() == orders && lines.is_sorted_by(|a, b| a < b));
        assert_eq!(ToDecimal.answer(FromPermutation(items).answer(&listed)), ranks.as_bytes());
        let past = ToPermutation(items).run(false, &FromDecimal.answer(orders.to_string())[..]);
        assert_eq!((past.output.len(), past.messages.len()), (0, 1));
    }
}

#[test]
fn a_pair_of_options_prints_what_their_pipeline_does() {
    let rng = &mut Rng::with_seed(21);
    for mode in Mode::ALL {
        let Convert(from, to) = mode else { continue };
        let input = inputs::good(mode, 200, 30, rng);
        let piped = Convert(Places, to).answer(Convert(from, Places).answer(&input));
        assert!(mode.answer(&input) == piped, "{mode:?}");
    }
    assert_eq!(Convert(Places, Places).answer("0:0:02:1:0!\n0 0\n"), b"2 1 0\n0\n");
}

#[test]
fn orders_as_programs_and_people_write_them() {
    let cases: [(&str, &[&str]); 5] = [
        (
            "0 1 2",
            &["[2, 0, 1]", "[] 2 0 1", "[2 0 1]", "2,0,1", "2;0;1;", "\"[2,0,1]\"", "201", "2 01"],
        ),
        ("ace king queen", &["['queen', 'ace', 'king']", "\"queen\";\"ace\";\"king\""]),
        ("é ♠ 😀", &["😀é♠", "😀,é,♠"]),
        // What an item holds is no punctuation.
        ("1,2\no'clock\n[x]", &["[x] 1,2 o'clock", "\"[x]\";\"1,2\";\"o'clock\""]),
        ("[ ] ,", &[", [ ]", ",[]"]),
    ];
    for (items, lines) in cases {
        for line in lines {
            for size in [1, usize::MAX] {
                let input = format!("{line}\n");
                let cut = Cut { rest: input.as_bytes(), sizes: std::iter::repeat(size) };
                assert_eq!(FromPermutation(items).run(false, cut).output, b"2 0 0\n", "{line}");
            }
        }
    }
    assert_eq!(FromPermutation("a b").answer("[\n [\"b\", \"a\"],\n;;\n]\n"), b"1 0\n");
}

#[test]
fn an_empty_list_lacks_every_item_and_an_empty_row_is_blank() {
    let lists = ["[]", "[ ],", r#"["","",""]"#, " [\t]", "\"[]\"", "],[]", "[]]"];
    let rows = [",,", r#""";"""#, "[", " [ ,", "]", "],", "], ["];
    for items in ["a", "a b c", "ab cd", inputs::numbered(1..=52)] {
        let (mode, first) = (Convert(Orders(items), Decimal), items.split(' ').next().unwrap());
        let lacking = format!(
            "2: expected every item, found a line without '{first}'; \
             partial orders are not read, and an order must be on one line"
        );
        for line in lists.iter().chain(&rows) {
            // Nothing is carried from one line to the next, so the last two make no list.
            let input = format!("[{items}]\n{line}\r\n[{items}]\n[\n]\n");
            let messages = if lists.contains(line) { vec![lacking.clone()] } else { Vec::new() };
            let want = Outcome { output: b"0\n\n0\n\n\n".into(), messages };
            model::run(mode, true, input.as_bytes()).assert_is(&want, || format!("model, {line}"));
            for size in 1..=input.len() {
                for shortcuts in [true, false] {
                    let cut = Cut { rest: input.as_bytes(), sizes: std::iter::repeat(size) };
                    mode.run_with(shortcuts, true, cut)
                        .assert_is(&want, || format!("{input:?}, reads of {size}, {shortcuts}"));
                }
            }
        }
    }
}

#[test]
fn lists_at_the_edges_of_the_bit_set_and_the_limit() {
    let rng = &mut Rng::with_seed(20);
    for count in [63, 64, 65, 128, 129, 300, 65_536] {
        let items = inputs::numbered(0..count);
        let number = spaced((0..count).rev().map(|bound| rng.usize(..=bound)));
        let numbers = [number, spaced((0..count).rev()), Vec::new()].join(&b'\n');
        let orders = ToPermutation(items).answer(&numbers);
        assert!(orders == model::run(ToPermutation(items), false, &numbers).output, "{count}");
        assert!(FromPermutation(items).answer(orders) == numbers, "{count}");
    }
}

#[test]
fn one_wrong_place_or_item_is_refused_wherever_it_is() {
    for count in [20, 21, 63, 64, 65] {
        // These numbers are both the last order and its places.
        let last: Vec<usize> = (0..count).rev().collect();
        let with = |nth: usize, new: &[usize]| {
            let numbers = [&last[..nth], new, &last[nth + 1..]].concat();
            [spaced(numbers), b"\n".into()].concat()
        };
        let (mut places, mut orders) = (Vec::new(), Vec::new());
        for (nth, &number) in last.iter().enumerate() {
            places.push(with(nth, &[number + 1]));
            let others = last.iter().filter(|&&other| other != number);
            orders.extend(others.map(|&repeated| with(nth, &[repeated])));
            orders.extend([with(nth, &[]), with(nth, &[count]), with(nth, &[number, number])]);
        }
        let items = Orders(inputs::numbered(0..count));
        for (from, lines) in [(Places, places), (items, orders)] {
            let input = lines.concat();
            for to in [Places, Decimal, items] {
                let want = model::run(Convert(from, to), false, &input);
                assert_eq!((want.output.len(), want.messages.len()), (0, lines.len()));
                Convert(from, to).run(false, &input[..]).assert_is(&want, || format!("{count}"));
            }
        }
    }
}

#[test]
fn an_order_of_one_list_is_printed_in_another_if_its_number_is_small_enough() {
    let counts = [3, 20, 21, 22, 63, 64, 65];
    for (from, to) in counts.into_iter().flat_map(|from| counts.map(|to| (from, to))) {
        let [from_items, to_items] = [from, to].map(|count| inputs::numbered(0..count));
        let largest = |count: usize| [spaced((0..count).rev()), b"\n".into()].concat();
        let orders =
            ToPermutation(from_items).answer((1..=from).flat_map(largest).collect::<Vec<_>>());
        let mode = Convert(Orders(from_items), Orders(to_items));
        let want = model::run(mode, false, &orders);
        assert_eq!(want.messages.len(), from.saturating_sub(to));
        mode.run(false, &orders[..]).assert_is(&want, || format!("from {from} to {to}"));
    }
}

#[test]
fn long_words_are_compared_whole_and_shown_short() {
    let (long, start) = (format!("x{}", "é".repeat(50)), format!("'x{}'...", "é".repeat(19)));
    let listed = &*format!("{long}a {long}b").leak();
    assert_eq!(ToPermutation(listed).answer("1 0"), format!("{long}b {long}a\n").as_bytes());
    let input = format!("{long}b {long}a\n{long}ab\n{long}b\n {}\n", long.repeat(1000));
    let hint = "words are compared as bytes, so two that look alike may differ";
    let messages = [
        format!("2:1: expected one of the items, found {start}; {hint}"),
        format!(
            "3: expected every item, found a line without {start}; \
             partial orders are not read, and an order must be on one line"
        ),
        format!("4:2: expected one of the items, found {start}; {hint}"),
    ];
    let mode = FromPermutation(listed);
    for size in [1, 7, usize::MAX] {
        let got = mode.run(false, Cut { rest: input.as_bytes(), sizes: std::iter::repeat(size) });
        assert_eq!((&got.output[..], &got.messages[..]), (&b"1 0\n"[..], &messages[..]));
    }
}

#[test]
fn an_item_may_be_longer_than_any_buffer() {
    let long = "x".repeat(300_000);
    let items = &*format!("{long} y").leak();
    let order = format!("y {long}\n");
    assert!(Convert(Orders(items), Orders(items)).answer(&order) == order.as_bytes());
}

#[test]
fn a_byte_order_mark_is_dropped_only_where_it_starts_a_line() {
    let orders = "\u{feff}b\u{feff} aa\naa \u{feff}b\u{feff}\n";
    let outcome = FromPermutation("aa b\u{feff}").run(false, orders.as_bytes());
    assert_eq!(outcome.output, b"1 0\n");
    let found = r"2:4: expected one of the items, found '\u{feff}b\u{feff}'";
    let hint = "words are compared as bytes, so two that look alike may differ";
    assert_eq!(outcome.messages, [format!("{found}; {hint}")]);
}
