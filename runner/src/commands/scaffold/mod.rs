//! `runner new` and `runner init`, which write a day's crate and a year's workspace.

mod changes;
mod day;
mod manifest;
mod year;

pub(super) use day::new_day;
pub(super) use year::new_year;
