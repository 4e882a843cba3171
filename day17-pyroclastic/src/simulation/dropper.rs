//! Takes each rock from its first push to its rest.
//!
//! The plain version reads the tower from memory, and asks after each step whether the rock has
//! landed. No processor can predict that. But most rocks rest within a few rows of the top. So the
//! top eight rows and the next jets stay in registers, each shape is followed for a fixed number of
//! rows, and only a rock that is still falling after those takes a branch.

use std::hint::select_unpredictable;

use super::fall::{self, FREE_PUSHES, RowJets};
use super::round::{ROUND, Round};
use super::rows::Rows;
use crate::{jets::Jets, rock::Rock, shape::Shape};

/// For each shape, the rows that it is followed into the tower without a branch. More steps cost
/// every rock a little, and fewer send more rocks to [`Dropper::sink`], which must add no height.
const STEPS: [usize; ROUND] = [0, 2, 3, 6, 6];

/// A chamber while rocks are falling into it.
pub(super) struct Dropper<'a> {
    pub(super) jets: &'a Jets,
    /// The index of the next jet, not wrapped round the pattern.
    pub(super) jet: usize,
    /// The jets from that one on, a bit each. A refill lasts for a round of shallow falls.
    pub(super) upcoming: u64,
    pub(super) rows: &'a mut Rows,
    pub(super) height: usize,
    /// A copy of the top eight rows.
    pub(super) surface: u64,
    /// No rock has rested more rows than this below the top.
    pub(super) deepest: &'a mut usize,
}

impl Dropper<'_> {
    #[inline(always)]
    pub(super) fn drop_round(&mut self) -> Round {
        let (height, jet) = (self.height as u32, self.jets.wrap(self.jet) as u32);
        // Written out, so that each shape gets code of its own with its cells as constants.
        let rests = [
            self.drop_rock(Shape::Bar),
            self.drop_rock(Shape::Plus),
            self.drop_rock(Shape::Corner),
            self.drop_rock(Shape::Post),
            self.drop_rock(Shape::Square),
        ];
        Round { height, jet, rests }
    }

    /// Gives where the rock rests, as 8 × row + column.
    #[inline(always)]
    fn drop_rock(&mut self, shape: Shape) -> u32 {
        let steps = STEPS[shape as usize];
        let entry = fall::entry(shape, self.upcoming);
        self.use_jets(FREE_PUSHES);
        let blocked = fall::blocked_places(shape, |up| self.surface << (8 * up));
        let path = fall::path(entry, blocked, RowJets::of(self.upcoming), steps);
        let collisions = path & blocked;
        if collisions == 0 {
            self.use_jets(steps);
            let column = (path >> (8 * steps)).trailing_zeros() as usize;
            return self.sink(Rock { shape, column, row: (self.height - steps) as u64 });
        }

        let place = collisions.trailing_zeros() as usize;
        let (depth, column) = (place / 8, place % 8);
        let rest = 8 * (self.height - depth) + column;
        if shape == Shape::Square {
            self.refill();
        }
        self.use_jets(depth);
        self.surface = fall::settle(self.surface, shape, place);
        self.height += shape.height().saturating_sub(depth);
        self.rows.set_below(self.height, self.surface);
        rest as u32
    }

    /// Finishes a fall that is too deep to add to the height.
    #[inline(always)]
    fn sink(&mut self, mut rock: Rock) -> u32 {
        let mut rests = false;
        while !rests {
            let descent = self.rows.descend(rock, RowJets::of(self.upcoming));
            self.refill();
            self.use_jets((rock.row - descent.rock.row) as usize);
            (rock, rests) = (descent.rock, descent.rests);
        }
        let depth = self.height - rock.row as usize;
        *self.deepest = depth.max(*self.deepest);
        self.rows.toggle(rock);
        // Reading the surface back from the rows would wait for the write above.
        let in_surface = depth < 8 + rock.shape.height();
        let settled = fall::settle(self.surface, rock.shape, 8 * depth + rock.column);
        self.surface = select_unpredictable(in_surface, settled, self.surface);
        (8 * rock.row as usize + rock.column) as u32
    }

    #[inline(always)]
    fn use_jets(&mut self, count: usize) {
        self.jet += count;
        self.upcoming >>= count;
    }

    /// Call it just before `use_jets`: the load then overlaps with working out the count.
    #[inline(always)]
    fn refill(&mut self) {
        self.upcoming = self.jets.window(self.jet);
    }
}
