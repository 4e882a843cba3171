use super::stepper::{Progress, Runner, Stepper};
use super::{cycle::Cycle, stop::Stop};

/// Floyd's algorithm: the earliest and shortest cycle from `first`, in constant memory.
pub fn floyd<S: Clone + PartialEq, P: Progress>(
    first: &S,
    budget: u64,
    step: impl FnMut(&mut S) -> P,
) -> Result<Cycle, Stop> {
    let mut stepper = Stepper::new(step, budget);
    let mut tortoise = Runner { state: first.clone(), steps: 0 };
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
