//! Calls a simulation's step for the detectors, within a budget.

use std::marker::PhantomData;
use std::ops::ControlFlow;

use super::stop::Stop;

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
#[derive(Clone, Debug)]
pub(super) struct Runner<S> {
    pub(super) state: S,
    pub(super) steps: u64,
}

/// A step function that is paid for from a budget.
pub(super) struct Stepper<S, F> {
    step: F,
    budget: u64,
    state: PhantomData<S>,
}

impl<S, P: Progress, F: FnMut(&mut S) -> P> Stepper<S, F> {
    pub(super) fn new(step: F, budget: u64) -> Self {
        Self { step, budget, state: PhantomData }
    }

    pub(super) fn step(&mut self, state: &mut S, steps: &mut u64) -> Result<(), Stop> {
        self.budget = self.budget.checked_sub(1).ok_or(Stop::OutOfBudget)?;
        if (self.step)(state).halted() {
            return Err(Stop::Halted { steps: *steps });
        }
        *steps += 1;
        Ok(())
    }

    pub(super) fn run(&mut self, runner: &mut Runner<S>, steps: u64) -> Result<(), Stop> {
        (0..steps).try_for_each(|_| self.step(&mut runner.state, &mut runner.steps))
    }

    /// Runs `hare`, which is whole laps ahead of `first`, level with a tortoise from `first`.
    /// They meet where the cycle starts, after the steps that this returns.
    pub(super) fn meet(&mut self, first: &S, mut hare: Runner<S>) -> Result<u64, Stop>
    where
        S: Clone + PartialEq,
    {
        let mut tortoise = Runner { state: first.clone(), steps: 0 };
        while tortoise.state != hare.state {
            self.run(&mut tortoise, 1)?;
            self.run(&mut hare, 1)?;
        }
        Ok(tortoise.steps)
    }
}
