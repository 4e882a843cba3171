//! A day's own options, declared as data so that a runner needs no puzzle's logic.

use std::collections::BTreeMap;

use crate::Error;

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

const ANY_COUNT: Kind = Kind::Count { min: 0, max: u64::MAX };

impl Setting {
    /// An option that takes values of this `kind`, for these `tasks`.
    pub const fn new(name: &'static str, kind: Kind, tasks: &'static [Task]) -> Self {
        Self { name, help: "", tasks, kind }
    }

    /// Gives it its line for `--help`.
    pub const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    /// An option that gives the parts a whole number, such as `--steps 64`.
    pub const fn count(name: &'static str, help: &'static str) -> Self {
        Self::new(name, ANY_COUNT, &[Task::Solve]).help(help)
    }

    /// The seed that every generator takes.
    pub const SEED: Self = Self::new("seed", ANY_COUNT, &[Task::Generate])
        .help("The same seed gives the same bytes [default: 0]");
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
        let kept = match setting.kind {
            // A count is kept in one form, so that equal counts compare equal.
            Kind::Count { min, max } => match count(value) {
                Some(count) if (min..=max).contains(&count) => Ok(count.to_string()),
                _ => Err(format!("a whole number from {min} to {max}")),
            },
            Kind::Choice(words) if !words.contains(&value) => Err(words.join(" or ")),
            Kind::Flag if value != Self::GIVEN => Err("no value".into()),
            _ => Ok(value.into()),
        };
        let refusal = |wanted| format!("the option `{name}` takes {wanted}, not {value:?}");
        self.0.insert(name, kept.map_err(refusal).map_err(Error::Usage)?);
        Ok(())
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
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let is_digits = |group: &str| !group.is_empty() && group.bytes().all(|c| c.is_ascii_digit());
    // A comma must come before three digits, since "1,5" is one and a half to many.
    let is_thousands = |rest: &str| rest.find('_').unwrap_or(rest.len()) == 3;
    let is_sound = mantissa.split([',', '_']).chain([exponent]).all(is_digits)
        && mantissa.split(',').skip(1).all(is_thousands);
    let mantissa: u64 = mantissa.replace([',', '_'], "").parse().ok().filter(|_| is_sound)?;
    mantissa.checked_mul(10u64.checked_pow(exponent.parse().ok()?)?)
}
