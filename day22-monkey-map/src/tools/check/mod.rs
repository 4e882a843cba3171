//! Finds the faults in someone's solver from its passwords alone.
//!
//! A password gives a row, a column and a facing, so any solver tells where any path ends.
//!
//! 1. Paths on the first face show how the solver reads the input and scores the end.
//! 2. One long path tries each edge of each face in several ways, which are asked singly only if it
//!    fails. A face is entered by a path that was right, so one fault does not hide another.
//! 3. A known mistake is named if it predicts answers that it was not fitted to.
//! 4. Any other wrong path is cut down to its wrong move, and those moves are described by what
//!    they have in common.

mod pattern;
mod probe;
mod surveyor;
mod theory;

use aoc_common::check::{Detail, Diagnosis, Finding, Prober, Trial, bisect};
use aoc_common::{Error, Part};

use crate::tools::{generate, mistake::Mistake, sketch::sketch, trace::watch};
use crate::{EXAMPLE, Layout, Notes, Step};
pub(crate) use theory::{of_number, pictured};
use {probe::Probe, surveyor::Crossing, surveyor::Surveyor, surveyor::Trip};

/// No planned path has so many moves.
const LONG: usize = 150;
/// So many answers that nothing explains are enough to show a pattern.
const ENOUGH: usize = 16;
/// A move this near the end of the person's path is not shown, since the answer would follow.
const KEPT_BACK: usize = 10;
const MORE_MAY_SHOW: &str = "Check again once that is mended, since it may hide other faults.";
const NEEDS_WALLS: &str = "What makes it fail is a row or column with no wall, which real maps \
                           can have. With a wall in each, it is right on the same path.";

/// The search for one solver's faults.
pub(crate) struct Inquiry<'a> {
    prober: &'a mut dyn Prober,
    surveyor: Surveyor<'a>,
    /// The known mistakes that the answers bear out.
    theory: Vec<Mistake>,
    /// Those of them that lie in reading the input or scoring the end, and not in any move.
    scoring: Vec<Mistake>,
    /// The answers so far, but for those to long paths that went wrong.
    probes: Vec<Probe>,
}

impl<'a> Inquiry<'a> {
    pub(crate) fn new(notes: &'a Notes, part: Part, prober: &'a mut dyn Prober) -> Option<Self> {
        let surveyor = Surveyor::new(notes, part)?;
        Some(Self { prober, surveyor, theory: vec![], scoring: vec![], probes: vec![] })
    }

    /// `trials` are the solver's answers to the person's `notes`, and to others like them.
    pub(crate) fn run(mut self, notes: &Notes, trials: &[Trial]) -> Result<Diagnosis, Error> {
        let real = trials.iter().filter_map(|it| Probe::of(it.clone(), self.surveyor.part, 0));
        let (own, like): (Vec<_>, _) = real.partition(|it| it.notes.moves().eq(notes.moves()));
        let is_whole = self.survey()?;
        // A seam is not blamed if most real inputs get past it, or if much else is wrong as well.
        let past = self.right(&like).iter().filter(|it| it.refutes(&self.theory)).count();
        if 2 * past > like.len() || self.unexplained().len() >= ENOUGH {
            self.theory.retain(|it| !matches!(it, Mistake::BadSeam { .. }));
        }
        let is_lost = (!is_whole || self.theory.len() > 4)
            && !self.theory.iter().any(|it| Mistake::OF_WRAPPING.contains(it));
        let mut diagnosis = match if is_lost { self.example_layout()? } else { None } {
            Some(finding) => pictured(notes, vec![finding]),
            None => self.explain(like, is_whole)?,
        };
        if let Some(own) = own.iter().find(|it| it.trial.is_wrong() && theory::is_short(notes)) {
            self.follow(own, &mut diagnosis)?;
        }
        let secret = notes.end(self.surveyor.part)?.password().into();
        for finding in &mut diagnosis.findings {
            let tells = finding.exhibit.take_if(|exhibit| exhibit.right == secret).is_some();
            finding.divergence.take_if(|_| tells);
        }
        Ok(diagnosis)
    }

    /// The answers to those of `inputs` that get one. None has its final line end yet.
    fn ask(&mut self, inputs: impl IntoIterator<Item = String>) -> Result<Vec<Probe>, Error> {
        // A solver that loses the last distance is given one to lose.
        let spare = usize::from(self.scoring.iter().any(Mistake::loses_last_move));
        let inputs = Vec::from_iter(inputs.into_iter().map(|it| it + &"R1".repeat(spare) + "\n"));
        let answered = self.prober.ask(self.surveyor.part, &inputs)?.into_iter().flatten();
        Ok(answered.filter_map(|trial| Probe::of(trial, self.surveyor.part, spare)).collect())
    }

    /// Those of `probes` that the solver walked rightly.
    fn right(&self, probes: &[Probe]) -> Vec<Probe> {
        probes.iter().filter(|probe| probe.fits(&self.scoring)).cloned().collect()
    }

    /// Those of `inputs` that it walks rightly.
    fn passes(&mut self, inputs: impl IntoIterator<Item = String>) -> Result<Vec<Probe>, Error> {
        self.ask(inputs).map(|answered| self.right(&answered))
    }

    fn unexplained(&self) -> Vec<Probe> {
        self.probes.iter().filter(|probe| probe.refutes(&self.theory)).cloned().collect()
    }

    /// Tries the edges of each face that can be reached, and says whether that was all of them.
    fn survey(&mut self) -> Result<bool, Error> {
        self.probes = self.ask(self.surveyor.inputs(&self.surveyor.basics()))?;
        let reading = theory::of_reading(&self.probes);
        self.theory.clone_from(&reading);
        self.scoring = theory::without(Mistake::InputTrimmed, &reading);
        // A fault with no wall or wrap in it would spoil every probe. One path changes face, though.
        let is_plain = |step: Step| step.to == step.from.ahead(step.asked.distance as i64);
        let plain = self.probes.iter().filter(|probe| probe.steps().all(is_plain));
        if plain.filter(|probe| !probe.fits(&self.scoring)).count() > 1 {
            return Ok(false);
        }
        let (mut entries, mut done) = (vec![self.surveyor.opening(1)], 0);
        while done < entries.len() && self.unexplained().len() < ENOUGH {
            // Once something is amiss, a face at a time may soon be enough.
            let next = if self.unexplained().is_empty() { entries.len() } else { done + 1 };
            let edges = self.surveyor.edges(&entries[std::mem::replace(&mut done, next)..next]);
            let tours = self.passes(self.surveyor.inputs(edges.iter().flat_map(|it| &it.tour)))?;
            let doubtful = edges.iter().filter(|edge| !has(&tours, &edge.tour));
            let singles = self.ask(self.surveyor.inputs(doubtful.flat_map(|it| &it.singles)))?;
            self.probes.extend([tours, singles].concat());
            self.theory = theory::of_wrapping(&reading, &self.probes);
            self.scoring = self.theory.clone();
            self.scoring.retain(|it| reading.contains(it) || *it == Mistake::StaleFacing);
            let right = self.right(&self.probes);
            for Crossing { tour, singles, .. } in edges {
                let is_new = entries.iter().all(|entry| entry.face != singles[0].face);
                let is_sound = has(&right, tour.iter().chain(&singles[..1]));
                entries.extend((is_new && is_sound).then(|| singles[0].clone()));
            }
        }
        Ok(done == self.surveyor.net.faces().len() && self.unexplained().len() < ENOUGH)
    }

    /// Names what the theory explains, and describes the rest.
    fn explain(&mut self, mut like: Vec<Probe>, is_whole: bool) -> Result<Diagnosis, Error> {
        let mut wrong = self.unexplained();
        wrong.retain(|_| self.theory != [Mistake::InputTrimmed]);
        like.retain(|probe| wrong.is_empty() && probe.refutes(&self.theory));
        if is_whole && self.scoring == self.theory {
            // The fault is too rare for the probes, and three sightings say more than one.
            wrong.extend(std::mem::take(&mut like).into_iter().take(3));
        }
        // These runs are all needed below, and here they are made side by side.
        self.ask(wrong.iter().filter(|it| it.moves > 1).map(|it| it.prefix(it.moves - 1)))?;
        let mut cut: Vec<Probe> = Vec::new();
        for probe in &wrong {
            let found = self.locate(probe, if probe.moves < LONG { probe.moves } else { 1 })?;
            let is_new = |it: &Probe| cut.iter().all(|other| other.trial.input != it.trial.input);
            cut.extend(found.filter(|it| it.refutes(&self.theory) && is_new(it)));
        }
        let healed = self.passes(cut.iter().take(2).map(|it| it.prefix(it.moves) + "L1"))?;
        let mut findings = theory::findings(&self.theory, &self.probes);
        findings.extend(pattern::findings(&cut, self, healed.len() == 2));

        let mut diagnosis = pictured(&self.surveyor.notes, findings);
        if !diagnosis.findings.is_empty() && (!is_whole || !like.is_empty()) {
            diagnosis.remarks.push(MORE_MAY_SHOW.into());
        } else if self.probes.iter().all(|probe| !probe.trial.is_wrong()) {
            let walled = [1, 2].map(|seed| self.surveyor.ramble(seed));
            let bare = self.passes(walled.iter().map(|input| generate::with_bare_rows(input)))?;
            let needs_walls = bare.is_empty() && self.passes(walled)?.len() == 2;
            diagnosis.remarks.extend(needs_walls.then(|| NEEDS_WALLS.into()));
        }
        Ok(diagnosis)
    }

    /// A prefix of a wrong path that is right but for its last move, which is `likely` to be this.
    fn locate(&mut self, wrong: &Probe, likely: usize) -> Result<Option<Probe>, Error> {
        let mut is_wrong = |moves| -> Result<_, Error> {
            let answered = self.ask([wrong.prefix(moves as usize)])?.pop();
            Ok(answered.map(|probe| !probe.fits(&self.scoring)))
        };
        // Some solvers fail on a path with no turn, so the first try has two moves.
        let (mut moves, last) = (0..likely.max(2).min(wrong.moves) as u64, wrong.moves as u64);
        if likely > 1 && is_wrong(moves.end - 1)? == Some(false) {
            moves.start = moves.end - 1;
        }
        // Walls bring parted walks together again, so the search widens only as it must.
        while moves.end < last && is_wrong(moves.end)? == Some(false) {
            moves = moves.end..last.min(2 * moves.end);
        }
        let found = bisect(moves, is_wrong)?.map(|moves| wrong.prefix(moves as usize));
        Ok(self.ask(found)?.pop().filter(|it| it.trial.is_wrong() && !it.fits(&self.scoring)))
    }

    /// Says where the solver leaves the person's `own` path.
    fn follow(&mut self, own: &Probe, diagnosis: &mut Diagnosis) -> Result<(), Error> {
        let detail = |number| Detail::new("first_wrong_move", number as i64);
        if own.fits(&self.scoring) {
            let is_lost = self.scoring.iter().any(Mistake::loses_last_move);
            diagnosis.details.extend(is_lost.then(|| detail(own.moves)));
            return Ok(());
        }
        let likely = own.parting(&self.theory).map_or(1, |(step, _)| step.number);
        let Some(cut) = self.locate(own, likely)? else { return Ok(()) };
        let mut events = Vec::new();
        let Some(step) = watch(&own.notes, own.part, cut.moves, &mut events) else { return Ok(()) };
        let (number, from, to, end) = (step.number, step.from, step.to, own.notes.end(own.part)?);
        let tells = number + KEPT_BACK >= own.moves || [from.point, to.point].contains(&end.point);
        let mut remark = format!("On your own path, the password goes wrong at move {number}.");
        if let Some(seen) = cut.seen(&self.scoring).filter(|_| !tells) {
            remark += &format!(" From {from}, that should end at {to}; yours stands at {seen}.");
            let sketch = sketch(&own.notes, step, &events, seen.point, "yours");
            diagnosis.picture += &format!("\nMove {number} of your own path. {sketch}");
        }
        diagnosis.details.push(detail(number));
        diagnosis.remarks.insert(0, remark);
        Ok(())
    }

    /// Finds a solver that is right on the example's layout, and at no seam of the first face here.
    pub(crate) fn example_layout(&mut self) -> Result<Option<Finding>, Error> {
        let net = self.surveyor.net;
        let [theirs, example] = [net, Notes::parse(EXAMPLE)?.net()?].map(Layout::of);
        let mut seams = self.surveyor.edges(&[self.surveyor.opening(1)]);
        seams.retain(|edge| edge.wraps);
        for side in [4, net.side() as u32] {
            let two = |layout| {
                [1, 2].map(|seed| generate::like(layout, side, seed).trim_end().to_owned())
            };
            let mut like_theirs = self.surveyor.inputs(seams.iter().map(|it| &it.singles[0]));
            like_theirs.extend(two(&theirs));
            if self.passes(two(&example))?.len() == 2 && self.passes(like_theirs)?.is_empty() {
                return Ok(Some(Finding::of(Mistake::ExampleLayout(side))));
            }
        }
        Ok(None)
    }
}

/// Whether one of `probes` has the path of one of `trips`.
fn has<'a>(probes: &[Probe], trips: impl IntoIterator<Item = &'a Trip>) -> bool {
    trips.into_iter().any(|trip| probes.iter().any(|it| it.path(it.moves) == trip.path))
}
