use std::io::Write;
use std::process::ExitCode;

use super::{part::Part, solution::Solution};
use crate::Error;
use crate::input::RawInput;

/// A whole `main` for one day alone: prints both answers for the file named by the first
/// argument, or for the example.
pub fn solve_file<S: Solution>() -> ExitCode {
    fn print_answers<S: Solution>(input: RawInput) -> Result<(), Error> {
        let mut puzzle = S::parse(&input.text())?;
        for part in Part::BOTH {
            let answer = match puzzle.solve(part) {
                Err(Error::Unwritten) => Error::Unwritten.to_string().into(),
                answer => answer?,
            };
            writeln!(std::io::stdout(), "part {part}: {answer}")?;
        }
        Ok(())
    }

    let file = std::env::args_os().nth(1);
    let input = match &file {
        Some(file) if file == "-" => RawInput::read(std::io::stdin()),
        Some(file) => RawInput::open(file),
        None => {
            eprintln!("note: no file was named, so this is the puzzle's example");
            Ok(S::about().example.to_owned().into())
        }
    };
    match input.map_err(Error::Io).and_then(print_answers::<S>) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {:?}: {error}", file.unwrap_or("example".into()));
            ExitCode::FAILURE
        }
    }
}
