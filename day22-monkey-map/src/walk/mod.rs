//! The walk: a move at a time with its events, or many at full speed.

pub(crate) mod board;
pub(crate) mod event;
pub(crate) mod faces;
mod follow;
mod lanes;
pub(crate) mod runs;
mod sprint;
mod walls;

use aoc_common::Part;

use self::{board::Board, event::Event};
use crate::{moves::Move, moves::Moves, pose::Pose};

/// A move that has been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its place in the path, from 1.
    pub number: usize,
    /// What the path said.
    pub asked: Move,
    /// Before the move.
    pub from: Pose,
    /// After the distance, and before the turn.
    pub to: Pose,
}

/// A walk along the path, as an iterator over its [`Step`]s.
///
/// ```
/// use aoc_common::Part;
/// use day22_monkey_map::{EXAMPLE, Event, Notes};
///
/// let notes = Notes::parse(EXAMPLE)?;
/// let mut walk = notes.walk(Part::Two)?;
/// let mut seams = 0;
/// let mut count = |event| seams += u32::from(matches!(event, Event::Crossed { .. }));
/// while walk.next_watched(&mut count).is_some() {}
/// assert_eq!(seams, 2);
/// # Ok::<(), aoc_common::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    pub(crate) board: &'a Board,
    pub(crate) moves: Moves<'a>,
    pub(crate) part: Part,
    pub(crate) pose: Pose,
    pub(crate) done: usize,
}

impl Walk<'_> {
    /// Where the walker is, ready for the next distance.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// Makes up to this many moves at full speed.
    pub fn skip_moves(&mut self, count: usize) {
        let moves = self.moves.by_ref().take(count);
        self.done += moves.len();
        [self.pose] = self.board.follow([self.part], self.pose, moves);
    }

    /// Makes the next move, and tells `watch` what happens in it.
    pub fn next_watched(&mut self, watch: impl FnMut(Event)) -> Option<Step> {
        let (asked, from) = (self.moves.next()?, self.pose);
        let to = self.board.advance(self.part, from, asked.distance, watch);
        self.pose = to.turned(asked.turn);
        self.done += 1;
        Some(Step { number: self.done, asked, from, to })
    }
}

impl Iterator for Walk<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.next_watched(|_| {})
    }
}
