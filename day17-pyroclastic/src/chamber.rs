//! The simulation: it drops rounds of five rocks, and records where each one rests.

use crate::fall::{self, FREE_PUSHES, Gusts, MAX_STEPS};
use crate::jets::Stream;
use crate::rows::Rows;
use crate::{Jets, Rock, Shape};

/// The rocks in a round.
pub(crate) const ROUND: usize = Shape::ALL.len();
/// The most rocks that are simulated, so that any row fits in a [`Round`].
pub(crate) const MAX_SIMULATED: usize = 200_000_000;
/// The rows of the five rocks together.
const MAX_ROUND_GROWTH: usize = 13;
/// For each shape, the rows that it is followed into the tower without a branch. More steps cost
/// every rock a little, and fewer send more rocks the slow way, which must add no height.
const STEPS: [usize; ROUND] = [0, 2, 3, 6, 6];

/// Where a rock rests, packed as 8 × row + column.
#[derive(Clone, Copy, Debug)]
struct Rest(u32);

impl Rest {
    #[inline(always)]
    fn new(row: usize, column: usize) -> Self {
        Self((8 * row + column) as u32)
    }

    #[inline]
    fn rock(self, shape: Shape) -> Rock {
        Rock { shape, column: self.0 as usize % 8, row: u64::from(self.0 / 8) }
    }
}

/// One rock of each shape, and the moment before the first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    pub(crate) height: u32,
    pub(crate) jet: u32,
    rests: [Rest; ROUND],
}

impl Round {
    pub(crate) fn rocks(&self) -> [Rock; ROUND] {
        Shape::ALL.map(|shape| self.rests[shape as usize].rock(shape))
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
    /// No rock has rested more rows than this below the top.
    deepest: usize,
}

impl Chamber {
    pub(crate) fn new(jets: Jets) -> Self {
        // Real inputs repeat within this, so they never reallocate.
        let rounds = jets.unit().min(16_000) / 20 + 32;
        let mut rows = Rows::with_capacity(8 * rounds + 1024);
        rows.reserve(0);
        Self {
            jets,
            rows,
            rounds: Vec::with_capacity(rounds),
            height: 0,
            jet: 0,
            pushes: 0,
            deepest: MAX_STEPS,
        }
    }

    /// Drops whole rounds until they have used at least this many jets.
    pub(crate) fn run(&mut self, jets: usize) {
        let most_rounds = jets.div_ceil(ROUND * FREE_PUSHES);
        self.rows.reserve(self.height + most_rounds * MAX_ROUND_GROWTH);

        let mut pile = Pile {
            top: self.rows.top(self.height),
            height: self.height,
            jets: Stream::new(&self.jets, self.jet),
            rows: &mut self.rows,
            deepest: &mut self.deepest,
        };
        while pile.jets.index < self.jet + jets {
            let (height, jet) = (pile.height as u32, self.jets.wrap(pile.jets.index) as u32);
            // Written out, so that each shape gets code of its own with its cells as constants.
            let rests = [
                pile.drop_rock(Shape::Bar),
                pile.drop_rock(Shape::Plus),
                pile.drop_rock(Shape::Corner),
                pile.drop_rock(Shape::Post),
                pile.drop_rock(Shape::Square),
            ];
            self.rounds.push(Round { height, jet, rests });
        }
        self.pushes += (pile.jets.index - self.jet) as u64;
        (self.height, self.jet) = (pile.height, self.jets.wrap(pile.jets.index));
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

    /// The rocks from `round` on that rest below the top of that moment.
    pub(crate) fn sunk_since(&self, round: usize) -> impl Iterator<Item = Rock> {
        let height = self.rounds[round].height as usize;
        let in_reach = self.rounds[round..]
            .iter()
            .take_while(move |later| (later.height as usize) < height + self.deepest);
        in_reach.flat_map(Round::rocks).filter(move |rock| rock.row < height as u64)
    }

    /// The rows as they were before `round`.
    pub(crate) fn rows_before(&self, round: usize) -> Rows {
        let mut rows = self.rows.clone();
        self.sunk_since(round).for_each(|rock| rows.toggle(rock));
        rows.clear_from(self.rounds[round].height as usize);
        rows
    }
}

/// A chamber at work, with what each rock needs in registers.
struct Pile<'a> {
    /// A copy of the top eight rows.
    top: u64,
    height: usize,
    jets: Stream<'a>,
    rows: &'a mut Rows,
    deepest: &'a mut usize,
}

impl Pile<'_> {
    #[inline(always)]
    fn drop_rock(&mut self, shape: Shape) -> Rest {
        let steps = STEPS[shape as usize];
        let entry = fall::entry(shape, self.jets.upcoming);
        self.jets.skip(FREE_PUSHES);
        let blocked = fall::blocked_places(shape, |up| self.top << (8 * up));
        let path = fall::path(entry, blocked, Gusts::of(self.jets.upcoming), steps);
        if path & blocked == 0 {
            self.jets.skip(steps);
            let column = (path >> (8 * steps)).trailing_zeros() as usize;
            return self.sink(Rock { shape, column, row: (self.height - steps) as u64 });
        }

        let place = (path & blocked).trailing_zeros() as usize;
        let depth = place / 8;
        let rest = Rest::new(self.height - depth, place % 8);
        if shape == Shape::Square {
            self.jets.refill();
        }
        self.jets.skip(depth);
        self.top = fall::settle(self.top, shape, place);
        self.height += shape.height().saturating_sub(depth);
        self.rows.set_top(self.height, self.top);
        rest
    }

    /// Finishes a fall that is too deep to add to the height.
    #[inline(always)]
    fn sink(&mut self, mut rock: Rock) -> Rest {
        loop {
            let sunk = self.rows.sink(rock, Gusts::of(self.jets.upcoming));
            self.jets.refill();
            self.jets.skip((rock.row - sunk.rock.row) as usize);
            rock = sunk.rock;
            if sunk.rests {
                break;
            }
        }
        let depth = self.height - rock.row as usize;
        *self.deepest = depth.max(*self.deepest);
        self.rows.toggle(rock);
        // Reading the rows back would wait for the write above.
        let in_top = depth < 8 + rock.shape.height();
        let settled = fall::settle(self.top, rock.shape, 8 * depth + rock.column);
        self.top = std::hint::select_unpredictable(in_top, settled, self.top);
        Rest::new(rock.row as usize, rock.column)
    }
}
