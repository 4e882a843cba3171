use aoc_common::Point;
use aoc_common::picture::{Canvas, Colour, Ink, Palette};

use crate::{Rock, WIDTH, shape::TALLEST};

/// The inks of both pictures.
pub(super) struct Inks {
    pub(super) shapes: [Ink; 5],
    pub(super) chamber: Ink,
    /// The chamber in the repeating section.
    pub(super) marked: Ink,
    pub(super) wall: Ink,
}

impl Inks {
    pub(super) fn new(palette: &mut Palette) -> Self {
        let [chamber, marked, wall] =
            [0x1b1f3a, 0x3d4470, 0x565e80].map(|colour| palette.add(Colour(colour)));
        Self { shapes: Colour::DISTINCT.map(|colour| palette.add(colour)), chamber, marked, wall }
    }

    /// Draws a rock's cells. `corner` gives a cell's top left pixel from its column and row.
    pub(super) fn rock(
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
