//! The path's turns and moves, packed into two bytes a move.
//!
//! A [`Move`] takes 16 bytes. Stored so, the longest path would not fit in 1 GiB.
//!
//! A *code* holds a distance's last four digits and the turn. A longer distance has a code before
//! that for each further four digits. So codes never take more room than the text that they stand
//! for, with its turn.

/// One more than four digits can hold.
const BASE: u16 = 10_000;
/// Codes from here on are the leading digits of a distance.
const LEADING: u16 = 4 * BASE;

/// The code for a distance of up to four digits, and a turn. Codes add up as their parts do.
pub(crate) const fn code(distance: u16, turn: Turn) -> u16 {
    4 * distance + turn as u16
}

/// What the turns between two distances add up to, numbered in quarters clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// No turn, or turns that cancel.
    None,
    /// `R`
    Right,
    /// `RR` or `LL`
    About,
    /// `L`
    Left,
}

impl Turn {
    /// What this many quarters clockwise add up to.
    #[inline]
    pub(crate) fn of(quarters: usize) -> Self {
        const ALL: [Turn; 4] = [Turn::None, Turn::Right, Turn::About, Turn::Left];
        ALL[quarters % 4]
    }

    #[inline]
    pub(crate) fn is_quarter(self) -> bool {
        self as u8 % 2 == 1
    }

    /// The shortest way to write it in a path.
    pub fn letters(self) -> &'static str {
        ["", "R", "RR", "L"][self as usize]
    }
}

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
        let (mut code, mut leading) = (u64::from(*self.codes.next()?), 0);
        while code >= LEADING.into() {
            leading = (leading + (code - u64::from(LEADING))) * u64::from(BASE);
            code = u64::from(*self.codes.next()?);
        }
        self.left -= 1;
        Some(Move { distance: leading + code / 4, turn: Turn::of(code as usize) })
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
        self.codes.push(code((distance % base) as u16, Turn::None));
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
        *last = code(*last / 4, Turn::of(usize::from(*last) + turn as usize));
    }

    /// Adds moves that are one [`code`] each.
    #[inline(always)]
    pub(crate) fn extend(&mut self, moves: impl ExactSizeIterator<Item = u16>) {
        self.count += moves.len();
        self.codes.extend(moves);
    }

    /// The turn before the first distance.
    pub(crate) fn opening(&self) -> Turn {
        Turn::of(self.codes[0].into())
    }

    pub(crate) fn moves(&self) -> Moves<'_> {
        Moves { codes: self.codes[1..].iter(), left: self.count }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_distance_reads_back_and_fits_in_the_room_for_its_text() {
        let near_powers = (0..20).flat_map(|power| [10u64.pow(power) - 1, 10u64.pow(power)]);
        for distance in near_powers.chain([u64::MAX]) {
            let text = format!("{distance}L").repeat(50);
            let mut path = Packed::with_room(text.len());
            let room = path.codes.capacity();
            for _ in 0..50 {
                path.push_distance(distance);
                path.push_turn(Turn::Left);
            }
            assert!(path.moves().eq([Move { distance, turn: Turn::Left }; 50]));
            assert_eq!((path.moves().skip(1).len(), path.opening()), (49, Turn::None));
            assert!(path.codes.capacity() == room && 2 * room <= text.len() + 2);
        }
    }
}
