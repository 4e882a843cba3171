use aoc_common::{Part, Point};

use super::route::{Route, Schedule};
use crate::Notes;

/// What both views are asked to draw.
pub(super) struct Scene<'a> {
    pub(super) notes: &'a Notes,
    pub(super) part: Part,
    pub(super) route: Route<'a>,
    /// `None` for a still.
    pub(super) schedule: Option<Schedule>,
    /// The pixels for each tile, if they were given.
    pub(super) scale: Option<i64>,
    pub(super) plain: bool,
}

impl Scene<'_> {
    /// The cells across and down.
    pub(super) fn cells(&self) -> Point {
        let one = Point::new(1, 1);
        (self.notes.size() - one) / self.route.shrink + one
    }

    pub(super) fn frames(&self) -> u64 {
        self.schedule.map_or(1, |schedule| schedule.frames)
    }

    /// The ticks that have passed by a frame. In a still, all have.
    pub(super) fn ticks_at(&self, frame: u64) -> u64 {
        self.schedule.map_or(u64::MAX, |schedule| schedule.ticks_at(frame))
    }

    pub(super) fn subject(&self) -> String {
        let (moves, all) = (&self.route.moves, self.notes.moves().len());
        let sampled = if self.route.one_in > 1 {
            format!(", one in {}", self.route.one_in)
        } else {
            String::new()
        };
        format!(
            "part {}, moves {} to {} of {all}{sampled}",
            self.part,
            (moves.start + 1).min(all),
            moves.end
        )
    }

    /// The caption of a frame in the course of this move, or of the still.
    pub(super) fn caption(&self, number: usize) -> String {
        match self.schedule {
            Some(_) => format!("part {}, move {number} of {}", self.part, self.notes.moves().len()),
            None => self.subject(),
        }
    }
}
