//! The stages of the search for a solver's faults.

use aoc_common::check::{Diagnosis, Finding, Prober, Trial, Worded, bisect};
use aoc_common::{Error, Part};

use super::probe::{Observation, Probe, map_text};
use super::surveyor::Surveyor;
use super::{number::finding, theory};
use crate::tools::mistake::Mistake;
use crate::tools::model::WalkModel;
use crate::tools::{explain, password};
use crate::{Event, Net, Notes, Seam, Step, Tile, Turn};

/// The probes on which each mistake is confirmed.
const CONFIRMATIONS: usize = 2;

/// The net, if its faces have room for probes and a hundred of those are not too large.
pub(crate) fn net_to_probe(notes: &Notes) -> Option<&Net> {
    notes.net().ok().filter(|net| (3..=500).contains(&net.side()))
}

pub(crate) fn diagnose(
    notes: &Notes,
    part: Part,
    trials: &[Trial],
    prober: &mut dyn Prober,
) -> Result<Diagnosis, Error> {
    let Some(net) = net_to_probe(notes) else {
        let remark = "Probes need the net of a cube with a side from 3 to 500, so none were made.";
        return Ok(Diagnosis { remarks: vec![remark.into()], ..Diagnosis::default() });
    };
    let mut inquiry =
        Inquiry { notes, net, part, prober, mistakes: Vec::new(), seen: Vec::new(), astray: None };
    if inquiry.reading()? {
        let surveyor = Surveyor::new(notes, net, &inquiry.mistakes, None);
        inquiry.wrapping(&surveyor)?;
        inquiry.confirm(&surveyor)?;
    }

    let mut findings: Vec<Finding> = inquiry.mistakes.iter().map(|&it| inquiry.known(it)).collect();
    let mut remarks = Vec::new();
    if inquiry.mistakes.contains(&Mistake::InputTrimmed) {
        // What a solver makes of a map with a shifted row is up to that solver.
        remarks.push("Mend the trimming and check again, since it may hide other faults.".into());
    } else {
        let unknown = inquiry.unexplained();
        findings.extend(if unknown.is_empty() {
            Vec::from_iter(inquiry.bisect(trials)?)
        } else {
            unknown
        });
    }
    let at_a_seam = findings.iter().any(|finding| !finding.mistake.details().is_empty());
    let picture =
        if at_a_seam && part == Part::Two { explain::picture(net) } else { String::new() };
    Ok(Diagnosis { findings, picture, remarks, details: Vec::new() })
}

struct Inquiry<'a> {
    notes: &'a Notes,
    net: &'a Net,
    part: Part,
    prober: &'a mut dyn Prober,
    mistakes: Vec<Mistake>,
    seen: Vec<Observation>,
    /// A path that crosses nothing, and still goes wrong.
    astray: Option<Observation>,
}

impl Inquiry<'_> {
    fn ask(&mut self, probes: Vec<Probe>) -> Result<Vec<Observation>, Error> {
        let answers =
            self.prober.ask(self.part, &Vec::from_iter(probes.iter().map(|it| it.text.clone())))?;
        let observed =
            |(probe, given): (_, Option<Trial>)| Some(Observation { probe, given: given?.given });
        Ok(probes.into_iter().zip(answers).filter_map(observed).collect())
    }

    fn without(&self, mistake: Mistake) -> Vec<Mistake> {
        self.mistakes.iter().copied().filter(|&other| other != mistake).collect()
    }

    /// Whether the mistakes found so far would give another answer.
    fn is_off(&self, observation: &Observation) -> bool {
        observation.fits(self.part, &self.mistakes) == Some(false)
    }

    /// Whether those mistakes give this answer, and need `mistake` to do so.
    fn shows(&self, observation: &Observation, mistake: Mistake) -> bool {
        observation.fits(self.part, &self.mistakes) == Some(true)
            && observation.fits(self.part, &self.without(mistake)) != Some(true)
    }

    /// Finds how the solver reads and scores. Unless that is known, no other probe can be read.
    fn reading(&mut self) -> Result<bool, Error> {
        let indented = self.net.faces()[0].corner.x > 0;
        for known in [&[][..], &[Mistake::InputTrimmed]].into_iter().take(1 + usize::from(indented))
        {
            let seen =
                self.ask(Surveyor::new(self.notes, self.net, known, None).within_a_face(0))?;
            if let Some(mistakes) = theory::of_reading(self.part, known, &seen) {
                (self.mistakes, self.seen) = (mistakes, seen);
                return Ok(true);
            } else if known.is_empty() {
                self.seen = seen;
            }
        }
        Ok(false)
    }

    fn wrapping(&mut self, surveyor: &Surveyor) -> Result<(), Error> {
        let seams = self.net.seams();
        let mut crossings =
            self.ask(seams.iter().flat_map(|&seam| surveyor.over(seam, 0)).collect())?;
        // A seam is not blamed for a fault on the way to it.
        let first_off = |&seam: &Seam| {
            crossings.iter().find(|it| it.probe.seam() == Some(seam) && self.is_off(it))
        };
        let approaches =
            seams.iter().filter_map(first_off).filter_map(|it| surveyor.approach(it.probe.edge?));
        let approaches = self.ask(approaches.collect())?;
        self.astray = approaches.into_iter().find(|it| self.is_off(it));
        if self.astray.is_some() {
            return Ok(());
        }
        theory::of_wrapping(self.part, self.net, &mut self.mistakes, &crossings);
        self.seen.append(&mut crossings);

        // A wall must stand where this solver arrives, right or wrong.
        let model = WalkModel::new(self.notes, self.part, &self.mistakes);
        let blocked =
            self.ask(seams.iter().filter_map(|&seam| surveyor.blocked(seam, 0, &model)).collect())?;
        self.seen.extend(blocked);
        theory::of_wrapping(self.part, self.net, &mut self.mistakes, &self.seen);
        Ok(())
    }

    /// Keeps the mistakes that predict the answers to new probes.
    fn confirm(&mut self, surveyor: &Surveyor) -> Result<(), Error> {
        let (part, model) = (self.part, WalkModel::new(self.notes, self.part, &self.mistakes));
        let trimmed =
            Vec::from_iter(self.mistakes.iter().copied().filter(|&it| it == Mistake::InputTrimmed));
        let mut pool = Surveyor::new(self.notes, self.net, &trimmed, None).within_a_face(1);
        for seam in self.net.seams() {
            pool.extend(
                surveyor.over(seam, 1).into_iter().chain(surveyor.blocked(seam, 1, &model)),
            );
        }
        let matters = |probe: &Probe, mistake| {
            let with = probe.prediction(part, &self.mistakes);
            with.is_some() && with != probe.prediction(part, &self.without(mistake))
        };
        let chosen = |&mistake: &Mistake| {
            pool.iter().filter(move |probe| matters(probe, mistake)).take(CONFIRMATIONS)
        };
        let fresh = self.ask(self.mistakes.iter().flat_map(chosen).cloned().collect())?;

        let is_confirmed = |&mistake: &Mistake| {
            let others = self.without(mistake);
            let changes = |it: &&Observation| {
                it.probe.prediction(part, &self.mistakes) != it.probe.prediction(part, &others)
            };
            fresh.iter().any(|it| self.shows(it, mistake))
                && fresh.iter().filter(changes).all(|it| !self.is_off(it))
        };
        self.mistakes = self.mistakes.iter().copied().filter(is_confirmed).collect();
        self.seen.extend(fresh);
        Ok(())
    }

    /// A mistake, with the shortest probe that shows it.
    fn known(&self, mistake: Mistake) -> Finding {
        let shows = |it: &&Observation| self.shows(it, mistake);
        let exhibits = self.seen.iter().filter(shows).filter_map(|it| it.exhibit(self.part));
        Finding { exhibit: exhibits.min_by_key(|exhibit| exhibit.input.len()), ..finding(mistake) }
    }

    /// For each seam, and for the paths that cross none, the shortest probe that no mistake explains.
    fn unexplained(&self) -> Vec<Finding> {
        let finding = |seam| {
            let wrong = self.seen.iter().filter(|it| it.probe.seam() == seam && self.is_off(it));
            let observation = wrong
                .filter(|it| it.exhibit(self.part).is_some())
                .min_by_key(|it| it.probe.text.len())?;
            let what = match (observation.probe.edge, seam) {
                (Some(edge), Some(seam)) if self.part == Part::Two => format!("the step over seam {} from {edge} goes wrong", seam.letter()),
                (Some(edge), _) => format!("the step off the map from {edge} goes wrong"),
                _ => "a path that stays on one face goes wrong, so look at the start, the turns and the password".into(),
            };
            self.unknown(what, observation)
        };
        std::iter::once(None)
            .chain(self.net.seams().into_iter().map(Some))
            .filter_map(finding)
            .collect()
    }

    fn unknown(&self, what: String, observation: &Observation) -> Option<Finding> {
        let end = observation.probe.notes.end(self.part).ok()?;
        let stands = password::decode(observation.given);
        let message =
            format!("{what}: the path ends at {end}, but the password given stands at {stands}");
        let details = observation.probe.edge.map(super::number::placed).unwrap_or_default();
        let exhibit = observation.exhibit(self.part);
        Some(Finding { exhibit, ..Finding::of(Worded("unknown", message, details)) })
    }

    /// Finds a move at which the solver leaves its model, on an input that is still unexplained.
    fn bisect(&mut self, trials: &[Trial]) -> Result<Option<Finding>, Error> {
        let (part, mistakes) = (self.part, self.mistakes.clone());
        let observed = |trial: &Trial| {
            Some(Observation {
                probe: Probe::new(trial.input.clone(), "a generated input".into())?,
                given: trial.given,
            })
        };
        let mut real = trials.iter().rev().filter(|it| it.is_wrong()).filter_map(observed);
        let Some(mut wrong) = self.astray.take().or_else(|| real.find(|it| self.is_off(it))) else {
            return Ok(None);
        };
        let notes = wrong.probe.notes.clone();
        let steps: Vec<Step> = WalkModel::new(&notes, part, &mistakes).steps(|_, _| {}).collect();
        let map = map_text(&notes, |_, tile| tile == Tile::Wall);
        let opening =
            Turn::of(steps.first().map_or(0, |first| first.from.facing as usize)).letters();

        let found = bisect(0..steps.len() as u64, |middle| {
            let path: String = steps[..middle as usize]
                .iter()
                .map(|it| format!("{}{}", it.asked.distance, it.asked.turn.letters()))
                .collect();
            let text = format!("{map}{opening}{}\n", path.trim_end_matches(['L', 'R']));
            let probe =
                Probe::new(text, format!("a whole map, and the first {middle} moves of a path"));
            let Some(observation) = self.ask(Vec::from_iter(probe))?.pop() else { return Ok(None) };
            let is_off = self.is_off(&observation);
            if is_off {
                wrong = observation;
            }
            Ok(Some(is_off))
        })?;
        let Some(off) = found.map(|off| off as usize) else { return Ok(None) };
        // A solver that loses the last distance has gone wrong a move sooner.
        let lost = usize::from(mistakes.iter().any(Mistake::loses_last_move));
        let Some(&step) = off.checked_sub(1 + lost).and_then(|index| steps.get(index)) else {
            return Ok(None);
        };

        // The move alone may be enough, with only the wall that stops it.
        let mut wall = None;
        notes.board.advance(part, step.from, step.asked.distance, |event| {
            if let Event::Blocked { wall: at, .. } = event {
                wall = Some(at.point);
            }
        });
        let surveyor = Surveyor::new(&notes, notes.net()?, &mistakes, Some(step.from.point));
        let alone = surveyor.probe(step.from, &step.asked.distance.to_string(), wall);
        let smallest =
            self.ask(Vec::from_iter(alone))?.pop().filter(|it| self.is_off(it)).unwrap_or(wrong);
        if smallest.probe.text == trials[0].input {
            return Ok(None);
        }
        let stopped = if wall.is_some() { ", which a wall stops," } else { "" };
        Ok(self.unknown(
            format!("a move of {} from {}{stopped} goes wrong", step.asked.distance, step.from),
            &smallest,
        ))
    }
}
