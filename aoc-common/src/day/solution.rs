//! What a day tells of itself, and how it answers.

use super::answer::{Answer, Part};
use super::setting::{Setting, Settings};
use crate::{Error, InputError};

/// What is known of a day before it has an input.
#[derive(Clone, Copy, Debug)]
pub struct About {
    /// The day of December.
    pub day: u8,
    /// The puzzle's title.
    pub title: &'static str,
    /// The puzzle's small example.
    pub example: &'static str,
    /// The day's own options, which [`Solution::parse_with`] is given.
    pub settings: &'static [Setting],
}

/// One of a puzzle's examples, for one part.
///
/// ```
/// use aoc_common::{Example, Part};
///
/// let example = Example::new(Part::One, "...\n.S.\n").option("steps", 6).answer(16);
/// assert_eq!(example.expected, Some(16.into()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// The part that it is for.
    pub part: Part,
    /// Its input.
    pub text: &'static str,
    /// The day's options that it needs, each a name and a value.
    pub options: Vec<[String; 2]>,
    /// The answer that the puzzle gives, once that is filled in.
    pub expected: Option<Answer>,
}

impl Example {
    /// An example with no answer yet.
    pub fn new(part: Part, text: &'static str) -> Self {
        Self { part, text, options: Vec::new(), expected: None }
    }

    /// Gives one of the day's options the value that the example needs.
    pub fn option(mut self, name: &str, value: impl ToString) -> Self {
        self.options.push([name.into(), value.to_string()]);
        self
    }

    /// Gives the expected answer.
    pub fn answer(self, expected: impl Into<Answer>) -> Self {
        Self { expected: Some(expected.into()), ..self }
    }
}

/// How a day plugs into a runner. A value is one parsed input.
///
/// Methods take `&mut self` so that part 2 can go on from the work of part 1. A day writes
/// `about`, `parse` and `solve`. For more commands than solving, it also implements `Tools`.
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

    /// Answers one part.
    fn solve(&mut self, part: Part) -> Result<Answer, Error>;

    /// Reads an input with the day's own options. A day with no option for solving leaves it out.
    fn parse_with(text: &str, settings: &Settings) -> Result<Self, InputError>
    where
        Self: Sized,
    {
        Self::parse(text)
    }

    /// The puzzle's examples, with their answers. By default, [`About::example`] serves both parts.
    fn examples() -> Vec<Example>
    where
        Self: Sized,
    {
        Part::BOTH.map(|part| Example::new(part, Self::about().example)).into()
    }

    /// How much was read, such as `140 lines`, so that a person can see if the input was cut off.
    fn size(&self) -> Option<String> {
        None
    }
}
