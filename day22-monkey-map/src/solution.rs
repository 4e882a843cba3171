//! How the day plugs into a runner.

use std::io::Write;

use aoc_common::log::Verdict;
use aoc_common::picture::{FROM, SCALE, SECONDS, Sink};
use aoc_common::setting::{Kind, Setting, Settings, Task};
use aoc_common::{About, Answer, Count, Error, InputError, Part, Solution};

use crate::draw::{self, COLORS, TO, VIEW};
use crate::{EXAMPLE, Layout, Notes, Recipe, compare, explain, trace};

const ANY_MAP: Setting = Setting {
    name: "any-map",
    help: "Take a map that is no cube's net as it stands; it has only a part 1",
    tasks: &[Task::Solve, Task::Generate, Task::Explain, Task::Trace, Task::Render],
    kind: Kind::Flag,
};
// The largest side and the most moves together stay within the limit on inputs.
const SIDE: Setting = Setting {
    name: "side",
    help: "The side of the cube; up to 20, the path crosses every seam [default: 50]",
    tasks: &[Task::Generate],
    kind: Kind::Count { min: 1, max: 3500 },
};
const MOVES: Setting = Setting {
    name: "moves",
    help: "The number of distances in the path [default: 40 x side + 1, up to 2001]",
    tasks: &[Task::Generate],
    kind: Kind::Count { min: 1, max: 10_000_000 },
};
const NET: Setting = Setting {
    name: "net",
    help: "Which of the 64 layouts [default: 0, that of real inputs]",
    tasks: &[Task::Generate],
    kind: Kind::Count { min: 0, max: 63 },
};
const LIKE: Setting = Setting {
    name: "like",
    help: "Take the layout from this input",
    tasks: &[Task::Generate],
    kind: Kind::File,
};

impl Solution for Notes {
    fn about() -> About {
        About {
            day: 22,
            title: "Monkey Map",
            example: EXAMPLE,
            settings: &[
                ANY_MAP,
                Setting::SEED,
                SIDE,
                MOVES,
                NET,
                LIKE,
                VIEW,
                COLORS,
                FROM,
                TO,
                SCALE,
                SECONDS,
            ],
        }
    }

    fn parse(text: &str) -> Result<Self, InputError> {
        Self::parse(text)
    }

    fn parse_with(text: &str, settings: &Settings) -> Result<Self, InputError> {
        if settings.flag(&ANY_MAP) { Self::parse_any_map(text) } else { Self::parse(text) }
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

    fn solve_together(&mut self) -> Option<[Answer; 2]> {
        Some(self.ends().ok()?.map(|end| end.password().into()))
    }

    fn recognises(text: &str) -> bool {
        Self::parse_any_map(text).is_ok()
    }

    fn generate(settings: &Settings) -> Result<String, Error> {
        let layout = match (settings.count(&NET), settings.text(&LIKE)) {
            (Some(_), Some(_)) => {
                return Err(Error::Usage(
                    "--net and --like both choose the layout; give one".into(),
                ));
            }
            (None, Some(text)) => Layout::of(Self::parse_with(text, settings)?.net()?),
            (net, None) => Layout::all()[net.unwrap_or(0) as usize].clone(),
        };
        let usual = settings
            .count(&SIDE)
            .map_or_else(Recipe::default, |side| Recipe::with_side(side as u32));
        let moves = settings.count(&MOVES).map_or(usual.moves, |moves| moves as usize);
        Ok(Recipe { seed: settings.count(&Setting::SEED).unwrap_or(0), layout, moves, ..usual }
            .generate())
    }

    fn explain(&mut self, _: &Settings, out: &mut dyn Write) -> Result<(), Error> {
        explain::write(self, out)
    }

    fn trace(
        &mut self,
        part: Part,
        _: &Settings,
        verbose: bool,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        trace::write(self, part, verbose, out)
    }

    fn check_log(
        &mut self,
        part: Option<Part>,
        _: &Settings,
        log: &str,
        out: &mut dyn Write,
    ) -> Result<Verdict, Error> {
        let comparison = self.compare(part, log)?;
        compare::write(self, &comparison, out)?;
        Ok(comparison.verdict())
    }

    fn render(
        &mut self,
        part: Option<Part>,
        settings: &Settings,
        sink: &mut dyn Sink,
    ) -> Result<(), Error> {
        draw::render(self, part, settings, sink)
    }
}
