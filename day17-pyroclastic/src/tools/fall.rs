//! A rock's way down the tower, push by push, and how deep rocks get.

use aoc_common::InputError;

use crate::shape::TALLEST;
use crate::simulation::rows::Rows;
use crate::{Jet, Rock, Tower};

/// The most pushes that [`Tower::fall`] gives. Only a rock in a bottomless well takes more.
pub const MAX_PUSHES: u64 = 1000;

/// What one jet does to a falling rock. The rock then falls a row, or rests if it cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    /// The jet.
    pub jet: Jet,
    /// The rock as the jet meets it.
    pub before: Rock,
    /// The rock as the jet leaves it: the same as `before`, if it was blocked.
    pub after: Rock,
}

impl Tower {
    /// Each push of the rock that follows `rocks_before` others, from where it appears to where it
    /// rests. A fall of more than [`MAX_PUSHES`] is cut short; [`Self::landing`] has its end.
    ///
    /// ```
    /// use day17_pyroclastic::{EXAMPLE, Jets, Tower};
    ///
    /// let pushes = Tower::new(Jets::parse(EXAMPLE)?).fall(0)?;
    /// let places = pushes.iter().map(|push| (push.after.column, push.after.row));
    /// assert!(places.eq([(3, 3), (3, 2), (3, 1), (2, 0)]));
    /// # Ok::<(), aoc_common::InputError>(())
    /// ```
    pub fn fall(&mut self, rocks_before: u64) -> Result<Vec<Push>, InputError> {
        let landing = self.landing(rocks_before)?;
        let new = Rock::above(landing.rock.shape, self.height_after(rocks_before)?);
        let count = landing.pushes.min(MAX_PUSHES);

        // Only the rows that it passes are rebuilt, with `base` as their floor.
        let lowest = new.row + 1 - count;
        let base = lowest.saturating_sub(TALLEST as u64);
        let mut rows = Rows::with_capacity(0);
        rows.reserve((new.row - base) as usize);
        for at_rest in self.rocks_above(lowest, rocks_before)? {
            rows.toggle(Rock { row: at_rest.row - base, ..at_rest });
        }

        let (mut pushes, mut before) = (Vec::new(), new);
        for jet in (landing.first_jet..).take(count as usize) {
            // A step is a fall and then a push, so it starts a row higher.
            let above = Rock { row: before.row + 1 - base, ..before };
            let column = rows.descend(above, self.jets().window(jet), 1).rock.column;
            let after = Rock { column, ..before };
            pushes.push(Push { jet: self.jets().get(jet), before, after });
            before = Rock { row: after.row.saturating_sub(1), ..after };
        }
        Ok(pushes)
    }

    /// The most rows below the top of its time at which one of the first `rocks` rocks rests.
    pub(crate) fn deepest_fall(&mut self, rocks: u64) -> Result<u64, InputError> {
        (0..rocks).try_fold(0, |deepest, before| {
            Ok(deepest.max(self.height_after(before)? - self.landing(before)?.rock.row))
        })
    }

    /// Those of the first `rocks` rocks that reach above `height`, the latest first.
    pub(crate) fn rocks_above(&mut self, height: u64, rocks: u64) -> Result<Vec<Rock>, InputError> {
        let mut found = Vec::new();
        for rocks_before in (0..rocks).rev() {
            let landing = self.landing(rocks_before)?;
            if landing.height <= height {
                break;
            }
            found.extend(Some(landing.rock).filter(|rock| rock.top() > height));
        }
        Ok(found)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{EXAMPLE, Jets, MAX_ROCKS, generate};

    #[test]
    fn a_fall_ends_where_the_rock_rests() {
        for text in [EXAMPLE, "<", "<>", &generate(1, 10_091)] {
            let mut tower = Tower::new(Jets::parse(text).unwrap());
            for rocks_before in (0..500).chain(MAX_ROCKS - 50..MAX_ROCKS) {
                let landing = tower.landing(rocks_before).unwrap();
                let pushes = tower.fall(rocks_before).unwrap();
                assert_eq!(pushes.len() as u64, landing.pushes.min(MAX_PUSHES));
                if landing.pushes <= MAX_PUSHES {
                    assert_eq!(pushes.last().unwrap().after, landing.rock);
                }
            }
        }
    }
}
