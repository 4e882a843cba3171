//! A small text picture of where one rock rests, in the puzzle's notation.

use std::fmt::Write;

use aoc_common::InputError;

use crate::{Tower, WIDTH};

const ROWS_SHOWN: u64 = 12;

/// The top of the true tower, with the rock that falls after `earlier` others as `@`.
pub(crate) fn sketch(tower: &mut Tower, earlier: u64) -> Result<String, InputError> {
    let landing = tower.landing(earlier)?;
    let rock = landing.rock;
    let top = landing.height.saturating_sub(ROWS_SHOWN)..landing.height;
    let deeper = rock.row.saturating_sub(1).min(top.start)..(rock.top() + 1).min(top.start);
    let at_rest = tower.rocks_above(deeper.start, earlier)?;

    let margin = landing.height.to_string().len() + 2;
    let mut text = format!("The top of the true tower, with rock {} as @:\n", earlier + 1);
    for row in top.clone().rev().chain(deeper.clone().rev()) {
        if row + 1 == deeper.end && deeper.end < top.start {
            _ = writeln!(text, "{:margin$} :       :", "");
        }
        let cell = |column| match at_rest.iter().any(|other| other.covers(column, row)) {
            _ if rock.covers(column, row) => '@',
            true => '#',
            false => '.',
        };
        _ = writeln!(text, "{:margin$} |{}|", row + 1, (0..WIDTH).map(cell).collect::<String>());
    }
    if deeper.start == 0 {
        _ = writeln!(text, "{:margin$} +-------+", "");
    }
    Ok(text)
}
