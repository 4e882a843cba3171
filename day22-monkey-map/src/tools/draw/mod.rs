//! Pictures of the walk.

mod camera;
mod cube;
mod flat;
mod look;
mod marks;
mod route;
mod trail;

use aoc_common::picture::{Framing, Medium, Sink};
use aoc_common::{Error, Part, Point};

use crate::Notes;
pub use look::{Cursor, Look};
use route::{Route, Schedule};

/// The most tiles along a map that is drawn with a cell for each.
const MOST_TO_SCALE: i64 = 4096;

/// What a picture is asked to show.
pub(crate) struct Shot {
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
    shot: Shot,
    sink: &mut dyn Sink,
) -> Result<(), Error> {
    let Shot { framing, last, on_cube, plain } = shot;
    let part = match part {
        Some(Part::One) if on_cube => {
            return Err(Error::Usage("the option `view cube` shows part 2, not part 1".into()));
        }
        None if on_cube => Part::Two,
        part => part.unwrap_or(Part::One),
    };
    let all = notes.moves().len() as u64;
    let (start, end) = (framing.skipped.unwrap_or(0), last.unwrap_or(all).min(all));
    if start > 0 && start >= end {
        let fault = format!("the option `from` is past the last move to show, which is {end}");
        return Err(Error::Usage(fault));
    }

    let animated = sink.medium() == Medium::Animation;
    let scale = framing.scale;
    // A map with more tiles than the picture has pixels is drawn in cells of several tiles.
    let longest = notes.size().x.max(notes.size().y);
    if scale.is_some() && longest > MOST_TO_SCALE {
        let limit = format!(
            "a map over {MOST_TO_SCALE} tiles across is too large for the option `scale`; without it, the map is scaled down"
        );
        return Err(Error::Usage(limit));
    }
    let extent = if animated { 800 } else { 1200 };
    let shrink = if scale.is_some() { 1 } else { (longest - 1) / extent + 1 };
    let mut route = Route::new(notes, part, start as usize..end as usize, shrink)?;
    let opening = if on_cube { cube::FOLDING_FRAMES } else { 0 };
    let schedule = animated.then(|| route.schedule(framing, opening, last.is_none()));
    let scene = Scene { notes, part, route, schedule, scale, extent, plain };
    if on_cube { cube::render(&scene, sink) } else { flat::render(&scene, sink) }
}

/// What both views are asked to draw.
struct Scene<'a> {
    notes: &'a Notes,
    part: Part,
    route: Route<'a>,
    /// `None` for a still.
    schedule: Option<Schedule>,
    /// The pixels for each tile, if they were given.
    scale: Option<i64>,
    /// If not, the pixels along the flat map's longer side.
    extent: i64,
    plain: bool,
}

impl Scene<'_> {
    /// The cells across and down.
    fn cells(&self) -> Point {
        let one = Point::new(1, 1);
        (self.notes.size() - one) / self.route.shrink + one
    }

    fn frames(&self) -> u64 {
        self.schedule.map_or(1, |schedule| schedule.frames)
    }

    /// The ticks that have passed by a frame. In a still, all have.
    fn ticks_at(&self, frame: u64) -> u64 {
        self.schedule.map_or(u64::MAX, |schedule| schedule.ticks_at(frame))
    }

    fn subject(&self) -> String {
        let (moves, all) = (&self.route.moves, self.notes.moves().len());
        let (first, last, one_in) = ((moves.start + 1).min(all), moves.end, self.route.one_in);
        let sampled = if one_in > 1 { format!(", one in {one_in}") } else { String::new() };
        format!("part {}, moves {first} to {last} of {all}{sampled}", self.part)
    }

    /// The caption of a frame in the course of this move, or of the still.
    fn caption(&self, number: usize) -> String {
        match self.schedule {
            Some(_) => format!("part {}, move {number} of {}", self.part, self.notes.moves().len()),
            None => self.subject(),
        }
    }
}
