//! A day's own options, declared as data so that a runner needs no puzzle's logic.

use std::collections::BTreeMap;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{digit1, one_of, u32};
use nom::combinator::{all_consuming, opt, recognize, verify};
use nom::multi::many0_count;
use nom::sequence::preceded;

use crate::{Error, parse::Parsed};

/// Something that a day can be asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Give the answers.
    Solve,
    /// Give one answer to a question of the day's own, in place of the parts.
    Ask,
    /// Make an input.
    Generate,
    /// Show the working.
    Explain,
    /// List the steps, or compare a log with them.
    Trace,
    /// Draw a picture.
    Render,
}

/// The values that a setting takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole number, written as `1000000`, `1_000_000`, `1,000,000` or `1e6`.
    Count {
        /// The least.
        min: u64,
        /// The greatest.
        max: u64,
    },
    /// One of a few words.
    Choice(&'static [&'static str]),
    /// The name of a file. The day is given its text.
    File,
    /// Any text.
    Text,
    /// None: the option is given or it is not.
    Flag,
}

/// One option, such as `--steps N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    /// Its name, without dashes.
    pub name: &'static str,
    /// One line for `--help`.
    pub help: &'static str,
    /// The tasks that take it.
    pub tasks: &'static [Task],
    /// The values that it takes.
    pub kind: Kind,
}

impl Setting {
    /// An option that gives the parts a whole number, such as `--steps 64`.
    pub const fn count(name: &'static str, help: &'static str) -> Self {
        Self { name, help, tasks: &[Task::Solve], kind: Kind::Count { min: 0, max: u64::MAX } }
    }

    /// The seed that every generator takes.
    pub const SEED: Self = Self {
        name: "seed",
        help: "The same seed gives the same bytes [default: 0]",
        tasks: &[Task::Generate],
        kind: Kind::Count { min: 0, max: u64::MAX },
    };
}

/// The values that a person gave.
///
/// ```
/// use aoc_common::setting::{Setting, Settings};
///
/// let mut settings = Settings::default();
/// settings.set(&Setting::SEED, "2e3")?;
/// assert_eq!(settings.count(&Setting::SEED), Some(2000));
/// # Ok::<(), aoc_common::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(BTreeMap<&'static str, String>);

impl Settings {
    /// The value of a [`Kind::Flag`] that is given.
    pub const GIVEN: &str = "true";

    /// Gives `setting` a value, or says which values it takes.
    pub fn set(&mut self, setting: &Setting, value: &str) -> Result<(), Error> {
        let name = setting.name;
        let refuse = |wanted| {
            Err(Error::Usage(format!("the option `{name}` takes {wanted}, not {value:?}")))
        };
        match setting.kind {
            Kind::Count { min, max } if !count(value).is_some_and(|n| (min..=max).contains(&n)) => {
                refuse(format!("a whole number from {min} to {max}"))
            }
            Kind::Choice(words) if !words.contains(&value) => refuse(words.join(" or ")),
            Kind::Flag if value != Self::GIVEN => refuse("no value".into()),
            _ => {
                // A count is kept in one form, so that equal counts compare equal.
                let count = count(value).filter(|_| matches!(setting.kind, Kind::Count { .. }));
                self.0.insert(setting.name, count.map_or(value.into(), |count| count.to_string()));
                Ok(())
            }
        }
    }

    /// The value of a [`Kind::Choice`], a [`Kind::File`] or a [`Kind::Text`].
    pub fn text(&self, setting: &Setting) -> Option<&str> {
        self.0.get(setting.name).map(String::as_str)
    }

    /// The name and the value of each that was given, by name.
    pub(crate) fn given(&self) -> impl Iterator<Item = [&str; 2]> {
        self.0.iter().map(|(name, value)| [name, value.as_str()])
    }

    /// These, with the values of `others` in place of their own.
    pub(crate) fn overridden_by(&self, others: &Self) -> Self {
        Self(self.0.clone().into_iter().chain(others.0.clone()).collect())
    }

    /// Whether a [`Kind::Flag`] was given.
    pub fn flag(&self, setting: &Setting) -> bool {
        self.text(setting).is_some()
    }

    /// The value of a [`Kind::Count`].
    pub fn count(&self, setting: &Setting) -> Option<u64> {
        count(self.text(setting)?)
    }
}

fn count(text: &str) -> Option<u64> {
    // A comma must come before three digits, since "1,5" is one and a half to many.
    let thousands = preceded(one_of(","), verify(digit1, |group: &str| group.len() == 3));
    let digits = recognize((digit1, many0_count(alt((thousands, preceded(one_of("_"), digit1))))));
    let parsed: Parsed<_> = all_consuming((digits, opt(preceded(one_of("eE"), u32)))).parse(text);
    let (_, (digits, exponent)) = parsed.ok()?;
    let mantissa: u64 = digits.replace([',', '_'], "").parse().ok()?;
    mantissa.checked_mul(10u64.checked_pow(exponent.unwrap_or(0))?)
}
