//! What both views draw over the map: the walker, the route's ends and the heading.

use aoc_common::picture::{Canvas, Ink, Theme};
use aoc_common::{Direction, Point};
use glam::{Mat2, Vec2};

use super::Scene;
use super::trail::Trail;
use crate::Pose;

/// The pixels above the map.
pub(super) const HEADER: i64 = 60;
/// The least radius of a mark, in pixels.
pub(super) const SMALLEST: f32 = 9.0;

/// Where a mark goes: its centre, and the pixels that are one unit ahead and to the right.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub(super) centre: Vec2,
    pub(super) axes: Mat2,
}

impl Placement {
    /// An arrowhead with a dark rim.
    pub(super) fn walker(self, canvas: &mut Canvas, ink: Ink) {
        let arrowhead = |at: Vec2| at.x + 2.7 * at.y.abs() < 1.15 && at.x > -0.3 - 0.8 * at.y.abs();
        self.paint(canvas, Theme::BACKGROUND, |at| arrowhead(at / 1.35));
        self.paint(canvas, ink, arrowhead);
    }

    /// A ring with a dark rim.
    fn start(self, canvas: &mut Canvas) {
        self.paint(canvas, Theme::BACKGROUND, |at| (0.4..1.0).contains(&at.length()));
        self.paint(canvas, Theme::BRIGHT, |at| (0.55..0.85).contains(&at.length()));
    }

    /// A word on a dark plate, above the mark or below it.
    pub(super) fn name(self, canvas: &mut Canvas, word: &str, side: Direction) {
        let half = Point::new(Canvas::text_width(2, word) / 2 + 3, 10);
        let mut centre = pixel(self.centre) + side.step() * (self.reach() as i64 + 12);
        centre.x = centre.x.min(canvas.pixels.width() as i64 - half.x).max(half.x);
        canvas.fill(centre - half, half * 2, Theme::BACKGROUND);
        canvas.label(centre, 2, word, Theme::BRIGHT);
    }

    pub(super) fn reach(self) -> f32 {
        self.axes.x_axis.length().max(self.axes.y_axis.length())
    }

    pub(super) fn paint(self, canvas: &mut Canvas, ink: Ink, inside: impl Fn(Vec2) -> bool) {
        let (reach, to_local) = ((2.0 * self.reach()) as i64 + 1, self.axes.inverse());
        let corner = pixel(self.centre) - Point::new(reach, reach);
        for point in Point::rectangle(Point::new(1, 1) * (2 * reach + 1)).map(|at| corner + at) {
            let local = to_local * (vector(point) + 0.5 - self.centre);
            if let Some(pixel) = canvas.pixels.get_mut(point).filter(|_| inside(local)) {
                *pixel = ink;
            }
        }
    }
}

/// Marks the route's start and the walker, wherever `place` can see them. A still names them too.
pub(super) fn ends(
    canvas: &mut Canvas,
    scene: &Scene,
    walker: Pose,
    place: impl Fn(Pose) -> Option<Placement>,
) {
    let first = scene.route.start().pose;
    let (start, end) = (place(first), place(walker));
    if scene.schedule.is_none() {
        start.inspect(|start| start.name(canvas, "start", Direction::Up));
        end.inspect(|end| end.name(canvas, "end", Direction::Down));
    }
    start.filter(|_| first.point != walker.point).inspect(|start| start.start(canvas));
    end.inspect(|end| end.walker(canvas, Theme::BRIGHT));
}

/// One character on a dark plate.
pub(super) fn sign(canvas: &mut Canvas, centre: Point, sign: char) {
    let half = Point::new(8, 10);
    canvas.fill(centre - half, half * 2, Theme::BACKGROUND);
    canvas.label(centre, 2, &sign.to_string(), Theme::MUTED);
}

pub(super) fn vector(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}

pub(super) fn pixel(at: Vec2) -> Point {
    Point::new(at.x.floor() as i64, at.y.floor() as i64)
}

/// The least width that fits the heading.
pub(super) fn heading_width(caption: &str) -> i64 {
    Canvas::text_width(2, caption).max(330) + 32
}

/// The caption, and under it the key to the colours if there are several.
pub(super) fn heading(canvas: &mut Canvas, scene: &Scene, trail: &Trail) {
    canvas.text(Point::new(16, 14), 2, &scene.caption(trail.walker.number), Theme::BRIGHT);
    let mut corner = Point::new(16, 38);
    for (facing, ramp) in Direction::ALL.into_iter().zip(trail.inks).filter(|_| !scene.plain) {
        let name = facing.to_string();
        canvas.fill(corner, Point::new(14, 14), ramp.at(1.0));
        canvas.text(corner + Point::new(20, 0), 2, &name, Theme::MUTED);
        corner.x += Canvas::text_width(2, &name) + 40;
    }
}
