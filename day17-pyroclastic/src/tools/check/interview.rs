//! Questions a solver until a theory is settled, and shows each of its mistakes on a short input.

use aoc_common::check::{Diagnosis, Divergence, Finding, Position, Prober, Trial};
use aoc_common::{Count, Error, Mistake as _, Part, Point};

use super::theory::{self, Reply};
use super::{probes, unknown};
use crate::inputs::rocks_in;
use crate::tools::{mistake::Mistake, model::TowerModel, sketch::sketch};
use crate::{EXAMPLE, Jets, Rock, Shape, Tower};

/// A mistake is no chance if a theory needs it for this many answers, and gives all the others.
const ENOUGH_ANSWERS: usize = 4;
/// How often a theory is formed, with further inputs in between to get that many.
const ROUNDS: u64 = 5;

pub(crate) fn diagnose(
    own: &Jets,
    checked: Part,
    trials: &[Trial],
    prober: &mut dyn Prober,
) -> Result<Diagnosis, Error> {
    let (own, diagnosis) = (probes::signs(own), Diagnosis::default());
    if !trials.iter().any(Trial::is_wrong) {
        return Ok(diagnosis);
    }
    let inputs = Vec::from_iter(trials.iter().map(|trial| trial.input.clone()));
    let mut interview = Interview { prober, own, checked, known: Vec::new(), diagnosis };
    let mut first = interview.ask(Part::One, &inputs)?;
    let explains_part_1 = interview.explain(&mut first)?;
    let mut second =
        if checked == Part::Two { interview.ask(checked, &inputs)? } else { Vec::new() };
    let explains_part_2 = checked == Part::Two && interview.explain(&mut second)?;

    let has_name = interview.known.iter().any(|mistake| mistake.id() != "unknown");
    let remark = if !explains_part_1 && !has_name {
        // The fault in part 1 is enough to put part 2 a few rows out.
        interview.diagnosis.findings.clear();
        unknown::locate_rock(&mut interview, &first)?;
        (checked == Part::Two).then_some("Part 1 is wrong too, so mend that first.")
    } else if checked == Part::One || explains_part_2 {
        let are_several = interview.diagnosis.findings.len() > 1;
        are_several.then_some("Only together do these give its answers, so mend them all at once.")
    } else if !interview.known.is_empty() {
        Some("That does not explain all of part 2, so more may show once it is mended.")
    } else {
        unknown::measure_skip(&mut interview, &second)?;
        first.is_empty().then_some("Have it print part 1 too, which shows if rocks fall wrongly.")
    };
    interview.diagnosis.remarks.extend(remark.map(String::from));
    Ok(interview.diagnosis)
}

pub(super) struct Interview<'a> {
    pub(super) prober: &'a mut dyn Prober,
    /// The signs of the person's own jets.
    own: String,
    checked: Part,
    /// The mistakes that have been named so far.
    known: Vec<Mistake>,
    diagnosis: Diagnosis,
}

impl Interview<'_> {
    /// Leaves out the inputs that get no answer, and those that are too much work for a model.
    fn ask(&mut self, part: Part, inputs: &[String]) -> Result<Vec<Reply>, Error> {
        let trials = self.prober.ask(part, inputs)?.into_iter().flatten();
        let reply = |trial: Trial| {
            let jets = Jets::parse(&trial.input).ok()?;
            let height = TowerModel::new(&jets, &self.known).height_after(rocks_in(part))?;
            let (is_own, is_explained) = (probes::signs(&jets) == self.own, trial.given == height);
            Some(Reply { part, trial, jets, is_own, is_explained })
        };
        Ok(trials.filter_map(reply).collect())
    }

    /// Names the mistakes behind the replies to one part, and says whether it could.
    fn explain(&mut self, replies: &mut Vec<Reply>) -> Result<bool, Error> {
        // The wrong answers go first, since they rule out the most.
        replies.sort_by_key(|reply| reply.is_explained);
        if replies.first().is_none_or(|reply| reply.is_explained) {
            return Ok(true);
        }
        for round in 0..ROUNDS {
            let Some(theory) = theory::simplest(&self.known, replies) else { break };
            let mut new = theory.clone();
            new.retain(|mistake| !self.known.contains(mistake));
            let evidence = |&mistake| {
                Vec::from_iter(replies.iter().filter(|reply| reply.shows(mistake, &theory)))
            };
            let weakest = new.iter().map(evidence).min_by_key(Vec::len).unwrap_or_default();
            let Some(&wrong) = weakest.first() else { break };
            if weakest.len() >= ENOUGH_ANSWERS {
                // A miscount in part 1 says nothing about part 2.
                new.retain(|mistake| wrong.part == self.checked || !mistake.is_miscount());
                new.iter().try_for_each(|&mistake| self.name(mistake, &theory, replies))?;
                self.known.extend(new);
                return Ok(true);
            }
            replies.extend(self.ask(wrong.part, &probes::further(&theory, wrong, round))?);
        }
        Ok(false)
    }

    /// Adds a finding for one mistake of a theory.
    fn name(
        &mut self,
        mistake: Mistake,
        theory: &[Mistake],
        replies: &[Reply],
    ) -> Result<(), Error> {
        let shown = self.shortest(replies, theory, |reply| reply.shows(mistake, theory))?;
        let stray_by = |mistakes: &[Mistake]| first_stray(&shown.as_ref()?.jets, mistakes);
        // With two mistakes in falling, the first stray rock belongs to only one.
        let stray = stray_by(theory).filter(|&stray| Some(stray) == stray_by(&[mistake]));
        // A fraction of a period stands in for the last rocks, but the division is what to mend.
        let is_fraction = matches!(mistake, Mistake::Remainder(_))
            && replies.iter().any(|reply| reply.trial.had_fraction);
        self.add(if is_fraction { Mistake::Float } else { mistake }, shown, stray)
    }

    /// A wrong answer that `shows` a fault, to as short an input as can be found. It is never the
    /// person's own input, whose answer is kept back.
    pub(super) fn shortest(
        &mut self,
        replies: &[Reply],
        theory: &[Mistake],
        shows: impl Fn(&Reply) -> bool,
    ) -> Result<Option<Reply>, Error> {
        let will_do = |reply: &Reply| !reply.is_own && reply.trial.is_wrong() && shows(reply);
        for input in probes::short(replies[0].part, theory) {
            if let Some(reply) = self.ask(replies[0].part, &[input])?.pop().filter(will_do) {
                return Ok(Some(reply));
            }
        }
        Ok(replies.iter().find(|reply| will_do(reply)).cloned())
    }

    /// Adds a finding, with the reply that shows it and the rock at which it does.
    pub(super) fn add(
        &mut self,
        mistake: impl aoc_common::Mistake + 'static,
        shown: Option<Reply>,
        divergence: Option<Divergence>,
    ) -> Result<(), Error> {
        let mut finding = Finding { divergence, ..Finding::of(mistake) };
        if let Some(Reply { part, trial, jets, .. }) = shown {
            let input = match jets.written() {
                _ if trial.input == EXAMPLE => "the puzzle's example".into(),
                ..=101 => format!("the jets {}", trial.input.trim()),
                jets => format!("a generated input of {}", Count(jets as u64, "jet")),
            };
            let aside = if part == self.checked { "" } else { "part 1 of " };
            finding.exhibit = Some(trial.exhibit(format!("{aside}{input}")));
            if let Some(Divergence { step, .. }) = divergence {
                self.diagnosis.picture += &sketch(&mut Tower::new(jets), step - 1)?;
            }
        }
        self.diagnosis.findings.push(finding);
        Ok(())
    }
}

/// The first rock that these mistakes put out of place.
fn first_stray(jets: &Jets, mistakes: &[Mistake]) -> Option<Divergence> {
    let misshapen = mistakes.iter().any(|mistake| matches!(mistake, Mistake::RockShape { .. }));
    let (mut truth, mut model) = (TowerModel::new(jets, &[]), TowerModel::new(jets, mistakes));
    for step in 1..=3 * rocks_in(Part::One) {
        let (right, theirs) = (truth.drop_rock()?, model.drop_rock()?);
        if right != theirs || misshapen && right.shape == Shape::Corner {
            return Some(divergence(step, right, Some(theirs)));
        }
    }
    None
}

pub(super) fn divergence(step: u64, right: Rock, theirs: Option<Rock>) -> Divergence {
    let corner = |rock: Rock| Point::new(rock.column as i64, rock.row as i64);
    let at = |rock| Position { point: corner(rock), facing: None };
    Divergence { noun: "rock", step, expected: at(right), seen: theirs.map(at) }
}
