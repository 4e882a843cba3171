//! A day's own `main`, for working on it without the runner.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use super::case::{Assignment, Case, Input, Mark};
use super::solving::{Outcome, Solving};
use super::source::{Selection, own_file, tell};
use crate::day::text::{duration, printable, with_flags};
use crate::setting::{Kind, Setting, Settings, Task};
use crate::{About, Day, Error, Solution};

/// A whole `main` for one day alone. It takes `[PART] [FILE]`, `--example`, `--help` and the day's
/// own options, and finds the input as the runner does.
pub fn solve_file<S: Solution + 'static>() -> ExitCode {
    solve_alone(&Day::of::<S>())
}

/// [`solve_file`], for a day as a value.
pub fn solve_alone(day: &Day) -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    if arguments.iter().any(|word| word == "--help" || word == "-h") {
        say(&help(&day.about));
        return ExitCode::SUCCESS;
    }
    match cases(day, arguments) {
        Ok(cases) => cases.into_iter().map(|case| solve(day, case)).max().unwrap_or(0).into(),
        Err(error) => complain("", &error).into(),
    }
}

fn options(about: &About) -> impl Iterator<Item = &'static Setting> {
    about.settings.iter().filter(|setting| setting.tasks.contains(&Task::Solve))
}

fn help(about: &About) -> String {
    let (About { day, title, .. }, file) = (about, own_file(about.day));
    let mut text = format!(
        "Day {day}: {title}\n\nArguments: [PART] [FILE] [OPTIONS]\n\n\
         FILE may be - for standard input. With no FILE, the input is {file}, or else the example.\n\n\
         Options:\n  --example      Use the puzzle's example\n"
    );
    for Setting { name, help, kind, .. } in options(about) {
        let value = if *kind == Kind::Flag { "" } else { " VALUE" };
        text += &format!("  --{:12} {help}\n", format!("{name}{value}"));
    }
    text + "  --help         Print this"
}

/// What the arguments ask for.
fn cases(day: &Day, arguments: Vec<OsString>) -> Result<Vec<Case>, Error> {
    let wrong = |message: String| Error::Usage(message + "; see --help");
    let (mut settings, mut words, mut example) = (Settings::default(), Vec::new(), false);
    let mut arguments = arguments.into_iter();
    while let Some(word) = arguments.next() {
        let text = word.to_string_lossy();
        let (name, value) = text.split_once('=').unzip();
        let name = name.unwrap_or(&text).strip_prefix("--");
        match options(&day.about).find(|setting| Some(setting.name) == name) {
            Some(setting) => {
                let value = value.or((setting.kind == Kind::Flag).then_some(Settings::GIVEN));
                let value = value.map(OsString::from).or_else(|| arguments.next());
                let value = value.ok_or_else(|| wrong(format!("{text} needs a value")))?;
                Input::for_option(setting, value.as_ref(), &mut settings)?;
            }
            None if text == "--example" => example = true,
            None if text == "-" || !text.starts_with('-') => words.push(word),
            None => return Err(wrong(format!("unexpected argument {text:?}"))),
        }
    }
    let Selection { part, sources } = Selection::read(&words, example)?;
    let [source] = &sources[..] else { return Err(wrong("name one FILE".into())) };
    source.note_examples([day]);
    source.open(day, &Assignment { settings, ..Assignment::new(day, part)? })
}

/// Prints each answer as it comes, and gives the exit status.
fn solve(day: &Day, mut case: Case) -> u8 {
    let place = format!("{}: ", case.input.name);
    let mut status = case.recall(day).map_or_else(|error| complain("", &error.into()), |()| 0);
    let solving = match Solving::start(day, &case) {
        Ok(solving) => solving,
        Err(error) => return complain(&place, &error),
    };
    let size = solving.puzzle.size().map(|size| format!("{size}, ")).unwrap_or_default();
    say(&printable(&format!("{place}{size}parsed in {}", duration(solving.parse_time))));

    for Outcome { label, answer, mark, time, .. } in solving {
        let differs = mark.as_ref().and_then(Mark::instead).is_some();
        status = status.max((answer.is_err() || differs).into());
        let mark = mark.map(|mark| format!(", {mark}")).unwrap_or_default();
        let note = printable(&format!("({}{mark})", duration(time)));
        match answer.map(|answer| answer.printable_lines()) {
            Ok(lines) if lines.len() == 1 => say(&format!("{label}: {}  {note}", lines[0])),
            Ok(lines) => say(&format!("{label}: {note}\n{}", lines.join("\n"))),
            Err(error @ Error::Unwritten) => say(&format!("{label}: {error}")),
            Err(error) => _ = complain(&format!("{}, {label}: ", case.input.name), &error),
        }
    }
    status
}

/// If the reader has gone, there is nobody to tell.
fn say(line: &str) {
    _ = writeln!(io::stdout(), "{line}");
}

/// Prints an error, and gives its exit status.
fn complain(place: &str, error: &Error) -> u8 {
    let message = format!("error: {place}{}", with_flags(&error.to_string()));
    message.lines().for_each(|line| tell(&printable(line)));
    if let Error::Usage(_) = error { 2 } else { 1 }
}
