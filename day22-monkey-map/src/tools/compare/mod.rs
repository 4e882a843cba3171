//! Finds where a person's own log goes wrong.

mod moves;
mod notation;

use std::io::Write;

use aoc_common::log;
use aoc_common::{Direction, Error, InputError, Part, Point};

use crate::tools::crossings::Crossings;
use crate::tools::mistake::Mistake;
use crate::tools::sketch;
use crate::tools::trace::commentary;
use crate::{Notes, Pose, Step};
use moves::Moves;
pub use notation::{Form, Notation};

/// How a log compares with the truth.
pub type Comparison<'a> = log::Comparison<'a, Notation, Mistake>;

impl Notes {
    /// Compares a person's debug output, a row, column and facing for each move, with the true
    /// walk. With `None` for the part, it takes the one that fits.
    pub fn compare<'a>(
        &self,
        part: impl Into<Option<Part>>,
        log: &'a str,
    ) -> Result<Comparison<'a>, InputError> {
        let part = part.into();
        self.walk(part.unwrap_or(Part::One))?;
        let parts = Part::BOTH.into_iter().filter(|&part| self.walk(part).is_ok());
        let parts: Vec<_> = parts.map(|part| Moves { notes: self, part }).collect();
        Ok(log::compare(log, &parts, part))
    }
}

pub(crate) fn write(notes: &Notes, found: &Comparison, out: &mut dyn Write) -> Result<(), Error> {
    write!(out, "{found}")?;
    if matches!(found.outcome, log::Outcome::LastStepMissing) {
        writeln!(
            out,
            "\nA path that is read as pairs of a distance and a turn loses its last distance."
        )?;
    }
    let Some(wrong) = found.difference() else { return Ok(()) };
    let move_number = |number: u64, events: &mut Vec<_>| {
        let mut walk = notes.walk(found.part).ok()?;
        walk.skip_moves(number.checked_sub(1)? as usize);
        walk.next_watched(|event| events.push(event))
    };
    // Facings are shown as the log has them, before or after the turn.
    let after_turn = matches!(wrong.notations[2], Notation::Facing { after_turn: true, .. });
    let shown = |step: Step| if after_turn { step.to.turned(step.asked.turn) } else { step.to };
    match move_number(found.reached, &mut Vec::new()) {
        Some(last) => writeln!(out, "  last agreed  move {}: {}", last.number, shown(last))?,
        None => writeln!(out, "  last agreed  the start: {}", notes.start())?,
    }

    let mut events = Vec::new();
    let step = move_number(wrong.seen.step, &mut events);
    if let Some(step) = step {
        let remarks = commentary(&Crossings::of(notes, found.part), step, &events);
        writeln!(out, "  instruction  {}", remarks.join("\n               "))?;
        writeln!(out, "  expected     {}", shown(step))?;
    }
    let on_page =
        |notation: &Notation| !matches!(notation, Notation::Place { within: Some(_), .. });
    let logged = match wrong.seen.facts[..] {
        [Some(y @ -9..MOST), Some(x @ -9..MOST), Some(facing)]
            if wrong.notations.iter().all(on_page) =>
        {
            Some(Pose { point: Point::new(x, y), facing: Direction::ALL[facing as usize] })
        }
        _ => None,
    };
    match logged {
        Some(pose) => writeln!(out, "  the log has  {pose} ({})", wrong.quote)?,
        None => writeln!(out, "  the log has  {}", wrong.quote)?,
    }
    for mistake in &wrong.mistakes {
        writeln!(out, "  cause        {mistake}")?;
    }
    if let Some((step, logged)) = step.zip(logged) {
        sketch::write(notes, step, &events, logged.point, out)?;
    }
    Ok(())
}

/// No map has more rows or columns.
const MOST: i64 = aoc_common::input::MAX_BYTES as i64;
