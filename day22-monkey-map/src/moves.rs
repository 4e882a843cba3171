//! The path's moves, packed into two bytes each.
//!
//! A [`Move`] takes 16 bytes. Stored so, a real path would touch seven more pages of fresh memory,
//! each of which costs as much as reading the whole path, and the longest would not fit in 1 GiB.
//!
//! A *code* holds a distance's last four digits and the turn. A longer distance has a code before
//! that for each further four digits. So codes never take more room than the text that they stand
//! for, with its turn.

use crate::turn::Turn;

/// One more than four digits can hold.
const BASE: u16 = 10_000;
/// Codes from here on are the leading digits of a distance.
const LEADING: u16 = 4 * BASE;

/// A distance, and the turn after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The steps to take, unless a wall comes first.
    pub distance: u64,
    /// The turn that follows.
    pub turn: Turn,
}

/// An iterator over a path's [`Move`]s, which knows how many are left.
#[derive(Clone, Debug)]
pub struct Moves<'a> {
    codes: std::slice::Iter<'a, u16>,
    left: usize,
}

impl Iterator for Moves<'_> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let (mut code, mut leading) = (*self.codes.next()?, 0);
        while code >= LEADING {
            leading = (leading + u64::from(code - LEADING)) * u64::from(BASE);
            code = *self.codes.next()?;
        }
        self.left -= 1;
        Some(Move { distance: leading + u64::from(code / 4), turn: Turn::of(code.into()) })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Moves<'_> {}

/// A whole path.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Packed {
    /// The first is no move: it holds the turn before the first distance.
    codes: Vec<u16>,
    count: usize,
}

impl Packed {
    /// With room for any path of this many bytes, so that it never grows.
    pub(crate) fn with_room(bytes: usize) -> Self {
        let mut codes = Vec::with_capacity(1 + bytes.div_ceil(2));
        codes.push(0);
        Self { codes, count: 0 }
    }

    pub(crate) fn push_distance(&mut self, distance: u64) {
        let (base, first) = (u64::from(BASE), self.codes.len());
        self.codes.push(4 * (distance % base) as u16);
        let mut leading = distance / base;
        while leading > 0 {
            self.codes.push(LEADING + (leading % base) as u16);
            leading /= base;
        }
        self.codes[first..].reverse();
        self.count += 1;
    }

    /// Adds to the turn after the last distance.
    pub(crate) fn push_turn(&mut self, turn: Turn) {
        let last = self.codes.last_mut().expect("there is a code for the opening turn");
        *last = *last / 4 * 4 + (*last + turn as u16) % 4;
    }

    /// Adds moves whose distances have at most four digits.
    #[inline(always)]
    pub(crate) fn extend_short(&mut self, moves: impl ExactSizeIterator<Item = Move>) {
        self.count += moves.len();
        self.codes.extend(moves.map(|short| 4 * short.distance as u16 + short.turn as u16));
    }

    /// The turn before the first distance.
    pub(crate) fn opening(&self) -> Turn {
        Turn::of(self.codes[0].into())
    }

    pub(crate) fn moves(&self) -> Moves<'_> {
        Moves { codes: self.codes[1..].iter(), left: self.count }
    }
}
