//! Doing what a hint says ends in the right answer, or in another message that is true.

use crate::commands::transcript;
use crate::hidden::HIDDEN_CURE;
use crate::items::{UTF_16_CURE, WHOLE_CURE};

/// A command that slips, and the words of its message that lead to the next command.
type Step = (&'static str, &'static str);

/// Each of `slips` must fail with its words, and `cure` must then print `answer` and no more.
#[track_caller]
fn walk(slips: &[Step], cure: &str, answer: &str) {
    for (command, words) in slips {
        let (said, status) = transcript(command);
        assert!(status > 0 && said.contains(words), "{command}\n{said}");
    }
    assert_eq!(transcript(cure), (format!("{answer}\n"), 0), "{cure}");
}

#[test]
fn operands_and_options() {
    walk(&[("factoradic 11", "give it on standard input")], "echo 11 | factoradic", "1 1 0");
    walk(
        &[("echo 1 0 | factoradic --to-permutation a b", "put quotes around all of ITEMS")],
        "echo 1 0 | factoradic --to-permutation 'a b'",
        "b a",
    );
    walk(
        &[("echo 1 0 | factoradic --to-permutation 'Ann Lee' 'Bob Ray'", "join its words with _")],
        "echo 1 0 | factoradic --to-permutation 'Ann_Lee Bob_Ray'",
        "Bob_Ray Ann_Lee",
    );
    let on_input = "if it is an order or a number, give it on standard input";
    walk(
        &[("factoradic --from-decimal --to-permutation 'a b c' 4", on_input)],
        "echo 4 | factoradic --from-decimal --to-permutation 'a b c'",
        "c a b",
    );
    walk(
        &[("factoradic --to-decimal --from-permutation 'a b c' c a b", on_input)],
        "echo c a b | factoradic --to-decimal --from-permutation 'a b c'",
        "4",
    );
    walk(
        &[
            ("echo ' A' | primecrack --seed 1 -k 100011", "the nearest is 100003"),
            ("echo ' A' | primecrack --seed 1 -k 100003", "--seed needs --encode"),
            ("echo ' A' | primecrack --seed 1 -k 100003 -e", "--seed cannot be used with --key"),
        ],
        "echo ' A' | primecrack -k 100003 -e",
        "1 100003",
    );
    walk(
        &[("HOME=$PWD; sly --install-man=~/man", "write --install-man ~/man, with no =")],
        "HOME=$PWD; sly --install-man ~/man > /dev/null && ls man",
        "man1\nman7",
    );
}

#[test]
fn text_that_is_not_code() {
    walk(&[("echo it | sly -d", "use --encode")], "echo it | sly --encode", "1\n10220 11022");
    walk(
        &[
            ("echo Hé | primecrack -k 395611", "use --encode"),
            ("echo Hé | primecrack -k 395611 --encode", "from A to Z, found 'é'"),
        ],
        "echo He | primecrack -k 395611 --encode",
        "1 318466855",
    );
    walk(
        &[(r"printf '\377\3762\0\n\0' | factoradic", "UTF-16, which iconv converts")],
        r"printf '\377\3762\0\n\0' | iconv -f UTF-16 -t UTF-8 | factoradic",
        "2 0 0",
    );
}

#[test]
fn wrapped_lines() {
    walk(
        &[(r"printf '2 318466855\n989027500\n' | primecrack", "may have been wrapped")],
        r"printf '2 318466855\n989027500\n' | paste -s - | primecrack",
        "HEY ",
    );
    walk(
        &[
            // Filling a paragraph joins lines as well as cutting them, even the first.
            (r"printf '1 10220\n11022\n' | sly -d", "the code may have been wrapped"),
            (r"printf '1\n10220\n11022\n' | sly -d", "the code may have been wrapped"),
        ],
        r"printf '1\n10220 11022\n' | sly -d",
        "it",
    );
    walk(
        &[("big='1\\\n9'; echo $big | factoradic --from-decimal", "may have been wrapped")],
        "big='1\\\n9'; echo \"$big\" | factoradic --from-decimal",
        "3 0 1 0",
    );
    walk(
        &[(r"printf '[3, 0,\n 1, 0]\n' | factoradic --to-decimal", "put it on one line")],
        r"printf '[3, 0,\n 1, 0]\n' | paste -s - | factoradic --to-decimal",
        "19",
    );
}

#[test]
#[ignore = "needs jq"]
fn a_list_from_jq() {
    walk(
        &[("echo '[3,0,1,0]' | jq . | factoradic --to-decimal", "as jq -c does")],
        "echo '[3,0,1,0]' | jq -c . | factoradic --to-decimal",
        "19",
    );
    walk(
        &[("echo '[4,7]' | jq . | factoradic --from-decimal", "a line of its own")],
        "echo '[4,7]' | jq '.[]' | factoradic --from-decimal",
        "2 0 0\n1 0 1 0",
    );
}

#[test]
fn numbers_in_another_notation() {
    walk(
        &[
            ("echo 3010 | factoradic", "use --strip or --to-decimal"),
            ("echo 3010 | factoradic --to-decimal", "put spaces between the places"),
            ("echo 3, 0, 1, 0 | factoradic --to-decimal", "put only spaces between the places"),
            ("echo 3.0.1.0 | factoradic --to-decimal", "put only spaces between the places"),
        ],
        "echo 3 0 1 0 | factoradic --to-decimal",
        "19",
    );
    let lists = [
        ("echo '(3, 0, 1, 0)' | factoradic --to-decimal", "a list goes in square brackets"),
        ("echo '{3, 0, 1, 0}' | factoradic --strip", "a list goes in square brackets"),
        ("echo '[3, 0, 1, 0]' | factoradic", "use --strip or --to-decimal"),
    ];
    walk(&lists, "echo '[3, 0, 1, 0]' | factoradic --to-decimal", "19");
    walk(&lists, "echo '[3, 0, 1, 0]' | factoradic --strip", "31");
    walk(
        &[
            ("echo 463 | factoradic --strip", "use --from-decimal"),
            ("echo 463 | factoradic --strip --from-decimal", "cannot be used with --strip"),
        ],
        "echo 463 | factoradic --from-decimal",
        "3 4 1 0 1 0",
    );
    walk(
        &[
            ("echo 1,000 | factoradic --to-decimal", "use --from-decimal"),
            ("echo 1,000 | factoradic --from-decimal", "expected a digit, found ','\n"),
        ],
        "echo 1000 | factoradic --from-decimal",
        "1 2 1 2 2 0 0",
    );
    walk(
        &[
            (
                "echo 3 0 1 | factoradic --to-decimal",
                "the last 0 or all zeros at the end may have been left out",
            ),
            ("echo 0 1 0 3 | factoradic --to-decimal", "may be reversed,"),
        ],
        "echo 3 0 1 0 | factoradic --to-decimal",
        "19",
    );
    let either = [(
        "echo 0 1 1 | factoradic --to-decimal",
        "reversed, or the last 0 or all zeros at the end left out",
    )];
    walk(&either, "echo 1 1 0 | factoradic --to-decimal", "3");
    walk(&either, "echo 0 1 1 0 | factoradic --to-decimal", "3");
}

#[test]
fn a_source_that_leaves_out_the_last_0() {
    let cure = "spaces between the places, and add the last 0 or all zeros at the end if left out";
    walk(
        &[
            ("echo 1, 1, 0 | factoradic --to-decimal", cure),
            ("echo 110 | factoradic --to-decimal", cure),
        ],
        "echo 1 1 0 0 | factoradic --to-decimal",
        "8",
    );
}

#[test]
fn a_source_that_leaves_out_every_0_at_the_end() {
    let items = "a b c d e f";
    let order = |code| with_items(code, "--to-permutation", items);
    walk(&[(order("0 1 1 2"), "zeros at the end left out")], order("0 1 1 2 0 0"), "a c d f b e");
    // One 0 would make each of these legal, and another order.
    let slips = ["1 1 1 1", "1, 1, 1, 1"].map(|code| (order(code), "zeros at the end"));
    walk(&slips, order("1 1 1 1 0 0"), "b c d e a f");
    walk(&[(order("0 1 1"), "zeros at the end")], order("0 1 1 0 0 0"), "a c d b e f");
}

#[test]
fn words_that_only_look_alike() {
    let items = "Al Zoë";
    walk(&[(rank("Zoe\u{308} Al", items), "compared as bytes")], rank("Zoë Al", items), "1");
}

#[test]
fn an_order_that_is_taken_for_places() {
    let cure = "use --from-permutation for an order";
    for (order, rank) in [("[2, 0, 1]", "4"), ("0 1 2", "0"), ("201", "4"), ("2,0,1", "4")] {
        let slip = format!("echo '{order}' | factoradic --to-decimal").leak();
        walk(&[(slip, cure)], &format!("{slip} --from-permutation '0 1 2'"), rank);
    }
}

#[test]
fn several_records_in_one_list() {
    let cure = "give each number a line of its own, with no list around it";
    walk(
        &[("echo '[4, 7]' | factoradic --from-decimal", cure)],
        r"printf '4\n7\n' | factoradic --from-decimal",
        "2 0 0\n1 0 1 0",
    );
    walk(
        &[
            ("echo '[[1, 0], [0]]' | factoradic --to-decimal", cure),
            ("echo '[1, 0] [0]' | factoradic --to-decimal", cure),
        ],
        r"printf '[1, 0]\n[0]\n' | factoradic --to-decimal",
        "1\n0",
    );
    walk(
        &[(
            "echo '[[b, a], [a, b]]' | factoradic --from-permutation 'a b'",
            "remove the outer brackets, and give each order a line of its own",
        )],
        r"printf '[b, a],\n[a, b]\n' | factoradic --from-permutation 'a b'",
        "1 0\n0 0",
    );
}

#[test]
fn a_ballot_that_ranks_two_of_three() {
    walk(
        &[("echo c,a | factoradic --from-permutation 'a b c'", "without 'b'; partial orders")],
        "echo c,a,b | factoradic --from-permutation 'a b c'",
        "2 0 0",
    );
}

#[test]
fn ranks_and_items() {
    walk(
        &[
            ("echo 6 | factoradic --to-permutation $none --from-decimal", "word '--from-decimal'"),
            ("echo 6 | factoradic --to-permutation a,b,c", "'a,b,c': give every item, with blanks"),
            ("echo 6 | factoradic --to-permutation 'a b c'", "add --from-decimal"),
            ("echo 6 | factoradic --to-permutation 'a b c' --from-decimal", "from 0 to 3! - 1"),
        ],
        "echo 5 | factoradic --to-permutation 'a b c' --from-decimal",
        "c b a",
    );
    walk(
        &[
            ("echo '(2, 0, 1)' | factoradic --from-permutation --to-decimal", "'--to-decimal'"),
            ("echo '(2, 0, 1)' | factoradic --from-permutation '[0, 1, 2]'", "the brackets"),
            ("echo '(2, 0, 1)' | factoradic --from-permutation '0 1 2'", "through tr -d '()'"),
        ],
        "echo '(2, 0, 1)' | tr -d '()' | factoradic --from-permutation '0 1 2'",
        "2 0 0",
    );
    walk(
        &[(
            "echo '[t[2], t[1]]' | factoradic --from-permutation 't[1] t[2]'",
            "remove the outer brackets",
        )],
        "echo 't[2], t[1]' | factoradic --from-permutation 't[1] t[2]'",
        "1 0",
    );
    walk(
        &[(
            "echo '{2, 3, 1}' | factoradic --from-permutation '1 2 3'",
            "remove the outer brackets",
        )],
        "echo '2, 3, 1' | factoradic --from-permutation '1 2 3'",
        "1 1 0",
    );
    walk(
        &[
            (
                r"printf '[[b]\n[a]]\n' | factoradic --from-permutation 'a b'",
                "remove the outer brackets",
            ),
            (r"printf 'b\na\n' | factoradic --from-permutation 'a b'", "must be on one line"),
        ],
        r"printf 'b\na\n' | paste -s - | factoradic --from-permutation 'a b'",
        "1 0",
    );
}

/// The command that gives `input` to `options`, the last of which takes `items`.
fn with_items(input: &str, options: &str, items: &str) -> &'static str {
    let items = items.as_bytes().escape_ascii();
    format!("echo '{input}' | factoradic {options} $'{items}'").leak()
}

fn rank(order: &str, items: &str) -> &'static str {
    with_items(order, "--to-decimal --from-permutation", items)
}

fn unrank(rank: u8, items: &str) -> &'static str {
    with_items(&rank.to_string(), "--from-decimal --to-permutation", items)
}

#[test]
fn one_round_cures_a_pasted_list() {
    let lists = [
        ("{ \"a\", \"b\" }", 1, "b a"),
        ("['a', 'b', 'c']", 4, "c a b"),
        ("[\n  0,\n  1,\n  2\n]\n", 4, "2 0 1"),
        ("[ 0 1 2 ]", 4, "2 0 1"),
        ("{ a, b, c }", 4, "c a b"),
        ("0,\n1,\n2", 4, "2 0 1"),
        ("a; b; c", 4, "c a b"),
        ("AS, KS,\r\nAH, KH\r\n", 9, "KS AH KH AS"),
        ("AS KS\nAH KH", 9, "KS AH KH AS"),
        ("('New York', 'Paris',\n 'Rome')", 3, "Paris Rome New_York"),
        ("“New York”; “Paris”; “Rome”", 3, "Paris Rome New_York"),
    ];
    for (list, rank, order) in lists {
        let bare = list.replace(|mark| "()[]{}'\"“”,;".contains(mark), "");
        let joined = bare.replace("New York", "New_York");
        let words: Vec<&str> = joined.split_whitespace().collect();
        for gap in [" ", "\n"] {
            walk(&[(unrank(rank, list), WHOLE_CURE)], unrank(rank, &words.join(gap)), order);
        }
    }
}

#[test]
fn one_round_cures_a_hidden_character() {
    // Each list has its hidden text, what that becomes, and then the cured list's order 3.
    let lists = [
        // It is no item.
        ("A\nB\nC\nD\n\n\x0c", "\x0c", "", "A C D B"),
        ("Paris\nRome\n\n\x0cOslo\n\n\x0c", "\x0c", "", "Rome Oslo Paris"),
        ("1\r\n2\r\n\u{a0}\r\n3\r\n", "\u{a0}", "", "2 3 1"),
        ("a\nb\nc\n\x1b[0m", "\x1b[0m", "", "b c a"),
        ("Ann\r\nBob\r\nCy\r\n\x1a", "\x1a", "", "Bob Cy Ann"),
        ("Ann\nBob\nCy\n\u{ad}", "\u{ad}", "", "Bob Cy Ann"),
        ("Ann\nBob\nCy\n\u{202c}", "\u{202c}", "", "Bob Cy Ann"),
        ("ace king \u{feff}queen", "\u{feff}", "", "king queen ace"),
        ("a \u{a0} b c", "\u{a0}", "", "b c a"),
        ("Ann\u{a0}\nBob\nCy", "\u{a0}", "", "Bob Cy Ann"),
        ("Ann Lee\nBob Ray\nCy Di\n\x0c", "\x0c", "", "Bob_Ray Cy_Di Ann_Lee"),
        // It is between items.
        ("Ann\x0bBob\nCy\nDi", "\x0b", "\n", "Ann Cy Di Bob"),
        ("Ann\u{2028}Bob\nCy\nDi", "\u{2028}", "\n", "Ann Cy Di Bob"),
        ("a b\u{a0}c d", "\u{a0}", " ", "a c d b"),
        ("東京 大阪\u{3000}京都", "\u{3000}", " ", "大阪 京都 東京"),
        ("Ann Lee\x0bBob Ray\x0bCy Di", "\x0b", " ", "Bob_Ray Cy_Di Ann_Lee"),
        ("Ann Lee\u{2028}Bob Ray\tCy", "\u{2028}", " ", "Bob_Ray Cy Ann_Lee"),
        // It belongs to an item.
        ("New\u{a0}York Rome Oslo", "\u{a0}", "_", "Rome Oslo New_York"),
        ("Ann Lee\tJo\u{a0}Fox\tCy Di", "\u{a0}", "_", "Jo_Fox Cy_Di Ann_Lee"),
    ];
    let join = |list: String, name: &&str| list.replace(name, &name.replace(' ', "_"));
    for (list, hidden, cure, order) in lists {
        let joined = ["Ann Lee", "Bob Ray", "Cy Di"].iter().fold(list.replace(hidden, cure), join);
        let words: Vec<&str> = joined.split_ascii_whitespace().collect();
        for cured in [words.join(" "), words.join("\n")] {
            walk(&[(unrank(3, list), HIDDEN_CURE)], unrank(3, &cured), order);
            walk(&[(rank(order, list), HIDDEN_CURE)], rank(order, &cured), "3");
        }
    }
}

#[test]
fn a_list_in_utf_16_or_utf_32() {
    let lists = [
        ("Ann\r\nBob\r\nCy\r\n", "Bob Cy Ann"),
        ("\r\nAnn\r\nBob\r\nCy", "Bob Cy Ann"),
        ("Анна\r\nБорис\r\nРоман\r\n", "Борис Роман Анна"),
        ("東京\t上海\t🗼", "上海 🗼 東京"),
    ];
    for encoding in ["UTF-16", "UTF-32"] {
        for byte_order in ["LE", "BE"] {
            let from_file = |list: &str, cure: &str| {
                let save = format!("printf '\u{feff}{list}' | iconv -f UTF-8 -t {encoding}");
                let items = format!("$({save}{byte_order} {cure})");
                &*format!(r#"echo 3 | factoradic --from-decimal --to-permutation "{items}""#).leak()
            };
            let (said, _) = transcript(from_file("Ann", ""));
            let from_command = &said[said.find(&format!("iconv -f {encoding}")).unwrap()..];
            let convert = format!("| {}", from_command.split([',', ';']).next().unwrap());
            for (list, order) in lists {
                walk(&[(from_file(list, ""), UTF_16_CURE)], from_file(list, &convert), order);
            }
            let names = "Ann Lee\r\nBob Ray\r\nCy Di\r\n";
            walk(
                &[(from_file(names, ""), UTF_16_CURE), (from_file(names, &convert), WHOLE_CURE)],
                from_file(names, &format!("{convert} | tr ' ' _")),
                "Bob_Ray Cy_Di Ann_Lee",
            );
        }
    }
}

#[test]
fn marks_that_belong_to_their_items() {
    walk(&[(unrank(1, "0,5 1"), "one word to a line")], unrank(1, "0,5\n1"), "1 0,5");
    let keys = [(unrank(7, "q w ;\na s ,"), "that belong to no item")];
    walk(&keys, unrank(7, "q\nw\n;\na\ns\n,"), "q w a ; , s");
    let rename = "rename an item to which the mark belongs";
    walk(&[(unrank(1, "'Round Walkin'"), rename)], unrank(1, "Round Walkin'"), "Walkin' Round");
    walk(&[(unrank(1, ":( :)"), rename)], unrank(1, "sad :)"), ":) sad");
}

#[test]
fn names_of_several_words() {
    let join = "join an item's words with _";
    walk(
        &[
            (rank("Ann Lee,Bob Ray", "Bob Ray\nAnn Lee"), join),
            (rank("Ann Lee,Bob Ray", "Bob Ray,Ann Lee"), join),
            (rank("Ann Lee,Bob Ray", "Bob_Ray\nAnn_Lee"), "one of the items, found 'Ann'"),
        ],
        rank("Ann_Lee,Bob_Ray", "Bob_Ray\nAnn_Lee"),
        "1",
    );
}
