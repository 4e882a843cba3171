use aoc_common::check::{self, Pointer, Program, Report, Request};
use aoc_common::setting::{Setting, Settings};
use aoc_common::{About, Answer, Error, Example, InputError, Part, Solution, Tools};

/// One parsed input of some day.
pub(crate) type Puzzle = Box<dyn Tools>;

/// A day, as the runner sees it.
pub struct Day {
    pub(crate) about: About,
    pub(crate) has_tools: bool,
    pub(crate) examples: fn() -> Vec<Example>,
    /// Its options for every command.
    pub(crate) settings: Vec<Setting>,
    pub(crate) parse: fn(&str, &Settings) -> Result<Puzzle, InputError>,
    pub(crate) recognises: fn(&str) -> bool,
    pub(crate) generate: fn(&Settings) -> Result<String, Error>,
    pub(crate) examine: fn(Request, &mut dyn Program, Option<Pointer>) -> Result<Report, Error>,
    pub(crate) examine_answer: fn(Request, &str) -> Result<Report, Error>,
}

impl Day {
    /// A day that only solves.
    pub fn of<S: Solution + 'static>() -> Self {
        Self { has_tools: false, ..Self::with_tools::<Plain<S>>() }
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
            examine: check::examine::<T>,
            examine_answer: check::examine_answer::<T>,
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

    fn examples() -> Vec<Example> {
        S::examples()
    }

    fn size(&self) -> Option<String> {
        self.0.size()
    }
}
