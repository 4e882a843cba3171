//! What went wrong, and how a person is told.

use std::io::{self, Write};
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use aoc_common::harness::{Input, printable, with_flags};
use aoc_common::{Error, InputError, Place};

/// The characters shown on each side of a fault.
const CONTEXT: usize = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Fine,
    Failed,
    WrongCall,
    Interrupted = 130,
}

impl Status {
    pub(crate) fn fine_if(is_fine: bool) -> Self {
        if is_fine { Self::Fine } else { Self::Failed }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

pub(crate) struct Failure {
    /// `Fine` for a closed pipe, which is not reported.
    status: Status,
    message: String,
    help: Option<String>,
    file: Option<String>,
    excerpt: Option<Box<Excerpt>>,
}

/// The part of a line around a fault.
struct Excerpt {
    place: Place,
    before: String,
    onward: String,
}

impl Excerpt {
    fn new(text: &str, place: Place) -> Self {
        let line = text.lines().nth(place.line - 1).unwrap_or_default();
        let skipped = (place.column - 1).saturating_sub(CONTEXT);
        // Not all control characters have a picture, and some would act on the terminal.
        let shown = |c: char| if c.is_control() && !c.is_ascii() { '\u{fffd}' } else { c };
        let mut rest = line.chars().skip(skipped).map(shown);
        let dots = |cut| if cut { "..." } else { "" }.chars();
        let before =
            dots(skipped > 0).chain(rest.by_ref().take(place.column - 1 - skipped)).collect();
        let mut onward: String = rest.by_ref().take(CONTEXT).collect();
        onward.extend(dots(rest.next().is_some()));
        Self { place, before, onward }
    }
}

impl Failure {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        let (help, file, excerpt) = (None, None, None);
        Self { status: Status::Failed, message: message.into(), help, file, excerpt }
    }

    pub(crate) fn usage(message: impl Into<String>) -> Self {
        Self { status: Status::WrongCall, ..Self::new(message).help("see `runner --help`") }
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// `error`, which arose from `input`.
    pub(crate) fn about(input: &Input, error: Error) -> Self {
        let place = match &error {
            Error::Input(InputError { place, .. }) => *place,
            Error::Panicked(_) => None,
            _ => return error.into(),
        };
        let excerpt = place.map(|place| Box::new(Excerpt::new(input.raw.text(), place)));
        Self { file: Some(input.name.clone()), excerpt, ..error.into() }
    }

    /// The cause and its place, on one line.
    pub(crate) fn brief(&self) -> String {
        let place =
            self.place().map(|Place { line, column }| format!("line {line}, column {column}: "));
        place.unwrap_or_default() + &self.message
    }

    fn place(&self) -> Option<Place> {
        Some(self.excerpt.as_ref()?.place)
    }

    /// Prints it to standard error.
    pub(crate) fn report(&self) -> Status {
        if self.status == Status::Fine {
            return self.status;
        }
        // The place goes in the title, since the library would count columns in the excerpt.
        let place = self.place().map(|Place { line, column }| format!(":{line}:{column}"));
        let origin =
            self.file.as_ref().map(|file| format!("{file}{}: ", place.unwrap_or_default()));
        let title =
            Level::ERROR.primary_title(printable(&(origin.unwrap_or_default() + &self.message)));
        let snippet = self.excerpt.as_deref().map(|Excerpt { place, before, onward }| {
            let fault =
                before.len()..before.len() + onward.chars().next().map_or(0, char::len_utf8);
            Snippet::source(format!("{before}{onward}"))
                .line_start(place.line)
                .annotation(AnnotationKind::Primary.span(fault))
        });
        let help = self.help.iter().map(|help| Level::HELP.message(printable(help)));
        let group = Group::with_title(title).elements(snippet).elements(help);
        tell(&Renderer::styled().render(&[group]));
        self.status
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        let failure = Self::new(format!("cannot write the output: {error}"));
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self { status: Status::Fine, ..failure },
            io::ErrorKind::Interrupted => {
                Self { status: Status::Interrupted, ..Self::new("interrupted") }
            }
            _ => failure,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Input(error) => Self::new(error.message).help(with_flags(&error.help)),
            Error::Usage(message) => Self::usage(with_flags(&message)),
            Error::Panicked(report) => {
                Self::new(report).help("RUST_BACKTRACE=1 shows how it got there")
            }
            Error::Unwritten | Error::Unsupported => Self::new(error.to_string()),
            Error::Io(error) => error.into(),
        }
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Error::from(error).into()
    }
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub(crate) fn tell(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}
