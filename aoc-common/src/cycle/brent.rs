use super::{Cycle, Progress, Runner, Stepper, Stop};

/// Brent's algorithm: the earliest and shortest cycle from `first`, in constant memory.
pub fn brent<S: Clone + PartialEq, P: Progress>(
    first: &S,
    budget: u64,
    step: impl FnMut(&mut S) -> P,
) -> Result<Cycle, Stop> {
    let mut stepper = Stepper { step, budget };
    let lap = find_lap(&mut first.clone(), u64::MAX, &mut stepper)?.ok_or(Stop::OutOfBudget)?;
    let mut hare = Runner { state: first.clone(), steps: 0 };
    stepper.run(&mut hare, lap.length)?;
    Ok(Cycle { start: stepper.meet(first, hare)?.steps, length: lap.length })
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
    let mut stepper = Stepper { step, budget };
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
    stepper: &mut Stepper<impl FnMut(&mut S) -> P>,
) -> Result<Option<Cycle>, Stop> {
    let mut tortoise = Runner { state: state.clone(), steps: 0 };
    let mut steps = 0;
    while steps < limit {
        stepper.step(state, &mut steps)?;
        let length = steps - tortoise.steps;
        if *state == tortoise.state {
            return Ok(Some(Cycle { start: tortoise.steps, length }));
        }
        // The tortoise jumps to the hare after 1, 2, 4, 8... steps.
        if length > tortoise.steps {
            tortoise.state.clone_from(state);
            tortoise.steps = steps;
        }
    }
    Ok(None)
}
