use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::stepper::{Progress, Stepper};
use super::{cycle::Cycle, stop::Stop};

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
