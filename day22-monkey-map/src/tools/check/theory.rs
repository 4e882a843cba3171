//! Fits mistakes to what a solver has answered.

use aoc_common::{Direction, Part, Point};

use super::probe::Observation;
use crate::tools::mistake::Mistake;
use crate::tools::password::{self, MISCOUNTS};
use crate::{Edge, Net, Seam};

/// The fewest mistakes of reading and scoring that, with `known`, give all of `seen`.
pub(super) fn of_reading(
    part: Part,
    known: &[Mistake],
    seen: &[Observation],
) -> Option<Vec<Mistake>> {
    let mut theories = Vec::new();
    for dropped in [None, Some(Mistake::LastDistanceDropped), Some(Mistake::LastDigitCut)] {
        for counted in std::iter::once(None).chain(Mistake::OF_COUNTING.map(Some)) {
            let others: Vec<Mistake> =
                known.iter().copied().chain(dropped).chain(counted).collect();
            for scored in [None, Some(Mistake::NegativeFacing), scores(part, &others, seen)] {
                theories.push(others.iter().copied().chain(scored).collect::<Vec<_>>());
            }
        }
    }
    theories.retain(|theory| {
        seen.len() > 1 && seen.iter().all(|it| it.fits(part, theory) == Some(true))
    });
    theories.into_iter().min_by_key(Vec::len)
}

/// The scores of the facings that would be left over, if those are small enough to be scores.
pub(super) fn scores(part: Part, others: &[Mistake], seen: &[Observation]) -> Option<Mistake> {
    let mut scores = [None; 4];
    for observation in seen {
        let model = observation.probe.model(part, others);
        let end = model.end()?;
        let score = observation.given.checked_sub(model.passwords(end)[1] - end.facing as i64)?;
        scores[end.facing as usize] = Some(Some(score).filter(|score| (-3..=4).contains(score))?);
    }
    Some(Mistake::FacingScore(scores))
}

/// Adds to `mistakes` those about wraps that explain more of `seen`, and contradict none of it.
pub(super) fn of_wrapping(
    part: Part,
    net: &Net,
    mistakes: &mut Vec<Mistake>,
    seen: &[Observation],
) {
    let all: Vec<&Observation> = seen.iter().collect();
    while let Some(mistake) = best(part, mistakes, Mistake::OF_WRAPPING.into(), &all) {
        mistakes.push(mistake);
    }
    for seam in net.seams() {
        let here: Vec<&Observation> =
            seen.iter().filter(|it| it.probe.seam() == Some(seam)).collect();
        let Some(wrong) = here.iter().find(|it| it.fits(part, mistakes) == Some(false)) else {
            continue;
        };
        if part == Part::Two {
            let suspects = [Mistake::at_seam(net, seam), measured(seam, wrong)].concat();
            mistakes.extend(best(part, mistakes, suspects, &here));
        }
        for from in here.iter().filter_map(|it| it.probe.edge) {
            mistakes.extend(best(part, mistakes, vec![Mistake::InnerCorner { from }], &here));
        }
    }
}

/// The suspect that explains most, among those that are right wherever they change a prediction.
fn best(
    part: Part,
    known: &[Mistake],
    suspects: Vec<Mistake>,
    seen: &[&Observation],
) -> Option<Mistake> {
    let before: Vec<_> = seen.iter().map(|it| it.probe.prediction(part, known)).collect();
    let explained = |&suspect: &Mistake| {
        let (theory, mut explained) = ([known, &[suspect]].concat(), 0);
        for (observation, before) in seen.iter().zip(&before) {
            if observation.probe.prediction(part, &theory) == *before {
                continue;
            }
            match observation.fits(part, &theory) {
                Some(true) => explained += 1,
                // A walk that goes on over another seam may be thrown off by a fault in that one.
                Some(false) if observation.probe.wraps(part, &theory) <= 1 => return None,
                _ => {}
            }
        }
        // With a seam's tiles free to choose, one answer can always be explained.
        let needed = if matches!(suspect, Mistake::BadSeam { seam, to } if to.first != seam.to.first)
        {
            2
        } else {
            1
        };
        (explained >= needed).then_some((explained, suspect))
    };
    // Of equals the first is kept, which is the commoner mistake.
    suspects
        .iter()
        .rev()
        .filter_map(explained)
        .max_by_key(|&(count, _)| count)
        .map(|(_, best)| best)
}

/// The ways for a seam to be wrong that lead to where this probe's password stands.
fn measured(seam: Seam, observation: &Observation) -> Vec<Mistake> {
    let along = observation.probe.edge.map_or(0, |edge| seam.from.place_of(edge.point));
    let length = seam.from.place_of(seam.from.last);
    let mut suspects = Vec::new();
    for miscount in MISCOUNTS {
        let arrival = password::decode(observation.given.saturating_add(miscount)).point;
        // A seam that uses the wrong variable leads every tile to the same one.
        let ways = Direction::ALL.map(Direction::step).into_iter().chain([Point::ORIGIN]);
        for (way, facing) in ways.flat_map(|way| Direction::ALL.map(|facing| (way, facing))) {
            let first = arrival - way * along;
            let to = Edge { first, last: first + way * length, facing, ..seam.to };
            suspects.push(Mistake::BadSeam { seam, to });
        }
    }
    suspects
}
