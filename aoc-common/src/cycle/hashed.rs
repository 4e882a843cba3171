use std::hash::Hash;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Cycle, Progress, Stepper, Stop};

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
    let mut stepper = Stepper { step, budget };
    let mut history = History::with_capacity(0);
    let mut steps = 0;
    loop {
        if let Some(cycle) = history.record(key(state)) {
            return Ok(cycle);
        }
        stepper.step(state, &mut steps)?;
    }
}

/// The memory behind [`hashed`], for a caller that runs its own loop: one that pauses, or that
/// takes a repeated key only as a hint and goes on if it proves false.
#[derive(Clone, Debug)]
pub struct History<K> {
    latest: FxHashMap<K, u64>,
    recorded: u64,
}

impl<K: Hash + Eq> History<K> {
    /// An empty history with room for this many keys.
    pub fn with_capacity(keys: usize) -> Self {
        Self { latest: FxHashMap::with_capacity_and_hasher(keys, FxBuildHasher), recorded: 0 }
    }

    /// Adds the next key. If it was seen before, gives the lap since it was last seen, counted in
    /// keys from 0.
    #[inline]
    pub fn record(&mut self, key: K) -> Option<Cycle> {
        let now = self.recorded;
        self.recorded += 1;
        self.latest.insert(key, now).map(|start| Cycle { start, length: now - start })
    }
}
