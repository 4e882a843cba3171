//! The known ways to get this puzzle wrong.

use std::fmt;

use aoc_common::{Direction, Point};

use crate::{Edge, Net, Pose, Seam};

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
}

impl Mistake {
    /// The mistakes that are about wraps in general.
    pub(crate) const OF_WRAPPING: [Self; 5] = [
        Self::WallBehindWrap,
        Self::BlockedWrapTurns { goes_on: false },
        Self::BlockedWrapTurns { goes_on: true },
        Self::NoWrap,
        Self::FlatWrap,
    ];

    pub(crate) const OF_COUNTING: [Self; 3] = [
        Self::CountedFrom0 { row: true, column: true },
        Self::CountedFrom0 { row: true, column: false },
        Self::CountedFrom0 { row: false, column: true },
    ];

    /// Whether it loses a last distance of one digit.
    pub(crate) fn loses_last_move(&self) -> bool {
        matches!(self, Self::LastDistanceDropped | Self::LastDigitCut)
    }

    /// The likely slips in one entry of a hand-written table of seams.
    pub(crate) fn at_seam(net: &Net, seam: Seam) -> Vec<Self> {
        let right = seam.to;
        let mut edges = vec![right.reversed()];
        for way in Direction::ALL {
            edges.push(Edge { facing: way, ..right });
            edges.push(Edge { first: right.first + way, last: right.last + way, ..right });
        }
        let last = net.side() as i64 - 1;
        for (face, corner) in net.faces().iter().map(|face| face.corner).enumerate() {
            // A face's corners, clockwise from the bottom left. Each side is entered inwards.
            let corners = [(0, last), (0, 0), (last, 0), (last, last), (0, last)];
            let corners = corners.map(|(x, y)| corner + Point::new(x, y));
            for (ends, inwards) in corners.windows(2).zip(Direction::ALL) {
                for facing in [inwards, right.facing] {
                    let edge = Edge { face, facing, first: ends[0], last: ends[1] };
                    edges.extend([edge, edge.reversed()]);
                }
            }
        }
        let mut mistakes = Vec::new();
        for to in edges.into_iter().map(|edge| Edge { face: right.face, ..edge }) {
            let mistake = Self::BadSeam { seam, to };
            if to != right && !mistakes.contains(&mistake) {
                mistakes.push(mistake);
            }
        }
        mistakes
    }
}

/// How a seam's arrival differs from the right one.
#[derive(Clone, Copy)]
enum Slip {
    Facing,
    Reversed,
    Shifted,
    Destination,
    Stuck,
}

impl Slip {
    fn of(Seam { from, to: right, .. }: Seam, wrong: Edge) -> Self {
        let is_near = |edge: Edge| edge.along() == wrong.along() && edge.place_of(wrong.first) <= 1;
        if (wrong.first, wrong.last, wrong.facing) == (from.first, from.last, from.facing) {
            Self::Stuck
        } else if (wrong.first, wrong.last) == (right.first, right.last) {
            Self::Facing
        } else if is_near(right) {
            Self::Shifted
        } else if is_near(right.reversed()) {
            Self::Reversed
        } else {
            Self::Destination
        }
    }
}

impl aoc_common::Mistake for Mistake {
    fn id(&self) -> &'static str {
        match *self {
            Self::BadSeam { seam, to } => match Slip::of(seam, to) {
                Slip::Facing => "seam-facing",
                Slip::Reversed => "seam-reversed",
                Slip::Shifted => "seam-shifted",
                Slip::Destination => "seam-destination",
                Slip::Stuck => "no-wrap",
            },
            Self::InputTrimmed => "input-trimmed",
            Self::WallBehindWrap => "wall-behind-wrap",
            Self::BlockedWrapTurns { .. } => "blocked-wrap-turns",
            Self::NoWrap => "no-wrap",
            Self::InnerCorner { .. } => "inner-corner",
            Self::FlatWrap => "flat-wrap",
            Self::LastDistanceDropped | Self::LastDigitCut => "last-distance-dropped",
            Self::FacingScore(_) | Self::NegativeFacing => "facing-score",
            Self::CountedFrom0 { .. } => "counted-from-0",
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match *self {
            Self::BadSeam { seam, to } => &describe_seam(seam, to),
            Self::InputTrimmed => {
                "the first row loses its indentation: do not trim the start of the input"
            }
            Self::WallBehindWrap => {
                "a wall across a wrap is stepped on: look at the tile before wrapping onto it"
            }
            Self::BlockedWrapTurns { .. } => {
                "a wrap that a wall blocks still changes the facing: change it only if the step is taken"
            }
            Self::LastDistanceDropped => {
                "the path's last distance is lost: walk it too, although no turn follows it"
            }
            Self::LastDigitCut => {
                "the path's last digit is cut off, as if it were a line end: trim only white space"
            }
            Self::FacingScore(scores) => &describe_scores(scores),
            Self::NegativeFacing => {
                "the facing's score goes below 0 after left turns: add 3 for a left turn, then take the remainder"
            }
            Self::CountedFrom0 { row, column } => &format!(
                "the password counts the {} from 0: add 1 before multiplying",
                match (row, column) {
                    (true, false) => "row",
                    (false, true) => "column",
                    _ => "row and the column",
                }
            ),
            Self::NoWrap => "an edge acts as a wall: a step off the map must wrap",
            Self::InnerCorner { from } => &format!(
                "the step from {from} takes the other wrap of that inner corner: look a wrap up by tile and facing"
            ),
            Self::FlatWrap => "the walker wraps as in part 1: in part 2 it must go round the cube",
        };
        f.write_str(text)
    }
}

fn describe_seam(seam: Seam, wrong: Edge) -> String {
    let slip = match Slip::of(seam, wrong) {
        Slip::Facing => "gives the wrong facing",
        Slip::Reversed => "is reversed",
        Slip::Shifted => "is off by one tile",
        Slip::Destination => "leads to the wrong edge",
        Slip::Stuck => "acts as a wall, so it is missing or leads off the map",
    };
    let (letter, from) = (seam.letter(), seam.from);
    let [right, wrong] = [seam.to, wrong].map(|edge| format!("{edge}, facing {}", edge.facing));
    let going = format!("going {} from {from}", from.facing);
    format!("seam {letter} {slip}: {going} must lead to {right}, not to {wrong}")
}

fn describe_scores(scores: [Option<i64>; 4]) -> String {
    let mut wrong = Vec::new();
    for (facing, score) in Direction::ALL.into_iter().zip(scores) {
        if let Some(score) = score.filter(|&score| score != facing as i64) {
            wrong.push(format!("{facing} scores {score}"));
        }
    }
    let remedy = "make it 0 for right, 1 for down, 2 for left and 3 for up";
    let mut text = format!("in the password, {}: {remedy}", wrong.join(", "));
    let after = |turn: fn(Direction) -> Direction| Direction::ALL.map(|way| Some(turn(way) as i64));
    if scores == after(Direction::turn_right) || scores == after(Direction::turn_left) {
        text += ". A turn after the last distance, where the path has none, gives the same";
    }
    text
}
