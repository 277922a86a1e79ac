//! Which lists are taken as items, and which are refused.

use digitpipe::factoradic::Items;
use digitpipe::factoradic::ItemsError::{self, *};
use fastrand::Rng;

use crate::commands::transcript;
use crate::hidden::HIDDEN_CURE;
use crate::support::Mode::ToPermutation;
use crate::support::inputs::numbered;

/// What each message about the marks or the gaps of a list must say.
pub const WHOLE_CURE: &str = "\
    drop only the brackets, quotes, commas or semicolons that belong to no item, \
    join an item's words with _, and put only spaces between items or one word to a line; \
    dropping or joining a word renumbers the orders";

pub const UTF_16_CURE: &str = "\
    ; convert its file with iconv -f UTF-16 -t UTF-8, \
    or if it is UTF-32, with iconv -f UTF-32 -t UTF-8; try";

pub const LINE_ENDS: [&str; 4] = ["\n", "\r\n", "\r", "\r\n\u{feff}"];
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];
const SINGLE_QUOTES: [(char, char); 2] = [('\'', '\''), ('‘', '’')];
const DOUBLE_QUOTES: [(char, char); 2] = [('"', '"'), ('“', '”')];

/// Order 0 of `list` must be `words`.
#[track_caller]
pub fn assert_taken(list: &str, words: &[&str]) {
    assert_eq!(Items::new(list).err(), None, "{list:.99?}");
    let first = ToPermutation(list.to_string().leak()).answer("0");
    assert!(first == format!("{}\n", words.join(" ")).as_bytes(), "{list:.99?}");
}

#[track_caller]
pub fn assert_refused(list: &str, error: ItemsError) {
    assert_eq!(Items::new(list).err(), Some(error), "{list:.99?}");
}

/// Different words, some of which have what could be taken for punctuation.
fn words(count: usize, rng: &mut Rng) -> Vec<String> {
    let shapes = ["w#", "é#", "a[#]", "[#]", "it's#", "'#s", "\"#\"", "f(#)", "{#}", "‘#’", "#."];
    (0..count).map(|index| rng.choice(shapes).unwrap().replace('#', &index.to_string())).collect()
}

/// `words` with one of `gaps` after each but the last, and with any ends.
fn written(words: &[String], gaps: &[&str], end: &str, rng: &mut Rng) -> String {
    let mut list = String::from(rng.choice(["", " ", "\u{feff}", "\t\n"]).unwrap());
    for (index, word) in words.iter().enumerate() {
        let after = if index + 1 < words.len() { gaps } else { &["", " ", "\t", "\n", " \n\n"] };
        list += word;
        list += rng.choice(after).unwrap();
    }
    list.replace('\n', end)
}

const SPACES: &[&str] = &[" ", "   "];
const TABS: &[&str] = &["\t", " \t", "\t\t "];
const LINES: &[&str] = &["\n", " \n", "\n\t", "\t\n \n"];

#[test]
fn a_list_has_1_to_65536_different_words_of_text() {
    assert_refused(" \r\n", Count(0));
    assert_refused(numbered(0..65_537), Count(65_537));
    assert_refused("a b A b", Repeated("b".into()));
    assert_refused("a ' b '", Repeated("'".into()));
    assert_refused("a\0 \0b\0\n\0c\0", Nul);
}

#[test]
fn messages_give_the_count_and_only_the_start_of_a_long_word() {
    let message = |list: &str| Items::new(list).unwrap_err().to_string();
    assert_eq!(message(numbered(0..65_537)), "expected 1 to 65536 items, found 65537");
    let (long, shown) = ("x".repeat(41), format!("'{}'...", "x".repeat(40)));
    let repeated = message(&format!("{long} {long}"));
    assert_eq!(repeated, format!("expected different items, found {shown} twice"));
    for list in [format!("{long}( b)"), format!("{long}, b"), format!("a {long}\nb")] {
        assert!(message(&list).contains(&format!(" {shown}; ")), "{list:?}");
    }
}

#[test]
fn a_message_is_one_line_of_under_400_bytes_whatever_its_word_has() {
    let lists = [
        ("x#( b)", WHOLE_CURE),
        // No other byte that may start a word has a longer escape.
        (r"\351#( b)", WHOLE_CURE),
        ("x#, b", WHOLE_CURE),
        (r"a x#\nb", WHOLE_CURE),
        (r"x#\343\200\200b", HIDDEN_CURE),
        (r"\033#", HIDDEN_CURE),
        (r"\377\376#", UTF_16_CURE),
    ];
    for unit in ["x", "é", r"\351", r"\033", r"x\033"] {
        for word in [8, 9, 10, 11, 40, 99].map(|count| unit.repeat(count)) {
            for (list, cure) in lists {
                let list = list.replace('#', &word);
                let (said, status) = transcript(&format!("factoradic --to-permutation $'{list}'"));
                assert!(status == 2 && said.contains(cure), "{said}");
                assert!(said.len() < 400 && said.lines().count() == 1, "{said}");
            }
        }
    }
}

#[test]
fn the_first_rule_that_fits_is_reported_and_before_a_repeated_word() {
    let hidden = [
        ("[a, b\u{a0}c, d]", "b\u{a0}c,", '\u{a0}'),
        ("Ann Lee\nBob Ray\n\x0c", "\x0c", '\x0c'),
        ("aa \u{200b} \u{200b}", "\u{200b}", '\u{200b}'),
        ("Ann\u{a0}\u{3000}\nBob", "Ann\u{a0}\u{3000}", '\u{a0}'),
        ("A\u{a0}B\u{2028}C\u{a0}\nD", "A\u{a0}B\u{2028}C\u{a0}", '\u{2028}'),
        ("x\u{200d}\u{3000}y\u{a0} \x0c", "x\u{200d}\u{3000}y\u{a0}", '\u{3000}'),
    ];
    for (list, word, character) in hidden {
        assert_refused(list, Hidden(word.into(), character));
    }
    let enclosed = [
        ("[0, 1, 2]", "[0,"),
        ("['a', 'b']", "['a',"),
        ("[ 9 10 ]", "["),
        ("[\n  0,\n  1\n]", "["),
        ("[[0,1] [1,0]]", "[[0,1]"),
        ("[a [b] c]", "[a"),
        ("[a [b c]", "[b"),
        ("Rome \"New York\"", "\"New"),
        ("'New York','New Delhi'", "'New"),
        ("'O'Hara Smith' Jones", "'O'Hara"),
        ("'tis 'd'", "'tis"),
        ("[ 0 1 2 ]", "["),
        ("{ a , b }", "{"),
        ("( )", "("),
        ("“\na\n”", "“"),
        ("‘ a ’", "‘"),
        ("(0 1 2)", "(0"),
        (":( :)", ":("),
        ("x = c(1, 2)", "c(1,"),
        ("a[0][1 2]", "a[0][1"),
        ("a)(b c)", "a)(b"),
        ("((a b)", "((a"),
        ("(a ] b)", "(a"),
        ("[[0 1] [1 0]]", "[[0"),
        ("( 'New York' Paris )", "("),
        ("‘Ann’s Song’ Help", "‘Ann’s"),
        ("' a '", "'"),
        ("moves:\n(\nup\ndown\n)\nend", "("),
    ];
    for (list, word) in enclosed {
        assert_refused(list, Enclosed(word.into()));
    }
    let punctuated = [
        ("Ann Lee,Bob Ray", "Lee,Bob"),
        ("a;\tb c", "a;"),
        ("0,0; 0,1", "0,0;"),
        ("aa , bb , cc", ","),
        ("\r\na, b\r\n", "a,"),
        ("0,\n1,\n2", "0,"),
        ("a,\nb", "a,"),
        ("a, b, a,", "a,"),
        ("a, b,\nc, d", "a,"),
    ];
    for (list, word) in punctuated {
        assert_refused(list, Punctuated(word.into()));
    }
    let mixed = [
        ("Ann Lee\nBob Lee", "Lee"),
        ("Paris\nRome\nNew York", "New"),
        ("Ann Lee\tBob Ray", "Lee"),
        ("a\tb\nc\td", "b"),
        ("a, b\nc", "b"),
        ("'O'Hara Smith'\nJones", "Smith'"),
        ("( a\n) b", "a"),
    ];
    for (list, word) in mixed {
        assert_refused(list, MixedGaps(word.into()));
    }
}

#[test]
fn the_mark_of_utf_16_counts_only_at_the_start_of_a_word() {
    let error = |list: &[u8]| Items::new(list).err();
    for mark in [b"\xff\xfe", b"\xfe\xff"] {
        let with = |before: &str, after: &str| [before.as_bytes(), mark, after.as_bytes()].concat();
        assert_eq!(error(&with("", "\r\nAnn")), Some(Utf16(mark.into())));
        assert_eq!(error(&with("\u{feff}[a, a, ", "b]")), Some(Utf16(with("", "b]"))));
        // Between this rule and that on hidden characters, the first word at fault decides.
        assert_eq!(error(&with("", "a\x0b \x0c")), Some(Utf16(with("", "a\x0b"))));
        assert_eq!(error(&with("\x0c ", "")), Some(Hidden("\x0c".into(), '\x0c')));
    }
    // In Windows-1251, these are `гуляю воюя` and `я ю яя юю`.
    for list in [&b"\xe3\xf3\xeb\xff\xfe \xe2\xee\xfe\xff"[..], b"\xff \xfe \xff\xff \xfe\xfe"] {
        assert_eq!(error(list), None);
    }
}

#[test]
fn punctuation_that_belongs_to_its_words_is_taken() {
    let lists = [
        "a , ; [ ' \" é ]",
        "0,0 0,1",
        "a;b c;d",
        "a,b,c",
        "a[0] a[1] [b] [[c]]",
        "it's O'Hara \"c\" 'd'",
        "'70s '80s 'tis l'été",
        "5' 6' 7\" 8\"",
        "[0,1) [1,2) [2,3]",
        "a] [b",
        "R U R' U' F2",
        "( ) + -",
        "+ - ( )",
        "( a ]",
        ") a (",
        ", a",
        "a,",
        "a,\nb\nc,\nd",
        "i++; j++;",
        "(0,0) (0,1)",
        "(0,1] (1,2] (2,3)",
        "f(g(x)) a) b)",
        "(a b] {c d”",
        "it’s l’été “a” ‘b’",
        "x'a b' y\"c d\"",
        "Hawai‘i O’Hara",
        "'Round_Midnight\nMoanin'\nSo_What",
        "New York Paris",
        "1 2 ... 5",
        "Smith,_J.\nJones\na;b",
    ];
    for list in lists {
        assert_taken(list, &list.split_whitespace().collect::<Vec<_>>());
    }
}

/// `text` with these quotes for its `<` and `>`.
fn with_quotes(text: &str, (opener, closer): (char, char)) -> String {
    text.replace('<', &opener.to_string()).replace('>', &closer.to_string())
}

#[test]
fn curly_quotes_count_as_straight_ones_do() {
    let all = [SINGLE_QUOTES, DOUBLE_QUOTES].concat();
    // Each list has the word at fault, if there is one.
    let cases: [(&[_], &str, Option<&str>); 22] = [
        (&all, "Rome <New York> Paris", Some("<New")),
        (&all, "Rome\t<New\tYork>\tParis", Some("<New")),
        (&all, "\r\nRome <New York> Paris\r\n", Some("<New")),
        (&all, "<New York>, Paris", Some("<New")),
        (&all, "<a <b>", Some("<a")),
        (&all, "<a> <b> c>", None),
        (&all, "x<a b>", None),
        // The latest to open is named. A second straight `"` would close the first.
        (&SINGLE_QUOTES, "<a <b c>", Some("<b")),
        (&[('“', '”')], "<a <b c>", Some("<b")),
        // On several lines, or in an alphabet, they count only in the first word and the last.
        (&all, "<a\nbb\nc>", Some("<a")),
        (&all, "<a\nb>\ncc", None),
        (&all, "aa\r<b\rc>", None),
        (&all, "<a>\r\n<b\r\nc>", None),
        (&all, "<a", None),
        (&all, "< a >", Some("<")),
        (&[('‘', '’'), ('“', '”')], "< a > b", None),
        // Only a single quote can be an apostrophe.
        (&SINGLE_QUOTES, "<Tis It>s l>été <90s", None),
        (&SINGLE_QUOTES, "<O>Hara Smith> Jones", Some("<O>Hara")),
        (&SINGLE_QUOTES, "<a>. b>", None),
        (&SINGLE_QUOTES, "<Tis\nso\nIt>s", None),
        (&DOUBLE_QUOTES, "<a b>c", Some("<a")),
        (&DOUBLE_QUOTES, "<a>b c>", None),
    ];
    for (quotes, list, at_fault) in cases {
        for &pair in quotes {
            let list = with_quotes(list, pair);
            match at_fault {
                Some(word) => assert_refused(&list, Enclosed(with_quotes(word, pair).into())),
                None => assert_taken(&list, &list.split_whitespace().collect::<Vec<_>>()),
            }
        }
    }
}

#[test]
fn generated_lists_are_taken_only_with_gaps_of_one_kind() {
    let rng = &mut Rng::with_seed(33);
    for end in LINE_ENDS.repeat(25) {
        let words = words(rng.usize(3..40), rng);
        for gaps in [SPACES, TABS, LINES] {
            let list = written(&words, gaps, end, rng);
            assert_taken(&list, &words.iter().map(String::as_str).collect::<Vec<_>>());
        }
        for (gaps, odd) in [(LINES, " "), (LINES, "\t"), (TABS, " "), (SPACES, "\n")] {
            let (mut items, index) = (words.clone(), rng.usize(1..words.len()));
            items[index] += &format!("{odd}more");
            let list = written(&items, gaps, end, rng);
            assert_refused(&list, MixedGaps(words[index].as_str().into()));
        }
    }
}

#[test]
fn generated_lists_may_have_any_quotes_on_their_inner_lines() {
    let rng = &mut Rng::with_seed(35);
    let quotes = [SINGLE_QUOTES, DOUBLE_QUOTES].concat();
    for end in LINE_ENDS.repeat(25) {
        let mut words = words(rng.usize(3..40), rng);
        for word in &mut words[1..] {
            let shape = rng.choice(["<#", "#>", "<#>", "#"]).unwrap();
            *word = with_quotes(shape, *rng.choice(&quotes).unwrap()).replace('#', word);
        }
        words.push("last".into());
        let list = written(&words, LINES, end, rng);
        assert_taken(&list, &words.iter().map(String::as_str).collect::<Vec<_>>());
    }
}

#[test]
fn generated_lists_are_refused_as_programs_print_them() {
    let rng = &mut Rng::with_seed(34);
    for end in LINE_ENDS.repeat(25) {
        let words = words(rng.usize(2..40), rng);
        for gap in [", ", "; ", ",\n", ",\t"] {
            let list = written(&words, &[gap], end, rng);
            assert_refused(&list, Punctuated(format!("{}{}", words[0], gap.trim()).into()));
        }
        for (opener, closer) in BRACKETS {
            let mut words = words.clone();
            words[0].insert_str(0, &format!("{}{opener}", rng.choice(["", "list"]).unwrap()));
            words.last_mut().unwrap().push(closer);
            for gaps in [SPACES, TABS, LINES] {
                let list = written(&words, gaps, end, rng);
                assert_refused(&list, Enclosed(words[0].as_str().into()));
            }
        }
    }
}

#[test]
fn the_longest_list_may_open_a_bracket_in_each_word() {
    for (opener, closer) in BRACKETS {
        let list = format!("{opener}{}", numbered(0..65_536).replace(' ', &format!(" {opener}")));
        assert_taken(&list, &[&list]);
        let closed = format!("{list}{closer}{closer}");
        assert_refused(&closed, Enclosed(format!("{opener}65534").into()));
    }
}

#[test]
fn a_list_may_come_from_a_file_as_people_save_it() {
    let script = r#"printf '\357\273\277a\r\n\r\n b\t\r\nc\r\n' > list
        echo c a b | factoradic --from-permutation "$(cat list)""#;
    assert_eq!(transcript(script), ("2 0 0\n".into(), 0));
}
