//! A small text picture of one move, in the puzzle's notation.

use std::io::{self, Write};

use aoc_common::Point;

use crate::{Event, Notes, Pose, Step, Tile};

/// A map up to this size is shown whole.
const WHOLE: Point = Point::new(64, 24);
/// Otherwise, this much is shown on each side of a tile that matters.
const AROUND: Point = Point::new(14, 4);

/// The tiles from `first` up to, but without, `end`.
#[derive(Clone, Copy)]
struct Window {
    first: Point,
    end: Point,
}

impl Window {
    fn around(centre: Point, size: Point) -> Self {
        if size.x <= WHOLE.x && size.y <= WHOLE.y {
            return Self { first: Point::ORIGIN, end: size };
        }
        let clip = |point: Point| Point::new(point.x.clamp(0, size.x), point.y.clamp(0, size.y));
        Self { first: clip(centre - AROUND), end: clip(centre + AROUND + Point::new(1, 1)) }
    }

    fn holds(self, point: Point) -> bool {
        (self.first.x..self.end.x).contains(&point.x)
            && (self.first.y..self.end.y).contains(&point.y)
    }
}

/// Shows the true move, and the tile where a log says that it ended.
pub(crate) fn write(
    notes: &Notes,
    step: Step,
    events: &[Event],
    logged: Point,
    out: &mut dyn Write,
) -> io::Result<()> {
    let sign = |point: Point| match events.iter().rev().find_map(|&event| passes(event, point)) {
        _ if point == step.to.point => '@',
        _ if point == logged => '?',
        Some(pose) => pose.facing.arrow(),
        None => notes.tile(point).map_or(' ', |tile| if tile == Tile::Wall { '#' } else { '.' }),
    };
    let log = if logged == step.to.point { "the log has the same tile" } else { "the log has ?" };
    writeln!(out, "\nThe move follows the arrows to @, and {log}.")?;

    // Where a move leaves the outline says more than where it began.
    let leaves =
        |event: &Event| if let Event::Crossed { from, .. } = event { Some(*from) } else { None };
    let departure = events.iter().find_map(leaves).unwrap_or(step.from);
    let page = Window { first: Point::ORIGIN, end: notes.size() };
    let mut shown: Vec<Window> = Vec::new();
    for centre in [departure.point, step.to.point, logged] {
        if !page.holds(centre) || shown.iter().any(|window| window.holds(centre)) {
            continue;
        }
        let window @ Window { first, end } = Window::around(centre, notes.size());
        let margin = end.y.to_string().len() + 2;
        writeln!(out, "{:margin$} columns {} to {}", "", first.x + 1, end.x)?;
        for y in first.y..end.y {
            let row: String = (first.x..end.x).map(|x| sign(Point::new(x, y))).collect();
            writeln!(out, "{}", format!("{:margin$} {row}", y + 1).trim_end())?;
        }
        shown.push(window);
    }
    Ok(())
}

/// The pose in which an event steps off `point`, if it does.
fn passes(event: Event, point: Point) -> Option<Pose> {
    let (Event::Walked { from, .. } | Event::Crossed { from, .. }) = event else { return None };
    let along = point.manhattan(from.point);
    Some(from.ahead(along)).filter(|pose| pose.point == point && (along as u64) < event.steps())
}
