//! The mistakes that are made with the heights, after the rocks have fallen.

use aoc_common::Part;

use super::false_period::{self, Search, Stretch};
use crate::inputs::rocks_in;
use crate::tools::mistake::Mistake;
use crate::tools::model::TowerModel;

/// The most rows that a few rocks add.
const FEW_ROWS: u64 = 8;

/// Those that give one answer, or one of a few.
pub(super) fn exact(part: Part) -> Vec<Mistake> {
    let counts = [-1, 1, -2, 2].map(Mistake::RockCount);
    let mut all = [&[-1, 1].map(Mistake::AnswerOffBy)[..], &counts].concat();
    all.push(Mistake::LastRockGiven);
    if part == Part::Two {
        // A zero too few or too many is easy to type.
        let zeros = [-900_000_000_000, 9_000_000_000_000].map(Mistake::RockCount);
        all.extend([Mistake::Overflow, Mistake::Float].into_iter().chain(zeros));
    }
    all
}

/// Those that give any answer in a range, the narrowest first.
pub(super) fn loose(part: Part) -> Vec<Mistake> {
    if part == Part::One { Vec::new() } else { vec![Mistake::RocksAroundSkip, Mistake::Remainder] }
}

/// The rows by which a right period can still leave the answer out.
pub(super) fn reach_of_remainder(model: &mut TowerModel) -> Option<u64> {
    let period = model.period()?;
    // A solver may see the period late, or take two laps for one.
    Some(model.height_after(period.start + 2 * period.length)? + model.height_after(2022)?)
}

/// The stretch that was taken for a period, if the answer is too far out for a right one.
pub(super) fn false_period(model: &mut TowerModel, given: i64, search: Search) -> Option<Stretch> {
    let rocks = rocks_in(Part::Two);
    let error = (model.height_after(rocks)? as i64).abs_diff(given);
    (error > reach_of_remainder(model)?).then(|| false_period::find(model, rocks, given, search))?
}

/// Whether a solver whose rocks fall as in `model` could give this answer by making `mistake`.
pub(super) fn gives(
    mistake: Mistake,
    model: &mut TowerModel,
    part: Part,
    given: i64,
) -> Option<bool> {
    let rocks = rocks_in(part);
    let height = model.height_after(rocks)? as i64;
    Some(match mistake {
        Mistake::AnswerOffBy(more) => given == height + more,
        Mistake::RockCount(more) => {
            given == model.height_after(rocks.checked_add_signed(more)?)? as i64
        }
        Mistake::LastRockGiven => {
            let twin = model.period().map_or(rocks, |period| period.earliest(rocks - 1) + 1);
            let below_top = model.height_after(twin)? - model.rocks.get(twin as usize - 1)?.top();
            given == height - below_top as i64
        }
        Mistake::RocksAroundSkip => height.abs_diff(given) <= FEW_ROWS,
        Mistake::Remainder => height.abs_diff(given) <= reach_of_remainder(model)?,
        Mistake::Overflow => {
            // The count of rocks may be cut short, and the height may wrap round.
            let counts = [rocks, u64::from(rocks as u32), i32::MAX as u64, u32::MAX.into()];
            let wraps_to = |height: u64| height as u32 == given as u32;
            given != height
                && (given == i32::MAX.into()
                    || given == u32::MAX.into()
                    || counts.iter().any(|&rocks| model.height_after(rocks).is_some_and(wraps_to)))
        }
        Mistake::Float => given != height && is_rounded(model, height, given)?,
        _ => false,
    })
}

fn is_rounded(model: &mut TowerModel, height: i64, given: i64) -> Option<bool> {
    let period = model.period()?;
    let rows =
        model.height_after(period.start + period.length)? - model.height_after(period.start)?;
    let at_the_average_rate = rocks_in(Part::Two) as f64 / period.length as f64 * rows as f64;
    let to_few_digits =
        |digits: usize| format!("{:.digits$e}", height as f64).parse() == Ok(given as f64);
    // Floats of 32 bits are 2^17 apart here. The rocks outside the whole periods may be added after.
    let spacing = (height as f32).next_up() as i64 - (height as f32) as i64;
    let in_32_bits = height.abs_diff(given) <= 3 * spacing as u64
        && given.rem_euclid(spacing) as u64 <= reach_of_remainder(model)?;
    // So may the number of periods be, which is then out by a few dozen.
    let whole_periods = height.abs_diff(given).is_multiple_of(rows)
        && (3 * rows..=100 * rows).contains(&height.abs_diff(given));
    Some(
        whole_periods
            || (at_the_average_rate - given as f64).abs() < 1.0
            || (4..10).any(to_few_digits)
            || in_32_bits,
    )
}
