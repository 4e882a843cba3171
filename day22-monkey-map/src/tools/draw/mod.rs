//! Pictures of the walk.

mod camera;
mod cube;
mod flat;
mod marks;
mod route;
mod scene;
mod trail;

use aoc_common::picture::{Framing, Medium, Sink};
use aoc_common::{Error, Part};

use crate::Notes;
use {route::Route, scene::Scene};

/// The most tiles along a map that is drawn with a cell for each.
const MOST_TO_SCALE: i64 = 4096;

/// What a picture is asked to show.
pub(crate) struct Request {
    pub(crate) framing: Framing,
    /// The last move, unless that is the picture's choice.
    pub(crate) last: Option<u64>,
    pub(crate) on_cube: bool,
    /// Whether the trail has one colour, and not one for each facing.
    pub(crate) plain: bool,
}

pub(crate) fn render(
    notes: &Notes,
    part: Option<Part>,
    request: Request,
    sink: &mut dyn Sink,
) -> Result<(), Error> {
    let Request { framing, last, on_cube, plain } = request;
    let part = match part {
        Some(Part::One) if on_cube => {
            return Err(Error::Usage("--view cube shows part 2, not part 1".into()));
        }
        None if on_cube => Part::Two,
        part => part.unwrap_or(Part::One),
    };
    let all = notes.moves().len() as u64;
    let (start, end) = (framing.skipped.unwrap_or(0), last.unwrap_or(all).min(all));
    if start > 0 && start >= end {
        return Err(Error::Usage(format!("--from is past the last move to show, which is {end}")));
    }

    let animated = sink.medium() == Medium::Animation;
    let scale = framing.scale;
    // A map with more tiles than the picture has pixels is drawn in cells of several tiles.
    let longest = notes.size().x.max(notes.size().y);
    if scale.is_some() && longest > MOST_TO_SCALE {
        let limit = format!(
            "a map over {MOST_TO_SCALE} tiles across is too large for --scale; without it, the map is scaled down"
        );
        return Err(Error::Usage(limit));
    }
    let shrink = if scale.is_some() { 1 } else { (longest - 1) / flat::usual_extent(animated) + 1 };
    let mut route = Route::new(notes, part, start as usize..end as usize, shrink)?;
    let opening = if on_cube { cube::FOLDING_FRAMES } else { 0 };
    let schedule = animated.then(|| route.schedule(framing, opening, last.is_none()));
    let scene = Scene { notes, part, route, schedule, scale, plain };
    if on_cube { cube::render(&scene, sink) } else { flat::render(&scene, sink) }
}
