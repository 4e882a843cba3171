//! A net's walls as bits, with each face stored once for each facing.
//!
//! A lane is a whole number of words, with the tile at offset 0 in the lowest bit. Lanes follow
//! each other by view, then from the walker's left:
//!
//! ```text
//!   the page     facing right     facing down      facing left      facing up
//!     . . #      lane 0  ..#      lane 0  #..      lane 0  ...      lane 0  .#.
//!     # . .      lane 1  #..      lane 1  ...      lane 1  ..#      lane 1  ...
//!     . . .      lane 2  ...      lane 2  .#.      lane 2  #..      lane 2  ..#
//! ```

use aoc_common::scan::{BLOCK, Block, low_bits, ones};
use aoc_common::{Part, grid::Row};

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
    exits: [Exits; 2],
}

impl Faces {
    #[inline]
    pub(crate) fn exits(&self, part: Part) -> &Exits {
        &self.exits[part as usize - 1]
    }

    /// Reads the tiles of `rows`, which fold into `net`. `None` if one is neither open nor a wall.
    pub(crate) fn read(net: Net, rows: &[Row]) -> Option<Self> {
        let side = net.side();
        let lane_words = side.div_ceil(BLOCK);
        let view_words = side * lane_words;
        let mut walls = Walls::new(View::COUNT * view_words * BLOCK);
        let by_face = walls.bits.words.chunks_exact_mut(4 * view_words);
        for (face, views) in net.faces().iter().zip(by_face) {
            let (rows, left) = (&rows[face.corner.y as usize..][..side], face.corner.x as usize);
            match lane_words {
                // With a constant size, the loops over a lane's words go away.
                1 => read_face(rows, left, views, 1)?,
                _ => read_face(rows, left, views, lane_words)?,
            }
        }
        Some(Self { exits: Part::BOTH.map(|part| net.exits(part)), net, walls, lane_words })
    }
}

/// Writes the four views of the face that starts in column `left` of `rows`.
#[inline(always)]
fn read_face(rows: &[Row], left: usize, views: &mut [u64], lane_words: usize) -> Option<()> {
    let side = rows.len();
    let (forwards, backwards) = views.split_at_mut(2 * side * lane_words);
    let (right, down) = forwards.split_at_mut(side * lane_words);
    let (back, up) = backwards.split_at_mut(side * lane_words);
    for (row, lane) in rows.iter().zip(right.chunks_exact_mut(lane_words)) {
        for (index, word) in lane.iter_mut().enumerate() {
            let block = Block::new(&row.onward.as_bytes()[left + index * BLOCK..]);
            let tiles = low_bits(side - index * BLOCK);
            *word = block.mask(b'#') & tiles;
            (*word | block.mask(b'.') & tiles == tiles).then_some(())?;
        }
    }
    turn_right(right, down, side, lane_words);
    turn_about(right, back, side);
    turn_about(down, up, side);
    Some(())
}

/// Writes the lanes that a walker sees after an about turn: the same bits, from last to first.
///
/// Two right turns would do too, but reversing is quicker than transposing.
fn turn_about(before: &[u64], after: &mut [u64], side: usize) {
    for (word, mirrored) in after.iter_mut().zip(before.iter().rev()) {
        *word = mirrored.reverse_bits();
    }
    // Each lane's unused bits are now at its start, so everything moves down by as many.
    let unused = side.next_multiple_of(BLOCK) - side;
    for index in 0..after.len() - 1 {
        after[index] = after[index] >> unused | after[index + 1] << 1 << (BLOCK - 1 - unused);
    }
    after[after.len() - 1] >>= unused;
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
    for (row, bits) in before.into_iter().enumerate().take(rows) {
        ones(bits).for_each(|column| square[column] |= 1 << row);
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
