//! How the day plugs into a runner.

use aoc_common::{About, Answer, Count, Error, Example, InputError, Part, Solution};

use crate::inputs::{EXAMPLE, rocks_in};
use crate::{jets::Jets, tower::Tower};

impl Solution for Tower {
    fn about() -> About {
        About { day: 17, title: "Pyroclastic Flow", example: EXAMPLE, settings: &[] }
    }

    fn parse(text: &str) -> Result<Self, InputError> {
        Jets::parse(text).map(Self::new)
    }

    fn examples() -> Vec<Example> {
        vec![
            Example::new(Part::One, EXAMPLE).answer(3068),
            Example::new(Part::Two, EXAMPLE).answer(1_514_285_714_288u64),
        ]
    }

    fn size(&self) -> Option<String> {
        Some(Count(self.jets().written() as u64, "jet").to_string())
    }

    fn solve(&mut self, part: Part) -> Result<Answer, Error> {
        Ok(self.height_after(rocks_in(part))?.into())
    }
}
