//! Reads how a solver skipped from its answer to part 2.
//!
//! That answer over 10^12, its slope, is very near the rows of the period that was used over its
//! rocks. Many stretches of rocks have some such slope, so one is taken for a false period only if
//! a solver had a reason to pick it, and if skipping by it gives the answer.

use aoc_common::{Part, cycle::Cycle};
use rustc_hash::FxHashMap;

use super::theory::Reply;
use crate::tools::{mistake::Mistake, model::TowerModel};
use crate::{Shape, inputs::rocks_in};

const ROCKS: u64 = rocks_in(Part::Two);
/// The rocks among which a repeat is looked for: over three passes of a real input's jets.
const ROCKS_SEARCHED: usize = 5500;
/// A repeat that takes no notice of the jets is shorter than this, and a real period is longer.
const LONGEST_BY_LOOKS: u64 = 1400;

/// The rows by which an answer is out beside a right slope, or `None` if its slope is wrong.
pub(super) fn error_beside(model: &mut TowerModel, given: i64) -> Option<u64> {
    // Two slopes differ by more, unless a period is far longer than a real one.
    Some(model.height_after(ROCKS)?.abs_diff(given)).filter(|&error| error <= 50_000)
}

/// The rows in a period of this many rocks that would give about this answer.
pub(super) fn rows_in(rocks: u64, given: i64) -> Option<u64> {
    /// The rows that the rocks outside the whole periods may add or lose.
    const LEEWAY: f64 = 5000.0;
    let laps = ROCKS as f64 / rocks as f64;
    let rows = (given as f64 / laps).round();
    (rows > 0.0 && (rows * laps - given as f64).abs() <= LEEWAY).then_some(rows as u64)
}

/// The period that all these answers have in common, if that is no chance.
pub(super) fn fixed_period(replies: &[Reply]) -> Option<Mistake> {
    let rows_in = |rocks| replies.iter().map(move |reply| rows_in(rocks, reply.trial.given));
    let rocks =
        (1..2 * LONGEST_BY_LOOKS).find(|&rocks| rows_in(rocks).all(|rows| rows.is_some()))?;
    let rows = rows_in(rocks).max()?.filter(|&most| rows_in(rocks).all(|rows| rows == Some(most)));
    // Short false periods have a small multiple in common too.
    (rows.is_some() || rocks > LONGEST_BY_LOOKS).then_some(Mistake::FixedPeriod { rocks, rows })
}

/// Whether a float could have made this answer of the model's height.
pub(super) fn is_rounded(model: &mut TowerModel, given: i64) -> Option<bool> {
    let (height, period) = (model.height_after(ROCKS)?, model.period?);
    let (error, rows) = (height.abs_diff(given), rows_in(period.length, height)?);
    let at_the_average_rate = ROCKS as f64 / period.length as f64 * rows as f64;
    let to_few_digits = |digits| format!("{:.digits$e}", height as f64).parse() == Ok(given as f64);
    // Floats of 32 bits are 2^17 apart here. A few thousand rows may be added afterwards.
    let in_32_bits = error <= 3 << 17 && given.rem_euclid(1 << 17) < 1 << 13;
    // The number of periods may be such a float too, and is then out by a few dozen.
    let by_whole_periods = error.is_multiple_of(rows) && (3..=100).contains(&(error / rows));
    let is_average = (at_the_average_rate - given as f64).abs() < 1.0;
    Some(is_average || in_32_bits || by_whole_periods || (4..10).any(to_few_digits))
}

/// The false period that comes nearest to an answer whose slope is wrong.
pub(super) fn false_period(model: &mut TowerModel, given: i64) -> Option<Mistake> {
    /// The rows by which it may miss the answer, for a miscount beside it.
    const FEW_ROWS: u64 = 8;
    if error_beside(model, given).is_some() {
        return None;
    }
    let stretches = tempting_stretches(model, given)?;
    let skip_by = |lap: Cycle| {
        let (rows, rest) = (rows_in(lap.length, given)?, lap.earliest(ROCKS));
        let gain = model.height_after(lap.start + lap.length)? - model.height_after(lap.start)?;
        // The last rocks are looked up in the stretch, or are dropped after it.
        let last = [model.height_after(rest)?, model.height_after(rest + lap.length)? - gain];
        let miss = last.map(|last| given.abs_diff(last + gain * lap.laps(ROCKS) as i64));
        Some((miss[0].min(miss[1]), Mistake::FalsePeriod { rocks: lap.length, rows }))
    };
    let (miss, nearest) = stretches.into_iter().filter_map(skip_by).min_by_key(|skip| skip.0)?;
    (miss <= FEW_ROWS).then_some(nearest)
}

/// The stretches of rocks that a solver could take for a period, the likeliest first.
fn tempting_stretches(model: &mut TowerModel, given: i64) -> Option<Vec<Cycle>> {
    let pushes = (0..ROCKS_SEARCHED).map(|rocks| model.pushes_after(rocks));
    let (pushes, jets) = (pushes.collect::<Option<Vec<_>>>()?, model.pattern.len());
    let between = |start, end: usize| Cycle { start: start as u64, length: (end - start) as u64 };
    let mut stretches = Vec::new();
    // The same jet comes next at both ends, with the same rock or with any.
    for shapes in [Shape::ALL.len(), 1] {
        let mut latest = FxHashMap::default();
        for (end, pushes) in pushes.iter().enumerate() {
            let start = latest.insert((end % shapes, pushes % jets), end);
            stretches.extend(start.map(|start| between(start, end)));
        }
    }
    // It runs from the floor, or from a rock at which the jets come round, to another such rock.
    let wraps = (2..ROCKS_SEARCHED).filter(|&rock| pushes[rock] / jets > pushes[rock - 1] / jets);
    let mut starts = vec![0];
    for end in wraps.take(4).flat_map(|rock| [rock - 1, rock]) {
        stretches
            .extend(starts.iter().filter(|&&start| start < end).map(|&start| between(start, end)));
        starts.push(end);
    }
    // The top merely looks the same at both ends, before the true repeat is reached.
    for length in (1..LONGEST_BY_LOOKS).filter(|&rocks| rows_in(rocks, given).is_some()).take(20) {
        stretches.extend((0..2 * LONGEST_BY_LOOKS - length).map(|start| Cycle { start, length }));
    }
    Some(stretches)
}
