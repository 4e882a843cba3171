//! The table of days.

use aoc_common::setting::Settings;
use aoc_common::{About, Error, InputError, Solution};

const TABLE: &[fn() -> Day] = &[
    Day::of::<day17_pyroclastic::Tower>,
    Day::of::<day22_monkey_map::Notes>,
    // `runner new` adds rows above this line.
];

type Parsed = Box<dyn Solution>;

/// A day, with its type erased.
pub(crate) struct Day {
    pub(crate) about: About,
    pub(crate) parse: fn(&str, &Settings) -> Result<Parsed, InputError>,
    pub(crate) recognises: fn(&str) -> bool,
    pub(crate) generate: fn(&Settings) -> Result<String, Error>,
}

impl Day {
    fn of<S: Solution + 'static>() -> Self {
        Self {
            about: S::about(),
            parse: |text, settings| Ok(Box::new(S::parse_with(text, settings)?)),
            recognises: S::recognises,
            generate: S::generate,
        }
    }
}

/// Every day, in order.
pub(crate) fn all() -> Vec<Day> {
    let mut days: Vec<Day> = TABLE.iter().map(|row| row()).collect();
    days.sort_by_key(|day| day.about.day);
    days
}
