//! Fits known mistakes to what a solver has answered.

use std::fmt;

use aoc_common::check::{Detail, Diagnosis, Finding};
use aoc_common::{Direction, Mistake as _, Part, Point};

use super::probe::Probe;
use crate::tools::mistake::{Mistake, Mistake::*, listed};
use crate::tools::{explain, model::WalkModel, password};
use crate::{Edge, Notes, Seam};

/// Mistakes of one kind that are told as one.
#[derive(Debug)]
struct Alike(Vec<Mistake>);

impl aoc_common::Mistake for Alike {
    fn id(&self) -> &'static str {
        self.0[0].id()
    }

    fn details(&self) -> Vec<Detail> {
        self.0[0].details()
    }
}

impl fmt::Display for Alike {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&listed("", &self.0, ". Likewise, "))
    }
}

/// The fewest mistakes of reading and scoring that give all of `basics`.
pub(super) fn of_reading(basics: &[Probe]) -> Vec<Mistake> {
    let mut theories = Vec::new();
    for lost in [None, Some(LastDistanceDropped), Some(LastDigitCut)] {
        for counted in [None].into_iter().chain(Mistake::OF_COUNTING.map(Some)) {
            let others = Vec::from_iter(lost.into_iter().chain(counted));
            let answers = basics.iter().map(|probe| (probe.model(&others), probe.trial.given));
            let scored = [None, Some(NegativeFacing), scores(answers)];
            theories.extend(scored.map(|scored| [&others, scored.as_slice()].concat()));
        }
    }
    // A stray step can look like a score below 0, so that needs a third answer.
    let wrong = basics.iter().filter(|probe| probe.trial.is_wrong()).count();
    theories.retain(|theory| wrong > 1 + usize::from(theory.contains(&NegativeFacing)));
    theories.retain(|theory| basics.len() > 4 && basics.iter().all(|probe| probe.fits(theory)));
    // Only the first row tells of trimming. Below it, a walk that was merely shifted is no such case.
    let is_trimmed = |it: &Probe| match it.moves {
        1 => it.fits(&[InputTrimmed]) && !it.fits(&[]),
        _ => !it.fits(&[FaceCoordinates]),
    };
    let on_first_row = basics.iter().filter(|it| it.moves == 1).count();
    let trimmed = (on_first_row > 1 && basics.iter().all(is_trimmed)).then_some(InputTrimmed);
    theories.into_iter().min_by_key(Vec::len).unwrap_or(Vec::from_iter(trimmed))
}

/// The scores of the facings that would be left over, if those are small enough to be scores.
fn scores<'a>(answers: impl IntoIterator<Item = (WalkModel<'a>, i64)>) -> Option<Mistake> {
    let mut scores = [None; 4];
    for (model, given) in answers {
        let end = model.end()?;
        let score = given.checked_sub(model.passwords(end)[1] - end.facing as i64)?;
        scores[end.facing as usize] = Some(Some(score).filter(|score| (-3..=4).contains(score))?);
    }
    Some(FacingScore(scores))
}

/// The mistakes of `reading`, and those about wraps that `probes` bear out. Each is suggested by one
/// answer, and must predict others.
pub(super) fn of_wrapping(reading: &[Mistake], probes: &[Probe]) -> Vec<Mistake> {
    let mut theory = reading.to_vec();
    let general = |_: &Probe, _: &[Mistake]| [&[StaleFacing], &Mistake::OF_WRAPPING[..]].concat();
    for suspects in [general, at_last_step] {
        for probe in probes {
            let mut all = if probe.refutes(&theory) { suspects(probe, &theory) } else { continue };
            all.retain(|&suspect| probe.fits(&with(suspect, &theory)));
            // Of equals the first is kept, which is the commoner mistake.
            let weighed = all.iter().filter_map(|&it| Some((shown(it, &theory, probes)?, it)));
            theory.extend(weighed.rev().max_by_key(|&(shown, _)| shown).map(|(_, best)| best));
        }
    }
    // A mistake that leaves much unexplained where it acts only resembles the fault.
    let is_borne_out = |&mistake: &Mistake| {
        let acts = |it: &&Probe| mistake == StaleFacing || it.parting(&[mistake]).is_some();
        let missed = probes.iter().filter(|it| it.refutes(&theory)).filter(acts).count();
        shown(mistake, &without(mistake, &theory), probes) > Some(5 * missed)
    };
    theory.iter().copied().filter(|it| reading.contains(it) || is_borne_out(it)).collect()
}

/// How many answers need `mistake` besides `others`, unless they are too few or one is against it.
fn shown(mistake: Mistake, others: &[Mistake], probes: &[Probe]) -> Option<usize> {
    let theory = with(mistake, others);
    let (before, open): (Vec<_>, Vec<_>) = probes.iter().partition(|probe| probe.fits(others));
    let shown = open.iter().filter(|probe| probe.fits(&theory)).count();
    // With a seam's tiles free to choose, any two answers might be explained.
    let needed = if matches!(mistake, BadSeam { .. }) { 3 } else { 2 };
    (shown >= needed && !before.iter().any(|probe| probe.refutes(&theory))).then_some(shown)
}

/// The slips at one place that could send a probe's last step astray.
fn at_last_step(probe: &Probe, theory: &[Mistake]) -> Vec<Mistake> {
    let (Some(step), Ok(net)) = (probe.steps().last(), probe.notes.net()) else { return vec![] };
    let mut suspects = vec![InnerCorner { from: step.from }];
    let Some(seam) = net.seam_from(step.from) else { return suspects };
    suspects.extend(Mistake::at_seam(net, seam));
    // The seam may lead anywhere. If it uses the wrong variable, it leads every tile to one.
    let ways = Direction::ALL.map(Direction::step).into_iter().chain([Point::ORIGIN]);
    for (way, seen) in ways.zip(probe.seen(theory).into_iter().cycle()) {
        let first = seen.point - way * seam.from.place_of(step.from.point);
        let (last, facing) = (first + way * (net.side() as i64 - 1), seen.facing);
        suspects.push(BadSeam { seam, to: Edge { first, last, facing, ..seam.to } });
    }
    suspects
}

fn with(mistake: Mistake, theory: &[Mistake]) -> Vec<Mistake> {
    [theory, &[mistake]].concat()
}

pub(super) fn without(mistake: Mistake, theory: &[Mistake]) -> Vec<Mistake> {
    theory.iter().copied().filter(|&other| other != mistake).collect()
}

/// A finding for each mistake, with the shortest probe that shows it. Three or more of a kind are
/// likely to be one bug, and so are one finding.
pub(super) fn findings(theory: &[Mistake], probes: &[Probe]) -> Vec<Finding> {
    let finding = |&mistake: &Mistake| {
        let kind = Vec::from_iter(theory.iter().copied().filter(|it| it.id() == mistake.id()));
        let told = if kind.len() < 3 { vec![mistake] } else { kind };
        let shows = |it: &&Probe| it.fits(theory) && !it.fits(&without(mistake, theory));
        let wrong = probes.iter().filter(|it| told[0] == mistake && it.trial.is_wrong());
        let probe = wrong.filter(shows).min_by_key(|it| it.moves)?;
        Some(probe.shows(Finding::of(Alike(told)), probe.parting(theory)))
    };
    theory.iter().filter_map(finding).collect()
}

/// The findings, with the net if one of them has a place on it.
pub(crate) fn pictured(notes: &Notes, findings: Vec<Finding>) -> Diagnosis {
    let needs =
        |it: &Finding| !it.mistake.details().is_empty() || it.mistake.id() == "example-layout";
    let net = notes.net().ok().filter(|_| findings.iter().any(needs));
    Diagnosis { findings, picture: net.map(explain::picture).unwrap_or_default(), ..<_>::default() }
}

/// Whether a path is short enough to walk a tile at a time, over and over.
pub(super) fn is_short(notes: &Notes) -> bool {
    notes.moves().map(|next| u128::from(next.distance.max(1))).sum::<u128>() <= 500_000
}

/// Where a wrong password stands, and every known mistake that gives it.
pub(crate) fn of_number(notes: &Notes, part: Part, number: i64) -> Diagnosis {
    let mut suspects = vec![LastDistanceDropped, LastDigitCut, InputTrimmed, StaleFacing];
    suspects.extend(Mistake::OF_COUNTING.into_iter().chain(Mistake::OF_WRAPPING));
    suspects.extend(scores([(WalkModel::new(notes, part, &[]), number)]));
    let mut theories = Vec::new();
    if let Some(net) = notes.net().ok().filter(|_| part == Part::Two && is_short(notes)) {
        for seam @ Seam { from, join, .. } in net.seams() {
            suspects.extend([from, from.reversed()].map(|edge| InnerCorner { from: edge.at(0) }));
            suspects.extend(Mistake::at_seam(net, seam));
            // Whoever reverses a seam often reverses the way back too.
            let both = net.seams().into_iter().filter(|it| it.join == join);
            let both = Vec::from_iter(both.map(|seam| BadSeam { seam, to: seam.to.reversed() }));
            theories.extend((!theories.contains(&both)).then_some(both));
        }
    }
    theories.splice(..0, suspects.into_iter().map(|suspect| vec![suspect]));
    theories.retain(|theory| WalkModel::new(notes, part, theory).gives(number) == Some(true));
    // A seam can lead to so many wrong edges that one of those often fits by chance.
    let is_chance = theories.iter().all(|theory| theory[0].id() == "seam-destination");
    theories.retain(|_| !is_chance);
    let findings = theories.into_iter().map(|theory| Finding::of(Alike(theory))).collect();
    Diagnosis { remarks: vec![password::place(notes, number)], ..pictured(notes, findings) }
}
