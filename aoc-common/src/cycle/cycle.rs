//! Where a cycle starts and how long it is, and the arithmetic that skips its laps.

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
