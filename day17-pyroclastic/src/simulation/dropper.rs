//! Takes each rock from its first push to its rest.
//!
//! The plain version reads the tower from memory, and asks after each step whether the rock has
//! landed. No processor can predict that. But most rocks rest within a few rows of the top. So the
//! top eight rows and the next jets stay in registers, and a fall has up to three stages:
//!
//! 1. Every rock is followed for a few rows, without a branch. Most rest there.
//! 2. One that is still falling is followed through the rest of the eight rows. These need no
//!    second look at the tower.
//! 3. One that falls further still is followed in memory, a word of rows at a time.

use super::fall::{self, FREE_PUSHES, MAX_STEPS, RowJets, Start};
use super::{rows::Rows, shortcuts::Shortcuts, surface::Surface};
use crate::{jets::Jets, rock::Rock, shape::Shape};

/// The rocks in a round.
pub(crate) const ROUND: usize = Shape::ALL.len();
/// For each shape, the steps of the first stage. More cost every rock a little, and fewer send more
/// rocks down a branch that was not predicted.
const STEPS: [usize; ROUND] = [0, 1, 3, 6, 6];
/// The depth from which a fall looks for [`Shortcuts`]. On a real input, hardly any gets there.
const LONG_FALL: usize = 64;

/// One rock of each shape, and the moment before the first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    pub(crate) height: u32,
    pub(crate) jet: u32,
    /// Where each rock rests, as 8 × depth + column. Its depth is the rows by which its bottom is
    /// below the top of its time.
    places: [u32; ROUND],
}

impl Round {
    pub(crate) fn rocks(&self) -> [Rock; ROUND] {
        let mut height = u64::from(self.height);
        Shape::ALL.map(|shape| {
            let place = u64::from(self.places[shape as usize]);
            let rock = Rock { shape, column: place as usize % 8, row: height - place / 8 };
            height = height.max(rock.top());
            rock
        })
    }
}

/// A chamber while rocks are falling into it.
pub(super) struct Dropper<'a> {
    pub(super) jets: &'a Jets,
    /// The index of the next jet, not wrapped round the pattern.
    pub(super) jet: usize,
    /// The jets from that one on, a bit each. A refill lasts for a round of shallow falls.
    pub(super) upcoming: u64,
    pub(super) rows: &'a mut Rows,
    pub(super) height: usize,
    pub(super) surface: Surface,
    pub(super) shortcuts: &'a mut Shortcuts,
    /// No rock has rested more rows than this below the top.
    pub(super) deepest: &'a mut usize,
}

impl Dropper<'_> {
    #[inline(always)]
    pub(super) fn drop_round(&mut self) -> Round {
        let (height, jet) = (self.height as u32, self.jets.wrap(self.jet) as u32);
        // Written out, so that each shape gets code of its own with its cells as constants.
        let places = [
            self.drop_rock(Shape::Bar),
            self.drop_rock(Shape::Plus),
            self.drop_rock(Shape::Corner),
            self.drop_rock(Shape::Post),
            self.drop_rock(Shape::Square),
        ];
        Round { height, jet, places }
    }

    /// Gives the place that the rock could not fall into, as 8 × depth + column.
    #[inline(always)]
    fn drop_rock(&mut self, shape: Shape) -> u32 {
        let free_jets = self.upcoming;
        self.use_jets(FREE_PUSHES);
        let (blocked, jets) = (self.surface.blocked, RowJets::of(self.upcoming));
        let mut steps = STEPS[shape as usize];
        let start = Start::of_new_rock(shape, free_jets);
        let mut end = fall::follow(start, blocked, jets, 0..steps);
        if end.rests && shape == Shape::Bar {
            // Its first stage has no steps, so it rests on the top row.
            self.settle(shape, Surface::of_bar_on_top(free_jets), 0);
            return end.place.trailing_zeros();
        }
        // A second stage of one step is not worth its branch.
        if !end.rests && MAX_STEPS - steps > 1 {
            let start = Start { place: end.place, ..start };
            end = fall::follow(start, blocked, jets, steps..MAX_STEPS);
            steps = MAX_STEPS;
            // A round of such falls could use up more jets than a refill holds.
            self.refill();
        }

        let mut place = end.place.trailing_zeros() as usize;
        if end.rests {
            if shape == Shape::Square {
                self.refill();
            }
            self.use_jets(place / 8);
            self.settle(shape, Surface::of_rock(shape, place), place);
        } else {
            self.use_jets(steps);
            let row = (self.height - steps) as u64;
            let rock = self.sink(Rock { shape, column: place % 8, row });
            place = 8 * (self.height - rock.row as usize) + rock.column;
            self.surface.settle(shape, Surface::of_rock(shape, place), 0);
        }
        place as u32
    }

    /// Adds a rock that rests above `place` in the top eight rows. `rock` is its picture.
    #[inline(always)]
    fn settle(&mut self, shape: Shape, rock: Surface, place: usize) {
        let added_bits = (8 * shape.height()).saturating_sub(place / 8 * 8);
        self.surface.settle(shape, rock, added_bits);
        self.height += added_bits / 8;
        self.rows.set_below(self.height, self.surface.rows);
    }

    /// The third stage, which is too deep to add to the height.
    #[inline(always)]
    fn sink(&mut self, mut rock: Rock) -> Rock {
        loop {
            let descent = self.rows.descend(rock, self.upcoming, MAX_STEPS);
            self.refill();
            if descent.rests {
                self.use_jets((rock.row - descent.rock.row) as usize);
                rock = descent.rock;
                break;
            }
            // The row does not wait for the steps, so the next word is read while they are taken.
            self.use_jets(MAX_STEPS);
            (rock.column, rock.row) = (descent.rock.column, rock.row - MAX_STEPS as u64);
            if rock.row as usize + LONG_FALL < self.height {
                let at_rest = self.shortcuts.fall(self.rows, self.jets, rock, self.jet, 0);
                self.jet += (rock.row - at_rest.row) as usize;
                (rock.column, rock.row) = (at_rest.column, at_rest.row);
                self.refill();
                break;
            }
        }
        *self.deepest = (self.height - rock.row as usize).max(*self.deepest);
        self.shortcuts.settle(self.rows, rock);
        rock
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
