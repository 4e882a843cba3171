//! Says what is sure about a fault that fits no known mistake.

use std::fmt;

use aoc_common::{Error, Part, check::bisect};

use super::interview::{Interview, divergence};
use super::{probes::signs, slope, theory::Reply};
use crate::tools::{mistake::Mistake, model::TowerModel};
use crate::{Tower, inputs::rocks_in};

/// More jets than the rocks of part 1 use, if they all push left.
const ENOUGH_JETS: usize = 16_000;

#[derive(Debug)]
enum Symptom {
    /// Part 1 is wrong even if every jet pushes left.
    WhateverTheJets,
    /// Part 1 is right if the jets never come round.
    OnceJetsWrap,
    /// Part 1 turns wrong with the jets of this rock, counted from 1.
    ByRock(u64),
    /// Part 1 is wrong, and the probes did not show where.
    Somewhere,
    /// In the rocks of a true period, the tower gains `rows` and the solver's gains `theirs`.
    Slope { rocks: u64, rows: u64, theirs: f64 },
}

/// Adds a finding for a fault in part 1.
///
/// It keeps the jets of the first rocks and pushes all later rocks left, where they meet no
/// trouble. Halving then finds a rock with which the answer turns wrong.
pub(super) fn locate_rock(interview: &mut Interview, replies: &[Reply]) -> Result<(), Error> {
    let Some(shown) = interview.shortest(replies, &[], |_| true)? else { return Ok(()) };
    let (signs, mut model) = (signs(&shown.jets), TowerModel::new(&shown.jets, &[]));
    let mut is_wrong = |rocks: u64| -> Result<Option<bool>, Error> {
        let pushes = usize::try_from(rocks).ok().and_then(|rocks| model.pushes_after(rocks));
        let kept = signs.chars().cycle().take(pushes.unwrap_or(0));
        let input = kept.chain(std::iter::repeat_n('<', ENOUGH_JETS)).chain(['\n']).collect();
        Ok(interview.prober.ask(Part::One, &[input])?.pop().flatten().map(|trial| trial.is_wrong()))
    };
    let all = rocks_in(Part::One);
    let symptom = match is_wrong(0)? {
        Some(true) => Symptom::WhateverTheJets,
        Some(false) if is_wrong(all)? == Some(false) => Symptom::OnceJetsWrap,
        Some(false) if is_wrong(all)? == Some(true) => {
            bisect(0..all, is_wrong)?.map_or(Symptom::Somewhere, Symptom::ByRock)
        }
        _ => Symptom::Somewhere,
    };
    let Symptom::ByRock(rock) = symptom else { return interview.add(symptom, Some(shown), None) };
    let right = Tower::new(shown.jets.clone()).landing(rock - 1)?.rock;
    interview.add(symptom, Some(shown), Some(divergence(rock, right, None)))
}

/// Adds a finding for a fault in part 2, with a wrong slope if it ever has one.
pub(super) fn measure_skip(interview: &mut Interview, replies: &[Reply]) -> Result<(), Error> {
    let error = |reply: &Reply| {
        slope::error_beside(&mut TowerModel::new(&reply.jets, &[]), reply.trial.given)
    };
    let slope_is_wrong = replies.iter().any(|reply| error(reply).is_none());
    let shows = |reply: &Reply| error(reply).is_none() == slope_is_wrong;
    let Some(shown) = interview.shortest(replies, &[], shows)? else { return Ok(()) };
    if let Some(rows) = error(&shown) {
        return interview.add(Mistake::Remainder(rows), Some(shown), None);
    }
    let period = Tower::new(shown.jets.clone()).period()?;
    let (rocks, rows) = (period.rocks.length, period.rows);
    let theirs = shown.trial.given as f64 / rocks_in(Part::Two) as f64 * rocks as f64;
    interview.add(Symptom::Slope { rocks, rows, theirs }, Some(shown), None)
}

impl aoc_common::Mistake for Symptom {}

impl fmt::Display for Symptom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match *self {
            Self::WhateverTheJets => {
                "it is wrong even if every jet pushes left: look at the shapes and their order, the walls, the floor, and what is added to the height"
            }
            Self::OnceJetsWrap => {
                "it is right if the jets are written out so that they never come round: look at how they wrap, and at any skipping of repeats"
            }
            Self::ByRock(rock) => &format!(
                "a rock lands wrongly by about rock {rock}: with the jets up to that rock's, and all later ones pushing left, the height is wrong, and with one rock's fewer it is right. Compare the towers up to there, and a few rocks on"
            ),
            Self::Somewhere => "no known mistake gives these answers",
            Self::Slope { rocks, rows, theirs } => &format!(
                "the slope is wrong: where a tower gains {rows} rows in each period of {rocks} rocks, yours gains {theirs:.4}. If part 1 is right, look at how the period's rocks and rows are found"
            ),
        };
        f.write_str(text)
    }
}
