//! Which input a command reads.

use std::io;
use std::path::Path;

use aoc_common::input::Saved;
use aoc_common::{InputError, Solution};

use crate::cli::Call;
use crate::days::Day;
use crate::failure::{Failure, printable, tell};
use crate::files;

/// Where a person keeps their input for a day, from the top of the workspace.
pub(crate) fn own_file(day: u8) -> String {
    format!("data/{day:02}.txt")
}

pub(crate) struct Input {
    /// The file as it was given, or "example".
    pub(crate) name: String,
    pub(crate) saved: Saved,
}

impl Input {
    pub(crate) fn open(file: &Path) -> Result<Self, Failure> {
        let name = file.to_string_lossy().into_owned();
        match if name == "-" { Saved::read(io::stdin().lock()) } else { Saved::open(file) } {
            Ok(saved) => Ok(Self { name, saved }),
            Err(error) => Err(Failure::new(format!("cannot read {name}: {error}"))),
        }
    }

    /// The input when no file is named: the person's own if there is one, or else the example.
    pub(crate) fn usual(call: &Call, day: &Day) -> Result<Self, Failure> {
        if !call.flag("example") {
            let own = files::workspace().unwrap_or_default().join(own_file(day.about.day));
            match own.symlink_metadata() {
                Err(error)
                    if matches!(
                        error.kind(),
                        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                    ) =>
                {
                    if call.flag("quiet") && files::input_is_redirected() {
                        let message = "standard input is redirected, but nothing says to read it";
                        let help = "add - to read it, or --example for the puzzle's example";
                        return Err(Failure::usage(message).help(help));
                    }
                    tell(&format!(
                        "note: using the example; save your own input as {}, name a FILE, or give - for standard input",
                        own.display()
                    ));
                }
                _ => return Self::open(&own),
            }
        }
        Ok(Self { name: "example".into(), saved: day.about.example.to_owned().into() })
    }

    /// The failure for an input that `day` refused. It may be another day's.
    pub(crate) fn refused(
        &self,
        call: &Call,
        day: &Day,
        text: &str,
        mut error: InputError,
    ) -> Failure {
        if let Some(owner) = call
            .all_days
            .iter()
            .find(|other| other.about.day != day.about.day && (other.recognises)(text))
        {
            let (owner, wanted) = (&owner.about, day.about.day);
            error.message = format!(
                "this is an input for day {} ({}), not for day {wanted}",
                owner.day, owner.title
            );
            error.help =
                format!("run day {} on it, or download the input for day {wanted}", owner.day);
        }
        Failure::about(&self.name, text, error)
    }
}

/// An input's name in a heading, with its size if the day tells it.
pub(crate) fn label(name: &str, size: Option<String>) -> String {
    printable(&size.map_or(name.into(), |size| format!("{name}: {size}")))
}

/// The one parsed input of a command that takes `DAY [FILE]`.
pub(crate) struct Puzzle {
    pub(crate) name: String,
    pub(crate) solution: Box<dyn Solution>,
}

impl Puzzle {
    /// Its name, and how much was read.
    pub(crate) fn label(&self) -> String {
        label(&self.name, self.solution.size())
    }

    pub(crate) fn load(call: &Call) -> Result<Self, Failure> {
        let day = call.named_day()?;
        let input = match call.files[..] {
            [] => Input::usual(call, day)?,
            [file] => Input::open(file)?,
            _ => return Err(Failure::usage("this command takes one FILE")),
        };
        let text = input.saved.text();
        let solution = (day.parse)(&text, &call.settings(day)?)
            .map_err(|error| input.refused(call, day, &text, error))?;
        Ok(Self { name: input.name.clone(), solution })
    }
}
