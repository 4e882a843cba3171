//! How a walker moves and turns on a net's [`Faces`].

use std::hint::select_unpredictable;

use aoc_common::{Direction, Part, scan::BLOCK};

use super::faces::Faces;
use super::surface::{Spot, Surface};
use crate::fold::view::{Exits, View};
use crate::{pose::Pose, turn::Turn};

/// A lane's place in the store, as three fields of bits:
///
/// ```text
///   facing   face   number, from the walker's left
///     ff     aaa    nnnnnn…
/// ```
///
/// A turn adds to the facing and lets the carry drop off the top. A seam keeps the number.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lane(usize);

/// The faces with one part's exits. `NARROW` says that each lane is one word, which makes every
/// size below a constant.
pub(crate) struct Lanes<'a, const NARROW: bool> {
    faces: &'a Faces,
    words: &'a [u64],
    side: usize,
    lane_words: usize,
    number_bits: u32,
    exits: &'a Exits,
}

impl<'a, const NARROW: bool> Lanes<'a, NARROW> {
    #[inline(always)]
    pub(crate) fn new(faces: &'a Faces, part: Part) -> Self {
        let words = if NARROW { &faces.walls.bits.words[..View::SLOTS * BLOCK] } else { &[] };
        Self {
            faces,
            words,
            side: faces.net.side(),
            lane_words: faces.lane_words,
            number_bits: faces.view_lanes.ilog2(),
            exits: &faces.exits[part as usize - 1],
        }
    }

    /// The bits of a lane's number.
    #[inline(always)]
    fn number_bits(&self) -> u32 {
        if NARROW { BLOCK.ilog2() } else { self.number_bits }
    }

    #[inline(always)]
    fn lane(&self, view: View, number: usize) -> Lane {
        Lane(view.slot() << self.number_bits() | number)
    }

    #[inline(always)]
    fn view(&self, lane: Lane) -> View {
        View::from_slot(lane.0 >> self.number_bits())
    }

    #[inline(always)]
    fn number(&self, lane: Lane) -> usize {
        lane.0 % (1 << self.number_bits())
    }
}

impl<const NARROW: bool> Surface for Lanes<'_, NARROW> {
    type Lane = Lane;

    #[inline(always)]
    fn spot(&self, pose: Pose) -> Option<Spot<Lane>> {
        let face = self.faces.net.face_at(pose.point)?;
        let within = pose.point - self.faces.net.faces()[face].corner;
        let lane = self.lane(View::new(face, Direction::Right), within.y as usize);
        Some(self.turn(Spot { lane, offset: within.x as usize }, Turn::ALL[pose.facing as usize]))
    }

    #[inline(always)]
    fn pose(&self, Spot { lane, offset }: Spot<Lane>) -> Pose {
        self.faces.net.lane_start(self.view(lane), self.number(lane)).ahead(offset as i64)
    }

    #[inline(always)]
    fn length(&self, _: Lane) -> usize {
        self.side
    }

    #[inline(always)]
    fn is_wall(&self, spot: Spot<Lane>) -> bool {
        if NARROW {
            self.words[spot.lane.0] >> spot.offset & 1 == 1
        } else {
            self.faces.walls.bits.get(spot.lane.0 * self.lane_words * BLOCK + spot.offset)
        }
    }

    #[inline(always)]
    fn open_ahead(&self, spot: Spot<Lane>, distance: u64) -> usize {
        if !NARROW {
            let most = distance.min((self.side - spot.offset) as u64) as usize;
            return self.faces.walls.clear_from(
                spot.lane.0 * self.lane_words,
                spot.offset + 1,
                most,
            );
        }
        // The end of the distance goes in as one more wall.
        let ahead =
            self.words[spot.lane.0] >> (spot.offset + 1) | 1 << distance.min(BLOCK as u64 - 1);
        ahead.trailing_zeros() as usize
    }

    #[inline(always)]
    fn next_lane(&self, lane: Lane) -> Lane {
        self.lane(self.exits[self.view(lane).slot()], self.number(lane))
    }

    /// A quarter turn swaps the number and the offset. To the right it mirrors the new number, and
    /// to the left the new offset.
    #[inline(always)]
    fn turn(&self, Spot { lane, offset }: Spot<Lane>, turn: Turn) -> Spot<Lane> {
        let (view, number, last) = (self.view(lane).turned(turn), self.number(lane), self.side - 1);
        let (right, left) = ((last - offset, number), (offset, last - number));
        let (about, straight) = ((last - number, last - offset), (number, offset));
        let (number, offset) = match turn.is_quarter() {
            true => select_unpredictable(turn == Turn::Right, right, left),
            false => select_unpredictable(turn == Turn::About, about, straight),
        };
        Spot { lane: self.lane(view, number), offset }
    }
}
