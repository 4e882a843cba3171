//! The walk's fast route, for a move that leaves its face at most once and ends in a quarter turn.
//!
//! Every move of a real path but the last is like this. The plain walker branches on whether a
//! move leaves the face, and no processor can predict that. Here the next lane's walls are put
//! after those of the walker's own, so that one search covers both, and nothing branches:
//!
//! ```text
//!   own lane   . # > . . ┊ . . # . .   next lane
//!   ahead            . .   . . # . .   four steps, which end at offset 1 of the next lane
//! ```
//!
//! A real walk takes a third less time so. Each move still waits for the one before, which leaves
//! the processor room for a second walker.

use std::hint::select_unpredictable;

use aoc_common::{Part, scan::BLOCK};

use super::lanes::{self, Lane};
use super::{faces::Faces, surface::Spot};
use crate::fold::view::{Exits, View};
use crate::{moves::Move, turn::Turn};

/// One part's rules on faces whose lanes are one word each.
pub(super) struct Sprint<'a> {
    words: &'a [u64],
    side: usize,
    exits: &'a Exits,
    /// For each view, and a turn right or left, the [`Ahead`] after the turn: in the low half if
    /// the walker stayed in the view, and in the high half if it left. One word holds both, so
    /// that it can be loaded before the move has ended.
    turns: [[u64; 2]; 32],
}

/// A view, and where its lanes and the next view's start, as fields of bits:
///
/// ```text
///   next view's first word   view   first word
///       11 bits              5 bits   16 bits
/// ```
#[derive(Clone, Copy)]
struct Ahead(u32);

impl Ahead {
    #[inline(always)]
    fn new(view: View, exits: &Exits, side: usize) -> Self {
        let [own, next] = [view, exits[view.index()]].map(|view| view.index() * side);
        Self((next << 21 | view.index() << 16 | own) as u32)
    }

    #[inline(always)]
    fn first_words(self) -> [usize; 2] {
        [usize::from(self.0 as u16), self.0 as usize >> 21]
    }

    #[inline(always)]
    fn view(self) -> View {
        View::from_index((self.0 as usize >> 16) % 32)
    }
}

/// Makes the moves that it can, and gives the first that it cannot.
///
/// The walkers stay in registers only if this is a function apart, and they are in no array.
#[inline(never)]
pub(super) fn run<const N: usize>(
    parts: &[Sprint; N],
    spots: &mut [Spot<Lane>; N],
    moves: &mut impl Iterator<Item = Move>,
) -> Option<Move> {
    const { assert!(N == 1 || N == 2) };
    let (one, other) = (&parts[0], &parts[N - 1]);
    let (mut first, mut second) = (one.enter(spots[0]), other.enter(spots[N - 1]));
    let unmade = moves.find(|&next| {
        let Some(first_after) = one.make(next, first, &one.turns) else { return true };
        if N == 2 {
            let Some(second_after) = one.make(next, second, &other.turns) else { return true };
            second = second_after;
        }
        first = first_after;
        false
    });
    (spots[N - 1], spots[0]) = (second.spot(), first.spot());
    unmade
}

#[derive(Clone, Copy)]
struct Walker {
    ahead: Ahead,
    number: usize,
    offset: usize,
}

impl Walker {
    #[inline(always)]
    fn spot(self) -> Spot<Lane> {
        Spot { lane: Lane { view: self.ahead.view(), number: self.number }, offset: self.offset }
    }
}

impl<'a> Sprint<'a> {
    pub(super) fn new(faces: &'a Faces, part: Part) -> Self {
        let (side, exits, mut turns) = (faces.net.side(), faces.exits(part), [[0; 2]; 32]);
        let aheads = View::all().map(|view| u64::from(Ahead::new(view, exits, side).0));
        for view in View::all() {
            let after = |view: View, turn| aheads[view.turned(turn).index()];
            let both = |turn| after(view, turn) | after(exits[view.index()], turn) << 32;
            turns[view.index()] = [both(Turn::Right), both(Turn::Left)];
        }
        Self { words: &faces.walls.bits.words, side, exits, turns }
    }

    #[inline(always)]
    fn enter(&self, Spot { lane, offset }: Spot<Lane>) -> Walker {
        Walker { ahead: Ahead::new(lane.view, self.exits, self.side), number: lane.number, offset }
    }

    /// `None` if the move is not one for this route. `turns` may be another part's, so that two
    /// walkers share the other fields' registers.
    #[inline(always)]
    fn make(&self, next: Move, from: Walker, turns: &[[u64; 2]; 32]) -> Option<Walker> {
        let (Walker { ahead, number, offset }, last) = (from, self.side - 1);
        // So many steps stay within the two lanes, and one more within a word.
        let sight = self.side.min(BLOCK - 2);
        let [own, beyond] = ahead.first_words().map(|first| self.words[first + number]);
        // The end of the distance goes in as one more wall.
        let limit = 1 << next.distance.min(sight as u64 + 1);
        let steps =
            (own >> 1 >> offset | beyond << (last - offset) | limit).trailing_zeros() as usize;
        if steps > sight || !next.turn.is_quarter() {
            return None;
        }

        let (end, left) = (offset + steps, next.turn == Turn::Left);
        let both = turns[ahead.view().index()][usize::from(left)];
        let (stayed, crossed) = ((both, end), (both >> 32, end.wrapping_sub(self.side)));
        let (ahead, offset) = select_unpredictable(end > last, crossed, stayed);
        let (number, offset) = lanes::quarter_turn(number, offset, last, left);
        Some(Walker { ahead: Ahead(ahead as u32), number, offset })
    }
}
