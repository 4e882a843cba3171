//! What a log of moves should say, for a solver that is right or that makes known mistakes.

use aoc_common::Part;
use aoc_common::log::{Fact, Run, Subject, Terms};

use super::notation::{Arrival, Notation};
use crate::tools::crossings::Crossings;
use crate::tools::mistake::Mistake;
use crate::tools::model::Model;
use crate::tools::password;
use crate::{Notes, Pose, Step, Turn};

/// The first moves of a run are looked at again and again, so they are kept.
const MOVES_KEPT: usize = 10_000;
/// A known mistake shows long before this move, and trying each from the start would be slow.
const LATEST_MISTAKE: u64 = 100_000;

/// A run of one part, which the map must have.
pub(crate) struct Moves<'a> {
    pub(crate) notes: &'a Notes,
    pub(crate) part: Part,
}

impl Moves<'_> {
    fn arrivals<'s>(&'s self, mistakes: &[Mistake]) -> Box<dyn Iterator<Item = Arrival> + 's> {
        let model = Model::new(self.notes, self.part, mistakes);
        let start = std::iter::once(Arrival { pose: model.start(), turn: Turn::None });
        let arrival = |step: Step| Arrival { pose: step.to, turn: step.asked.turn };
        match self.notes.walk(self.part) {
            Ok(walk) if mistakes.is_empty() => Box::new(start.chain(walk.map(arrival))),
            _ => Box::new(start.chain(model.steps(|_, _| {}).map(arrival))),
        }
    }
}

impl Subject for Moves<'_> {
    type Step = Arrival;
    type Notation = Notation;
    type Mistake = Mistake;

    const TERMS: Terms = Terms {
        step: "move",
        advice: "the row, the column and the facing after each distance, like `6 8 0`",
        answer_words: &["password"],
    };
    const ENOUGH: u64 = 5;

    fn part(&self) -> Part {
        self.part
    }

    fn steps(&self) -> u64 {
        self.notes.moves().len() as u64
    }

    fn facts(&self) -> Vec<Fact<Notation>> {
        Notation::facts(self.notes.net().ok().map(|net| net.side() as i64))
    }

    fn run(&self, mistakes: &[Mistake]) -> Run<'_, Arrival> {
        let mistakes = mistakes.to_vec();
        let (mut arrivals, mut taken, mut kept) = (self.arrivals(&mistakes), 0, Vec::new());
        Box::new(move |number| {
            if number > self.steps() || number < kept.len() as u64 {
                return kept.get(usize::try_from(number).ok()?).copied();
            }
            if number < taken {
                (arrivals, taken) = (self.arrivals(&mistakes), 0);
            }
            loop {
                let arrival = arrivals.next()?;
                if taken == kept.len() as u64 && kept.len() < MOVES_KEPT {
                    kept.push(arrival);
                }
                taken += 1;
                if taken > number {
                    return Some(arrival);
                }
            }
        })
    }

    fn suspects(&self, mistakes: &[Mistake], step: u64) -> Vec<Mistake> {
        if step > LATEST_MISTAKE {
            return Vec::new();
        }
        // The reading is not settled yet, so the fault may lie a move or two away.
        let near = step.saturating_sub(2) as usize..step.min(self.steps()) as usize + 2;
        let model = Model::new(self.notes, self.part, mistakes);
        let mut wraps: Vec<Pose> = Vec::new();
        let note = |number, edge| wraps.extend(near.contains(&number).then_some(edge));
        model.clone().steps(note).take(near.end).for_each(drop);

        let mut suspects = vec![Mistake::InputTrimmed];
        suspects.extend(Mistake::OF_WRAPPING);
        let corners = wraps.iter().filter(|&&edge| model.across_corner(edge).is_some());
        suspects.extend(corners.take(near.len()).map(|&from| Mistake::InnerCorner { from }));
        let crossings = Crossings::of(self.notes, self.part);
        for &seam in &crossings.0 {
            let met = wraps.iter().any(|&edge| crossings.ahead_of(edge) == Some(seam));
            let known =
                |it: &Mistake| matches!(it, Mistake::BadSeam { seam: bad, .. } if *bad == seam);
            if let Ok(net) = self.notes.net()
                && met
                && !mistakes.iter().any(known)
            {
                suspects.extend(Mistake::at_seam(net, seam));
            }
        }
        suspects.retain(|suspect| !mistakes.contains(suspect));
        suspects
    }

    fn answer(&self, part: Part) -> Option<i64> {
        self.notes.end(part).ok().map(Pose::password)
    }

    fn answer_one_step_short(&self) -> Option<i64> {
        let mut walk = self.notes.walk(self.part).ok()?;
        walk.skip_moves(self.notes.moves().len().checked_sub(1)?);
        Some(walk.pose().password())
    }

    fn resembles_answer(&self, _: Part, number: i64) -> bool {
        password::is_plausible(self.notes, number)
    }
}
