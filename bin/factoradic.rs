//! `factoradic`: numbers in the factorial base.

use std::process::ExitCode;

use digitpipe::cli::{Command, Exit, Tool};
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

See factoradic(1) and digitpipe(7).
",
};

fn main() -> ExitCode {
    TOOL.main(run)
}

fn run(mut command: Command) -> Result<(), Exit> {
    while let Some(option) = command.next_option()? {
        match option.as_str() {
            "--restore" => command.set_mode("--restore")?,
            "--strip" => command.set_mode("--strip")?,
            "--to-decimal" => command.set_mode("--to-decimal")?,
            "--from-decimal" => command.set_mode("--from-decimal")?,
            _ => return Err(Exit::unknown(&option)),
        }
    }
    match command.mode {
        Some("--strip") => command.run(Strip::default()),
        Some("--to-decimal") => command.run(ToDecimal::default()),
        Some("--from-decimal") => command.run(FromDecimal::default()),
        _ => command.run(Restore::default()),
    }
}
