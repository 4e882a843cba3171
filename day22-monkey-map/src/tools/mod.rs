//! Everything besides solving. The solver does not depend on it.

mod check;
mod compare;
mod crossings;
mod draw;
mod explain;
mod generate;
mod layout;
mod mistake;
mod model;
mod password;
mod sketch;
mod trace;

use std::io::Write;

use aoc_common::check::{Diagnosis, Prober, Trial};
use aoc_common::log::{PATTERN, Pattern, Verdict};
use aoc_common::picture::{FROM, Framing, SCALE, SECONDS, Sink};
use aoc_common::setting::{Kind, Setting, Settings, Task};
use aoc_common::{Answer, Error, Part, Solution, Tools};

use crate::Notes;
use check::Inquiry;
pub use compare::Comparison;
pub use draw::{Cursor, Look};
pub use {generate::Recipe, layout::Layout, mistake::Mistake};

// The largest side and the most moves together stay within the limit on inputs.
const SIDE: Setting = Setting::new("side", Kind::Count { min: 1, max: 3500 }, &[Task::Generate])
    .help("The side of the cube; up to 20, the path crosses every seam [default: 50]");
const MOVES: Setting =
    Setting::new("moves", Kind::Count { min: 1, max: 10_000_000 }, &[Task::Generate])
        .help("The number of distances in the path [default: 40 x side + 1, up to 2001]");
const NET: Setting = Setting::new("net", Kind::Count { min: 0, max: 63 }, &[Task::Generate])
    .help("Which of the 64 layouts [default: 0, that of real inputs]");
const LIKE: Setting =
    Setting::new("like", Kind::File, &[Task::Generate]).help("Take the layout from this input");
const VIEW: Setting = Setting::new("view", Kind::Choice(&["flat", "cube"]), &[Task::Render])
    .help("flat, or cube for part 2 folded in 3D [default: flat]");
const COLORS: Setting = Setting::new("colors", Kind::Choice(&["facing", "plain"]), &[Task::Render])
    .help("facing, for a trail colour for each, or plain [default: facing]");
const TO: Setting = Setting::new("to", Kind::Count { min: 1, max: u64::MAX }, &[Task::Render])
    .help("The last move to show [default: the last, or as far as an animation can be followed]");

impl Tools for Notes {
    fn settings() -> &'static [Setting] {
        &[Setting::SEED, SIDE, MOVES, NET, LIKE, VIEW, COLORS, FROM, TO, SCALE, SECONDS, PATTERN]
    }

    fn solve_together(&mut self) -> Option<[Answer; 2]> {
        Some(self.ends().ok()?.map(|end| end.password().into()))
    }

    fn recognises(text: &str) -> bool {
        let row = text.trim_ascii_start().lines().next().unwrap_or_default();
        let starts_path = |line: &str| {
            line.trim_start().starts_with(|c: char| c.is_ascii_digit() || "LR".contains(c))
        };
        row.bytes().all(|byte| b".# ".contains(&byte)) && text.lines().rev().any(starts_path)
    }

    fn generate(settings: &Settings) -> Result<String, Error> {
        let layout = match (settings.count(&NET), settings.text(&LIKE)) {
            (Some(_), Some(_)) => {
                let rule = "give the option `net` or the option `like`, since both choose a layout";
                return Err(Error::Usage(rule.into()));
            }
            (None, Some(text)) => Layout::of(Self::parse_with(text, settings)?.net()?),
            (net, None) => Layout::all()[net.unwrap_or(0) as usize].clone(),
        };
        let side = settings.count(&SIDE).map(|side| side as u32);
        let usual = side.map_or_else(Recipe::default, Recipe::with_side);
        let moves = settings.count(&MOVES).map_or(usual.moves, |moves| moves as usize);
        let seed = settings.count(&Setting::SEED).unwrap_or(0);
        Ok(Recipe { seed, layout, moves, ..usual }.generate())
    }

    fn explain(&mut self, _: &Settings, out: &mut dyn Write) -> Result<(), Error> {
        explain::write(self, out)
    }

    fn trace(
        &mut self,
        part: Part,
        settings: &Settings,
        verbose: bool,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        Pattern::refuse(settings)?;
        trace::write(self, part, verbose, out)
    }

    fn check_log(
        &mut self,
        part: Option<Part>,
        settings: &Settings,
        log: &str,
        out: &mut dyn Write,
    ) -> Result<Verdict, Error> {
        let comparison = match settings.text(&PATTERN) {
            Some(pattern) => self.compare_as(part, log, pattern)?,
            None => self.compare(part, log)?,
        };
        write!(out, "{comparison}")?;
        Ok(comparison.verdict())
    }

    fn lookalike(&self, seed: u64) -> Option<String> {
        let net = generate::net_to_probe(self)?;
        let text = generate::like(&Layout::of(net), net.side() as u32, seed);
        Some(if seed.is_multiple_of(3) { generate::with_bare_rows(&text) } else { text })
    }

    fn resembles_answer(&mut self, _: Part, number: i64) -> bool {
        password::is_plausible(self, number)
    }

    fn diagnose(
        &mut self,
        part: Part,
        trials: &[Trial],
        prober: &mut dyn Prober,
    ) -> Result<Diagnosis, Error> {
        match Inquiry::new(self, part, prober) {
            Some(inquiry) => inquiry.run(self, trials),
            None => Ok(Diagnosis::remark("Probes need a cube's net, with a side of 4 to 500.")),
        }
    }

    fn diagnose_failure(
        &mut self,
        part: Part,
        _: bool,
        prober: &mut dyn Prober,
    ) -> Result<Diagnosis, Error> {
        let inquiry = Inquiry::new(self, part, prober);
        let found = inquiry.map(|mut inquiry| inquiry.example_layout()).transpose()?;
        Ok(check::pictured(self, Vec::from_iter(found.flatten())))
    }

    fn diagnose_number(&mut self, part: Part, number: i64) -> Result<Diagnosis, Error> {
        Ok(check::of_number(self, part, number))
    }

    fn render(
        &mut self,
        part: Option<Part>,
        settings: &Settings,
        sink: &mut dyn Sink,
    ) -> Result<(), Error> {
        let shot = draw::Shot {
            framing: Framing::new(settings),
            last: settings.count(&TO),
            on_cube: settings.text(&VIEW) == Some("cube"),
            plain: settings.text(&COLORS) == Some("plain"),
        };
        draw::render(self, part, shot, sink)
    }
}
