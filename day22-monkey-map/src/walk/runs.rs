//! Any map at all, as its unbroken runs of tiles. Each run is a lane that wraps onto itself.
//!
//! Memory grows with the tiles, not with the rectangle around them.

use aoc_common::{Direction, InputError, Point, grid::Row};

use super::surface::{Spot, Surface};
use super::walls::Walls;
use crate::parse::map::{MAX_RUNS, Map, too_many_runs};
use crate::{pose::Pose, tile::Tile, turn::Turn};

#[derive(Clone, Debug)]
pub(crate) struct Runs {
    /// For each facing, sorted.
    runs: [Vec<Run>; 4],
    walls: Walls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    start: Along,
    length: u32,
    /// Its first bit in the walls. A clear bit follows its last.
    bit: u32,
}

/// A point as a walker with some facing sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Along {
    rightwards: i32,
    forwards: i32,
}

impl Along {
    fn new(Pose { point, facing }: Pose) -> Option<Self> {
        let (x, y) = (i32::try_from(point.x).ok()?, i32::try_from(point.y).ok()?);
        let project = |way: Direction| {
            (way.step().x as i32).wrapping_mul(x) + (way.step().y as i32).wrapping_mul(y)
        };
        Some(Self { rightwards: project(facing.turn_right()), forwards: project(facing) })
    }

    fn pose(self, facing: Direction) -> Pose {
        let point = facing.turn_right().step() * self.rightwards.into()
            + facing.step() * self.forwards.into();
        Pose { point, facing }
    }
}

impl Runs {
    pub(crate) fn read(map: &Map) -> Result<Self, InputError> {
        let mut runs: [Vec<Run>; 4] = Default::default();
        let mut tiles = 0;
        for point in points(&map.rows) {
            tiles += 1;
            for (facing, runs) in Direction::ALL.into_iter().zip(&mut runs) {
                if map.tile(point + facing.reverse()).is_none() {
                    let start =
                        Along::new(Pose { point, facing }).filter(|_| runs.len() < MAX_RUNS);
                    runs.push(Run { start: start.ok_or_else(too_many_runs)?, length: 0, bit: 0 });
                }
            }
        }

        let mut walls = Walls::new(runs.iter().map(|runs| tiles + runs.len()).sum());
        let mut bit = 0;
        for (facing, runs) in Direction::ALL.into_iter().zip(&mut runs) {
            runs.sort_unstable();
            for run in runs {
                let start = run.start.pose(facing);
                run.bit = bit as u32;
                for tile in (0..).map_while(|steps| map.tile(start.ahead(steps).point)) {
                    if tile == Tile::Wall {
                        walls.bits.write(bit, 1, 1);
                    }
                    bit += 1;
                }
                run.length = bit as u32 - run.bit;
                bit += 1;
            }
        }
        Ok(Self { runs, walls })
    }
}

/// Every tile, in reading order.
fn points(rows: &[Row]) -> impl Iterator<Item = Point> {
    rows.iter().zip(0..).flat_map(|(row, y)| {
        let columns = row.cells().bytes().zip(row.indent as i64..);
        columns.filter(|&(byte, _)| byte != b' ').map(move |(_, x)| Point::new(x, y))
    })
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lane {
    run: Run,
    facing: Direction,
}

impl Surface for Runs {
    type Lane = Lane;

    fn spot(&self, pose: Pose) -> Option<Spot<Lane>> {
        let (along, runs) = (Along::new(pose)?, &self.runs[pose.facing as usize]);
        let run = *runs[..runs.partition_point(|run| run.start <= along)].last()?;
        let offset = along.forwards.abs_diff(run.start.forwards);
        let on_run = along.rightwards == run.start.rightwards && offset < run.length;
        on_run.then_some(Spot { lane: Lane { run, facing: pose.facing }, offset: offset as usize })
    }

    fn pose(&self, Spot { lane, offset }: Spot<Lane>) -> Pose {
        lane.run.start.pose(lane.facing).ahead(offset as i64)
    }

    fn length(&self, lane: Lane) -> usize {
        lane.run.length as usize
    }

    fn is_wall(&self, spot: Spot<Lane>) -> bool {
        self.walls.bits.get(spot.lane.run.bit as usize + spot.offset)
    }

    fn open_ahead(&self, Spot { lane, offset }: Spot<Lane>, distance: u64) -> usize {
        let most = distance.min(u64::from(lane.run.length) - offset as u64) as usize;
        self.walls.clear_from(0, lane.run.bit as usize + offset + 1, most)
    }

    fn next_lane(&self, lane: Lane) -> Lane {
        lane
    }

    fn turn(&self, spot: Spot<Lane>, turn: Turn) -> Spot<Lane> {
        self.spot(self.pose(spot).turned(turn)).expect("a tile lies in a run for each facing")
    }
}
