//! How far down the tower rocks reach.

use aoc_common::InputError;

use crate::{Rock, Tower};

impl Tower {
    /// The most rows below the top of its time at which one of the first `rocks` rocks rests.
    pub(crate) fn deepest_fall(&mut self, rocks: u64) -> Result<u64, InputError> {
        (0..rocks).try_fold(0, |deepest, earlier| {
            Ok(deepest.max(self.height_after(earlier)? - self.landing(earlier)?.rock.row))
        })
    }

    /// Those of the first `rocks` rocks that reach above `height`, the latest first.
    pub(crate) fn rocks_above(&mut self, height: u64, rocks: u64) -> Result<Vec<Rock>, InputError> {
        let mut found = Vec::new();
        for earlier in (0..rocks).rev() {
            let landing = self.landing(earlier)?;
            if landing.height <= height {
                break;
            }
            found.extend(Some(landing.rock).filter(|rock| rock.top() > height));
        }
        Ok(found)
    }
}
