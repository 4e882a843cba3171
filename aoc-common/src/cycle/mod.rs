//! Finds where a simulation starts to repeat, and skips ahead.
//!
//! ```text
//! 0 → 1 → 2 → 3 → 4      start 2, length 4:
//!         ↑       ↓      state 6 is state 2 again
//!         └────── 5
//! ```
//!
//! | Pick | When | Calls of `step` | States kept |
//! |---|---|---|---|
//! | [`hashed`] | steps are dear, or only a part of the state repeats | start + length | every key |
//! | [`brent`] | states are many or large, or cannot be hashed | under 4 × (start + length) | 2 |
//! | [`floyd`] | cloning is dear: it clones three times in all | up to 5 × start + 4 × length | 2 |
//! | [`advance`] | all you want is the state after N steps | never more than N | 2 |
//!
//! Each takes a `step` that changes the state in place and may record what it likes. It returns
//! nothing, or a [`ControlFlow`] if the simulation can end. The `budget` caps the calls of `step`,
//! so a search ends even where there is no cycle. [`brent`] and [`floyd`] replay steps, so to
//! record each step once and in order, use [`hashed`] or [`advance`].
//!
//! ```
//! use aoc_common::cycle::{Cycle, Stop, advance, brent};
//!
//! let square = |n: &mut u64| *n = (*n * *n + 1) % 255;
//! assert_eq!(brent(&3, 1000, square), Ok(Cycle { start: 2, length: 6 }));
//! assert_eq!(brent(&3, 1000, |n: &mut u64| *n += 1), Err(Stop::OutOfBudget));
//!
//! let mut state = 3;
//! advance(&mut state, 1_000_000_000, 1000, square)?;
//! assert_eq!(state, 5);
//! # Ok::<(), Stop>(())
//! ```

mod brent;
mod floyd;
mod hashed;
mod sequence;

use std::fmt;
use std::ops::ControlFlow;

pub use brent::{advance, brent};
pub use floyd::floyd;
pub use hashed::{History, hashed};
pub use sequence::shortest_period;

/// The state after `start` steps comes back every `length` steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// The steps before the repeating part.
    pub start: u64,
    /// The steps in one lap. It is never 0.
    pub length: u64,
}

impl Cycle {
    /// The whole laps that fit in the first `steps` steps.
    pub fn laps(self, steps: u64) -> u64 {
        steps.saturating_sub(self.start) / self.length
    }

    /// The fewest steps that give the same state as `steps` do.
    pub fn earliest(self, steps: u64) -> u64 {
        steps - self.laps(steps) * self.length
    }

    /// The value after `steps` of a score that changes by the same amount in every lap, or `None`
    /// if it overflows. `score` is asked about steps up to `start + length` only.
    ///
    /// ```
    /// use aoc_common::cycle::Cycle;
    ///
    /// let scores = [9, 0, 1, -5];
    /// let cycle = Cycle { start: 1, length: 2 };
    /// assert_eq!(cycle.extrapolate(0, |n| scores[n as usize]), Some(9));
    /// assert_eq!(cycle.extrapolate(6, |n| scores[n as usize]), Some(-9));
    /// assert_eq!(cycle.extrapolate(u64::MAX, |n| scores[n as usize]), None);
    /// ```
    pub fn extrapolate(self, steps: u64, mut score: impl FnMut(u64) -> i64) -> Option<i64> {
        let mut score = |steps| i128::from(score(steps));
        let gain = score(self.start + self.length) - score(self.start);
        let skipped = gain.checked_mul(self.laps(steps).into())?;
        skipped.checked_add(score(self.earliest(steps)))?.try_into().ok()
    }
}

/// Why a search ended without a cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The simulation ended.
    Halted {
        /// The steps that it completed, not counting the one that said so.
        steps: u64,
    },
    /// The budget ran out first.
    OutOfBudget,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Halted { steps } => write!(f, "the simulation ended after {steps} steps"),
            Self::OutOfBudget => f.write_str("no cycle was found within the budget"),
        }
    }
}

impl std::error::Error for Stop {}

/// What a step may return: `()` if it always goes on, or a [`ControlFlow`] if it can end.
pub trait Progress {
    /// Whether the simulation has ended.
    fn halted(self) -> bool;
}

impl Progress for () {
    fn halted(self) -> bool {
        false
    }
}

impl Progress for ControlFlow<()> {
    fn halted(self) -> bool {
        self.is_break()
    }
}

/// A state, and the steps that led to it.
#[derive(Clone)]
struct Runner<S> {
    state: S,
    steps: u64,
}

/// A step function that is paid for from a budget.
struct Stepper<F> {
    step: F,
    budget: u64,
}

impl<F> Stepper<F> {
    fn step<S, P: Progress>(&mut self, state: &mut S, steps: &mut u64) -> Result<(), Stop>
    where
        F: FnMut(&mut S) -> P,
    {
        self.budget = self.budget.checked_sub(1).ok_or(Stop::OutOfBudget)?;
        if (self.step)(state).halted() {
            return Err(Stop::Halted { steps: *steps });
        }
        *steps += 1;
        Ok(())
    }

    fn run<S, P: Progress>(&mut self, runner: &mut Runner<S>, steps: u64) -> Result<(), Stop>
    where
        F: FnMut(&mut S) -> P,
    {
        (0..steps).try_for_each(|_| self.step(&mut runner.state, &mut runner.steps))
    }

    /// Runs `hare`, which is whole laps ahead of `first`, level with a tortoise from `first`.
    /// They meet where the cycle starts.
    fn meet<S: Clone + PartialEq, P: Progress>(
        &mut self,
        first: &S,
        mut hare: Runner<S>,
    ) -> Result<Runner<S>, Stop>
    where
        F: FnMut(&mut S) -> P,
    {
        let mut tortoise = Runner { state: first.clone(), steps: 0 };
        while tortoise.state != hare.state {
            self.run(&mut tortoise, 1)?;
            self.run(&mut hare, 1)?;
        }
        Ok(tortoise)
    }
}
