//! Finds the stretch of rocks that a solver took for a period.
//!
//! An answer over 10^12 is very near the rows that the stretch gains over the rocks in it. Many
//! stretches have some such ratio, so one counts only if a solver had a reason to pick it, and if
//! skipping by it gives the very answer.

use std::collections::HashMap;

use crate::Shape;
use crate::tools::model::TowerModel;

/// The rocks among which a repeat is looked for: five passes over a real input's jets.
const ROCKS_SEARCHED: usize = 9000;

/// Some rocks that were taken for a period.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stretch {
    /// The rocks before it.
    pub(super) start: usize,
    pub(super) rocks: usize,
    pub(super) rows: i64,
}

/// How wide a net is cast.
#[derive(Clone, Copy)]
pub(super) struct Search {
    /// The rows by which the answer may be out, for another slip beside this one.
    pub(super) slack: i64,
    /// The most rocks in a stretch whose ends have nothing in common but how the top looks.
    pub(super) longest_without_jet: usize,
}

/// A stretch that gives `given` as the height after `rocks` rocks.
pub(super) fn find(
    model: &mut TowerModel,
    rocks: u64,
    given: i64,
    search: Search,
) -> Option<Stretch> {
    // The rocks after the skip may reach up to two stretches on.
    let heights: Vec<i64> = (0..2 * ROCKS_SEARCHED as u64)
        .map(|n| Some(model.height_after(n)? as i64))
        .collect::<Option<_>>()?;
    let pushes: Vec<usize> = (0..ROCKS_SEARCHED as u64)
        .map(|n| Some(model.pushes_after(n)? as usize))
        .collect::<Option<_>>()?;
    let stretch = |start: usize, end: usize| Stretch {
        start,
        rocks: end - start,
        rows: heights[end] - heights[start],
    };
    let gives = |it: &Stretch| {
        let (laps, rest) =
            ((rocks as usize - it.start) / it.rocks, (rocks as usize - it.start) % it.rocks);
        // The rest is looked up in the stretch, or is dropped after it.
        let looked_up = heights[it.start + rest] + laps as i64 * it.rows;
        let dropped = heights[it.start + it.rocks + rest] + (laps as i64 - 1) * it.rows;
        [looked_up, dropped].iter().any(|answer| answer.abs_diff(given) <= search.slack as u64)
    };

    let jets = model.pattern_length();
    let same_jet = |shapes: usize| {
        let (mut latest, pushes) = (HashMap::new(), &pushes);
        (0..ROCKS_SEARCHED).filter_map(move |now| {
            Some(stretch(latest.insert((now % shapes, pushes[now] % jets), now)?, now))
        })
    };
    let wraps = (1..ROCKS_SEARCHED).filter(|&now| pushes[now] / jets > pushes[now - 1] / jets);
    let wraps: Vec<usize> =
        std::iter::once(0).chain(wraps.take(4).flat_map(|now| [now - 1, now])).collect();
    let whole_passes = wraps.iter().flat_map(|&start| {
        wraps.iter().filter(move |&&end| end > start + 1).map(move |&end| stretch(start, end))
    });
    let lengths =
        (1..=search.longest_without_jet).filter(|&length| rows_in(length, rocks, given).is_some());
    let without_jet = lengths.flat_map(|length| {
        (0..ROCKS_SEARCHED - length).map(move |start| stretch(start, start + length))
    });

    same_jet(Shape::ALL.len()).chain(same_jet(1)).chain(whole_passes).chain(without_jet).find(gives)
}

/// The rows in a period of `length` rocks that would give about this height after `rocks` rocks.
pub(super) fn rows_in(length: usize, rocks: u64, height: i64) -> Option<i64> {
    /// A tower is never this many rows off its average growth.
    const WOBBLE: f64 = 400.0;
    let laps = rocks as f64 / length as f64;
    let rows = (height as f64 / laps).round();
    ((rows * laps - height as f64).abs() <= WOBBLE).then_some(rows as i64)
}
