//! Pictures of the tower.

mod falling;
mod strips;

use std::ops::Range;

use aoc_common::cycle::Cycle;
use aoc_common::picture::{Canvas, Caption, Colour, Cue, Framing, Ink, Medium, Palette, Sink};
use aoc_common::{Error, Point};

use super::trace;
use crate::{Rock, Tower, WIDTH, shape::TALLEST};

pub(crate) fn render(
    tower: &mut Tower,
    last: Option<u64>,
    framing: Framing,
    sink: &mut dyn Sink,
) -> Result<(), Error> {
    if last.is_some_and(|last| framing.skipped.unwrap_or(0) >= last) {
        let rule = "there is no rock to draw: the option `rocks` must be at least 1, and at least the option `from`";
        return Err(Error::Usage(rule.into()));
    }
    match sink.medium() {
        Medium::Still => strips::render(tower, RockRange { framing, last }, None, sink),
        Medium::Animation => falling::render(tower, RockRange { framing, last }, sink),
    }
}

/// About the most rocks that are shown beside a falling one. A longer period is shown in pieces.
const MOST_SHOWN: u64 = 6000;

impl Tower {
    /// Gives `sink` two pictures: the chamber with the rock's jets, and the period that it is in.
    /// `theirs` is where some solver rests the rock's bottom left corner.
    pub fn show(
        &mut self,
        Cue { step, beat }: Cue,
        theirs: Option<Point>,
        sink: &mut dyn Sink,
    ) -> Result<Caption, Error> {
        let before = step.saturating_sub(1);
        let beats = falling::moment(self, before, beat, theirs, sink)?;

        let period = self.period().ok().map(|period| period.rocks);
        let lap = period.filter(|lap| lap.start + lap.length <= MOST_SHOWN);
        let lap = lap.unwrap_or(Cycle { start: 0, length: MOST_SHOWN });
        // The first lap is shown with all that leads up to it, and any other with a margin.
        let (laps, margin) = (lap.laps(before), lap.length / 8);
        let first = lap.start + laps * lap.length;
        let skipped = Some(if laps > 0 { first - margin } else { 0 });
        let framing = Framing { skipped, ..Framing::default() };
        let last = Some(first + lap.length + margin);
        strips::render(self, RockRange { framing, last }, Some(step), sink)?;

        let landing = self.landing(before)?;
        let fall = trace::describe(self.jets(), landing);
        let text = format!("Rock {}: {fall}. The tower is {} high.", before + 1, landing.height);
        Ok(Caption { beats, text, aside: String::new() })
    }
}

/// The rocks that a picture is asked to show, and how.
#[derive(Clone, Copy)]
struct RockRange {
    framing: Framing,
    /// The last rock, unless that is the picture's choice.
    last: Option<u64>,
}

impl RockRange {
    /// The rocks, each counted by those before it: `usual` many if no last one was given, and the
    /// last `most` if no first one was.
    fn rocks(self, usual: u64, most: u64) -> Range<u64> {
        let start =
            self.framing.skipped.or(self.last.map(|last| last.saturating_sub(most))).unwrap_or(0);
        start..self.last.unwrap_or(start.saturating_add(usual))
    }
}

/// The inks of both pictures.
struct Inks {
    shapes: [Ink; 5],
    chamber: Ink,
    /// The chamber in the repeating section.
    marked: Ink,
    wall: Ink,
}

impl Inks {
    fn new(palette: &mut Palette) -> Self {
        let [chamber, marked, wall] =
            [0x1b1f3a, 0x3d4470, 0x565e80].map(|colour| palette.add(Colour(colour)));
        Self { shapes: Colour::DISTINCT.map(|colour| palette.add(colour)), chamber, marked, wall }
    }

    /// Draws a rock's cells. `corner` gives a cell's top left pixel from its column and row.
    fn rock(
        &self,
        canvas: &mut Canvas,
        rock: Rock,
        size: i64,
        corner: impl Fn(usize, u64) -> Option<Point>,
    ) {
        let gap = i64::from(size >= 5) + i64::from(size >= 16);
        for cell in Point::rectangle(Point::new(WIDTH as i64, TALLEST as i64)) {
            let (column, row) = (cell.x as usize, rock.row + cell.y as u64);
            if let Some(corner) = rock.covers(column, row).then(|| corner(column, row)).flatten() {
                // A gap only between rocks, so that each reads as one piece.
                let inset = |joined: bool| if joined { size } else { size - gap };
                let (right, below) =
                    (rock.covers(column + 1, row), row > 0 && rock.covers(column, row - 1));
                let ink = self.shapes[rock.shape as usize];
                canvas.fill(corner, Point::new(inset(right), size - gap), ink);
                canvas.fill(corner, Point::new(size - gap, inset(below)), ink);
                if right && below && rock.covers(column + 1, row - 1) {
                    canvas.fill(corner, Point::new(size, size), ink);
                }
            }
        }
    }
}
