//! A small text picture of one move, in the puzzle's notation.

use std::{fmt::Write, ops::Range};

use aoc_common::Point;

use crate::{Event, Notes, Pose, Step, Tile};

/// A map up to this size is shown whole.
const WHOLE: Point = Point::new(64, 24);
/// Otherwise, this much is shown on each side of a tile that matters.
const AROUND: Point = Point::new(14, 4);

/// The true move, and the `end` of someone's own. `who` names them, like "the log".
pub(crate) fn sketch(notes: &Notes, step: Step, events: &[Event], end: Point, who: &str) -> String {
    let sign = |point: Point| match events.iter().rev().find_map(|&event| passes(event, point)) {
        _ if point == step.to.point => '@',
        _ if point == end => '?',
        Some(pose) => pose.facing.arrow(),
        None => notes.tile(point).map_or(' ', |tile| if tile == Tile::Wall { '#' } else { '.' }),
    };
    let mark = if end == step.to.point { "the same tile" } else { "?" };
    let mut text = format!("The move follows the arrows to @, and {who} has {mark}.\n");

    // Where a move leaves the outline says more than where it began.
    let leaves =
        |event: &Event| if let Event::Crossed { from, .. } = event { Some(*from) } else { None };
    let departure = events.iter().find_map(leaves).unwrap_or(step.from);
    let (size, mut shown) = (notes.size(), Vec::new());
    let is_whole = size.x <= WHOLE.x && size.y <= WHOLE.y;
    for centre in [departure.point, step.to.point, end] {
        let holds = |[xs, ys]: &[Range<i64>; 2]| xs.contains(&centre.x) && ys.contains(&centre.y);
        if !holds(&[0..size.x, 0..size.y]) || shown.iter().any(holds) {
            continue;
        }
        let reach = if is_whole { size } else { AROUND };
        let (first, last) = (centre - reach, centre + reach);
        let columns = first.x.max(0)..size.x.min(last.x + 1);
        let rows = first.y.max(0)..size.y.min(last.y + 1);
        let margin = rows.end.to_string().len() + 2;
        _ = writeln!(text, "{:margin$} columns {} to {}", "", columns.start + 1, columns.end);
        for y in rows.clone() {
            let row: String = columns.clone().map(|x| sign(Point::new(x, y))).collect();
            _ = writeln!(text, "{}", format!("{:margin$} {row}", y + 1).trim_end());
        }
        shown.push([columns, rows]);
    }
    text
}

/// The pose in which an event steps off `point`, if it does.
fn passes(event: Event, point: Point) -> Option<Pose> {
    let (Event::Walked { from, .. } | Event::Crossed { from, .. }) = event else { return None };
    let along = point.manhattan(from.point);
    Some(from.ahead(along)).filter(|pose| pose.point == point && (along as u64) < event.steps())
}
