//! Any map at all, as its unbroken runs of tiles. Each run is a lane that wraps onto itself.
//!
//! A *line* is a row or a column, and a *position* is a place along one. Memory grows with the
//! tiles, the lines and the runs, and not with the rectangle around them.

use std::hint::select_unpredictable;

use aoc_common::scan::{BLOCK, ones};
use aoc_common::{Direction, InputError, Point, grid::Row, input::MAX_BYTES};

use super::follow::{Spot, Terrain};
use super::walls::Walls;
use crate::parse::map::{Map, too_many_runs};
use crate::{moves::Turn, pose::Pose};

#[derive(Clone, Debug)]
pub(crate) struct RunMap {
    /// The rows and the columns. Lines are numbered through the rows, and on through the columns.
    lines: [usize; 2],
    /// Where each line's runs start in `runs`, and where the last line's end.
    first_run: Vec<u32>,
    /// By line, then position. One more marks the end of the bits.
    runs: Vec<TileRun>,
    /// Every run forwards, and then all those bits again from last to first.
    walls: Walls,
    bits: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct TileRun {
    /// The position of its first tile.
    start: u32,
    /// Its first bit in the walls. The next run's follows its last.
    bit: u32,
}

// Each tile has a bit for each facing.
const _: () = assert!(MAX_BYTES <= u32::MAX as usize / 4);

impl RunMap {
    pub(crate) fn read(map: &Map) -> Result<Self, InputError> {
        let mut first_run = first_runs(map)?;
        let mut runs = place_runs(map, &mut first_run)?;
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
    fn find(&self, facing: Direction, line: usize, position: usize) -> Option<Spot<RunLane>> {
        let index = line + facing as usize % 2 * self.lines[0];
        let (mut found, end) = (self.first_run[index] as usize, self.first_run[index + 1] as usize);
        // Most lines are one run, which needs no search.
        if end - found != 1 {
            let started = |run: &TileRun| run.start as usize <= position;
            found += self.runs[found..end].partition_point(started).checked_sub(1)?;
        }
        let (start, bit) = (self.runs[found].start as usize, self.runs[found].bit as usize);
        let length = self.runs[found + 1].bit as usize - bit;
        let offset = position.checked_sub(start).filter(|&offset| offset < length)?;
        let backwards = (self.bits - bit - length, length - 1 - offset);
        let (bit, offset) = select_unpredictable(is_backwards(facing), backwards, (bit, offset));
        Some(Spot { lane: RunLane { facing, line, start, length, bit }, offset })
    }
}

/// Where each line's runs start among all the runs, and where the last line's end.
fn first_runs(map: &Map) -> Result<Vec<u32>, InputError> {
    if map.height + map.width > map.limit {
        return Err(too_many_runs(map.limit));
    }
    let (mut counts, mut total) = (vec![0; map.height + map.width + 1], 0);
    for_each_border(map, |line, _| {
        counts[line] += 1;
        total += 1;
        if total > 2 * map.limit { Err(too_many_runs(map.limit)) } else { Ok(()) }
    })?;
    // A run has two borders.
    counts.iter_mut().for_each(|count| *count /= 2);
    totals_before(counts.iter_mut());
    Ok(counts)
}

/// The runs, with their lengths in place of their bits. Those of columns are met out of order, so
/// each is put straight into its place.
fn place_runs(map: &Map, first_run: &mut [u32]) -> Result<Vec<TileRun>, InputError> {
    let mut runs = vec![TileRun::default(); first_run[map.height + map.width] as usize + 1];
    // A copy would take too much memory, so the table itself tracks each line's current run.
    let current_run = first_run;
    for_each_border(map, |line, position| {
        let run = &mut runs[current_run[line] as usize];
        let has_started = run.bit > 0;
        if !has_started {
            *run = TileRun { start: position as u32, bit: 1 };
        } else {
            run.bit = position as u32 - run.start;
            current_run[line] += 1;
        }
        Ok(())
    })?;
    // Each line has now reached the first run of the next, so a shift restores the table.
    current_run.rotate_right(1);
    current_run[0] = 0;
    Ok(runs)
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
pub(crate) struct RunLane {
    facing: Direction,
    line: usize,
    /// Its lowest position.
    start: usize,
    length: usize,
    /// Where the tile at offset 0 is in the walls.
    bit: usize,
}

impl RunLane {
    #[inline(always)]
    fn position(self, offset: usize) -> usize {
        let from_end = self.length - 1 - offset;
        self.start + select_unpredictable(is_backwards(self.facing), from_end, offset)
    }
}

impl Terrain for RunMap {
    type Lane = RunLane;

    fn spot(&self, Pose { point, facing }: Pose) -> Option<Spot<RunLane>> {
        let (axis, place) = (facing as usize % 2, [point.y, point.x]);
        let line = usize::try_from(place[axis]).ok().filter(|&line| line < self.lines[axis])?;
        self.find(facing, line, usize::try_from(place[1 - axis]).ok()?)
    }

    fn pose(&self, Spot { lane, offset }: Spot<RunLane>) -> Pose {
        let (axis, place) = (lane.facing as usize % 2, [lane.position(offset), lane.line]);
        Pose { point: Point::new(place[axis] as i64, place[1 - axis] as i64), facing: lane.facing }
    }

    #[inline(always)]
    fn length(&self, lane: RunLane) -> usize {
        lane.length
    }

    #[inline(always)]
    fn is_wall(&self, spot: Spot<RunLane>) -> bool {
        self.walls.bits.get(spot.lane.bit + spot.offset)
    }

    #[inline(always)]
    fn open_ahead(&self, spot: Spot<RunLane>, most: usize) -> usize {
        self.walls.clear_from(0, spot.lane.bit + spot.offset + 1, most)
    }

    #[inline(always)]
    fn next_lane(&self, lane: RunLane) -> RunLane {
        lane
    }

    /// A quarter turn swaps the line and the position.
    #[inline(always)]
    fn turn(&self, Spot { lane, offset }: Spot<RunLane>, turn: Turn) -> Spot<RunLane> {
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
        let read = |map, limit| Map::read(map, limit).and_then(|map| RunMap::read(&map)).map(drop);
        // First the rows and columns are at the limit, and then the runs.
        for (map, limit) in [("    .\n    .", 7), (". .\n . \n. .", 10)] {
            assert_eq!(read(map, limit), Ok(()));
            assert_eq!(read(map, limit - 1), Err(too_many_runs(limit - 1)));
        }
        assert!(Map::read(".\n.\n.", 3).is_ok() && Map::read(".\n.\n.", 2).is_err());
    }
}
