//! The map as it lies on the page.

use aoc_common::picture::{Canvas, Colour, Ink, Palette, Plan, Sink};
use aoc_common::{Error, Point};
use glam::Mat2;

use super::Scene;
use super::marks::{self, HEADER, Placement, SMALLEST, pixel, vector};
use super::trail::{Ground, LINE, OPEN, Trail, WALL};
use crate::tools::crossings::Crossings;
use crate::{Pose, Seam};

/// Room for the seams' letters.
const MARGIN: i64 = 36;
const LARGEST_CELL: i64 = 40;
/// A colour for each join, after Paul Tol's light scheme. The letters tell them apart as well.
const JOINS: [u32; 7] = [0x77aadd, 0xee8866, 0xeedd88, 0xffaabb, 0x99ddff, 0x44bb99, 0xbbcc33];

/// The map in a picture.
pub(super) struct Sheet {
    /// The pixels across and down, with the margins.
    pub(super) size: Point,
    origin: Point,
    /// The pixels along a cell.
    cell: i64,
    shrink: i64,
    ground: Ground,
    joins: [Ink; 7],
}

impl Sheet {
    /// A sheet with a `header` of blank pixels above the map, which is at least `width` wide.
    pub(super) fn new(scene: &Scene, palette: &mut Palette, header: i64, width: i64) -> Self {
        let [open, wall, line] = [OPEN, WALL, LINE].map(|colour| palette.add(colour));
        let cells = scene.cells();
        let fitting = (scene.extent / cells.x.max(cells.y)).clamp(1, LARGEST_CELL);
        let cell = scene.scale.unwrap_or(fitting);
        let width = width.max(cells.x * cell + 2 * MARGIN);
        Self {
            size: Point::new(width, header + cells.y * cell + 2 * MARGIN),
            origin: Point::new((width - cells.x * cell) / 2, header + MARGIN),
            cell,
            shrink: scene.route.shrink,
            ground: Ground { open, wall, line },
            joins: JOINS.map(|colour| palette.add(Colour(colour))),
        }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, scene: &Scene, trail: &Trail) {
        let seams = Crossings::of(scene.notes, scene.part).0;
        for (index, seam) in seams.iter().enumerate() {
            let is_first = seams[..index].iter().all(|earlier| earlier.join != seam.join);
            self.mark_seam(canvas, seam, is_first || !seam.reverses(), self.joins[seam.join]);
        }
        trail.paint(canvas, self.origin, Point::ORIGIN, scene.cells(), self.cell, self.ground);
    }

    pub(super) fn place(&self, pose: Pose) -> Placement {
        let cell = pose.point / self.shrink;
        let radius = (0.4 * self.cell as f32).max(SMALLEST);
        let [ahead, right] =
            [pose.facing, pose.facing.turn_right()].map(|way| vector(way.step()) * radius);
        let centre = vector(self.origin + cell * self.cell) + self.cell as f32 / 2.0;
        Placement { centre, axes: Mat2::from_cols(ahead, right) }
    }

    /// A wedge along the edge, and the join's letter. The thick ends of two wedges meet.
    fn mark_seam(&self, canvas: &mut Canvas, seam: &Seam, thick_first: bool, ink: Ink) {
        let (outwards, half) = (seam.from.facing.step(), self.cell as f32 / 2.0);
        let along = Point::new(outwards.y.abs(), outwards.x.abs());
        let [first, last] = [seam.from.first, seam.from.last]
            .map(|point| self.place(Pose { point, facing: seam.from.facing }).centre);
        let start = first + vector(outwards) * (half + 2.5) - vector(along) * (half - 0.5);
        let length = first.distance(last) as i64 + self.cell;
        // The ends stay clear, where two wedges would meet in a corner of the outline.
        for offset in length.min(32) / 4..length - length.min(32) / 4 {
            let thickness = 1 + 6 * if thick_first { length - offset } else { offset } / length;
            (0..thickness).for_each(|out| {
                canvas.fill(pixel(start) + along * offset + outwards * out, Point::new(1, 1), ink)
            });
        }
        let middle = pixel(start) + along * (length / 2);
        canvas.label(middle + outwards * 18, 2, &seam.letter().to_string(), ink);
    }
}

pub(super) fn render(scene: &Scene, sink: &mut dyn Sink) -> Result<(), Error> {
    let mut palette = Palette::default();
    let heading = marks::heading_width(&scene.caption(scene.route.moves.end));
    let sheet = Sheet::new(scene, &mut palette, HEADER, heading);
    let mut trail = Trail::new(scene, &mut palette);
    let plan = Plan { palette, frames: scene.frames(), subject: scene.subject() };
    let mut canvas = plan.begin(sheet.size.x, sheet.size.y, sink)?;
    for frame in 0..scene.frames() {
        trail.advance(scene.ticks_at(frame));
        canvas.clear();
        sheet.paint(&mut canvas, scene, &trail);
        marks::ends(&mut canvas, scene, trail.walker.pose, |pose| Some(sheet.place(pose)));
        marks::heading(&mut canvas, scene, &trail);
        sink.frame(&canvas)?;
    }
    Ok(())
}
