//! Pictures of the tower.

mod falling;
mod strips;

use std::ops::Range;

use aoc_common::picture::{Canvas, Colour, FROM, Ink, Medium, Palette, Sink};
use aoc_common::setting::Settings;
use aoc_common::{Error, Point};

use crate::shape::TALLEST;
use crate::{Rock, Tower, WIDTH};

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
        for (column, row) in
            (0..WIDTH * TALLEST).map(|cell| (cell % WIDTH, rock.row + (cell / WIDTH) as u64))
        {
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

/// The rocks asked for, each counted by those before it. An open end is the picture's choice.
#[derive(Clone, Copy)]
struct Asked {
    start: Option<u64>,
    end: Option<u64>,
}

impl Asked {
    /// `usual` rocks if no end was given, and the last `most` if no start was.
    fn range(self, usual: u64, most: u64) -> Range<u64> {
        match (self.start, self.end) {
            (start, None) => start.unwrap_or(0)..start.unwrap_or(0).saturating_add(usual),
            (start, Some(end)) => start.unwrap_or(end.saturating_sub(most))..end,
        }
    }
}

pub(crate) fn render(
    tower: &mut Tower,
    last: Option<u64>,
    settings: &Settings,
    sink: &mut dyn Sink,
) -> Result<(), Error> {
    let asked = Asked { start: settings.count(&FROM).map(|first| first - 1), end: last };
    if last.is_some_and(|last| asked.start.unwrap_or(0) >= last) {
        return Err(Error::Usage(
            "there is no rock to draw: --rocks must be at least 1, and at least --from".into(),
        ));
    }
    match sink.medium() {
        Medium::Still => strips::render(tower, asked, settings, sink),
        Medium::Animation => falling::render(tower, asked, settings, sink),
    }
}
