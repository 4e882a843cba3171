//! What a day tells the comparison about itself.

use std::fmt::{Debug, Display};

use super::token::Value;
use crate::{Mistake, Part};

/// A day's words.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// What one step is called.
    pub step: &'static str,
    /// What to print, and when, for a log that is sure to be read.
    pub advice: &'static str,
    /// The words, besides the usual ones, that may stand in a line that gives an answer.
    pub answer_words: &'static [&'static str],
}

/// One way in which people print a fact, such as a row counted from 0.
pub trait Notation<Step>: Copy + Debug + Display {
    /// The fact that the first of `values` stand for, if they can.
    fn read(self, values: &[Value]) -> Option<i64>;

    /// What [`Self::read`] gives for a line that is right about `step`.
    fn expected(self, step: &Step) -> i64;
}

/// Something that each step's line must tell.
#[derive(Clone, Debug)]
pub struct Fact<N> {
    /// The usual ways to print it, the plainest first.
    pub usual: Vec<N>,
    /// Other ways. Among many, one may fit by chance, so these need more evidence.
    pub rare: Vec<N>,
}

/// A step, as a log has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seen {
    /// Its number, from 1. The state before the first step has 0.
    pub step: u64,
    /// What each fact was read as.
    pub facts: Vec<Option<i64>>,
}

/// The state after any number of steps, or `None` past the last.
pub type Run<'a, Step> = Box<dyn FnMut(u64) -> Option<Step> + 'a>;

/// One part of a puzzle on one input, as something that a log can be about.
pub trait Subject {
    /// The state after a step.
    type Step: Display;
    /// The ways to print its facts.
    type Notation: Notation<Self::Step>;
    /// The known ways to get it wrong.
    type Mistake: Mistake + Copy;

    /// The day's words.
    const TERMS: Terms;
    /// The fewest right steps, each unlike the one before, that cannot be chance.
    const ENOUGH: u64;

    /// The part.
    fn part(&self) -> Part;

    /// The steps that the part takes.
    fn steps(&self) -> u64;

    /// The facts of a step.
    fn facts(&self) -> Vec<Fact<Self::Notation>>;

    /// The steps of a solver that makes these mistakes. With none, they are the true steps.
    fn run(&self, mistakes: &[Self::Mistake]) -> Run<'_, Self::Step>;

    /// The further mistakes that could change this step, for a solver that makes `mistakes`.
    fn suspects(&self, mistakes: &[Self::Mistake], step: u64) -> Vec<Self::Mistake>;

    /// Whether a solver, right or wrong, could get from one step to the other. If not, the second
    /// line is about something else.
    fn could_follow(&self, _earlier: &Seen, _later: &Seen) -> bool {
        true
    }

    /// The right answer to either part, if it has one.
    fn answer(&self, part: Part) -> Option<i64>;

    /// The answer of a solver that leaves out the last step, where that is a known mistake.
    fn answer_one_step_short(&self) -> Option<i64> {
        None
    }

    /// Whether a number, right or wrong, looks like an answer to a part.
    fn resembles_answer(&self, part: Part, number: i64) -> bool;
}
