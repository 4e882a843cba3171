//! What a log of heights should say, for a solver that is right or that makes known mistakes.

mod drawn;

use std::cell::RefCell;

use aoc_common::log::{self, Account, Judgement, Lines, Pattern, Run, State, Subject, Values};
use aoc_common::{Error, InputError, Part};

use crate::tools::{mistake::Mistake, model::TowerModel, sketch::sketch, trace::describe};
use crate::{Jets, Tower, inputs::rocks_in};

/// A run that stops this close to part 1's end has miscounted. It was not cut short on purpose.
const MISCOUNT: u64 = 5;

/// How a log compares with the truth.
pub type Comparison = log::Comparison<Mistake>;

impl Tower {
    /// Compares a person's debug output with the truth, as a run of the part that fits it. The
    /// output has a height for each rock, or draws the tower.
    pub fn compare(&mut self, log: &str) -> Result<Comparison, InputError> {
        Ok(log::compare(log, &Heights::new(self, None), &Part::BOTH, None))
    }

    /// Like [`Self::compare`], for steps in a stated form, such as `{height} after {rock} rocks`.
    pub fn compare_as(&mut self, log: &str, pattern: &str) -> Result<Comparison, Error> {
        let pattern = Pattern::parse(pattern, Heights::FIELDS)?;
        Ok(log::compare(log, &Heights::new(self, None), &Part::BOTH, Some(&pattern)))
    }
}

pub(crate) struct Heights<'a> {
    jets: Jets,
    tower: RefCell<&'a mut Tower>,
    /// The rocks that fall, if that is not the part's number.
    rocks: Option<u64>,
}

impl<'a> Heights<'a> {
    pub(crate) fn new(tower: &'a mut Tower, rocks: Option<u64>) -> Self {
        Self { jets: tower.jets().clone(), tower: tower.into(), rocks }
    }
}

impl Subject for Heights<'_> {
    type Mistake = Mistake;

    const FIELDS: &'static [&'static str] = &["rock", "height"];
    // Heights lie close together, so a few agree by chance.
    const ENOUGH: u64 = 8;

    fn steps(&self, part: Part) -> u64 {
        self.rocks.unwrap_or(rocks_in(part))
    }

    fn run(&self, part: Part, mistakes: &[Mistake]) -> Run<'_> {
        let state = |height| State { values: [Some(height), None, None], turned: None };
        if mistakes.is_empty() {
            return Box::new(move |rocks| self.answer_after(part, rocks).map(state));
        }
        let mut model = TowerModel::new(&self.jets, mistakes);
        Box::new(move |rocks| Some(state(model.height_after(rocks)?)))
    }

    fn suspects(&self, _: Part, mistakes: &[Mistake], step: u64) -> Vec<Mistake> {
        let deepest = self.tower.borrow_mut().deepest_fall(step.min(10_000) + 10).unwrap_or(0);
        let mut suspects = Mistake::of_falling(2 * deepest as usize);
        // A wrong height is soon met by chance, so two mistakes are as many as are tried.
        suspects.retain(|suspect| mistakes.len() < 2 && !mistakes.contains(suspect));
        suspects
    }

    fn answer_after(&self, _: Part, rocks: u64) -> Option<i64> {
        Some(self.tower.borrow_mut().height_after(rocks).ok()? as i64)
    }

    fn account(&self, _: Part, rock: u64, _: Values) -> Option<Account> {
        let (mut tower, earlier) = (self.tower.borrow_mut(), rock.checked_sub(1)?);
        let events = describe(&self.jets, tower.landing(earlier).ok()?);
        Some(Account { events, sketch: format!("\n{}", sketch(&mut tower, earlier).ok()?) })
    }

    fn other_end(&self, part: Part, reached: u64) -> Option<u64> {
        let is_short = part == Part::One && reached + MISCOUNT < rocks_in(part);
        if self.rocks.is_some() { Some(rocks_in(part)) } else { is_short.then_some(reached) }
    }

    fn follow_drawn<'a>(&self, part: Part, lines: Lines<'a>) -> Option<Judgement<'a, Mistake>> {
        drawn::follow(self, part, lines)
    }
}
