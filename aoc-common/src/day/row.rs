//! A day as a value, so that a front end can keep a table of them.

use super::answer::{Answer, Part};
use super::setting::{Setting, Settings};
use super::solution::{About, Example, Solution};
use super::tools::Tools;
use crate::{Error, InputError};

/// One parsed input of some day. It may borrow from the text.
pub type Puzzle<'a> = Box<dyn Tools + 'a>;

type Examples = fn() -> Vec<Example>;
type Parse = for<'a> fn(&'a str, &Settings) -> Result<Puzzle<'a>, InputError>;

/// A day, as a front end sees it.
pub struct Day {
    /// Its number, its title and its options for solving.
    pub about: About,
    /// Whether it does more than solve.
    pub has_tools: bool,
    /// The last day of a year has no part 2.
    pub parts: &'static [Part],
    /// See [`Solution::examples`].
    pub examples: Examples,
    /// Its options for every task.
    pub settings: Vec<Setting>,
    /// See [`Solution::parse_with`].
    pub parse: Parse,
    /// See [`Tools::recognises`].
    pub recognises: fn(&str) -> bool,
    /// See [`Tools::generate`].
    pub generate: fn(&Settings) -> Result<String, Error>,
}

impl Day {
    /// A day that only solves.
    pub fn of<S: Solution + 'static>() -> Self {
        Self::plain(S::about(), &Part::BOTH, S::examples, |text, settings| {
            let input = S::parse_with(text, settings)?;
            Ok(Box::new(Plain { input, solve: S::solve, size: S::size }))
        })
    }

    /// A day that has more commands.
    pub fn with_tools<T: Tools + 'static>() -> Self {
        Self {
            has_tools: true,
            settings: [T::about().settings, T::settings()].concat(),
            parse: |text, settings| Ok(Box::new(T::parse_with(text, settings)?)),
            recognises: T::recognises,
            generate: T::generate,
            ..Self::of::<T>()
        }
    }

    #[doc(hidden)]
    pub fn plain(about: About, parts: &'static [Part], examples: Examples, parse: Parse) -> Self {
        Self {
            about,
            has_tools: false,
            parts,
            examples,
            settings: about.settings.into(),
            parse,
            recognises: |_| false,
            generate: |_| Err(Error::Unsupported),
        }
    }

    /// An input like a real one, made from `seed` and the other `settings`.
    pub fn generated(&self, seed: u64, settings: &Settings) -> Result<String, Error> {
        let mut settings = settings.clone();
        settings.set(&Setting::SEED, &seed.to_string())?;
        (self.generate)(&settings)
    }

    /// Its error for `text`, or a better one if the text is meant for another of the `days`.
    pub fn refusal(&self, error: InputError, text: &str, days: &[Self]) -> InputError {
        let wanted = self.about.day;
        let owner = days.iter().find(|other| other.about.day != wanted && (other.recognises)(text));
        let Some(&Self { about: About { day, title, .. }, .. }) = owner else { return error };
        InputError {
            message: format!("this is an input for day {day} ({title}), not for day {wanted}"),
            help: format!("run day {day} on it, or download the input for day {wanted}"),
            ..error
        }
    }
}

/// A parsed input, with the defaults of [`Tools`].
pub(super) struct Plain<T> {
    pub(super) input: T,
    pub(super) solve: fn(&mut T, Part) -> Result<Answer, Error>,
    pub(super) size: fn(&T) -> Option<String>,
}

impl<T> Tools for Plain<T> {}

/// It is only ever a [`Puzzle`], through which `about` and `parse` cannot be called.
impl<T> Solution for Plain<T> {
    fn about() -> About {
        unreachable!()
    }

    fn parse(_: &str) -> Result<Self, InputError> {
        unreachable!()
    }

    fn solve(&mut self, part: Part) -> Result<Answer, Error> {
        (self.solve)(&mut self.input, part)
    }

    fn size(&self) -> Option<String> {
        (self.size)(&self.input)
    }
}
