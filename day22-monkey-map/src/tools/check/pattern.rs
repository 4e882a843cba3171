//! Describes a fault that has no name, by what its wrong moves have in common.
//!
//! Each move has [`Circumstance`]s, and a wrong one has [`Difference`]s too. The circumstance that
//! best tells wrong moves from right ones splits them into two groups at most. A group is described
//! by the few circumstances that rule out most right moves, and by the differences that it shares.

use std::fmt;

use aoc_common::check::{Detail, Finding};
use aoc_common::{Count, Direction, Point};

use super::{Inquiry, probe::Probe};
use crate::tools::mistake::{Mistake, listed, placed};
use crate::{Pose, Step, Turn, tools::crossings::Crossings};
use {Circumstance::*, Difference::*};

/// Something that is true of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Circumstance {
    Leaves(usize, Direction),
    Wraps,
    Turns,
    AtCorner,
    AtLastEnd(bool),
    GoesOn,
    Blocked,
    AfterWrap,
    AfterBlock,
    After(Turn),
    Last,
    OnFace(usize),
    Facing(Direction),
    TwoDigits,
    Distance(u64),
}

impl fmt::Display for Circumstance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Leaves(face, way) => write!(f, "reaches the edge of face {} going {way}", face + 1),
            Wraps => write!(f, "reaches the edge of the map"),
            Turns => write!(f, "reaches a seam that turns the walker"),
            AtCorner => write!(f, "runs along the side of a face into its corner"),
            AtLastEnd(true) => write!(f, "runs into a corner along a face's last row or column"),
            AtLastEnd(false) => write!(f, "runs into a corner along a face's first row or column"),
            GoesOn => write!(f, "has steps left beyond the edge"),
            Blocked => write!(f, "should be stopped by a wall"),
            AfterWrap => write!(f, "follows one that reached the edge of the map"),
            AfterBlock => write!(f, "follows one that a wall stopped"),
            After(Turn::None) => {
                write!(f, "opens the path (so the start or the password may be at fault)")
            }
            After(turn) => write!(f, "follows the turn {}", turn.letters()),
            Last => write!(f, "ends the path"),
            OnFace(face) => write!(f, "ends on face {}", face + 1),
            Facing(way) => write!(f, "starts facing {way}"),
            TwoDigits => write!(f, "has a distance of 10 or more"),
            Distance(distance) => write!(f, "has a distance of {distance}"),
        }
    }
}

/// How a solver's move ends, beside the true one.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Difference {
    AtEdge,
    Ahead(i64),
    Short,
    Shifted(Point),
    Elsewhere,
    OldFacing,
    Turned(Turn),
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            AtEdge => write!(f, "at that edge, without crossing it"),
            Ahead(0) => write!(f, "on the right tile"),
            Ahead(tiles @ 1..) => write!(f, "{} too far", Count(tiles as u64, "tile")),
            Ahead(tiles) => write!(f, "{} short", Count(tiles.unsigned_abs(), "tile")),
            Short => write!(f, "short"),
            Elsewhere => write!(f, "on another tile"),
            Shifted(by) => write!(f, "off by {:+} in the row and {:+} in the column", by.y, by.x),
            OldFacing => write!(f, "with the facing from before the move"),
            Turned(Turn::None) => write!(f, "with the right facing"),
            Turned(turn) => write!(f, "facing as if after an extra {}", turn.letters()),
        }
    }
}

/// A true move, and what is known about it.
struct Occasion<'a> {
    probe: &'a Probe,
    step: Step,
    circumstances: Vec<Circumstance>,
    /// Where it last reaches the edge of a face.
    edge: Option<Pose>,
}

fn occasions(probe: &Probe) -> Vec<Occasion<'_>> {
    let Ok(net) = probe.notes.net() else { return Vec::new() };
    let (seams, mut legacy) = (Crossings::of(&probe.notes, probe.part), vec![After(Turn::None)]);
    let face = |pose: Pose| net.face_at(pose.point);
    let occasion = |step @ Step { number, asked, from, to }| {
        let (mut all, mut pose, mut edge) = (Vec::new(), from, None);
        for left in (0..asked.distance).rev() {
            let next = probe.notes.board.advance(probe.part, pose, 1, |_| {});
            if face(pose.ahead(1)) != face(pose) {
                let sides = [Turn::Left, Turn::Right].map(|turn| pose.turned(turn));
                let is_out = |side: &Pose| face(side.ahead(1)) != face(pose);
                let turns = seams.ahead_of(pose).is_some_and(|it| it.to.facing != pose.facing);
                all.extend(face(pose).map(|face| Leaves(face, pose.facing)));
                all.extend(face(pose.ahead(1)).is_none().then_some(Wraps));
                all.extend(turns.then_some(Turns));
                if let Some(end) = sides.into_iter().find(is_out) {
                    all.extend([AtCorner, AtLastEnd(end.facing < Direction::Left)]);
                }
                all.extend((left > 0 && next != pose).then_some(GoesOn));
                edge = Some(pose);
            }
            if std::mem::replace(&mut pose, next) == next {
                all.push(Blocked);
                break;
            }
        }
        let mut next = vec![After(asked.turn)];
        next.extend(all.contains(&Wraps).then_some(AfterWrap));
        next.extend(all.contains(&Blocked).then_some(AfterBlock));
        all.extend(std::mem::replace(&mut legacy, next));
        all.extend(face(to).map(OnFace).into_iter().chain((number == probe.moves).then_some(Last)));
        all.extend((asked.distance > 9).then_some(TwoDigits));
        all.extend([Facing(from.facing), Distance(asked.distance)]);
        Occasion { probe, step, circumstances: all, edge }
    };
    probe.steps().map(occasion).collect()
}

/// The ways to say how the tile of `seen` differs, and how its facing does, best first.
fn differences(&Occasion { step, edge, .. }: &Occasion, seen: Pose) -> [Vec<Difference>; 2] {
    let (to, far) = (step.to, seen.point.manhattan(step.to.point));
    let ahead = [far, -far].into_iter().find(|&far| to.ahead(far).point == seen.point).map(Ahead);
    let at_edge = edge.filter(|edge| far > 0 && edge.point == seen.point).map(|_| AtEdge);
    let old = (seen.facing == step.from.facing && seen.facing != to.facing).then_some(OldFacing);
    let turned = Turned(Turn::of(4 + seen.facing as usize - to.facing as usize));
    let short = matches!(ahead, Some(Ahead(..0))).then_some(Short);
    let other = [Some(Shifted(seen.point - to.point)), (far > 0).then_some(Elsewhere)];
    let tiles = [at_edge, ahead, short].into_iter().chain(other).flatten();
    [tiles.collect(), old.into_iter().chain([turned]).collect()]
}

/// What some wrong moves share.
#[derive(Debug)]
struct Pattern {
    circumstances: Vec<Circumstance>,
    differences: Vec<Difference>,
    edges: Vec<Pose>,
    wrong: usize,
    /// The moves that were tried in those circumstances.
    tried: usize,
}

impl aoc_common::Mistake for Pattern {
    fn details(&self) -> Vec<Detail> {
        self.edges.first().copied().map(placed).unwrap_or_default()
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { circumstances, differences, edges, wrong, tried } = self;
        let that = listed(" that ", circumstances, " and ");
        let how = listed(": by your password, it ends ", differences, ", ");
        write!(f, "a move{that} was seen to go wrong in {wrong} of {tried} tries{how}")?;
        // The places matter only where the circumstances do not settle it.
        let places = if 3 * wrong < 2 * tried { &edges[..edges.len().min(8)] } else { &[] };
        f.write_str(&listed(". Such steps start at ", places, "; "))
    }
}

/// The findings for wrong `probes`, each of which is right until its last move. `heals` says that
/// such a move leaves no trace if the path goes on.
pub(super) fn findings(probes: &[Probe], inquiry: &Inquiry, heals: bool) -> Vec<Finding> {
    let right = inquiry.right(&inquiry.probes);
    let mut sound = Vec::from_iter(right.iter().flat_map(occasions));
    let mut wrong = Vec::new();
    for probe in probes {
        sound.extend(occasions(probe));
        wrong.extend(sound.pop());
    }
    wrong.iter_mut().for_each(|it| it.circumstances.retain(|&it| heals || it != Last));
    let hits = |key| count(&wrong, &[key]);
    let power = |&key: &_| 1000 * hits(key).pow(2) / (hits(key) + count(&sound, &[key]));
    let key = wrong.iter().flat_map(|it| it.circumstances.clone()).max_by_key(power);
    // What only two wrong moves share may be chance, and is no reason to part them from the rest.
    let key = key.filter(|&key| hits(key) > 2);
    let lacks = |it: &Occasion| key.is_some_and(|key| !it.circumstances.contains(&key));
    let (rest, most): (Vec<_>, _) = wrong.into_iter().partition(lacks);
    [most, rest].iter().filter_map(|group| describe(group, &sound, &inquiry.scoring)).collect()
}

fn describe(group: &[Occasion], sound: &[Occasion], scoring: &[Mistake]) -> Option<Finding> {
    let shortest = group.iter().min_by_key(|it| it.step.number)?;
    let shared = shortest.circumstances.iter().filter(|&&it| count(group, &[it]) == group.len());
    let (mut circumstances, mut right) = (Vec::new(), usize::MAX);
    // A circumstance that rules out only a few more right moves is likely to be shared by chance.
    for _ in shared.clone() {
        let narrower = shared.clone().map(|&it| [&circumstances[..], &[it]].concat());
        let best = narrower.map(|it| (count(sound, &it), it)).min_by_key(|it| it.0)?;
        (right, circumstances) = if 2 * best.0 + 3 < right { best } else { break };
    }
    let seen = |it: &Occasion| it.probe.seen(scoring);
    let all = Vec::from_iter(group.iter().filter_map(|it| Some(differences(it, seen(it)?))));
    let is_shared = |it: &&Difference| all.iter().all(|own| own.concat().contains(it));
    let common = all.first().into_iter().flatten().filter_map(|ways| ways.iter().find(is_shared));
    let differences = common.copied().collect();
    let mut edges = Option::<Vec<_>>::from_iter(group.iter().map(|it| it.edge)).unwrap_or_default();
    edges.dedup();
    let (wrong, tried) = (group.len(), group.len() + count(sound, &circumstances));
    let finding = Finding::of(Pattern { circumstances, differences, edges, wrong, tried });
    Some(shortest.probe.shows(finding, seen(shortest).map(|seen| (shortest.step, seen))))
}

/// How many of `occasions` have all these circumstances.
fn count(occasions: &[Occasion], all: &[Circumstance]) -> usize {
    occasions.iter().filter(|it| all.iter().all(|one| it.circumstances.contains(one))).count()
}
