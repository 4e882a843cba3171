//! A net's walls as bits, with each face stored once for each facing.
//!
//! A lane is a whole number of words, with the tile at offset 0 in the lowest bit and at least one
//! clear bit after the last. Lanes follow each other by view, then from the walker's left:
//!
//! ```text
//!   the page     facing right     facing down      facing left      facing up
//!     . . #      lane 0  ..#      lane 0  #..      lane 0  ...      lane 0  .#.
//!     # . .      lane 1  #..      lane 1  ...      lane 1  ..#      lane 1  ...
//!     . . .      lane 2  ...      lane 2  .#.      lane 2  #..      lane 2  ..#
//! ```

use std::hint::select_unpredictable;

use aoc_common::scan::{BLOCK, Block, low_bits};
use aoc_common::{Direction, Part};

use crate::rows::Row;
use crate::seams::{Exits, View};
use crate::walk::{Spot, Surface};
use crate::walls::Walls;
use crate::{Net, Pose, Turn};

#[derive(Clone, Debug)]
pub(crate) struct Faces {
    pub(crate) net: Net,
    walls: Walls,
    /// The words in a lane.
    stride: usize,
    exits: [Exits; 2],
}

impl Faces {
    /// Reads the tiles of `rows`, which fold into `net`. `None` if one is neither open nor a wall.
    pub(crate) fn read(net: Net, rows: &[Row]) -> Option<Self> {
        let side = net.side();
        let stride = (side + 2).div_ceil(BLOCK);
        let view_words = side * stride;
        let mut walls = Walls::new(View::COUNT * view_words * BLOCK);

        for (face, views) in net.faces().iter().zip(walls.words.chunks_exact_mut(4 * view_words)) {
            for (row, lane) in rows[face.corner.y as usize..][..side].iter().zip(views.chunks_exact_mut(stride)) {
                read_lane(&row.onward.as_bytes()[face.corner.x as usize - row.indent..], side, lane)?;
            }
            for facing in 1..4 {
                let (before, after) = views[(facing - 1) * view_words..].split_at_mut(view_words);
                turn_right(before, after, side, stride);
            }
        }
        Some(Self { exits: Part::BOTH.map(|part| net.exits(part)), net, walls, stride })
    }

    /// The faces, joined as `part` says.
    pub(crate) fn joined(&self, part: Part) -> Joined<'_> {
        Joined { faces: self, side: self.net.side(), exits: &self.exits[part as usize - 1] }
    }
}

#[inline]
fn read_lane(bytes: &[u8], side: usize, lane: &mut [u64]) -> Option<()> {
    for (word, start) in lane.iter_mut().zip((0..side).step_by(BLOCK)) {
        let (block, tiles) = (Block::new(&bytes[start..]), low_bits(side - start));
        *word = block.mask(b'#') & tiles;
        (*word | block.mask(b'.') & tiles == tiles).then_some(())?;
    }
    Some(())
}

/// Writes the lanes that a walker sees after a right turn, 64 by 64 tiles at a time.
fn turn_right(before: &[u64], after: &mut [u64], side: usize, stride: usize) {
    for lanes in 0..side.div_ceil(BLOCK) {
        for offsets in 0..side.div_ceil(BLOCK) {
            let mut square = [0; BLOCK];
            for (word, lane) in square.iter_mut().zip(lanes * BLOCK..side) {
                *word = before[lane * stride + offsets];
            }
            transpose(&mut square);
            for (word, offset) in square.iter().zip(offsets * BLOCK..side) {
                after[(side - 1 - offset) * stride + lanes] = *word;
            }
        }
    }
}

/// Mirrors a square of bits in its diagonal, by swapping ever smaller corners.
fn transpose(square: &mut [u64; BLOCK]) {
    #[inline(always)]
    fn swap_corners<const SIZE: usize>(square: &mut [u64; BLOCK]) {
        let low_halves = u64::MAX / ((1 << SIZE) + 1);
        for band in square.chunks_exact_mut(2 * SIZE) {
            let (upper, lower) = band.split_at_mut(SIZE);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differ = (*upper >> SIZE ^ *lower) & low_halves;
                *upper ^= differ << SIZE;
                *lower ^= differ;
            }
        }
    }
    swap_corners::<32>(square);
    swap_corners::<16>(square);
    swap_corners::<8>(square);
    swap_corners::<4>(square);
    swap_corners::<2>(square);
    swap_corners::<1>(square);
}

/// The faces with one part's exits.
#[derive(Clone, Copy)]
pub(crate) struct Joined<'a> {
    faces: &'a Faces,
    side: usize,
    exits: &'a Exits,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lane {
    view: View,
    /// Counted from the walker's left.
    number: usize,
}

impl Surface for Joined<'_> {
    type Lane = Lane;

    fn spot(&self, pose: Pose) -> Option<Spot<Lane>> {
        let face = self.faces.net.face_at(pose.point)?;
        let within = pose.point - self.faces.net.faces()[face].corner;
        let lane = Lane { view: View::new(face, Direction::Right), number: within.y as usize };
        let rightwards = Spot { lane, offset: within.x as usize };
        Some((0..pose.facing as usize).fold(rightwards, |spot, _| self.turn(spot, Turn::Right)))
    }

    fn pose(&self, Spot { lane, offset }: Spot<Lane>) -> Pose {
        let start = self.faces.net.first_lane(lane.view.face(), lane.view.facing());
        start.turned(Turn::Right).ahead(lane.number as i64).turned(Turn::Left).ahead(offset as i64)
    }

    #[inline]
    fn length(&self, _: Lane) -> usize {
        self.side
    }

    #[inline(always)]
    fn first_wall(&self, lane: Lane, from: usize, limit: usize) -> usize {
        let Faces { walls, stride, .. } = self.faces;
        let index = lane.view.index() * self.side + lane.number;
        if *stride == 1 {
            return (walls.words[index] & FROM[from % 64] | FROM[limit % 64]).trailing_zeros() as usize;
        }
        let start = index * stride * BLOCK;
        walls.first(start + from, start + limit) - start
    }

    #[inline]
    fn next_lane(&self, lane: Lane) -> Lane {
        Lane { view: self.exits[lane.view.index()], ..lane }
    }

    #[inline(always)]
    fn turn(&self, Spot { lane, offset }: Spot<Lane>, turn: Turn) -> Spot<Lane> {
        let (view, last) = (lane.view.turned(turn), self.side - 1);
        let (number, offset) = if turn as u8 % 2 == 1 {
            let right = turn == Turn::Right;
            (select_unpredictable(right, last - offset, offset), select_unpredictable(right, lane.number, last - lane.number))
        } else if turn == Turn::About {
            (last - lane.number, last - offset)
        } else {
            (lane.number, offset)
        };
        Spot { lane: Lane { view, number }, offset }
    }
}

static FROM: [u64; BLOCK] = {let (mut t, mut i) = ([0; BLOCK], 0); while i < BLOCK { t[i] = !low_bits(i); i += 1; } t};
