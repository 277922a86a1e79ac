//! `sly`: words to base 3 and back.

use digitpipe::cli::{Choice, Command, Exit, Tool};
use digitpipe::sly::{Decode, Encode};

const TOOL: Tool = Tool {
    name: "sly",
    help: "\
Usage: sly [OPTION]... [FILE]...
Encode words in base 3, or decode them.

Each word becomes two lines: its key, which is the greatest common divisor of
its bytes, and then each byte divided by the key, in base 3. Spacing is lost:
decoding joins the words with single spaces.
With no FILE, or when FILE is -, read standard input.

  -e, --encode                  turn words into keys and numbers (the default)
  -d, --decode                  turn keys and numbers back into words
  -l, --lines                   keep line breaks, as empty lines in the code
",
    example: "\
Examples:
  $ echo 'Fix it' | sly
  5
  112 210 220
  1
  10220 11022
  $ echo 'Fix it' | sly | sly --decode
  Fix it

See sly(1) and digitpipe(7).
",
};

#[derive(Default)]
enum Mode {
    #[default]
    Encode,
    Decode,
}

fn main() {
    TOOL.main(run)
}

fn run(mut command: Command) -> Result<(), Exit> {
    let mut mode = Choice::default();
    while let Some(option) = command.next_option()? {
        match option.as_str() {
            "-e" | "--encode" => mode.choose(Mode::Encode, &option)?,
            "-d" | "--decode" => mode.choose(Mode::Decode, &option)?,
            _ => return Err(Exit::unknown(&option)),
        }
    }
    match mode.value {
        Mode::Encode => command.run(Encode::default()),
        Mode::Decode => command.run(Decode::default()),
    }
}
