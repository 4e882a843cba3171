//! The only movement: forwards along lanes, until the distance is used up or a wall is in the way.

use aoc_common::cycle::brent;

use super::event::Event;
use crate::{moves::Move, moves::Turn, pose::Pose};

/// The most lanes in a lap: once round a cube.
const LONGEST_LAP: u64 = 4;

/// A tile and a facing, as a place in a lane.
#[derive(Clone, Copy)]
pub(crate) struct Spot<L> {
    pub(crate) lane: L,
    pub(crate) offset: usize,
}

/// A map as one-way lanes of tiles, each leading into another of the same length.
pub(crate) trait Terrain {
    type Lane: Copy + PartialEq;

    /// `None` off the map.
    fn spot(&self, pose: Pose) -> Option<Spot<Self::Lane>>;
    fn pose(&self, spot: Spot<Self::Lane>) -> Pose;
    fn length(&self, lane: Self::Lane) -> usize;
    fn is_wall(&self, spot: Spot<Self::Lane>) -> bool;
    /// The steps, up to `most`, before a wall. If they reach the lane's last tile, any number that
    /// does, so that it does not matter which bits come after a lane's own.
    fn open_ahead(&self, spot: Spot<Self::Lane>, most: usize) -> usize;
    fn next_lane(&self, lane: Self::Lane) -> Self::Lane;
    fn turn(&self, spot: Spot<Self::Lane>, turn: Turn) -> Spot<Self::Lane>;
}

/// Whoever is told of events. They are worked out only if someone listens.
struct Watcher<'a>(Option<&'a mut dyn FnMut(Event)>);

impl Watcher<'_> {
    #[inline(always)]
    fn see(&mut self, event: impl FnOnce() -> Option<Event>) {
        if let Some(watch) = &mut self.0 {
            event().map(watch);
        }
    }
}

/// Where moves lead from `start` on each of `terrains`, which are one map with different exits.
///
/// `next_move` is shown the walkers, so that it can make easy moves itself before it gives one.
#[inline(always)]
pub(crate) fn follow<S: Terrain, const N: usize>(
    terrains: [&S; N],
    start: Pose,
    mut next_move: impl FnMut(&mut [Spot<S::Lane>; N]) -> Option<Move>,
) -> [Pose; N] {
    const { assert!(N == 1 || N == 2) };
    let map = terrains[0];
    let mut spots = [map.spot(start).expect("a walk starts on the map"); N];
    while let Some(Move { distance, turn }) = next_move(&mut spots) {
        // Written out, since a loop here is not unrolled and keeps the walkers in memory.
        spots[0] = go_straight(map, spots[0], distance, Watcher(None));
        if let [_, second] = &mut spots[..] {
            *second = go_straight(terrains[N - 1], *second, distance, Watcher(None));
        }
        for spot in &mut spots {
            *spot = map.turn(*spot, turn);
        }
    }
    spots.map(|spot| map.pose(spot))
}

/// Where `distance` leads from `start`.
pub(crate) fn advance(
    terrain: &impl Terrain,
    start: Pose,
    distance: u64,
    mut watch: impl FnMut(Event),
) -> Pose {
    let spot = terrain.spot(start).expect("a walk starts on the map");
    terrain.pose(go_straight(terrain, spot, distance, Watcher(Some(&mut watch))))
}

#[inline(always)]
fn go_straight<S: Terrain>(
    terrain: &S,
    mut spot: Spot<S::Lane>,
    mut distance: u64,
    mut watcher: Watcher,
) -> Spot<S::Lane> {
    let length = terrain.length(spot.lane);
    let pose = |spot| terrain.pose(spot);
    let walked = |from, steps: usize| {
        (steps > 0).then(|| Event::Walked { from: pose(from), steps: steps as u64 })
    };
    let mut lapped = 0;
    loop {
        let Spot { lane, offset } = spot;
        let room = length - 1 - offset;
        let steps = terrain.open_ahead(spot, distance.min(room as u64) as usize);
        if steps < room {
            let end = Spot { lane, offset: offset + steps };
            watcher.see(|| walked(spot, steps));
            watcher.see(|| match (steps as u64) < distance {
                true => Some(Event::Blocked { at: pose(end), wall: pose(end).ahead(1) }),
                false => (lapped > 0).then_some(Event::Lapped { steps: lapped }),
            });
            return end;
        }

        let edge = Spot { lane, offset: length - 1 };
        let entry = Spot { lane: terrain.next_lane(lane), offset: 0 };
        watcher.see(|| walked(spot, room));
        if distance == room as u64 {
            watcher.see(|| (lapped > 0).then_some(Event::Lapped { steps: lapped }));
            return edge;
        }
        if terrain.is_wall(entry) {
            watcher.see(|| Some(Event::Blocked { at: pose(edge), wall: pose(entry) }));
            return edge;
        }
        watcher.see(|| match (pose(edge), pose(entry)) {
            (from, to) if to == from.ahead(1) => walked(edge, 1),
            (from, to) => Some(Event::Crossed { from, to }),
        });
        spot = entry;
        distance -= (length - offset) as u64;
        if distance >= 2 * LONGEST_LAP * length as u64 {
            lapped = spare_laps(terrain, lane, distance);
            distance -= lapped;
        }
    }
}

/// The steps of `distance` that need no walking: all whole laps but the one that finds any wall.
#[inline(always)]
fn spare_laps<S: Terrain>(terrain: &S, lane: S::Lane, distance: u64) -> u64 {
    let lanes = brent(&lane, 4 * LONGEST_LAP, |lane| *lane = terrain.next_lane(*lane));
    let lap = lanes.expect("a lane leads back to itself").length * terrain.length(lane) as u64;
    distance - distance % lap - lap
}
