//! The ways in which people print a row, a column and a facing.

use std::fmt;

use aoc_common::Direction;
use aoc_common::log::{self, Fact, Value};

use crate::{Pose, Turn};

/// Where a move has ended, and the turn that follows it.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub(crate) pose: Pose,
    pub(crate) turn: Turn,
}

impl fmt::Display for Arrival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.pose, self.pose.facing as u8)
    }
}

/// How a log gives one fact of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// The row or the column.
    Place {
        /// Which of the two.
        is_row: bool,
        /// The number of the first.
        first: i64,
        /// The side of a face, if it is counted within one.
        within: Option<i64>,
    },
    /// The facing.
    Facing {
        /// How it is written.
        form: Form,
        /// Whether it is the facing after the move's turn.
        after_turn: bool,
    },
}

/// How a facing is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As an arrow or a name.
    Named,
    /// As its place in this list, give or take whole turns.
    Numbered([Direction; 4]),
    /// As two numbers, which one step adds.
    Vector {
        /// The change of row comes first.
        row_first: bool,
        /// A step up is positive.
        upwards: bool,
    },
}

impl Notation {
    /// The row, the column and the facing, on a map with faces of this side.
    pub(crate) fn facts(side: Option<i64>) -> Vec<Fact<Self>> {
        let place = |is_row| {
            let both = |within| [1, 0].map(|first| Self::Place { is_row, first, within });
            Fact { usual: both(None).into(), rare: both(side).into() }
        };
        let mut usual = vec![Form::Named, Form::Numbered(Direction::ALL)];
        for (row_first, upwards) in [(true, false), (false, false), (true, true), (false, true)] {
            usual.push(Form::Vector { row_first, upwards });
        }
        let orders =
            (0..256).map(|digits| [0, 2, 4, 6].map(|shift| Direction::ALL[digits >> shift & 3]));
        let has_all = |order: &[Direction; 4]| Direction::ALL.iter().all(|way| order.contains(way));
        let rare = orders.filter(has_all).map(Form::Numbered);
        let timed = |form| [false, true].map(|after_turn| Self::Facing { form, after_turn });
        let facing = Fact {
            usual: usual.into_iter().flat_map(timed).collect(),
            rare: rare.flat_map(timed).collect(),
        };
        vec![place(true), place(false), facing]
    }
}

/// Rows and columns are read as counted from 0.
impl log::Notation<Arrival> for Notation {
    fn read(self, values: &[Value]) -> Option<i64> {
        let facing = match (self, values) {
            (Self::Place { first, .. }, [Value::Number(place), ..]) => {
                return place.checked_sub(first);
            }
            (Self::Facing { form, .. }, _) => match (form, values) {
                (Form::Named, [Value::Direction(facing), ..]) => *facing,
                (Form::Numbered(order), [Value::Number(n), ..]) => order[n.rem_euclid(4) as usize],
                (
                    Form::Vector { row_first, upwards },
                    &[Value::Number(a), Value::Number(b), ..],
                ) => {
                    let (x, y) = if row_first { (b, a) } else { (a, b) };
                    let down = if upwards { -1 } else { 1 };
                    Direction::ALL
                        .into_iter()
                        .find(|way| (way.step().x, way.step().y * down) == (x, y))?
                }
                _ => return None,
            },
            _ => return None,
        };
        Some(facing as i64)
    }

    fn expected(self, &Arrival { pose, turn }: &Arrival) -> i64 {
        match self {
            Self::Place { is_row, within, .. } => {
                (if is_row { pose.point.y } else { pose.point.x }) % within.unwrap_or(i64::MAX)
            }
            Self::Facing { after_turn: true, .. } => pose.turned(turn).facing as i64,
            Self::Facing { .. } => pose.facing as i64,
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place { is_row, first, within } => {
                let (what, face) =
                    (if is_row { "row" } else { "column" }, within.map(|_| " within a face"));
                write!(f, "the {what}{}, counted from {first}", face.unwrap_or_default())
            }
            Self::Facing { form, after_turn } => {
                write!(f, "the facing {} the turn", if after_turn { "after" } else { "before" })?;
                match form {
                    Form::Named | Form::Numbered(Direction::ALL) => Ok(()),
                    Form::Numbered([a, b, c, d]) => {
                        write!(f, ", with 0 to 3 for {a}, {b}, {c} and {d}")
                    }
                    Form::Vector { .. } => write!(f, ", as a vector with the next value"),
                }
            }
        }
    }
}
