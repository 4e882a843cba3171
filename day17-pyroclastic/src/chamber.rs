//! The simulation: it drops rounds of five rocks, and records where each one rests.

use crate::rows::Rows;
use crate::surface::{Descent, FREE_PUSHES, Place, descend, settle};
use crate::{Jets, Rock, Shape};

/// The rocks in a round.
pub(crate) const ROUND: usize = Shape::ALL.len();
/// The most rocks that are simulated, so that any row fits in a [`Round`].
pub(crate) const MAX_SIMULATED: usize = 200_000_000;
/// The rows of the five rocks together.
const MAX_ROUND_GROWTH: usize = 13;
/// For each shape, the rows that it is followed into the tower without a branch. More steps cost
/// every rock a little, and fewer send more rocks the slow way.
const STEPS: [usize; ROUND] = [4, 3, 4, 6, 5];

/// One rock of each shape, and the moment before the first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    pub(crate) height: u32,
    pub(crate) jet: u32,
    /// For each rock, 8 × row + column.
    rests: [u32; ROUND],
}

impl Round {
    pub(crate) fn rocks(&self) -> [Rock; ROUND] {
        Shape::ALL.map(|shape| {
            let rest = self.rests[shape as usize];
            Rock { shape, column: rest as usize % 8, row: u64::from(rest / 8) }
        })
    }

    /// The row of the lowest rock.
    #[inline]
    pub(crate) fn lowest(&self) -> u32 {
        self.rests.iter().fold(u32::MAX, |lowest, &rest| lowest.min(rest)) / 8
    }
}

/// What the next rock depends on, unless it falls deep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Glance {
    jet: usize,
    top: u64,
}

/// The tower so far, between two rounds.
#[derive(Clone, Debug)]
pub(crate) struct Chamber {
    pub(crate) jets: Jets,
    pub(crate) rows: Rows,
    pub(crate) rounds: Vec<Round>,
    pub(crate) height: usize,
    pub(crate) jet: usize,
    /// All the pushes so far: the measure of work done.
    pub(crate) pushes: u64,
}

/// The part of the chamber that stays in registers.
struct Hot {
    top: u64,
    height: usize,
    /// Not wrapped round the pattern.
    jet: usize,
    /// The jets from `jet` on: enough for the rest of the round.
    upcoming: u64,
}

impl Chamber {
    pub(crate) fn new(jets: Jets) -> Self {
        // Real inputs repeat within this, so they never reallocate.
        let rounds = jets.unit().min(16_000) / 20 + 32;
        let mut rows = Rows::with_capacity(8 * rounds + 1024);
        rows.reserve(0);
        Self { jets, rows, rounds: Vec::with_capacity(rounds), height: 0, jet: 0, pushes: 0 }
    }

    /// Drops whole rounds until they have used at least this many jets.
    pub(crate) fn run(&mut self, jets: usize) {
        let most_rounds = jets.div_ceil(ROUND * FREE_PUSHES);
        self.rows.reserve(self.height + most_rounds * MAX_ROUND_GROWTH);

        let end = self.jet + jets;
        let mut hot = Hot {
            top: self.rows.top(self.height),
            height: self.height,
            jet: self.jet,
            upcoming: 0,
        };
        while hot.jet < end {
            hot.upcoming = self.jets.window(hot.jet);
            let (height, jet) = (hot.height as u32, self.jets.wrap(hot.jet) as u32);
            // Written out, so that each shape gets code of its own with its cells as constants.
            let rests = [
                self.drop_rock(Shape::Bar, &mut hot),
                self.drop_rock(Shape::Plus, &mut hot),
                self.drop_rock(Shape::Corner, &mut hot),
                self.drop_rock(Shape::Post, &mut hot),
                self.drop_rock(Shape::Square, &mut hot),
            ];
            self.rounds.push(Round { height, jet, rests });
        }
        self.pushes += (hot.jet - self.jet) as u64;
        (self.height, self.jet) = (hot.height, self.jets.wrap(hot.jet));
    }

    #[inline(always)]
    fn drop_rock(&mut self, shape: Shape, hot: &mut Hot) -> u32 {
        let (row, column) = match descend(shape, STEPS[shape as usize], hot.top, hot.upcoming) {
            Descent::Rests(place) => {
                let row = hot.height - place.depth();
                let settled = settle(shape, hot.top, place);
                hot.top = settled.top;
                hot.height += settled.growth;
                hot.jet += FREE_PUSHES + place.depth();
                hot.upcoming = hot.upcoming >> FREE_PUSHES >> place.depth();
                self.rows.set_top(hot.height, hot.top);
                (row, place.column())
            }
            Descent::FallsOn(place) => self.drop_deep(shape, place, hot),
        };
        (8 * row + column) as u32
    }

    /// Finishes a fall that is too deep to add to the height.
    #[inline(always)]
    fn drop_deep(&mut self, shape: Shape, place: Place, hot: &mut Hot) -> (usize, usize) {
        let rock = Rock { shape, column: place.column(), row: (hot.height - place.depth()) as u64 };
        let jets = self.jets.starting_at(hot.jet + FREE_PUSHES + place.depth() - 1);
        let rock = self.rows.drop_rock(rock, jets.map(Some), |_| {});
        hot.jet += FREE_PUSHES + hot.height - rock.row as usize;
        hot.upcoming = self.jets.window(hot.jet);
        hot.top = self.rows.top(hot.height);
        (rock.row as usize, rock.column)
    }

    pub(crate) fn glance(&self) -> Glance {
        Glance { jet: self.jet, top: self.rows.top(self.height) }
    }

    /// The rocks dropped so far.
    pub(crate) fn rocks(&self) -> u64 {
        (self.rounds.len() * ROUND) as u64
    }

    /// The rock that fell after `earlier` others, which must be fewer than [`Self::rocks`].
    pub(crate) fn rock(&self, earlier: u64) -> Rock {
        self.rounds[earlier as usize / ROUND].rocks()[earlier as usize % ROUND]
    }

    /// The height after up to [`Self::rocks`] rocks.
    pub(crate) fn height_after(&self, rocks: u64) -> u64 {
        let Some(round) = self.rounds.get(rocks as usize / ROUND) else {
            return self.height as u64;
        };
        round.rocks()[..rocks as usize % ROUND]
            .iter()
            .map(|rock| rock.top())
            .fold(round.height.into(), u64::max)
    }

    /// The rows as they were before `round`.
    pub(crate) fn rows_before(&self, round: usize) -> Rows {
        let height = self.rounds[round].height;
        let mut rows = self.rows.clone();
        for later in self.rounds[round..].iter().filter(|later| later.lowest() < height) {
            later.rocks().into_iter().for_each(|rock| rows.toggle(rock));
        }
        rows.clear_from(height as usize);
        rows
    }
}
