//! A line for each move.

use std::io::Write;

use aoc_common::{Error, Part};

use crate::pose::RowColumn;
use crate::tools::crossings::Crossings;
use crate::{Event, Notes, Pose, Step};

pub(crate) fn write(
    notes: &Notes,
    part: Part,
    verbose: bool,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let mut walk = notes.walk(part)?;
    writeln!(out, "# move\trow\tcolumn\tfacing")?;
    let crossings = Crossings::of(notes, part);
    let mut events = Vec::new();
    while let Some(step) = walk.next_watched(|event| events.push(event)) {
        if verbose {
            for remark in commentary(&crossings, step, &events) {
                writeln!(out, "# {remark}")?;
            }
        }
        events.clear();
        let Pose { point, facing } = step.to;
        writeln!(out, "{}\t{}\t{}\t{}", step.number, point.y + 1, point.x + 1, facing as u8)?;
    }
    Ok(())
}

/// The true move with this `number`, from 1. What happens in it is added to `seen`.
pub(crate) fn watch(of: &Notes, part: Part, number: usize, seen: &mut Vec<Event>) -> Option<Step> {
    let mut walk = of.walk(part).ok()?;
    walk.skip_moves(number.checked_sub(1)?);
    walk.next_watched(|event| seen.push(event))
}

/// The distance asked and walked, each seam crossed, and the wall that ended the move.
pub(crate) fn commentary(crossings: &Crossings, step: Step, events: &[Event]) -> Vec<String> {
    let walked: u64 = events.iter().map(|event| event.steps()).sum();
    let turn = match step.asked.turn.letters() {
        "" => String::new(),
        letters => format!(", then turns {letters}"),
    };
    let seam = |from| match crossings.ahead_of(from) {
        Some(seam) => format!("seam {}", seam.letter()),
        None => "the edge".into(),
    };
    let remark = |event: &Event| match *event {
        Event::Walked { .. } => None,
        Event::Crossed { from, to } => Some(format!("crosses {} from {from} to {to}", seam(from))),
        Event::Blocked { wall, .. } if !event.meets_outline() => {
            Some(format!("stopped by the wall at {}", RowColumn(wall.point)))
        }
        Event::Blocked { at, wall } => {
            Some(format!("stopped by the wall at {}, across {}", RowColumn(wall.point), seam(at)))
        }
        Event::Lapped { steps } => Some(format!("and {steps} more steps in whole laps")),
    };
    let opening =
        format!("asked {} facing {}, walks {walked}{turn}", step.asked.distance, step.from.facing);
    std::iter::once(opening).chain(events.iter().filter_map(remark)).collect()
}
