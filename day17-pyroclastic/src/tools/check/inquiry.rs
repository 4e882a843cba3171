//! Finds the theory that gives a solver's answers, tests it, and shows it on a short input.

use aoc_common::check::{Diagnosis, Divergence, Position, Prober, Trial};
use aoc_common::{Error, InputError, Part, Point};

use super::false_period::Search;
use super::theory::{MOST_JETS, Observation, Theory};
use super::{probes, unknown};
use crate::tools::mistake::Mistake;
use crate::tools::model::TowerModel;
use crate::tools::sketch::sketch;
use crate::{Jets, Rock, Shape, Tower};

/// How often a theory that fails on further inputs is replaced.
const ROUNDS: u64 = 3;
/// The rocks in which a mistake in falling is looked for.
const ROCKS_COMPARED: u64 = 20_000;

pub(crate) fn diagnose(
    part: Part,
    trials: &[Trial],
    prober: &mut dyn Prober,
) -> Result<Diagnosis, Error> {
    let observed =
        |trial: &Trial| Ok(Observation { jets: Jets::parse(&trial.input)?, trial: trial.clone() });
    let mut seen = trials.iter().map(observed).collect::<Result<Vec<_>, InputError>>()?;
    seen.retain(|it| it.jets.written() <= MOST_JETS);
    // The wrong answers come first, since they rule out the most.
    seen.sort_by_key(|it| !it.trial.is_wrong());
    if !seen.first().is_some_and(|it| it.trial.is_wrong()) {
        return Ok(Diagnosis::default());
    }
    // Without the jet in its test for a repeat, a solver is wrong on nearly every input.
    let mostly_wrong = seen[seen.len() / 2].trial.is_wrong();
    let search = Search { slack: 4, longest_without_jet: if mostly_wrong { 1400 } else { 0 } };

    let mut theories = Theory::all(part, &seen[0].jets).into_iter();
    let mut confirmed = None;
    for round in 0..ROUNDS {
        let fits_all = |theory: &Theory, seen: &[Observation]| {
            seen.iter().all(|it| theory.fits(part, it, search))
        };
        let Some(theory) = theories.find(|theory| fits_all(theory, &seen)) else { break };
        let mut further = probes::ask(prober, part, probes::further(&seen[0].jets, round))?;
        if !further.iter().any(|it| it.trial.is_wrong()) {
            let exposes = |jets: &Jets, right| {
                !theory.gives(&mut TowerModel::new(jets, &theory.falling), part, right, search)
            };
            further.extend(probes::ask(prober, part, probes::such_that(part, exposes))?);
        }
        if fits_all(&theory, &further) && further.iter().any(|it| it.trial.is_wrong()) {
            confirmed = Some(theory);
            break;
        }
        seen.extend(further);
    }

    let mut wrong = probes::ask(prober, part, probes::short())?;
    // The person's own input is the last resort, since its answer must not be shown.
    wrong.extend(seen[1..].iter().chain(&seen[..1]).cloned());
    wrong.retain(|it| it.trial.is_wrong());
    let Some(theory) = confirmed else { return unknown::locate(part, &wrong[0], prober) };

    let mut diagnosis = Diagnosis::default();
    for mistake in theory.mistakes() {
        let alone = theory.narrowed_to(mistake);
        let shows = |it: &&Observation| it.trial.is_wrong() && alone.fits(part, it, search);
        let (Some(real), Some(shortest)) = (seen.iter().find(shows), wrong.iter().find(shows))
        else {
            continue;
        };
        // A fraction of a period stands in for the remainder, but the division is what to mend.
        let is_fraction = matches!(mistake, Mistake::Remainder | Mistake::RocksAroundSkip)
            && trials.iter().any(|it| it.had_fraction);
        let mistake = if is_fraction { Mistake::Float } else { mistake };
        let mut finding = theory.finding(mistake, &real.jets, real.trial.given, search);
        finding.exhibit = Some(shortest.trial.exhibit(probes::summary(shortest)));
        diagnosis.findings.push(finding);
    }
    let shortest = wrong.iter().find(|it| theory.fits(part, it, search)).unwrap_or(&seen[0]);
    if let Some(Stray { earlier, right, wrong }) = first_stray(&shortest.jets, &theory.falling) {
        let at = |rock: Rock| Position {
            point: Point::new(rock.column as i64, rock.row as i64),
            facing: None,
        };
        let (expected, seen) = (at(right), Some(at(wrong)));
        diagnosis.findings[0].divergence =
            Some(Divergence { noun: "rock", step: earlier + 1, expected, seen });
        diagnosis.picture = sketch(&mut Tower::new(shortest.jets.clone()), earlier)?;
    }
    Ok(diagnosis)
}

/// A rock that a solver gets wrong.
struct Stray {
    /// The rocks before it.
    earlier: u64,
    right: Rock,
    wrong: Rock,
}

fn first_stray(jets: &Jets, mistakes: &[Mistake]) -> Option<Stray> {
    let misshapen = mistakes.iter().any(|mistake| matches!(mistake, Mistake::RockShape { .. }));
    let (mut truth, mut model) = (TowerModel::new(jets, &[]), TowerModel::new(jets, mistakes));
    let mut both = (0..ROCKS_COMPARED).take_while(|_| !mistakes.is_empty()).map_while(|earlier| {
        Some(Stray { earlier, right: truth.drop_rock()?, wrong: model.drop_rock()? })
    });
    both.find(|it| it.right != it.wrong || misshapen && it.right.shape == Shape::Corner)
}
