//! How a walker moves and turns on a net's [`Faces`].

use std::hint::select_unpredictable;

use aoc_common::{Direction, Part, scan::BLOCK};

use super::faces::Faces;
use super::follow::{Spot, Terrain};
use crate::fold::view::{Exits, View};
use crate::{moves::Turn, pose::Pose};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lane {
    pub(super) view: View,
    /// From the walker's left. A seam keeps it.
    pub(super) number: usize,
}

/// The faces with one part's exits.
pub(crate) struct Lanes<'a> {
    faces: &'a Faces,
    side: usize,
    exits: &'a Exits,
}

impl<'a> Lanes<'a> {
    #[inline(always)]
    pub(crate) fn new(faces: &'a Faces, part: Part) -> Self {
        Self { faces, side: faces.net.side(), exits: faces.exits(part) }
    }

    #[inline(always)]
    fn first_word(&self, lane: Lane) -> usize {
        (lane.view.index * self.side + lane.number) * self.faces.lane_words
    }
}

impl Terrain for Lanes<'_> {
    type Lane = Lane;

    #[inline(always)]
    fn spot(&self, pose: Pose) -> Option<Spot<Lane>> {
        let face = self.faces.net.face_at(pose.point)?;
        let within = pose.point - self.faces.net.faces()[face].corner;
        let lane = Lane { view: View::new(face, Direction::Right), number: within.y as usize };
        Some(self.turn(Spot { lane, offset: within.x as usize }, Turn::of(pose.facing as usize)))
    }

    #[inline(always)]
    fn pose(&self, Spot { lane, offset }: Spot<Lane>) -> Pose {
        self.faces.net.lane_start(lane.view, lane.number).ahead(offset as i64)
    }

    #[inline(always)]
    fn length(&self, _: Lane) -> usize {
        self.side
    }

    #[inline(always)]
    fn is_wall(&self, Spot { lane, offset }: Spot<Lane>) -> bool {
        self.faces.walls.bits.get(self.first_word(lane) * BLOCK + offset)
    }

    #[inline(always)]
    fn open_ahead(&self, Spot { lane, offset }: Spot<Lane>, most: usize) -> usize {
        if self.faces.lane_words == 1 {
            // Long moves on a small cube come here once for each face, so no second word is read.
            let ahead = self.faces.walls.bits.words[self.first_word(lane)] >> 1 >> offset;
            return (ahead | 1 << most).trailing_zeros() as usize;
        }
        self.faces.walls.clear_from(self.first_word(lane), offset + 1, most)
    }

    #[inline(always)]
    fn next_lane(&self, lane: Lane) -> Lane {
        Lane { view: self.exits[lane.view.index], ..lane }
    }

    #[inline(always)]
    fn turn(&self, Spot { lane, offset }: Spot<Lane>, turn: Turn) -> Spot<Lane> {
        let (number, last) = (lane.number, self.side - 1);
        let (about, straight) = ((last - number, last - offset), (number, offset));
        let (number, offset) = match turn.is_quarter() {
            true => quarter_turn(number, offset, last, turn == Turn::Left),
            false => select_unpredictable(turn == Turn::About, about, straight),
        };
        Spot { lane: Lane { view: lane.view.turned(turn), number }, offset }
    }
}

/// A quarter turn swaps the lane's number and the offset, which both go up to `last`. To the right
/// it mirrors the new number, and to the left the new offset. An offset past the lane gives a result
/// that means nothing, but does not panic.
#[inline(always)]
pub(super) fn quarter_turn(
    number: usize,
    offset: usize,
    last: usize,
    left: bool,
) -> (usize, usize) {
    select_unpredictable(left, (offset, last - number), (last.wrapping_sub(offset), number))
}
