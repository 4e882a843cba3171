//! The walk as a series of ticks, and which of them each frame shows.

use std::ops::Range;

use aoc_common::picture::{FRAME_RATE, Framing};
use aoc_common::{InputError, Part};

use crate::{Event, Notes, Pose, Walk};

/// About the most ticks that are drawn. Past that, moves are sampled.
const MOST_TICKS: u64 = 10_000_000;
/// What making a move costs, in ticks.
const MOVE_COST: u64 = 20;

/// The walker has stepped into another cell, or has turned.
#[derive(Clone, Copy)]
pub(super) struct Tick {
    pub(super) pose: Pose,
    /// The move, from 1.
    pub(super) number: usize,
    pub(super) turned: bool,
}

pub(super) struct Route<'a> {
    /// Ready for the first of the moves.
    walk: Walk<'a>,
    pub(super) moves: Range<usize>,
    /// One move in this many is drawn.
    pub(super) one_in: usize,
    /// The tiles along a cell.
    pub(super) shrink: i64,
    /// The cells along the map's longer side.
    extent: u64,
}

/// How an animation's frames divide a route.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    /// Frames before the walk starts.
    pub(super) opening: u64,
    walking: u64,
    /// All of them, with a pause at the end.
    pub(super) frames: u64,
    ticks: u64,
}

impl Schedule {
    /// The ticks that have passed by a frame.
    pub(super) fn ticks_at(self, frame: u64) -> u64 {
        self.ticks * frame.saturating_sub(self.opening).min(self.walking) / self.walking
    }

    /// The ticks in which the trail fades: six seconds of them.
    pub(super) fn fade(self) -> u64 {
        (6 * FRAME_RATE * self.ticks / self.walking).max(1)
    }
}

impl<'a> Route<'a> {
    pub(super) fn new(
        notes: &'a Notes,
        part: Part,
        moves: Range<usize>,
        shrink: i64,
    ) -> Result<Self, InputError> {
        let mut walk = notes.walk(part)?;
        walk.skip_moves(moves.start);
        let longest = notes.size().x.max(notes.size().y) as u64;
        // The solver tells of no more than a few laps in a move.
        let cost = |distance: u64| MOVE_COST + distance.min(9 * longest) / shrink as u64;
        let drawn = notes.moves().take(moves.end).skip(moves.start);
        let total: u64 = drawn.map(|next| cost(next.distance)).sum();
        let one_in = total.div_ceil(MOST_TICKS).max(1) as usize;
        Ok(Self { walk, moves, one_in, shrink, extent: longest / shrink as u64 })
    }

    pub(super) fn start(&self) -> Tick {
        Tick { pose: self.walk.pose(), number: self.moves.start, turned: false }
    }

    /// Every tick after the start. The last move is always among those drawn.
    pub(super) fn ticks(&self) -> impl Iterator<Item = Tick> + use<'a> {
        let (mut walk, shrink, one_in) = (self.walk.clone(), self.shrink as usize, self.one_in);
        let mut done = self.moves.start;
        let first = done + self.moves.len().saturating_sub(1) % one_in;
        (first..self.moves.end).step_by(one_in).flat_map(move |index| {
            walk.skip_moves(index - done);
            done = index + 1;
            let tick = |pose| Tick { pose, number: index + 1, turned: false };
            let mut ticks = Vec::new();
            walk.next_watched(|event| match event {
                Event::Walked { from, steps } => {
                    let cells = (0..steps as usize).rev().step_by(shrink).rev();
                    ticks.extend(cells.map(|before| tick(from.ahead(before as i64 + 1))));
                }
                Event::Crossed { to, .. } => ticks.push(tick(to)),
                Event::Blocked { .. } | Event::Lapped { .. } => {}
            });
            ticks.push(Tick { turned: true, ..tick(walk.pose()) });
            ticks
        })
    }

    /// Paces the route for the eye. If it `may_cut`, it is cut to the moves that fit.
    pub(super) fn schedule(&mut self, framing: Framing, opening: u64, may_cut: bool) -> Schedule {
        let budget = framing.frame_budget();
        let (opening, pause) = (opening.min(budget / 4), (3 * FRAME_RATE / 2).min(budget / 4));
        let room = budget - opening - pause;
        // In a second, the walker covers about a quarter of the map.
        let ticks_a_second = (self.extent / 4).max(5);
        if may_cut {
            self.one_in = 1;
            if let Some(beyond) = self.ticks().nth((room * ticks_a_second / FRAME_RATE) as usize) {
                self.moves.end = (beyond.number - 1).max(self.moves.start + 1);
            }
        }
        let ticks = self.ticks().count() as u64;
        let natural = (ticks * FRAME_RATE).div_ceil(ticks_a_second).clamp(1, room);
        let walking = if framing.seconds.is_some() { room } else { natural };
        Schedule { opening, walking, frames: opening + walking + pause, ticks }
    }
}
