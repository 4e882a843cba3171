//! What a log of moves should say, for a solver that is right or that makes known mistakes.

use aoc_common::log::{self, Account, Pattern, Run, State, Subject, Values};
use aoc_common::{Error, InputError, Part, Point};

use crate::tools::{crossings::Crossings, mistake::Mistake, model::WalkModel};
use crate::tools::{sketch::sketch, trace::commentary, trace::watch};
use crate::{Notes, Pose, Step, Turn};

/// A known mistake shows long before this move, and trying each from the start would be slow.
const LATEST_MISTAKE: u64 = 100_000;

/// How a log compares with the truth.
pub type Comparison = log::Comparison<Mistake>;

impl Notes {
    /// Compares a person's debug output, a row, column and facing for each move, with the true
    /// walk. With `None` for the part, it takes the one that fits.
    pub fn compare(
        &self,
        part: impl Into<Option<Part>>,
        log: &str,
    ) -> Result<Comparison, InputError> {
        Ok(log::compare(log, self, &self.parts_for(part.into())?, None))
    }

    /// Like [`Self::compare`], for steps in a stated form, such as `({column}, {row}) {_}`.
    pub fn compare_as(
        &self,
        part: Option<Part>,
        log: &str,
        form: &str,
    ) -> Result<Comparison, Error> {
        let pattern = Pattern::parse(form, Self::FIELDS)?;
        Ok(log::compare(log, self, &self.parts_for(part)?, Some(&pattern)))
    }

    fn parts_for(&self, asked: Option<Part>) -> Result<Vec<Part>, InputError> {
        let all = Part::BOTH.into_iter().filter(|&part| self.walk(part).is_ok());
        asked.map_or(Ok(all.collect()), |part| self.walk(part).map(|_| vec![part]))
    }
}

fn state(pose: Pose, turn: Turn) -> State {
    let values = [pose.point.y + 1, pose.point.x + 1, pose.facing as i64].map(Some);
    State { values, turned: Some(pose.turned(turn).facing as i64) }
}

impl Subject for Notes {
    type Mistake = Mistake;

    const FIELDS: &[&str] = &["move", "row", "column", "facing"];
    const ENOUGH: u64 = 5;

    fn steps(&self, _: Part) -> u64 {
        self.moves().len() as u64
    }

    fn run(&self, part: Part, mistakes: &[Mistake]) -> Run<'_> {
        let model = WalkModel::new(self, part, mistakes);
        // Each reading of a log goes over the same moves, so they are kept.
        let mut kept = vec![(model.start(), Turn::None)];
        let mut steps: Box<dyn Iterator<Item = Step>> = match self.walk(part) {
            Ok(walk) if mistakes.is_empty() => Box::new(walk),
            _ => Box::new(model.steps(|_, _| {}).fuse()),
        };
        Box::new(move |number| {
            while kept.len() as u64 <= number {
                kept.push(steps.next().map(|step| (step.to, step.asked.turn))?);
            }
            kept.get(number as usize).map(|&(pose, turn)| state(pose, turn))
        })
    }

    fn suspects(&self, part: Part, mistakes: &[Mistake], step: u64) -> Vec<Mistake> {
        if step > LATEST_MISTAKE {
            return Vec::new();
        }
        // The reading is not settled yet, so the fault may lie a move or two away.
        let near = step.saturating_sub(2) as usize..step.min(self.steps(part)) as usize + 2;
        let model = WalkModel::new(self, part, mistakes);
        let mut wraps: Vec<Pose> = Vec::new();
        let note = |number, edge| wraps.extend(near.contains(&number).then_some(edge));
        model.clone().steps(note).take(near.end).for_each(drop);

        let mut suspects = vec![Mistake::InputTrimmed];
        suspects.extend(Mistake::OF_WRAPPING);
        let corners = wraps.iter().filter(|&&edge| model.across_corner(edge).is_some());
        suspects.extend(corners.take(near.len()).map(|&from| Mistake::InnerCorner { from }));
        let crossings = Crossings::of(self, part);
        for &seam in &crossings.0 {
            let met = wraps.iter().any(|&edge| crossings.ahead_of(edge) == Some(seam));
            let known = |it: &_| matches!(*it, Mistake::BadSeam { seam: bad, .. } if bad == seam);
            let net = self.net().ok().filter(|_| met && !mistakes.iter().any(known));
            suspects.extend(net.into_iter().flat_map(|net| Mistake::at_seam(net, seam)));
        }
        suspects.retain(|suspect| !mistakes.contains(suspect));
        suspects
    }

    fn answer_after(&self, part: Part, _: u64) -> Option<i64> {
        self.end(part).ok().map(Pose::password)
    }

    fn account(&self, part: Part, number: u64, [row, column, _]: Values) -> Option<Account> {
        let mut events = Vec::new();
        let step = watch(self, part, number as usize, &mut events)?;
        let tile = |(y, x): (i64, i64)| Point::new(x.max(0) - 1, y.max(0) - 1);
        let draw = |theirs| format!("\n{}", sketch(self, step, &events, theirs, "the log"));
        let sketch = row.zip(column).map(tile).map(draw).unwrap_or_default();
        let events = commentary(&Crossings::of(self, part), step, &events).join("\n");
        Some(Account { events, sketch })
    }
}
