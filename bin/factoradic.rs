//! `factoradic`: numbers in the factorial base.

use std::process::ExitCode;

use digitpipe::cli::{Choice, Command, Exit, Tool};
use digitpipe::factoradic::{FromDecimal, Restore, Strip, ToDecimal};

const TOOL: Tool = Tool {
    name: "factoradic",
    help: "\
Usage: factoradic [OPTION]... [FILE]...
Restore, strip or convert numbers in the factorial base, one to a line.

Counting from 0 at the right, place n is worth n! and holds 0 to n, so
3 0 1 0 is 19. The two conversions take values below 65536!.
With no FILE, or when FILE is -, read standard input.

      --restore            print the smallest number that has the given digits
                             once its zeros and spaces are gone (the default)
      --strip              print a number without its zeros and spaces
      --to-decimal         print a factoradic number in decimal
      --from-decimal       print a decimal number in factoradic
  -l, --lines              print an empty line for each blank or bad line
",
    example: "\
Examples:
  $ echo 72 | factoradic
  7 0 0 0 0 2 0 0
  $ echo 3 0 1 0 | factoradic --to-decimal
  19
",
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    #[default]
    Restore,
    Strip,
    ToDecimal,
    FromDecimal,
}

fn main() -> ExitCode {
    TOOL.main(run)
}

fn run(mut command: Command) -> Result<(), Exit> {
    let mut mode = Choice::default();
    while let Some(option) = command.next_option()? {
        match option.as_str() {
            "--restore" => mode.set(Mode::Restore, option)?,
            "--strip" => mode.set(Mode::Strip, option)?,
            "--to-decimal" => mode.set(Mode::ToDecimal, option)?,
            "--from-decimal" => mode.set(Mode::FromDecimal, option)?,
            _ => return Err(Exit::unknown(&option)),
        }
    }
    match mode.get() {
        Mode::Restore => command.run(Restore::default()),
        Mode::Strip => command.run(Strip::default()),
        Mode::ToDecimal => command.run(ToDecimal::default()),
        Mode::FromDecimal => command.run(FromDecimal::default()),
    }
}
