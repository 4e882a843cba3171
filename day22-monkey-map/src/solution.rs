//! How the day plugs into a runner.

use aoc_common::setting::{Kind, Setting, Settings, Task};
use aoc_common::{About, Answer, Count, Error, Example, InputError, Part, Solution};

use crate::notes::Notes;

/// The puzzle's example, by Eric Wastl.
pub const EXAMPLE: &str = include_str!("../example.txt");

const ANY_MAP: Setting = Setting::new(
    "any-map",
    Kind::Flag,
    &[Task::Solve, Task::Generate, Task::Explain, Task::Trace, Task::Render],
)
.help("Take a map that is no cube's net as it stands; it has only a part 1");

impl Solution for Notes {
    fn about() -> About {
        About { day: 22, title: "Monkey Map", example: EXAMPLE, settings: &[ANY_MAP] }
    }

    fn parse(text: &str) -> Result<Self, InputError> {
        Self::parse(text)
    }

    fn parse_with(text: &str, settings: &Settings) -> Result<Self, InputError> {
        if settings.flag(&ANY_MAP) { Self::parse_any_map(text) } else { Self::parse(text) }
    }

    fn examples() -> Vec<Example> {
        vec![
            Example::new(Part::One, EXAMPLE).answer(6032),
            Example::new(Part::Two, EXAMPLE).answer(5031),
        ]
    }

    fn size(&self) -> Option<String> {
        let moves = Count(self.moves().len() as u64, "move");
        Some(match self.net() {
            Ok(net) => format!("side {}, {moves}", net.side()),
            Err(_) => format!("{}, {moves}", Count(Notes::size(self).y as u64, "row")),
        })
    }

    fn solve(&mut self, part: Part) -> Result<Answer, Error> {
        Ok(self.end(part)?.password().into())
    }
}
