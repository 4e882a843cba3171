//! A day as a value, so that a front end can keep a table of them.

use super::answer::{Answer, Part};
use super::setting::{Setting, Settings};
use super::solution::{About, Example, Solution};
use super::tools::Tools;
use crate::{Error, InputError};

/// One parsed input of some day. It may borrow from the text.
pub type Puzzle<'a> = Box<dyn Tools + 'a>;

/// A day, as a front end sees it.
pub struct Day {
    /// Its number, its title and its options for solving.
    pub about: About,
    /// Whether it does more than solve.
    pub has_tools: bool,
    /// See [`Solution::examples`].
    pub examples: fn() -> Vec<Example>,
    /// Its options for every task.
    pub settings: Vec<Setting>,
    /// See [`Solution::parse_with`].
    pub parse: for<'a> fn(&'a str, &Settings) -> Result<Puzzle<'a>, InputError>,
    /// See [`Tools::recognises`].
    pub recognises: fn(&str) -> bool,
    /// See [`Tools::generate`].
    pub generate: fn(&Settings) -> Result<String, Error>,
}

impl Day {
    /// A day that only solves.
    pub fn of<S: Solution + 'static>() -> Self {
        Self { has_tools: false, examples: S::examples, ..Self::with_tools::<Plain<S>>() }
    }

    /// A day that has more commands.
    pub fn with_tools<T: Tools + 'static>() -> Self {
        Self {
            about: T::about(),
            has_tools: true,
            examples: T::examples,
            settings: [T::about().settings, T::settings()].concat(),
            parse: |text, settings| Ok(Box::new(T::parse_with(text, settings)?)),
            recognises: T::recognises,
            generate: T::generate,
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

/// Gives a day the defaults of [`Tools`].
struct Plain<S>(S);

impl<S: Solution> Tools for Plain<S> {}

impl<S: Solution> Solution for Plain<S> {
    fn about() -> About {
        S::about()
    }

    fn parse(text: &str) -> Result<Self, InputError> {
        S::parse(text).map(Self)
    }

    fn solve(&mut self, part: Part) -> Result<Answer, Error> {
        self.0.solve(part)
    }

    fn parse_with(text: &str, settings: &Settings) -> Result<Self, InputError> {
        S::parse_with(text, settings).map(Self)
    }

    fn size(&self) -> Option<String> {
        self.0.size()
    }
}
