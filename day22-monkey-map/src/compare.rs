//! Finds where a person's own walk goes wrong.

use std::fmt;
use std::io::Write;

use aoc_common::log::{Agreement, Log, Values};
use aoc_common::{Direction, Error, InputError, Part, Point};

use crate::mistake::diagnose;
use crate::pose::RowColumn;
use crate::trace::commentary;
use crate::{Mistake, Notes, Pose, Step, Turn, sketch};

/// A step's three values, as a log has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Logged {
    /// The row and the column, in the log's order.
    pub place: [i64; 2],
    /// The facing's number.
    pub facing: i64,
}

impl Logged {
    fn find(line: &Values) -> Option<Self> {
        match line.direction {
            Some(facing) => line.last().map(|place| Self { place, facing: facing as i64 }),
            None => {
                line.last().map(|[first, second, facing]| Self { place: [first, second], facing })
            }
        }
    }
}

/// What a log's values mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Rows and columns count from 0.
    pub from_zero: bool,
    /// The column comes before the row.
    pub column_first: bool,
    /// The facing is that after the move's turn.
    pub after_turn: bool,
}

impl Reading {
    /// The plainest first.
    fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            from_zero: bits & 1 != 0,
            column_first: bits & 2 != 0,
            after_turn: bits & 4 != 0,
        })
    }

    /// What a log would say of a move that ends at `pose` and is followed by `turn`.
    fn logged(self, pose: Pose, turn: Turn) -> Logged {
        let Pose { point, facing } = if self.after_turn { pose.turned(turn) } else { pose };
        let place = if self.column_first { [point.x, point.y] } else { [point.y, point.x] };
        Logged { place: place.map(|at| at + i64::from(!self.from_zero)), facing: facing as i64 }
    }

    /// The tile that a log means.
    fn point(self, logged: Logged) -> Point {
        let [first, second] =
            logged.place.map(|at| at.saturating_sub((!self.from_zero).into()).min(i64::MAX - 1));
        if self.column_first { Point::new(first, second) } else { Point::new(second, first) }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let order = if self.column_first { "column and row" } else { "row and column" };
        let when = if self.after_turn { "after" } else { "before" };
        write!(f, "{order} counted from {}, facing {when} the turn", u8::from(!self.from_zero))
    }
}

/// How a log compares with the truth.
#[derive(Clone, Debug)]
pub struct Comparison<'a> {
    /// How far it agrees, and how it was read.
    pub agreement: Agreement<'a, Reading, Logged>,
    /// The true move where the log differs, unless the path has ended by then.
    pub expected: Option<Step>,
    /// The mistakes that give exactly what the log has there.
    pub mistakes: Vec<Mistake>,
}

impl Notes {
    /// Compares a person's debug output, a row, column and facing for each move, with the true
    /// walk.
    pub fn compare<'a>(&self, part: Part, log: &'a str) -> Result<Comparison<'a>, InputError> {
        let mut walk = self.walk(part)?;
        let truth = |reading: Reading| {
            let steps = walk.clone().map(move |step| reading.logged(step.to, step.asked.turn));
            std::iter::once(reading.logged(self.start(), Turn::None)).chain(steps)
        };
        let mut agreement = Log::read(log, "the row, the column and the facing", Logged::find)?
            .compare(Reading::all(), truth)?;

        walk.skip_moves(agreement.agreed as usize);
        // After the last move, a solver may print where it ended once more.
        let (ended, end) = (
            agreement.agreed == self.moves().len() as u64,
            agreement.reading.logged(walk.pose(), Turn::None),
        );
        agreement.differing.take_if(|entry| ended && entry.value == end);
        let wrong = agreement.differing.zip(walk.next());
        let mistakes = wrong.map(|(entry, step)| {
            diagnose(self, part, step, |pose| {
                agreement.reading.logged(pose, step.asked.turn) == entry.value
            })
        });
        Ok(Comparison {
            expected: wrong.map(|(_, step)| step),
            mistakes: mistakes.unwrap_or_default(),
            agreement,
        })
    }
}

pub(crate) fn write(
    notes: &Notes,
    part: Part,
    comparison: &Comparison,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let Comparison { agreement, expected, mistakes } = comparison;
    write!(out, "{}", agreement.summary("move", notes.moves().len() as u64))?;
    let Some(entry) = &agreement.differing else { return Ok(()) };
    let Some(step) = *expected else {
        writeln!(out, "  expected     no more moves: the path has {}", notes.moves().len())?;
        return Ok(writeln!(out, "  the log has  {entry}")?);
    };

    // Facings are shown as the log has them, before or after the turn.
    let shown = |step: Step| {
        if agreement.reading.after_turn { step.to.turned(step.asked.turn) } else { step.to }
    };
    let mut walk = notes.walk(part)?;
    walk.skip_moves(step.number.saturating_sub(2));
    match walk.next().filter(|_| step.number > 1) {
        Some(last) => writeln!(out, "  last agreed  move {}: {}", last.number, shown(last))?,
        None => writeln!(out, "  last agreed  the start: {}", notes.start())?,
    }
    let mut events = Vec::new();
    notes.advance(part, step.from, step.asked.distance, |event| events.push(event));
    writeln!(
        out,
        "  instruction  {}",
        commentary(notes, part, step, &events).join("\n               ")
    )?;
    writeln!(out, "  expected     {}", shown(step))?;

    let point = agreement.reading.point(entry.value);
    let facing =
        usize::try_from(entry.value.facing).ok().and_then(|facing| Direction::ALL.get(facing));
    let facing = facing.map_or(entry.value.facing.to_string(), Direction::to_string);
    writeln!(out, "  the log has  {}, facing {facing} ({entry})", RowColumn(point))?;
    for (index, mistake) in mistakes.iter().enumerate() {
        writeln!(out, "  {:12} {mistake}", if index == 0 { "cause" } else { "or" })?;
    }
    Ok(sketch::write(notes, step, &events, point, out)?)
}
