use super::stepper::{Progress, Runner, Stepper};
use super::{cycle::Cycle, stop::Stop};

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
    tortoise: Option<Runner<S>>,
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
            self.tortoise = Some(Runner { state: state.clone(), steps });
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
    let mut hare = Runner { state: first.clone(), steps: 0 };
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
