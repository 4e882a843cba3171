//! The table of days.

use runner::Day;

pub(crate) const TABLE: &[fn() -> Day] = &[
    Day::with_tools::<day17_pyroclastic::Tower>,
    Day::with_tools::<day22_monkey_map::Notes>,
    // `runner new` adds rows above this line.
];
