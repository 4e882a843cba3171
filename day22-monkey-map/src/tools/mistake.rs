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
}

impl Slip {
    fn between(right: Edge, wrong: Edge) -> Self {
        let is_near = |edge: Edge| edge.along() == wrong.along() && edge.place_of(wrong.first) <= 1;
        if (wrong.first, wrong.last) == (right.first, right.last) {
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
            Self::BadSeam { seam, to } => match Slip::between(seam.to, to) {
                Slip::Facing => "seam-facing",
                Slip::Reversed => "seam-reversed",
                Slip::Shifted => "seam-shifted",
                Slip::Destination => "seam-destination",
            },
            Self::InputTrimmed => "input-trimmed",
            Self::WallBehindWrap => "wall-behind-wrap",
            Self::BlockedWrapTurns { .. } => "blocked-wrap-turns",
            Self::NoWrap => "no-wrap",
            Self::InnerCorner { .. } => "inner-corner",
            Self::FlatWrap => "flat-wrap",
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::BadSeam { seam, to } => {
                let Seam { from, to: right, .. } = seam;
                let slip = match Slip::between(right, to) {
                    Slip::Facing => "gives the wrong facing",
                    Slip::Reversed => "is reversed",
                    Slip::Shifted => "is off by one tile",
                    Slip::Destination => "leads to the wrong edge",
                };
                write!(
                    f,
                    "seam {} {slip}: going {} from {from} must lead to {right}, facing {}, not to {to}, facing {}",
                    seam.letter(),
                    from.facing,
                    right.facing,
                    to.facing
                )
            }
            Self::InputTrimmed => {
                write!(f, "the first row loses its indentation: do not trim the start of the input")
            }
            Self::WallBehindWrap => write!(
                f,
                "a wall across a wrap is stepped on: look at the tile before wrapping onto it"
            ),
            Self::BlockedWrapTurns { .. } => write!(
                f,
                "a wrap that a wall blocks still changes the facing: change it only if the step is taken"
            ),
            Self::NoWrap => write!(f, "an edge acts as a wall: a step off the map must wrap"),
            Self::InnerCorner { from } => write!(
                f,
                "the step from {from} takes the other wrap of that inner corner: look a wrap up by tile and facing"
            ),
            Self::FlatWrap => {
                write!(f, "the walker wraps as in part 1: in part 2 it must go round the cube")
            }
        }
    }
}
