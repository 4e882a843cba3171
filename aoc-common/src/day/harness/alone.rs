//! A day's own `main`, for working on it without the runner.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::attempt::{Timed, attempt};
use super::data::{own_file, own_input};
use super::questions::Questions;
use super::saved_answers::SavedAnswers;
use super::text::{duration, printable};
use crate::input::RawInput;
use crate::setting::{Kind, Setting, Settings, Task};
use crate::{About, Error, Part, Solution};

/// A whole `main` for one day alone. It takes `[PART] [FILE]`, `--example`, `--help` and the day's
/// own options, and finds the input as the runner does.
pub fn solve_file<S: Solution>() -> ExitCode {
    let about = S::about();
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    if arguments.iter().any(|word| word == "--help" || word == "-h") {
        say(&help(&about));
        return ExitCode::SUCCESS;
    }
    match Call::read(&about, arguments).and_then(Call::run::<S>) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            complain("", &error);
            ExitCode::from(if let Error::Usage(_) = error { 2 } else { 1 })
        }
    }
}

fn options(about: &About) -> impl Iterator<Item = &'static Setting> {
    about.settings.iter().filter(|setting| setting.tasks.contains(&Task::Solve))
}

fn help(about: &About) -> String {
    let value = |it: &Setting| if it.kind == Kind::Flag { "" } else { " VALUE" };
    let own =
        options(about).map(|it| format!("  --{:12} {}\n", it.name.to_owned() + value(it), it.help));
    format!(
        "Day {}: {}\n\nArguments: [PART] [FILE] [OPTIONS]\n\n\
         FILE may be - for standard input. With no FILE, the input is {}, or else the example.\n\n\
         Options:\n  --example      Use the puzzle's example\n{}  --help         Print this",
        about.day,
        about.title,
        own_file(about.day),
        own.collect::<String>()
    )
}

struct Call {
    questions: Questions,
    file: Option<PathBuf>,
    example: bool,
}

impl Call {
    fn read(about: &About, arguments: Vec<OsString>) -> Result<Self, Error> {
        let wrong = |message: String| Error::Usage(message + "; see --help");
        let questions = Questions::new(Part::BOTH.into(), Settings::default());
        let (mut call, mut arguments) =
            (Self { questions, file: None, example: false }, arguments.into_iter());
        while let Some(word) = arguments.next() {
            let text = word.to_string_lossy();
            let (name, value) = text
                .split_once('=')
                .map_or((&*text, None), |(name, value)| (name, Some(value.into())));
            if let Some(setting) =
                options(about).find(|it| name.strip_prefix("--") == Some(it.name))
            {
                let flag = (setting.kind == Kind::Flag).then(|| Settings::GIVEN.into());
                let value: OsString = value
                    .or(flag)
                    .or_else(|| arguments.next())
                    .ok_or_else(|| wrong(format!("{name} needs a value")))?;
                match setting.kind {
                    Kind::File => {
                        call.questions.settings.set(setting, RawInput::open(value)?.text())?
                    }
                    _ => call.questions.settings.set(setting, &value.to_string_lossy())?,
                }
                continue;
            }
            let is_first = call.file.is_none() && call.questions.parts.len() == 2;
            match &*text {
                "--example" => call.example = true,
                "1" if is_first => call.questions.parts = vec![Part::One],
                "2" if is_first => call.questions.parts = vec![Part::Two],
                _ if is_first && text.parse::<u64>().is_ok() => {
                    return Err(wrong(format!(
                        "PART is 1 or 2; for a file named {text}, write ./{text}"
                    )));
                }
                _ if call.file.is_some() || text.starts_with('-') && text != "-" => {
                    return Err(wrong(format!("unexpected argument {text:?}")));
                }
                _ => call.file = Some(word.clone().into()),
            }
        }
        if call.example && call.file.is_some() {
            return Err(wrong("give --example or a FILE, not both".into()));
        }
        Ok(call)
    }

    /// Whether all went well.
    fn run<S: Solution>(mut self) -> Result<bool, Error> {
        let day = S::about().day;
        let Some(file) = self.file.or(own_input(day)).filter(|_| !self.example) else {
            if !self.example {
                eprintln!(
                    "note: using the example; save your own input as {}, name a FILE, or give - for standard input",
                    own_file(day)
                );
            }
            let runs = self.questions.of_examples(&S::about(), &S::examples())?;
            return Ok(runs
                .iter()
                .filter(|run| !solve::<S>(&run.name, run.text, &run.questions))
                .count()
                == 0);
        };

        let name = file.to_string_lossy();
        let input = if name == "-" { RawInput::read(io::stdin()) } else { RawInput::open(&file) };
        let input =
            input.map_err(|error| io::Error::other(format!("cannot read {name}: {error}")))?;
        let mut fine = true;
        if let Some(saved) = SavedAnswers::file_for(day, &file) {
            match SavedAnswers::open(&saved) {
                Ok(answers) => self.questions.saved = answers,
                Err(error) => fine = complain(&format!("{}: ", saved.display()), &error.into()),
            }
        }
        Ok(solve::<S>(&name, input.text(), &self.questions) && fine)
    }
}

/// Prints each answer as it comes, and says whether all went well.
fn solve<S: Solution>(name: &str, text: &str, questions: &Questions) -> bool {
    let parse = || attempt(|| Ok(S::parse_with(text, &questions.settings)?));
    let (mut puzzle, time) = match parse() {
        Timed { result: Ok(puzzle), time } => (puzzle, time),
        Timed { result: Err(error), .. } => return complain(&format!("{name}: "), &error),
    };
    let size = puzzle.size().map(|size| format!("{size}, ")).unwrap_or_default();
    say(&printable(&format!("{name}: {size}parsed in {}", duration(time))));

    let mut fine = true;
    for &part in &questions.parts {
        let Timed { result, time } = attempt(|| puzzle.solve(part));
        match result.map_err(|error| questions.guard_saved(part, error)) {
            Ok(answer) => {
                let mark = questions.mark(part, &answer);
                fine &= mark.as_ref().is_none_or(|mark| mark.instead().is_none());
                let mark = mark.map(|mark| printable(&format!(", {mark}"))).unwrap_or_default();
                let lines: Vec<String> = answer.to_string().lines().map(printable).collect();
                say(&match &lines[..] {
                    [line] => format!("part {part}: {line}  ({}{mark})", duration(time)),
                    _ => format!("part {part}: ({}{mark})\n{}", duration(time), lines.join("\n")),
                });
            }
            Err(Error::Unwritten) => {
                say(&format!("part {part}: {}", Error::Unwritten));
                fine = false;
            }
            Err(error) => {
                fine = complain(&format!("{name}, part {part}: "), &error);
                // A panic may have left the puzzle half changed.
                let Ok(fresh) = parse().result else { break };
                puzzle = fresh;
            }
        }
    }
    fine
}

/// If the reader has gone, there is nobody to tell.
fn say(line: &str) {
    _ = writeln!(io::stdout(), "{line}");
}

/// Prints an error, and gives `false` for "all went well".
fn complain(place: &str, error: &Error) -> bool {
    let lines: Vec<String> = format!("error: {place}{error}").lines().map(printable).collect();
    _ = writeln!(io::stderr(), "{}", lines.join("\n"));
    false
}
