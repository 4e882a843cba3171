//! A log of heights: how people print them, and what they should be.

use std::cell::RefCell;
use std::fmt;

use aoc_common::Part;
use aoc_common::log::{self, Fact, Run, Seen, Subject, Terms, Value};

use crate::inputs::rocks_in;
use crate::tools::mistake::Mistake;
use crate::tools::model::Model;
use crate::{Jets, Tower};

/// The tower's height after some rock.
pub(crate) struct Height(u64);

impl fmt::Display for Height {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "height {}", self.0)
    }
}

/// How a log gives the height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    /// It gives the top row, counted from 0.
    pub top_row: bool,
    /// Rows go up into negative numbers.
    pub negated: bool,
}

impl log::Notation<Height> for Notation {
    fn read(self, values: &[Value]) -> Option<i64> {
        let rows = values.first()?.number()?.checked_mul(if self.negated { -1 } else { 1 })?;
        rows.checked_add(self.top_row.into())
    }

    fn expected(self, height: &Height) -> i64 {
        height.0 as i64
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = if self.top_row { "the top row, counted from 0" } else { "the height" };
        write!(f, "{what}{}", if self.negated { ", negated" } else { "" })
    }
}

/// A run of one part.
pub(crate) struct Heights<'a> {
    pub(crate) tower: &'a RefCell<&'a mut Tower>,
    pub(crate) jets: &'a Jets,
    pub(crate) part: Part,
    /// The rocks that fall, if that is not the part's number.
    pub(crate) rocks: Option<u64>,
}

impl Subject for Heights<'_> {
    type Step = Height;
    type Notation = Notation;
    type Mistake = Mistake;

    const TERMS: Terms = Terms {
        step: "rock",
        advice: "the rock's number and the height after each rock, like `rock 12 height 21`",
        answer_words: &["height", "tower", "tall", "high", "units", "rows", "total"],
    };
    // Heights lie close together, so a few agree by chance.
    const ENOUGH: u64 = 8;

    fn part(&self) -> Part {
        self.part
    }

    fn steps(&self) -> u64 {
        self.rocks.unwrap_or(rocks_in(self.part))
    }

    fn facts(&self) -> Vec<Fact<Notation>> {
        let both = |negated| [false, true].map(|top_row| Notation { top_row, negated });
        vec![Fact { usual: both(false).into(), rare: both(true).into() }]
    }

    fn run(&self, mistakes: &[Mistake]) -> Run<'_, Height> {
        if mistakes.is_empty() {
            return Box::new(|rocks| self.tower.borrow_mut().height_after(rocks).ok().map(Height));
        }
        let mut model = Model::new(self.jets, mistakes);
        Box::new(move |rocks| model.height_after(rocks).map(Height))
    }

    fn suspects(&self, mistakes: &[Mistake], step: u64) -> Vec<Mistake> {
        let deepest = self.tower.borrow_mut().deepest_fall(step.min(10_000) + 10).unwrap_or(0);
        let mut suspects = Mistake::of_falling(2 * deepest as usize);
        // A wrong height is soon met by chance, so two mistakes are as many as are tried.
        suspects.retain(|suspect| mistakes.len() < 2 && !mistakes.contains(suspect));
        suspects
    }

    /// A rock adds up to four rows, and many rocks add over half a row each. Outside that, the log
    /// has skipped rocks in its count or in its height, but not in both.
    fn could_follow(&self, earlier: &Seen, later: &Seen) -> bool {
        let (Some(before), Some(after)) = (earlier.facts[0], later.facts[0]) else { return false };
        let rocks = i128::from(later.step) - i128::from(earlier.step);
        ((rocks / 2 - 25).max(0)..=4 * rocks).contains(&(i128::from(after) - i128::from(before)))
    }

    fn answer(&self, part: Part) -> Option<i64> {
        let rocks = self.rocks.unwrap_or(rocks_in(part));
        self.tower.borrow_mut().height_after(rocks).ok().map(|height| height as i64)
    }

    fn resembles_answer(&self, part: Part, number: i64) -> bool {
        self.answer(part).is_some_and(|right| right.abs_diff(number) <= right as u64 / 5)
    }
}
