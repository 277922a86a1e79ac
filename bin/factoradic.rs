//! `factoradic`: numbers in the factorial base.

use digitpipe::cli::{Choice, Command, Exit, Tool};
use digitpipe::factoradic::{Convert, Items, Notation, Restore, Strip};

const TOOL: Tool = Tool {
    name: "factoradic",
    help: "\
Usage: factoradic [OPTION]... [FILE]...
Restore, strip or convert numbers in the factorial base, one to a line.

Counting from 0 at the right, place n is worth n! and holds 0 to n, so
3 0 1 0 is 19. On input it may also be a list, such as [3, 0, 1, 0].
Restoring gives the smallest number that has the given digits.
A conversion reads and prints factoradic, unless an option names another
notation. It takes values below 65536!.
ITEMS is one argument, such as 'a b c': one word for each item, with only
spaces, only tabs or only line ends between. Order 0 is ITEMS as given, and
the last items change first. On input an order may be written c a b or c,a,b
or, if every item is one character, cab.
With no FILE, or when FILE is -, read standard input.

      --restore                 put lost zeros and spaces back (the default)
      --strip                   print a number without its zeros and spaces
      --from-decimal            read decimal numbers
      --from-permutation=ITEMS  read orders of ITEMS
      --to-decimal              print decimal numbers
      --to-permutation=ITEMS    print orders of ITEMS
  -l, --lines                   print an empty line for a line with no answer
",
    example: "\
Examples:
  $ echo 72 | factoradic
  7 0 0 0 0 2 0 0
  $ echo 3 0 1 0 | factoradic --to-decimal
  19
  $ echo 4 | factoradic --from-decimal --to-permutation 'a b c'
  c a b
  $ echo c,a,b | factoradic --from-permutation 'a b c' --to-decimal
  4

See factoradic(1) and digitpipe(7).
",
};

#[derive(Default)]
enum Mode {
    #[default]
    Restore,
    Strip,
    Convert,
}

fn main() {
    TOOL.main(run)
}

fn run(mut command: Command) -> Result<(), Exit> {
    let mut mode = Choice::default();
    let mut from = Choice::default();
    let mut to = Choice::default();
    while let Some(option) = command.next_option()? {
        match option.as_str() {
            "--restore" => mode.choose(Mode::Restore, &option)?,
            "--strip" => mode.choose(Mode::Strip, &option)?,
            "--from-decimal" => from.choose(Notation::Decimal, &option)?,
            "--from-permutation" => from.choose(permutation(&mut command)?, &option)?,
            "--to-decimal" => to.choose(Notation::Decimal, &option)?,
            "--to-permutation" => to.choose(permutation(&mut command)?, &option)?,
            _ => return Err(Exit::unknown(&option)),
        }
    }
    if let Some(option) = from.option.or(to.option) {
        mode.choose(Mode::Convert, &option)?;
    }
    match mode.value {
        Mode::Restore => command.run(Restore::default()),
        Mode::Strip => command.run(Strip::default()),
        Mode::Convert => command.run(Convert::new(from.value, to.value)),
    }
}

/// The notation of the ITEMS that come next.
fn permutation(command: &mut Command) -> Result<Notation, Exit> {
    command.text_as_operand = "if it is an order or a number, give it on standard input; \
        if it is an item, join its words with _, and put quotes around all of ITEMS";
    let items = Items::new(command.value()?.as_encoded_bytes());
    items.map(Notation::Permutation).map_err(|error| Exit::Usage(error.to_string()))
}
