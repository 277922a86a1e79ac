//! `primecrack`: messages multiplied by a prime, and back.

use std::ffi::OsStr;
use std::str::FromStr;

use digitpipe::cli::{Choice, Command, Exit, Quoted, Tool};
use digitpipe::primecrack::{Decode, Encode, Key};

const TOOL: Tool = Tool {
    name: "primecrack",
    help: "\
Usage: primecrack [OPTION]... [FILE]...
Read coded messages without their key, or write them, one to a line.

Space is 0, A to Z are 1 to 26, and . , ! ? are 27 to 30. Two characters make
a pair, 100 * first + second. A coded line is the count of pairs, and then
each pair times the key, which is a prime from 100003 to 499979.
With no FILE, or when FILE is -, read standard input.

  -d, --decode                  find the key and print the message (the default)
  -e, --encode                  code each line, with a new random key
  -k, --key=KEY                 use only this key
      --seed=N                  with --encode, make the random keys repeatable
  -s, --show-key                when decoding, print the key and a tab first
  -l, --lines                   print an empty line for a line with no answer
",
    example: "\
Examples:
  $ echo 4 318466855 989027500 85056365 90594919 | primecrack
  HEY BOB!
  $ echo 'Hey Bob!' | primecrack --encode --key 395611
  4 318466855 989027500 85056365 90594919

See primecrack(1) and digitpipe(7).
",
};

#[derive(Default)]
enum Mode {
    #[default]
    Decode,
    Encode,
}

fn main() {
    TOOL.main(run)
}

fn run(mut command: Command) -> Result<(), Exit> {
    let mut mode = Choice::default();
    let mut key = None;
    let mut seed = None;
    let mut show_key = false;
    while let Some(option) = command.next_option()? {
        match option.as_str() {
            "-d" | "--decode" => mode.choose(Mode::Decode, &option)?,
            "-e" | "--encode" => mode.choose(Mode::Encode, &option)?,
            "-k" | "--key" => key = Some(parse_key(&command.value()?)?),
            "--seed" => seed = Some(parse_seed(&command.value()?)?),
            "-s" | "--show-key" => show_key = true,
            _ => return Err(Exit::unknown(&option)),
        }
    }
    match (mode.value, key, seed) {
        (Mode::Encode, ..) if show_key => Err(Exit::conflict("--show-key", "--encode")),
        (Mode::Encode, Some(_), Some(_)) => Err(Exit::conflict("--seed", "--key")),
        (Mode::Encode, Some(key), None) => command.run(Encode::with_key(key)),
        (Mode::Encode, None, Some(seed)) => command.run(Encode::with_seed(seed)),
        (Mode::Encode, None, None) => command.run(Encode::default()),
        (Mode::Decode, _, Some(_)) => Err(Exit::Usage("--seed needs --encode".into())),
        (Mode::Decode, Some(key), None) => command.run(Decode::with_key(key).show_key(show_key)),
        (Mode::Decode, None, None) => command.run(Decode::default().show_key(show_key)),
    }
}

fn parse_key(text: &OsStr) -> Result<Key, Exit> {
    let value = parse_digits(text);
    value.and_then(Key::new).ok_or_else(|| {
        let offer = value.and_then(Key::nearest).map(|key| format!("; the nearest is {key}"));
        let found = Quoted(text.as_encoded_bytes());
        let offer = offer.unwrap_or_default();
        Exit::Usage(format!("expected a prime key from 100003 to 499979, found {found}{offer}"))
    })
}

fn parse_seed(text: &OsStr) -> Result<u64, Exit> {
    let most = u64::MAX;
    let found = Quoted(text.as_encoded_bytes());
    let problem = || Exit::Usage(format!("expected a seed from 0 to {most}, found {found}"));
    parse_digits(text).ok_or_else(problem)
}

/// Numbers have no sign here, though `parse` would take a `+`.
fn parse_digits<Number: FromStr>(text: &OsStr) -> Option<Number> {
    text.to_str().filter(|text| !text.starts_with('+'))?.parse().ok()
}
