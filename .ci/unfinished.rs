//! A day for `new-year`, whose parts print, panic, or take a very long time.

use aoc_common::setting::{Setting, Settings};
use aoc_common::{About, Answer, Error, Example, InputError, Part, Solution};

const STEPS: Setting = Setting::count("steps", "The steps to take");

pub struct Puzzle {
    start: u64,
    steps: u64,
}

impl Solution for Puzzle {
    fn about() -> About {
        About { day: 5, title: "Unfinished", example: "1", settings: &[STEPS] }
    }

    fn examples() -> Vec<Example> {
        vec![
            Example::new(Part::One, "1").option("steps", 6).answer(7),
            Example::new(Part::One, "0").answer("#.\n.#"),
            Example::new(Part::Two, "2").answer(2),
        ]
    }

    fn parse(text: &str) -> Result<Self, InputError> {
        Self::parse_with(text, &Settings::default())
    }

    fn parse_with(text: &str, settings: &Settings) -> Result<Self, InputError> {
        Ok(Self { start: text.trim().parse()?, steps: settings.count(&STEPS).unwrap_or(0) })
    }

    fn solve(&mut self, part: Part) -> Result<Answer, Error> {
        if part == Part::Two {
            assert!(self.steps > 0, "no steps");
            std::thread::sleep(std::time::Duration::from_millis(self.steps));
            return Ok((self.start + 2 * self.steps).into());
        }
        std::thread::scope(|scope| _ = scope.spawn(|| println!("from a thread")));
        Ok(if self.start == 0 { "#.\n.#".into() } else { (self.start + self.steps).into() })
    }
}
