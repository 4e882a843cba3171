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
//! nothing, or a `ControlFlow` if the simulation can end. The `budget` caps the calls of `step`,
//! so a search ends even where there is no cycle. [`brent`] and [`floyd`] replay steps, so to
//! record each step once and in order, use [`hashed`] or [`advance`]. To run the loop yourself, and
//! pause it or go on past a repeat, show each state to a [`Brent`].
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

use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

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

/// Steps `state` until its `key` repeats, and leaves it at `start + length` steps.
///
/// The key must decide all later keys. What it leaves out, such as a score, is free to drift: see
/// [`Cycle::extrapolate`].
///
/// ```
/// use aoc_common::cycle::{Cycle, hashed};
///
/// let mut hours = 0;
/// let cycle = hashed(&mut hours, 100, |hours| hours % 12, |hours| *hours += 9);
/// assert_eq!((cycle, hours), (Ok(Cycle { start: 0, length: 4 }), 36));
/// ```
pub fn hashed<S, K: Hash + Eq, P: Progress>(
    state: &mut S,
    budget: u64,
    mut key: impl FnMut(&S) -> K,
    step: impl FnMut(&mut S) -> P,
) -> Result<Cycle, Stop> {
    let mut stepper = Stepper::new(step, budget);
    let (mut seen, mut steps) = (FxHashMap::default(), 0);
    loop {
        if let Some(start) = seen.insert(key(state), steps) {
            return Ok(Cycle { start, length: steps - start });
        }
        stepper.step(state, &mut steps)?;
    }
}

/// Brent's algorithm, for a caller that runs its own loop.
///
/// It keeps one earlier state, the tortoise, and compares each new state with it. The tortoise is
/// replaced by the 1st, 2nd, 4th, 8th... state shown, so in time it stands on the cycle and waits
/// there for a whole lap.
///
/// ```
/// use aoc_common::cycle::{Brent, Cycle};
///
/// let mut detector = Brent::default();
/// let lap = (0..).find_map(|steps| detector.record(steps, &(steps % 3)));
/// assert_eq!(lap, Some(Cycle { start: 3, length: 3 }));
/// ```
#[derive(Clone, Debug)]
pub struct Brent<S> {
    tortoise: Option<Racer<S>>,
    recorded: u64,
}

impl<S> Default for Brent<S> {
    fn default() -> Self {
        Self { tortoise: None, recorded: 0 }
    }
}

impl<S: Clone + PartialEq> Brent<S> {
    /// Takes the state after `steps` steps, and gives the lap since the tortoise if they are equal.
    ///
    /// `steps` must grow from call to call, by any amount. The first lap that it gives is the
    /// shortest among the states shown, but may start late. A caller for whom a repeat is only a
    /// hint may go on.
    #[inline]
    pub fn record(&mut self, steps: u64, state: &S) -> Option<Cycle> {
        let twin = self.tortoise.as_ref().filter(|tortoise| tortoise.state == *state);
        let lap = twin.map(|twin| Cycle { start: twin.steps, length: steps - twin.steps });
        self.recorded += 1;
        if self.recorded.is_power_of_two() {
            // The old state goes first, so that no more than two are ever kept.
            self.tortoise = None;
            self.tortoise = Some(Racer { state: state.clone(), steps });
        }
        lap
    }
}

/// Brent's algorithm: the earliest and shortest cycle from `first`, in constant memory.
pub fn brent<S: Clone + PartialEq, P: Progress>(
    first: &S,
    budget: u64,
    step: impl FnMut(&mut S) -> P,
) -> Result<Cycle, Stop> {
    let mut stepper = Stepper::new(step, budget);
    let lap = find_lap(&mut first.clone(), u64::MAX, &mut stepper)?.ok_or(Stop::OutOfBudget)?;
    let mut hare = Racer { state: first.clone(), steps: 0 };
    stepper.run(&mut hare, lap.length)?;
    Ok(Cycle { start: stepper.meet(first, hare)?, length: lap.length })
}

/// Takes `state` on by `steps` steps, skipping whole laps once it has seen one.
///
/// After an error, `state` is as the last call of `step` left it.
pub fn advance<S: Clone + PartialEq, P: Progress>(
    state: &mut S,
    steps: u64,
    budget: u64,
    step: impl FnMut(&mut S) -> P,
) -> Result<(), Stop> {
    let mut stepper = Stepper::new(step, budget);
    if let Some(lap) = find_lap(state, steps, &mut stepper)? {
        let mut taken = lap.start;
        while taken < lap.earliest(steps) {
            stepper.step(state, &mut taken)?;
        }
    }
    Ok(())
}

/// Floyd's algorithm: the earliest and shortest cycle from `first`, in constant memory.
pub fn floyd<S: Clone + PartialEq, P: Progress>(
    first: &S,
    budget: u64,
    step: impl FnMut(&mut S) -> P,
) -> Result<Cycle, Stop> {
    let mut stepper = Stepper::new(step, budget);
    let mut tortoise = Racer { state: first.clone(), steps: 0 };
    let mut hare = tortoise.clone();
    while hare.steps == 0 || hare.state != tortoise.state {
        stepper.run(&mut hare, 2)?;
        stepper.run(&mut tortoise, 1)?;
    }

    // The two stand on the same state of the cycle, so one of them can measure the lap.
    let met = hare.steps;
    while hare.steps == met || hare.state != tortoise.state {
        stepper.run(&mut hare, 1)?;
    }
    let length = hare.steps - met;
    drop(tortoise);
    Ok(Cycle { start: stepper.meet(first, hare)?, length })
}

/// Steps until the state repeats, or `limit` times. The lap is the shortest, but may start late.
fn find_lap<S: Clone + PartialEq, P: Progress>(
    state: &mut S,
    limit: u64,
    stepper: &mut Stepper<S, impl FnMut(&mut S) -> P>,
) -> Result<Option<Cycle>, Stop> {
    let (mut detector, mut steps) = (Brent::default(), 0);
    loop {
        let lap = detector.record(steps, state);
        if lap.is_some() || steps == limit {
            return Ok(lap);
        }
        stepper.step(state, &mut steps)?;
    }
}

/// A state, and the steps that led to it.
#[derive(Clone, Debug)]
struct Racer<S> {
    state: S,
    steps: u64,
}

/// A step function that is paid for from a budget.
struct Stepper<S, F> {
    step: F,
    budget: u64,
    state: PhantomData<S>,
}

impl<S, P: Progress, F: FnMut(&mut S) -> P> Stepper<S, F> {
    fn new(step: F, budget: u64) -> Self {
        Self { step, budget, state: PhantomData }
    }

    fn step(&mut self, state: &mut S, steps: &mut u64) -> Result<(), Stop> {
        self.budget = self.budget.checked_sub(1).ok_or(Stop::OutOfBudget)?;
        if (self.step)(state).halted() {
            return Err(Stop::Halted { steps: *steps });
        }
        *steps += 1;
        Ok(())
    }

    fn run(&mut self, racer: &mut Racer<S>, steps: u64) -> Result<(), Stop> {
        (0..steps).try_for_each(|_| self.step(&mut racer.state, &mut racer.steps))
    }

    /// Runs `hare`, which is whole laps ahead of `first`, level with a tortoise from `first`.
    /// They meet where the cycle starts, after the steps that this returns.
    fn meet(&mut self, first: &S, mut hare: Racer<S>) -> Result<u64, Stop>
    where
        S: Clone + PartialEq,
    {
        let mut tortoise = Racer { state: first.clone(), steps: 0 };
        while tortoise.state != hare.state {
            self.run(&mut tortoise, 1)?;
            self.run(&mut hare, 1)?;
        }
        Ok(tortoise.steps)
    }
}
