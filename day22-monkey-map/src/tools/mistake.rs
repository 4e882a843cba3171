//! The known ways to get this puzzle wrong.

use std::fmt;

use aoc_common::{Direction, check::Detail};

use crate::{Edge, Net, Pose, Seam, fold::view::View};
use Mistake::*;

/// A known way to get this puzzle wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// A seam leads to the wrong tiles, or to the wrong facing.
    BadSeam {
        /// The seam as it should be.
        seam: Seam,
        /// Where it leads instead.
        to: Edge,
    },
    /// Trimming the text took away the first row's indentation.
    InputTrimmed,
    /// The walker steps across a wrap onto a wall.
    WallBehindWrap,
    /// A wall blocks a wrap, but the walker takes the new facing.
    BlockedWrapTurns {
        /// Whether it then tries the rest of its steps.
        goes_on: bool,
    },
    /// No wrap changes the facing.
    FacingKept,
    /// An edge acts as a wall.
    NoWrap,
    /// Two wraps step into the same place off the map, and one has taken the other's entry.
    InnerCorner {
        /// The step that takes the wrong wrap.
        from: Pose,
    },
    /// Part 1's wrap is used in part 2.
    FlatWrap,
    /// The path is read as pairs of a distance and a turn, so its last distance is lost.
    LastDistanceDropped,
    /// The path's last character is cut off, for a line end that is not there.
    LastDigitCut,
    /// The password has these numbers for the facings, as far as they are known.
    FacingScore([Option<i64>; 4]),
    /// Left turns take the facing's number below 0.
    NegativeFacing,
    /// The password counts from 0.
    CountedFrom0 {
        /// It does so for the row.
        row: bool,
        /// It does so for the column.
        column: bool,
    },
    /// The password has the facing with which the last move began.
    StaleFacing,
    /// The password counts rows and columns within the face.
    FaceCoordinates,
    /// Only maps with the example's layout, and with this side, are walked rightly.
    ExampleLayout(u32),
}

impl Mistake {
    /// The mistakes that are about wraps in general.
    pub(crate) const OF_WRAPPING: [Self; 6] = [
        WallBehindWrap,
        BlockedWrapTurns { goes_on: false },
        BlockedWrapTurns { goes_on: true },
        NoWrap,
        FlatWrap,
        FacingKept,
    ];

    pub(crate) const OF_COUNTING: [Self; 4] = [
        CountedFrom0 { row: true, column: true },
        CountedFrom0 { row: true, column: false },
        CountedFrom0 { row: false, column: true },
        FaceCoordinates,
    ];

    /// Whether it loses a last distance of one digit.
    pub(crate) fn loses_last_move(&self) -> bool {
        matches!(self, LastDistanceDropped | LastDigitCut)
    }

    /// The likely slips in one entry of a hand-written table of seams.
    pub(crate) fn at_seam(net: &Net, seam: Seam) -> Vec<Self> {
        let right = seam.to;
        let mut edges = vec![right.reversed()];
        for way in Direction::ALL {
            edges.push(Edge { facing: way, ..right });
            edges.push(Edge { first: right.first + way, last: right.last + way, ..right });
        }
        for view in View::all() {
            let [first, last] = [0, net.side() - 1].map(|lane| net.lane_start(view, lane).point);
            let edge = |facing| Edge { facing, first, last, ..right };
            edges.extend([view.facing(), right.facing].map(edge));
            edges.extend([view.facing(), right.facing].map(edge).map(Edge::reversed));
        }
        let is_new = |&at: &usize| edges[at] != right && !edges[..at].contains(&edges[at]);
        (0..edges.len()).filter(is_new).map(|at| BadSeam { seam, to: edges[at] }).collect()
    }
}

/// The id and the words for how a seam's arrival differs from the right one.
fn slip(Seam { from, to: right, .. }: Seam, wrong: Edge) -> [&'static str; 2] {
    let is_near = |edge: Edge| edge.along() == wrong.along() && edge.place_of(wrong.first) <= 1;
    let has_tiles = |edge: Edge| (wrong.first, wrong.last) == (edge.first, edge.last);
    match wrong.facing == from.facing && has_tiles(from) {
        true => ["no-wrap", "acts as a wall, so it is missing or leads off the map"],
        _ if has_tiles(right) => ["seam-facing", "gives the wrong facing"],
        _ if is_near(right) => ["seam-shifted", "is off by one tile"],
        _ if is_near(right.reversed()) => ["seam-reversed", "is reversed"],
        _ => ["seam-destination", "leads to the wrong edge"],
    }
}

impl aoc_common::Mistake for Mistake {
    fn id(&self) -> &'static str {
        match *self {
            BadSeam { seam, to } => slip(seam, to)[0],
            InputTrimmed => "input-trimmed",
            WallBehindWrap => "wall-behind-wrap",
            BlockedWrapTurns { .. } => "blocked-wrap-turns",
            NoWrap => "no-wrap",
            InnerCorner { .. } => "inner-corner",
            FlatWrap => "flat-wrap",
            LastDistanceDropped | LastDigitCut => "last-distance-dropped",
            FacingScore(_) | NegativeFacing => "facing-score",
            CountedFrom0 { .. } => "counted-from-0",
            FacingKept => "seam-facing",
            StaleFacing => "stale-facing",
            FaceCoordinates => "face-coordinates",
            ExampleLayout(_) => "example-layout",
        }
    }

    fn details(&self) -> Vec<Detail> {
        match *self {
            BadSeam { seam, .. } => placed(seam.from.at(seam.from.place_of(seam.from.last) / 2)),
            InnerCorner { from } => placed(from),
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&describe(*self))
    }
}

fn describe(mistake: Mistake) -> String {
    let text = match mistake {
        BadSeam { seam, to } => &describe_seam(seam, to),
        InputTrimmed => "the first row loses its indentation: do not trim the start of the input",
        WallBehindWrap => "a wall across a wrap is stepped on: look at the tile before wrapping",
        BlockedWrapTurns { .. } => "a wrap that a wall blocks changes the facing: keep the old one",
        FacingKept => "every seam keeps the old facing: turn the walker to face into the new face",
        NoWrap => "an edge acts as a wall: a step off the map must wrap",
        InnerCorner { from } => &format!(
            "the step from {from} takes the other wrap of that inner corner: look a wrap up by tile and facing"
        ),
        FlatWrap => "the walker wraps as in part 1: in part 2 it must go round the cube",
        LastDistanceDropped => "the path's last distance is lost: walk it, though no turn follows",
        LastDigitCut => "the path's last digit is cut off for a line end: trim only white space",
        FacingScore(scores) => &describe_scores(scores),
        NegativeFacing => "left turns take the facing below 0: add 3, then take the remainder",
        CountedFrom0 { row: false, .. } => "the password counts the column from 0: add 1 to it",
        CountedFrom0 { column: false, .. } => "the password counts the row from 0: add 1 to it",
        CountedFrom0 { .. } => "the password counts the row and the column from 0: add 1 to each",
        StaleFacing => "the password has the facing from before the last move: read it after that",
        FaceCoordinates => "the password counts within the face: add the face's place on the map",
        ExampleLayout(side) => &format!(
            "it is right on maps of side {side} in the example's layout, but your faces lie differently: join the edges of your own map, as their letters show"
        ),
    };
    text.into()
}

/// The tile and the facing from which an edge is met.
pub(crate) fn placed(Pose { point, facing }: Pose) -> Vec<Detail> {
    let facing = Detail::new("facing", facing.to_string());
    vec![Detail::new("row", point.y + 1), Detail::new("column", point.x + 1), facing]
}

/// The items after an `opening`, or nothing if there are none.
pub(crate) fn listed(opening: &str, items: &[impl fmt::Display], between: &str) -> String {
    let before = std::iter::once(opening).chain(std::iter::repeat(between));
    before.zip(items).map(|(before, item)| format!("{before}{item}")).collect()
}

fn describe_seam(seam: Seam, wrong: Edge) -> String {
    let (letter, from, [_, slip]) = (seam.letter(), seam.from, slip(seam, wrong));
    let [right, wrong] = [seam.to, wrong].map(|edge| format!("{edge}, facing {}", edge.facing));
    let going = format!("going {} from {from}", from.facing);
    format!("seam {letter} {slip}: {going} must lead to {right}; yours leads to {wrong}")
}

fn describe_scores(scores: [Option<i64>; 4]) -> String {
    let named = Direction::ALL.map(|way| Some(format!("{way} scores {}", scores[way as usize]?)));
    let named = listed("in the password, ", &Vec::from_iter(named.into_iter().flatten()), ", ");
    let is_turned = |turn| scores == Direction::ALL.map(|way| Some(way.turn(turn) as i64));
    let or = if is_turned(1) || is_turned(3) { ", or do not turn after the last move" } else { "" };
    format!("{named}: make it 0 for right, 1 for down, 2 for left and 3 for up{or}")
}
