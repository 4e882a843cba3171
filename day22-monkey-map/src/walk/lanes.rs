//! How a walker moves and turns on a net's [`Faces`].

use std::hint::select_unpredictable;

use aoc_common::{Direction, Part, scan::BLOCK};

use super::faces::Faces;
use super::surface::{Spot, Surface};
use crate::fold::view::{Exits, View};
use crate::{pose::Pose, turn::Turn};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lane {
    view: View,
    /// From the walker's left. A seam keeps it.
    number: usize,
}

/// The faces with one part's exits. `NARROW` says that each lane is one word.
pub(crate) struct Lanes<'a, const NARROW: bool> {
    faces: &'a Faces,
    words: &'a [u64],
    side: usize,
    exits: &'a Exits,
}

impl<'a, const NARROW: bool> Lanes<'a, NARROW> {
    #[inline(always)]
    pub(crate) fn new(faces: &'a Faces, part: Part) -> Self {
        let exits = &faces.exits[part as usize - 1];
        Self { faces, words: &faces.walls.bits.words, side: faces.net.side(), exits }
    }

    #[inline(always)]
    fn first_word(&self, lane: Lane) -> usize {
        let lane_words = if NARROW { 1 } else { self.faces.lane_words };
        (lane.view.index() * self.side + lane.number) * lane_words
    }
}

impl<const NARROW: bool> Surface for Lanes<'_, NARROW> {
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
        self.words[self.first_word(lane) + offset / BLOCK] >> (offset % BLOCK) & 1 == 1
    }

    #[inline(always)]
    fn open_ahead(&self, Spot { lane, offset }: Spot<Lane>, most: usize) -> usize {
        if !NARROW {
            return self.faces.walls.clear_from(self.first_word(lane), offset + 1, most);
        }
        // The last step goes in as one more wall. If the shift wraps, `most` is 0.
        let ahead = self.words[self.first_word(lane)].wrapping_shr(offset as u32 + 1);
        (ahead | 1 << most).trailing_zeros() as usize
    }

    #[inline(always)]
    fn next_lane(&self, lane: Lane) -> Lane {
        Lane { view: self.exits[lane.view.index()], ..lane }
    }

    /// A quarter turn swaps the number and the offset. To the right it mirrors the new number, and
    /// to the left the new offset.
    #[inline(always)]
    fn turn(&self, Spot { lane, offset }: Spot<Lane>, turn: Turn) -> Spot<Lane> {
        let (number, last) = (lane.number, self.side - 1);
        let (right, left) = ((last - offset, number), (offset, last - number));
        let (about, straight) = ((last - number, last - offset), (number, offset));
        let (number, offset) = match turn.is_quarter() {
            true => select_unpredictable(turn == Turn::Right, right, left),
            false => select_unpredictable(turn == Turn::About, about, straight),
        };
        Spot { lane: Lane { view: lane.view.turned(turn), number }, offset }
    }
}
