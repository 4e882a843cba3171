//! Any map at all, as its unbroken runs of tiles. Each run is a lane that wraps onto itself.
//!
//! A *line* is a row or a column, and a *position* is a place along one. Memory grows with the
//! tiles, the lines and the runs, and not with the rectangle around them.

use std::hint::select_unpredictable;

use aoc_common::{
    Direction, InputError, Point, grid::Row, input::MAX_BYTES, scan::BLOCK, scan::ones,
};

use super::surface::{Spot, Surface};
use super::walls::Walls;
use crate::parse::map::{Map, too_many_runs};
use crate::{pose::Pose, turn::Turn};

#[derive(Clone, Debug)]
pub(crate) struct Runs {
    /// The rows and the columns. Lines are numbered through the rows, and on through the columns.
    lines: [usize; 2],
    /// Where each line's runs start in `runs`, and where the last line's end.
    first_run: Vec<u32>,
    /// By line, then position. One more marks the end of the bits.
    runs: Vec<Run>,
    /// Every run forwards, and then all those bits again from last to first.
    walls: Walls,
    bits: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Run {
    /// The position of its first tile.
    start: u32,
    /// Its first bit in the walls. The next run's follows its last.
    bit: u32,
}

// Each tile has a bit for each facing.
const _: () = assert!(MAX_BYTES <= u32::MAX as usize / 4);

impl Runs {
    pub(crate) fn read(map: &Map) -> Result<Self, InputError> {
        let (first_run, mut runs) = find_runs(map)?;
        let bits = 2 * totals_before(runs.iter_mut().map(|run| &mut run.bit)) as usize;
        let (lines, walls) = ([map.height, map.width], Walls::new(bits));
        let mut read = Self { lines, first_run, runs, walls, bits };
        for (y, row) in map.rows().enumerate() {
            for column in (row.indent..row.end()).step_by(BLOCK) {
                ones(row.mask(column, *b"#")).for_each(|bit| read.add_wall(column + bit, y));
            }
        }
        Ok(read)
    }

    #[inline(always)]
    fn add_wall(&mut self, x: usize, y: usize) {
        for (facing, line, position) in [(Direction::Right, y, x), (Direction::Down, x, y)] {
            let spot = self.find(facing, line, position).expect("a wall is on the map");
            let bit = spot.lane.bit + spot.offset;
            for bit in [bit, self.bits - 1 - bit] {
                self.walls.bits.words[bit / BLOCK] |= 1 << (bit % BLOCK);
            }
        }
    }

    /// The spot at `position` in a row or a column, whichever lies along `facing`.
    #[inline(always)]
    fn find(&self, facing: Direction, line: usize, position: usize) -> Option<Spot<Lane>> {
        let index = line + facing as usize % 2 * self.lines[0];
        let (mut found, end) = (self.first_run[index] as usize, self.first_run[index + 1] as usize);
        // Most lines are one run, and a walk is a fifth quicker without a search in them.
        if end - found != 1 {
            let started = |run: &Run| run.start as usize <= position;
            found += self.runs[found..end].partition_point(started).checked_sub(1)?;
        }
        let (start, bit) = (self.runs[found].start as usize, self.runs[found].bit as usize);
        let length = self.runs[found + 1].bit as usize - bit;
        let offset = position.checked_sub(start).filter(|&offset| offset < length)?;
        let backwards = (self.bits - bit - length, length - 1 - offset);
        let (bit, offset) = select_unpredictable(is_backwards(facing), backwards, (bit, offset));
        Some(Spot { lane: Lane { facing, line, start, length, bit }, offset })
    }
}

/// Each line's first run, and the runs, with their lengths in place of their bits.
///
/// The runs of columns are met out of order. So one pass counts each line's borders, which tells a
/// second pass where to put them.
fn find_runs(map: &Map) -> Result<(Vec<u32>, Vec<Run>), InputError> {
    if map.height + map.width > map.limit {
        return Err(too_many_runs(map.limit));
    }
    // A line's count, and then its next border, is kept one place on. That ends up as the first
    // border of the line after it.
    let (mut next, mut borders) = (vec![0u32; map.height + map.width + 1], 0);
    for_each_border(map, |line, _| {
        next[line + 1] += 1;
        borders += 1;
        if borders > 2 * map.limit { Err(too_many_runs(map.limit)) } else { Ok(()) }
    })?;
    totals_before(next.iter_mut());

    let mut runs = vec![Run::default(); borders / 2 + 1];
    for_each_border(map, |line, position| {
        let border = &mut next[line + 1];
        let run = &mut runs[*border as usize / 2];
        match *border % 2 {
            0 => run.start = position as u32,
            _ => run.bit = position as u32 - run.start,
        }
        *border += 1;
        Ok(())
    })?;
    next.iter_mut().for_each(|border| *border /= 2);
    Ok((next, runs))
}

/// Visits each line and position where a run starts, or where one has just ended.
fn for_each_border(
    map: &Map,
    mut visit: impl FnMut(usize, usize) -> Result<(), InputError>,
) -> Result<(), InputError> {
    let mut above = Row::default();
    for (y, row) in map.rows().chain([Row::default()]).enumerate() {
        let mut tile_before = 0;
        for column in (0..=row.end().max(above.end())).step_by(BLOCK) {
            let tiles = row.mask(column, *b".#");
            let across = tiles ^ (tiles << 1 | tile_before);
            let down = tiles ^ above.mask(column, *b".#");
            ones(across).try_for_each(|bit| visit(y, column + bit))?;
            ones(down).try_for_each(|bit| visit(map.height + column + bit, y))?;
            tile_before = tiles >> (BLOCK - 1);
        }
        above = row;
    }
    Ok(())
}

/// Replaces each count with the sum of those before it, and gives the sum of all.
fn totals_before<'a>(counts: impl Iterator<Item = &'a mut u32>) -> u32 {
    counts.fold(0, |total, count| total + std::mem::replace(count, total))
}

#[inline(always)]
fn is_backwards(facing: Direction) -> bool {
    facing >= Direction::Left
}

/// A run, as a walker with some facing sees it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lane {
    facing: Direction,
    line: usize,
    /// Its lowest position.
    start: usize,
    length: usize,
    /// Where the tile at offset 0 is in the walls.
    bit: usize,
}

impl Lane {
    #[inline(always)]
    fn position(self, offset: usize) -> usize {
        self.start
            + select_unpredictable(is_backwards(self.facing), self.length - 1 - offset, offset)
    }
}

impl Surface for Runs {
    type Lane = Lane;

    fn spot(&self, Pose { point, facing }: Pose) -> Option<Spot<Lane>> {
        let (axis, place) = (facing as usize % 2, [point.y, point.x]);
        let line = usize::try_from(place[axis]).ok().filter(|&line| line < self.lines[axis])?;
        self.find(facing, line, usize::try_from(place[1 - axis]).ok()?)
    }

    fn pose(&self, Spot { lane, offset }: Spot<Lane>) -> Pose {
        let (axis, place) = (lane.facing as usize % 2, [lane.position(offset), lane.line]);
        Pose { point: Point::new(place[axis] as i64, place[1 - axis] as i64), facing: lane.facing }
    }

    #[inline(always)]
    fn length(&self, lane: Lane) -> usize {
        lane.length
    }

    #[inline(always)]
    fn is_wall(&self, spot: Spot<Lane>) -> bool {
        self.walls.bits.get(spot.lane.bit + spot.offset)
    }

    #[inline(always)]
    fn open_ahead(&self, spot: Spot<Lane>, most: usize) -> usize {
        self.walls.clear_from(0, spot.lane.bit + spot.offset + 1, most)
    }

    #[inline(always)]
    fn next_lane(&self, lane: Lane) -> Lane {
        lane
    }

    /// A quarter turn swaps the line and the position.
    #[inline(always)]
    fn turn(&self, Spot { lane, offset }: Spot<Lane>, turn: Turn) -> Spot<Lane> {
        let (line, position) = (lane.line, lane.position(offset));
        let (line, position) = if turn.is_quarter() { (position, line) } else { (line, position) };
        self.find(lane.facing.turn(turn as usize), line, position).expect("the walker is on a tile")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_takes_a_map_at_it_and_refuses_one_past_it() {
        let read = |map, limit| Map::read(map, limit).and_then(|map| Runs::read(&map)).map(drop);
        // First the rows and columns are at the limit, and then the runs.
        for (map, limit) in [("    .\n    .", 7), (". .\n . \n. .", 10)] {
            assert_eq!(read(map, limit), Ok(()));
            assert_eq!(read(map, limit - 1), Err(too_many_runs(limit - 1)));
        }
        assert!(Map::read(".\n.\n.", 3).is_ok() && Map::read(".\n.\n.", 2).is_err());
    }
}
