//! An input that a solver has answered, and what its answer says.

use aoc_common::Part;
use aoc_common::check::{Divergence, Finding, Position, Trial};

use crate::tools::{mistake::Mistake, model::WalkModel, password};
use crate::{Notes, Pose, Step, Turn};

#[derive(Clone)]
pub(super) struct Probe {
    pub(super) trial: Trial,
    pub(super) notes: Notes,
    pub(super) part: Part,
    /// The moves of its path, without any spare one that is there for the solver to lose.
    pub(super) moves: usize,
}

impl Probe {
    pub(super) fn of(trial: Trial, part: Part, spare: usize) -> Option<Self> {
        let notes = Notes::parse_any_map(&trial.input).ok()?;
        Some(Self { moves: notes.moves().len() - spare, trial, notes, part })
    }

    pub(super) fn model(&self, mistakes: &[Mistake]) -> WalkModel<'_> {
        WalkModel::new(&self.notes, self.part, mistakes)
    }

    /// Whether a solver with these mistakes is known to give the same answer.
    pub(super) fn fits(&self, mistakes: &[Mistake]) -> bool {
        self.model(mistakes).gives(self.trial.given) == Some(true)
    }

    /// Whether it is known to give another.
    pub(super) fn refutes(&self, mistakes: &[Mistake]) -> bool {
        self.model(mistakes).gives(self.trial.given) == Some(false)
    }

    /// The true moves.
    pub(super) fn steps(&self) -> impl Iterator<Item = Step> {
        self.notes.walk(self.part).into_iter().flatten().take(self.moves)
    }

    /// The first true move that these mistakes change, and where it then ends.
    pub(super) fn parting(&self, mistakes: &[Mistake]) -> Option<(Step, Pose)> {
        let ends = self.model(mistakes).steps(|_, _| {}).map(|step| step.to);
        self.steps().zip(ends).find(|(step, end)| step.to != *end)
    }

    /// The first moves of its path.
    pub(super) fn path(&self, moves: usize) -> String {
        let opening = Turn::of(self.steps().next().map_or(0, |it| it.from.facing as usize));
        let path = self.notes.moves().map(|it| it.distance.to_string() + it.turn.letters());
        let path = String::from_iter(path.take(moves));
        format!("{}{}", opening.letters(), path.trim_end_matches(['L', 'R']))
    }

    /// Its input, cut short after this many moves.
    pub(super) fn prefix(&self, moves: usize) -> String {
        let rows = self.trial.input.split_inclusive('\n').filter(|row| row.contains(['.', '#']));
        format!("{}\n{}", String::from_iter(rows), self.path(moves))
    }

    /// Where the solver's last move ends by its password, allowing for how it is `scoring`.
    pub(super) fn seen(&self, scoring: &[Mistake]) -> Option<Pose> {
        let (model, has_spare) = (self.model(scoring), self.moves < self.notes.moves().len());
        let end = model.end().filter(|_| self.notes.size().x < password::WIDE)?;
        let skew = end.password() - model.passwords(end)[1];
        let seen = password::decode(i64::from(i32::try_from(self.trial.given).ok()?) + skew);
        Some(if has_spare { seen.turned(Turn::Left) } else { seen })
    }

    /// It as the evidence for a finding, with the true move that the solver ends elsewhere.
    pub(super) fn shows(&self, finding: Finding, parting: Option<(Step, Pose)>) -> Finding {
        let path = self.trial.input.lines().last().filter(|path| path.len() <= 60);
        let path = path.map_or("a long path".into(), |path| format!("the path {path}"));
        let exhibit = Some(self.trial.exhibit(format!("a map of your shape with {path}")));
        let at = |pose: Pose| Position { point: pose.point, facing: Some(pose.facing) };
        let steps = parting.map(|(step, seen)| (step.number as u64, at(step.to), Some(at(seen))));
        let divergence =
            steps.map(|(step, expected, seen)| Divergence { noun: "move", step, expected, seen });
        Finding { exhibit, divergence, ..finding }
    }
}
