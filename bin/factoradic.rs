//! `factoradic`: numbers in the factorial base.

use std::process::ExitCode;

use digitpipe::cli::{Command, Exit, Tool};
use digitpipe::factoradic::{
    FromDecimal, FromPermutation, Items, Restore, Strip, ToDecimal, ToPermutation,
};

const TOOL: Tool = Tool {
    name: "factoradic",
    help: "\
Usage: factoradic [OPTION]... [FILE]...
Restore, strip or convert numbers in the factorial base, one to a line.

Counting from 0 at the right, place n is worth n! and holds 0 to n, so
3 0 1 0 is 19. Restoring gives the smallest number that has the given digits.
Decimal conversion takes values below 65536!.
ITEMS is one argument that lists different words. Its orders are numbered as in
a dictionary, from 0 for ITEMS itself.
With no FILE, or when FILE is -, read standard input.

      --restore            put lost zeros and spaces back (the default)
      --strip              print a number without its zeros and spaces
      --to-decimal         print a factoradic number in decimal
      --from-decimal       print a decimal number in factoradic
      --to-permutation=ITEMS    print the order of ITEMS that has a number
      --from-permutation=ITEMS  print the number of an order of ITEMS
  -l, --lines              print an empty line for each blank or bad line
",
    example: "\
Examples:
  $ echo 72 | factoradic
  7 0 0 0 0 2 0 0
  $ echo 3 0 1 0 | factoradic --to-decimal
  19
  $ echo 4 | factoradic --from-decimal | factoradic --to-permutation 'a b c'
  c a b

See factoradic(1) and digitpipe(7).
",
};

fn main() -> ExitCode {
    TOOL.main(run)
}

fn run(mut command: Command) -> Result<(), Exit> {
    let mut items = None;
    while let Some(option) = command.next_option()? {
        match option.as_str() {
            "--restore" => command.set_mode("--restore")?,
            "--strip" => command.set_mode("--strip")?,
            "--to-decimal" => command.set_mode("--to-decimal")?,
            "--from-decimal" => command.set_mode("--from-decimal")?,
            "--to-permutation" => items = Some(items_for("--to-permutation", &mut command)?),
            "--from-permutation" => items = Some(items_for("--from-permutation", &mut command)?),
            _ => return Err(Exit::unknown(&option)),
        }
    }
    match (command.mode, items) {
        (Some("--strip"), _) => command.run(Strip::default()),
        (Some("--to-decimal"), _) => command.run(ToDecimal::default()),
        (Some("--from-decimal"), _) => command.run(FromDecimal::default()),
        (Some("--to-permutation"), Some(items)) => command.run(ToPermutation::new(items)),
        (Some("--from-permutation"), Some(items)) => command.run(FromPermutation::new(items)),
        _ => command.run(Restore::default()),
    }
}

fn items_for(mode: &'static str, command: &mut Command) -> Result<Items, Exit> {
    command.set_mode(mode)?;
    Items::new(command.value()?.as_encoded_bytes()).map_err(|error| Exit::Usage(error.to_string()))
}
