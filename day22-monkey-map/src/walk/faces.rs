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

use aoc_common::scan::{BLOCK, Block, low_bits};
use aoc_common::{Direction, Part, grid::Row};

use super::walls::Walls;
use crate::fold::net::Net;
use crate::fold::view::{Exits, View};

/// In a square with this few tiles, it is quicker to move the walls one by one.
const SLIVER: usize = 128;

#[derive(Clone, Debug)]
pub(crate) struct Faces {
    pub(crate) net: Net,
    pub(crate) walls: Walls,
    /// The words in a lane.
    pub(crate) lane_words: usize,
    /// The lanes that a view has room for: a power of two.
    pub(crate) view_lanes: usize,
    pub(crate) exits: [Exits; 2],
}

impl Faces {
    /// Reads the tiles of `rows`, which fold into `net`. `None` if one is neither open nor a wall.
    pub(crate) fn read(net: Net, rows: &[Row]) -> Option<Self> {
        let side = net.side();
        let (lane_words, view_lanes) =
            ((side + 1).div_ceil(BLOCK), side.next_power_of_two().max(BLOCK));
        let mut walls = Walls::new(View::SLOTS * view_lanes * lane_words * BLOCK);
        for (index, face) in net.faces().iter().enumerate() {
            let first_word = |facing| View::new(index, facing).slot() * view_lanes * lane_words;
            let lanes =
                walls.bits.words[first_word(Direction::Right)..].chunks_exact_mut(lane_words);
            for (row, lane) in rows[face.corner.y as usize..][..side].iter().zip(lanes) {
                read_lane(&row.onward.as_bytes()[face.corner.x as usize..], side, lane)?;
            }
            for facing in [Direction::Right, Direction::Down, Direction::Left] {
                let (before, after) =
                    walls.bits.words.split_at_mut(first_word(facing.turn_right()));
                match lane_words {
                    // With a constant size, the copying is done in bulk.
                    1 => turn_right(&before[first_word(facing)..], after, side, 1),
                    _ => turn_right(&before[first_word(facing)..], after, side, lane_words),
                }
            }
        }
        Some(Self {
            exits: Part::BOTH.map(|part| net.exits(part)),
            net,
            walls,
            lane_words,
            view_lanes,
        })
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
#[inline(always)]
fn turn_right(before: &[u64], after: &mut [u64], side: usize, lane_words: usize) {
    for lanes in 0..side.div_ceil(BLOCK) {
        for offsets in 0..side.div_ceil(BLOCK) {
            let mut square = [0; BLOCK];
            let column = before[lanes * BLOCK * lane_words..].chunks_exact(lane_words);
            square.iter_mut().zip(column).for_each(|(word, lane)| *word = lane[offsets]);
            let [high, wide] = [lanes, offsets].map(|block| BLOCK.min(side - block * BLOCK));
            if high * wide <= SLIVER {
                transpose_few(&mut square, high)
            } else {
                transpose(&mut square)
            }
            let column =
                after[..(side - offsets * BLOCK) * lane_words].rchunks_exact_mut(lane_words);
            column.zip(&square).for_each(|(lane, word)| lane[lanes] = *word);
        }
    }
}

/// Does what [`transpose`] does, a bit at a time, to a square whose first `rows` hold all its bits.
fn transpose_few(square: &mut [u64; BLOCK], rows: usize) {
    let before = std::mem::replace(square, [0; BLOCK]);
    for (row, mut bits) in before.into_iter().enumerate().take(rows) {
        while bits != 0 {
            square[bits.trailing_zeros() as usize] |= 1 << row;
            bits &= bits - 1;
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
