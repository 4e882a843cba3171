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
//! Each move still waits for the one before, which leaves the processor room for a second walker.

use std::hint::select_unpredictable;

use aoc_common::{Part, scan::BLOCK};

use super::lanes::{Lane, quarter_turn};
use super::{faces::Faces, follow::Spot};
use crate::fold::view::{Exits, View};
use crate::{moves::Move, moves::Turn};

/// One part's rules on faces whose lanes are one word each.
pub(super) struct Sprint<'a> {
    exits: &'a Exits,
    /// For each view, and a turn right or left, the [`PackedView`] after the turn: in the low half
    /// if the walker stayed in the view, and in the high half if it left. One word holds both, so
    /// that it can be loaded before the move has ended.
    turns: [[u64; 2]; 32],
}

impl<'a> Sprint<'a> {
    pub(super) fn new(faces: &'a Faces, part: Part) -> Self {
        let (side, exits, mut turns) = (faces.net.side(), faces.exits(part), [[0; 2]; 32]);
        let packed = View::all().map(|view| u64::from(PackedView::new(view, exits, side).0));
        for view in View::all() {
            let after = |view: View, turn| packed[view.turned(turn).index];
            let both = |turn| after(view, turn) | after(exits[view.index], turn) << 32;
            turns[view.index] = [both(Turn::Right), both(Turn::Left)];
        }
        Self { exits, turns }
    }
}

/// A view, and where its lanes and the next view's start, as fields of bits:
///
/// ```text
///   next view's first word   view   first word
///       11 bits              5 bits   16 bits
/// ```
#[derive(Clone, Copy)]
struct PackedView(u32);

impl PackedView {
    #[inline(always)]
    fn new(view: View, exits: &Exits, side: usize) -> Self {
        let [own, next] = [view, exits[view.index]].map(|view| view.index * side);
        Self((next << 21 | view.index << 16 | own) as u32)
    }

    #[inline(always)]
    fn first_words(self) -> [usize; 2] {
        [usize::from(self.0 as u16), self.0 as usize >> 21]
    }

    #[inline(always)]
    fn unpacked(self) -> View {
        View { index: (self.0 as usize >> 16) % 32 }
    }
}

/// Makes the moves that it can, and gives the first that it cannot.
///
/// The walkers stay in registers only if this is a function apart, and they are in no array.
#[inline(never)]
pub(super) fn run<const N: usize>(
    faces: &Faces,
    parts: &[Sprint; N],
    spots: &mut [Spot<Lane>; N],
    moves: &mut impl Iterator<Item = Move>,
) -> Option<Move> {
    const { assert!(N == 1 || N == 2) };
    let (walls, side) = (&faces.walls.bits.words[..], faces.net.side());
    let (first_part, second_part) = (&parts[0], &parts[N - 1]);
    let mut first = Walker::new(spots[0], side, first_part);
    let mut second = Walker::new(spots[N - 1], side, second_part);
    let unmade = moves.find(|&next| {
        // Neither walker moves unless both can.
        let Some(moved) = first.after(next, walls, side, first_part) else { return true };
        if N == 2 {
            let Some(moved) = second.after(next, walls, side, second_part) else { return true };
            second = moved;
        }
        first = moved;
        false
    });
    (spots[N - 1], spots[0]) = (second.spot(), first.spot());
    unmade
}

/// A [`Spot`], in the form that this route needs.
#[derive(Clone, Copy)]
struct Walker {
    view: PackedView,
    number: usize,
    offset: usize,
}

impl Walker {
    #[inline(always)]
    fn new(Spot { lane, offset }: Spot<Lane>, side: usize, part: &Sprint) -> Self {
        Self { view: PackedView::new(lane.view, part.exits, side), number: lane.number, offset }
    }

    #[inline(always)]
    fn spot(self) -> Spot<Lane> {
        Spot { lane: Lane { view: self.view.unpacked(), number: self.number }, offset: self.offset }
    }

    /// The walker after a move, or `None` if the move is not one for this route.
    #[inline(always)]
    fn after(self, next: Move, walls: &[u64], side: usize, part: &Sprint) -> Option<Self> {
        let (Self { view, number, offset }, last) = (self, side - 1);
        // So many steps stay within the two lanes, and one more within a word.
        let sight = side.min(BLOCK - 2);
        let [own, beyond] = view.first_words().map(|first| walls[first + number]);
        let walls_ahead = own >> 1 >> offset | beyond << (last - offset);
        // The end of the distance goes in as one more wall.
        let limit = 1 << next.distance.min(sight as u64 + 1);
        let steps = (walls_ahead | limit).trailing_zeros() as usize;
        if steps > sight || !next.turn.is_quarter() {
            return None;
        }

        let (end, left) = (offset + steps, next.turn == Turn::Left);
        let both = part.turns[view.unpacked().index][usize::from(left)];
        // Both outcomes are turned before one is chosen, so that the turn does not wait for the choice.
        let stayed = (both, quarter_turn(number, end, last, left));
        let crossed = (both >> 32, quarter_turn(number, end.wrapping_sub(side), last, left));
        let (view, (number, offset)) = select_unpredictable(steps > last - offset, crossed, stayed);
        Some(Self { view: PackedView(view as u32), number, offset })
    }
}
