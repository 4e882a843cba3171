use std::fmt;
use std::io::Write;
use std::process::ExitCode;

use crate::input::Saved;
use crate::log::Verdict;
use crate::picture::Sink;
use crate::setting::{Setting, Settings};
use crate::{Error, InputError};

/// One of a day's two questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The first.
    One = 1,
    /// The second.
    Two = 2,
}

impl Part {
    /// Both, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

/// What a person types into the site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A whole number.
    Number(i128),
    /// Anything else.
    Text(String),
}

macro_rules! answer_from {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Answer {
            fn from(number: $integer) -> Self {
                Self::Number(number as i128)
            }
        }
    )*};
}
answer_from!(i32, u32, i64, u64, usize);

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// What is known of a day before it has an input.
#[derive(Clone, Copy, Debug)]
pub struct About {
    /// The day of December.
    pub day: u8,
    /// The puzzle's title.
    pub title: &'static str,
    /// The puzzle's small example.
    pub example: &'static str,
    /// The day's own options.
    pub settings: &'static [Setting],
}

/// How a day plugs into a runner. A value is one parsed input.
///
/// Methods take `&mut self` so that part 2 can go on from the work of part 1. Those that have a
/// default are optional.
///
/// ```
/// use aoc_common::{About, Answer, Error, InputError, Part, Solution, input};
///
/// struct Words(usize);
///
/// impl Solution for Words {
///     fn about() -> About {
///         About { day: 1, title: "Words", example: "a b c", settings: &[] }
///     }
///
///     fn parse(text: &str) -> Result<Self, InputError> {
///         Ok(Self(input::check(text)?.split_whitespace().count()))
///     }
///
///     fn solve(&mut self, part: Part) -> Result<Answer, Error> {
///         match part {
///             Part::One => Ok(self.0.into()),
///             Part::Two => Err(Error::Unwritten),
///         }
///     }
/// }
///
/// assert_eq!(Words::parse("a b c")?.solve(Part::One)?, 3.into());
/// # Ok::<(), Error>(())
/// ```
#[expect(unused_variables, reason = "the defaults name their parameters for the docs")]
pub trait Solution {
    /// The day's number, title, example and options.
    fn about() -> About
    where
        Self: Sized;

    /// Reads and checks an input.
    fn parse(text: &str) -> Result<Self, InputError>
    where
        Self: Sized;

    /// Reads an input with the day's own options. A day with no option for solving leaves it out.
    fn parse_with(text: &str, settings: &Settings) -> Result<Self, InputError>
    where
        Self: Sized,
    {
        Self::parse(text)
    }

    /// How much was read, such as `140 lines`, so that a person can see if the input was cut off.
    fn size(&self) -> Option<String> {
        None
    }

    /// Answers one part.
    fn solve(&mut self, part: Part) -> Result<Answer, Error>;

    /// Answers both parts at once, where that is quicker. On `None`, a runner asks for each.
    fn solve_together(&mut self) -> Option<[Answer; 2]> {
        None
    }

    /// Answers the one question that the solving options ask, in place of the parts.
    fn solve_with(&mut self, settings: &Settings) -> Result<Answer, Error> {
        Err(Error::Unwritten)
    }

    /// Whether a text that another day refused is surely this day's input.
    fn recognises(text: &str) -> bool
    where
        Self: Sized,
    {
        false
    }

    /// Makes an input that looks like a real one.
    fn generate(settings: &Settings) -> Result<String, Error>
    where
        Self: Sized,
    {
        Err(Error::Unwritten)
    }

    /// Shows the working.
    fn explain(&mut self, settings: &Settings, out: &mut dyn Write) -> Result<(), Error> {
        Err(Error::Unwritten)
    }

    /// Writes a line for each step, and with `verbose` some commentary.
    fn trace(
        &mut self,
        part: Part,
        settings: &Settings,
        verbose: bool,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        Err(Error::Unwritten)
    }

    /// Reports where a person's own `log` first differs from the true steps. With no `part`, the
    /// day takes the one that fits.
    fn check_log(
        &mut self,
        part: Option<Part>,
        settings: &Settings,
        log: &str,
        out: &mut dyn Write,
    ) -> Result<Verdict, Error> {
        Err(Error::Unwritten)
    }

    /// Draws a picture. With no `part`, the day chooses.
    fn render(
        &mut self,
        part: Option<Part>,
        settings: &Settings,
        sink: &mut dyn Sink,
    ) -> Result<(), Error> {
        Err(Error::Unwritten)
    }
}

/// A whole `main` for one day alone: prints both answers for the file named by the first
/// argument, or for the example.
pub fn solve_file<S: Solution>() -> ExitCode {
    fn print_answers<S: Solution>(input: Saved) -> Result<(), Error> {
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
        Some(file) if file == "-" => Saved::read(std::io::stdin()),
        Some(file) => Saved::open(file),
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
