//! Finds the fewest mistakes that give all of a solver's answers to one part.

use aoc_common::check::{Trial, bisect};
use aoc_common::{Mistake as _, Part};

use super::slope;
use crate::inputs::rocks_in;
use crate::tools::{mistake::Mistake, model::TowerModel};
use crate::{Jets, Tower};

/// A solver's answer to an input.
#[derive(Clone)]
pub(super) struct Reply {
    pub(super) part: Part,
    pub(super) trial: Trial,
    pub(super) jets: Jets,
    pub(super) is_own: bool,
    /// Whether it is right, but for the mistakes that were known when it was asked for.
    pub(super) is_explained: bool,
}

impl Reply {
    /// Whether a theory gives it, and would not without this mistake. Miscounts may cancel out, so
    /// they are taken as one.
    pub(super) fn shows(&self, mistake: Mistake, theory: &[Mistake]) -> bool {
        let mut mended = theory.to_vec();
        mended.retain(|&other| other != mistake && !(other.is_miscount() && mistake.is_miscount()));
        !self.fits(&mended) && self.fits(theory)
    }

    fn fits(&self, theory: &[Mistake]) -> bool {
        gives(theory, &mut TowerModel::new(&self.jets, theory), self.part, self.trial.given)
    }
}

/// Whether a solver whose rocks fall as in `model` could give this answer by these mistakes.
pub(super) fn gives(theory: &[Mistake], model: &mut TowerModel, part: Part, given: i64) -> bool {
    let (mut rocks, mut more) = (rocks_in(part), 0);
    for &mistake in theory {
        match mistake {
            Mistake::RockCount(dropped) => rocks = dropped,
            Mistake::AnswerOffBy(rows) => more = rows,
            Mistake::LastRockGiven => more = -model.rows_above_last(rocks).unwrap_or(0),
            Mistake::FixedPeriod { rocks, rows } => {
                let used = slope::rows_in(rocks, given);
                return used.is_some() && (rows.is_none() || rows == used);
            }
            Mistake::Overflow if (1 << 20..1 << 33).contains(&given.unsigned_abs()) => return true,
            Mistake::Float if slope::is_rounded(model, given) == Some(true) => return true,
            Mistake::FalsePeriod { .. } if slope::false_period(model, given).is_some() => {
                return true;
            }
            Mistake::Remainder(_) if slope::error_beside(model, given).is_some() => return true,
            _ => {}
        }
    }
    model.height_after(rocks).is_some_and(|height| height + more == given)
}

/// The mistakes in falling that could show on these jets.
pub(super) fn suspects(jets: &Jets) -> Vec<Mistake> {
    let deepest = Tower::new(jets.clone()).deepest_fall(5000).unwrap_or(0);
    Mistake::of_falling(usize::try_from(deepest + 1).unwrap_or(usize::MAX))
}

/// The theory with the fewest and sharpest mistakes. If any mistakes in falling are `known`, it has
/// just those.
pub(super) fn simplest(known: &[Mistake], replies: &[Reply]) -> Option<Vec<Mistake>> {
    let as_known = completed(known, replies);
    if as_known.as_deref().is_some_and(is_exact) || !known.is_empty() {
        return as_known;
    }
    let fits_all = |theory: &Vec<Mistake>| replies.iter().all(|reply| reply.fits(theory));
    let mut singles = suspects(&replies[0].jets).into_iter().map(|mistake| vec![mistake]);
    let common = &Mistake::common();
    let mut pairs = (0..common.len())
        .flat_map(|second| (0..second).map(move |first| vec![common[first], common[second]]))
        .filter(|pair| pair[0].id() != pair[1].id());
    let mut with_more = common.iter().filter_map(|&mistake| completed(&[mistake], replies));
    // A false period can make up for a mistake in falling that is only nearly the solver's own.
    let is_credible = |theory: &Vec<Mistake>| match theory[..] {
        [first, Mistake::FalsePeriod { .. }, ..] => matches!(first, Mistake::LineEndAsJet { .. }),
        _ => true,
    };
    let single = singles.find(fits_all).or(as_known);
    single.or_else(|| with_more.find(is_credible)).or_else(|| pairs.find(fits_all))
}

/// Whether a theory allows only one answer to each input.
pub(super) fn is_exact(theory: &[Mistake]) -> bool {
    !theory.iter().any(|mistake| mistake.is_in_skip())
}

/// These mistakes in falling, and those that must then be made with the heights.
fn completed(falling: &[Mistake], replies: &[Reply]) -> Option<Vec<Mistake>> {
    let mut replayed =
        Vec::from_iter(replies.iter().map(|reply| (reply, TowerModel::new(&reply.jets, falling))));
    let mut suspects = miscounts(&mut replayed[0]);
    if replies[0].part == Part::One {
        return Some([falling, &first_to_fit(suspects, &mut replayed)?].concat());
    }
    suspects.extend([vec![Mistake::Overflow], vec![Mistake::Float]]);
    suspects.extend(slope::fixed_period(replies).map(|mistake| vec![mistake]));
    if let Some(mistakes) = first_to_fit(suspects, &mut replayed) {
        return Some([falling, &mistakes].concat());
    }

    // A false period shows on only some inputs, and any other mistake then shows on the rest.
    let (mut false_period, mut near, mut worst) = (None, Vec::new(), 0);
    for (reply, mut model) in replayed {
        let Some(error) = slope::error_beside(&mut model, reply.trial.given) else {
            false_period.get_or_insert(slope::false_period(&mut model, reply.trial.given)?);
            continue;
        };
        worst = if reply.is_own { worst } else { worst.max(error) };
        near.push((reply, model));
    }
    let suspects = near.first_mut().map_or(vec![Vec::new()], miscounts);
    let rest = first_to_fit(suspects, &mut near).unwrap_or(vec![Mistake::Remainder(worst)]);
    Some([falling, false_period.as_slice(), &rest].concat())
}

/// A reply, with a model of how its rocks fell.
type Replayed<'a> = (&'a Reply, TowerModel);

fn first_to_fit(suspects: Vec<Vec<Mistake>>, replayed: &mut [Replayed]) -> Option<Vec<Mistake>> {
    let fits = |mistakes: &[Mistake], (reply, model): &mut Replayed| {
        gives(mistakes, model, reply.part, reply.trial.given)
    };
    suspects.into_iter().find(|mistakes| replayed.iter_mut().all(|one| fits(mistakes, one)))
}

/// The ways to miscount rocks and rows that could give this reply, the simplest first.
fn miscounts((reply, model): &mut Replayed) -> Vec<Vec<Mistake>> {
    let offsets = [-1, 1].map(|more| vec![Mistake::AnswerOffBy(more)]);
    let mut all = [&[Vec::new(), vec![Mistake::LastRockGiven]], &offsets[..]].concat();
    for more in [0, -1, 1] {
        let offset = (more != 0).then_some(Mistake::AnswerOffBy(more));
        for rocks in totals(model, reply.trial.given.saturating_sub(more)) {
            all.push([Mistake::RockCount(rocks)].into_iter().chain(offset).collect());
        }
    }
    all
}

/// The numbers of rocks that stand this high.
fn totals(model: &mut TowerModel, height: i64) -> Vec<u64> {
    /// A total that was cut down to 32 bits is an overflow, and no miscount.
    const CUT_DOWN: [u64; 3] = [1_000_000_000_000 % (1 << 32), (1 << 31) - 1, (1 << 32) - 1];
    // Two rocks fill more than a row.
    let most = 2 * height.clamp(0, 1 << 60).unsigned_abs();
    let reaches = |rocks| Ok(model.height_after(rocks).map(|reached| reached >= height));
    let Ok(Some(least)) = bisect(0..most, reaches) else { return Vec::new() };
    let totals = (least..=most).take_while(|&rocks| model.height_after(rocks) == Some(height));
    totals.filter(|rocks| !CUT_DOWN.contains(rocks)).collect()
}
