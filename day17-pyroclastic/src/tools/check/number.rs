//! What one wrong height can tell.

use aoc_common::Part;
use aoc_common::check::{Diagnosis, Finding};

use super::slope;
use super::theory::{gives, suspects};
use crate::tools::{mistake::Mistake, model::TowerModel};
use crate::{Jets, inputs::rocks_in};

pub(crate) fn diagnose(jets: &Jets, part: Part, number: i64) -> Diagnosis {
    let (rocks, mut truth) = (rocks_in(part), TowerModel::new(jets, &[]));
    if truth.height_after(rocks).is_none() {
        return Diagnosis::remark("These jets are too much work to try the known mistakes on.");
    }
    let mut fitting = suspects(jets);
    fitting.retain(|&mistake| gives(&[], &mut TowerModel::new(jets, &[mistake]), part, number));
    // A tower that is pruned at several depths is one mistake.
    fitting.dedup_by_key(|mistake| std::mem::discriminant(mistake));

    let mut others =
        vec![Mistake::AnswerOffBy(-1), Mistake::AnswerOffBy(1), Mistake::LastRockGiven];
    // Nearly any number is the height after some total, so only totals that people type are tried.
    let round = (1..=15).map(|zeros| 10_u64.pow(zeros)).chain([2000]);
    others.extend((rocks - 2..=rocks + 2).chain(round).map(Mistake::RockCount));
    let is_near = part == Part::Two && slope::error_beside(&mut truth, number).is_some();
    if is_near {
        // Any number near the answer could be a rounded one, so only a float itself counts.
        others.extend((number as f32 as i64 == number).then_some(Mistake::Float));
    } else if part == Part::Two {
        let of_the_example = Mistake::FixedPeriod { rocks: 35, rows: Some(53) };
        others.extend([Mistake::Overflow, Mistake::Float, of_the_example]);
        others.extend(slope::false_period(&mut truth, number));
    }
    fitting.extend(others.into_iter().filter(|&other| gives(&[other], &mut truth, part, number)));

    let findings = fitting.into_iter().map(Finding::of).collect();
    let remark = "Its slope is right, so look at the rocks before and after the whole periods.";
    Diagnosis { findings, ..if is_near { Diagnosis::remark(remark) } else { Diagnosis::default() } }
}
