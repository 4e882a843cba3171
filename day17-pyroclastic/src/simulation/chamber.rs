//! The tower so far, and the record of every rock in it.

use std::collections::TryReserveError;
use std::hint::black_box;

use super::dropper::{Dropper, ROUND, Round};
use super::fall::{FREE_PUSHES, MAX_STEPS};
use super::{rows::Rows, shortcuts, shortcuts::Shortcuts, surface::Surface};
use crate::shape::{Shape, TALLEST};
use crate::{jets::Jets, rock::Landing, rock::Rock};

/// The most rocks that are simulated, so that any row fits in a [`Round`].
pub(crate) const MAX_SIMULATED: usize = 200_000_000;
/// The rows of the five rocks together.
const MAX_ROUND_GROWTH: usize = 13;

/// The most jets that one [`Chamber::run`] may be asked for.
pub(crate) const MAX_RUN: usize = 2048;
/// The most rounds that it then drops.
const MAX_RUN_ROUNDS: usize = MAX_RUN.div_ceil(ROUND * FREE_PUSHES);
/// The most rounds by which the record grows at a time. Doubling a large one would waste too much.
const MAX_NEW_ROUNDS: usize = 1 << 19;

/// The tower so far, between two rounds.
#[derive(Clone, Debug)]
pub(crate) struct Chamber {
    pub(crate) jets: Jets,
    pub(crate) rows: Rows,
    pub(crate) rounds: Vec<Round>,
    pub(crate) height: usize,
    pub(crate) jet: usize,
    pub(crate) shortcuts: Shortcuts,
    /// No rock has rested more rows than this below the top.
    deepest: usize,
}

impl Chamber {
    pub(crate) fn new(jets: Jets) -> Self {
        // Real inputs repeat within this, so they never reallocate.
        let rounds = jets.unit().min(16_000) / 20 + 32 + MAX_RUN_ROUNDS;
        let (rows, rounds) = (Rows::with_capacity(8 * rounds + 1024), Vec::with_capacity(rounds));
        let shortcuts = Shortcuts::default();
        Self { jets, rows, rounds, height: 0, jet: 0, shortcuts, deepest: MAX_STEPS }
    }

    /// Sets aside the memory for another [`Self::run`], or fails where growing would have aborted.
    pub(crate) fn make_room(&mut self) -> Result<(), TryReserveError> {
        if self.rounds.len() + MAX_RUN_ROUNDS <= self.rounds.capacity() {
            return Ok(());
        }
        self.grow(self.rounds.len().clamp(MAX_RUN_ROUNDS, MAX_NEW_ROUNDS))
    }

    #[cold]
    fn grow(&mut self, rounds: usize) -> Result<(), TryReserveError> {
        if rounds >= MAX_NEW_ROUNDS {
            // A proof copies the rows and the shortcuts, so there must be memory left for that too.
            let for_a_proof = self.rounds.len() * MAX_ROUND_GROWTH + 2 * shortcuts::MAX_BYTES;
            let for_the_record = rounds.saturating_mul(size_of::<Round>() + 2 * MAX_ROUND_GROWTH);
            let needed = for_the_record.saturating_add(for_a_proof);
            // Nothing uses this memory, so the compiler must be kept from skipping the request.
            black_box(&mut Vec::<u8>::new()).try_reserve_exact(needed)?;
        }
        self.rows.try_reserve(rounds * MAX_ROUND_GROWTH)?;
        self.rounds.try_reserve_exact(rounds)
    }

    /// Drops whole rounds until they have used at least this many jets.
    pub(crate) fn run(&mut self, jets: usize) {
        let most_rounds = jets.div_ceil(ROUND * FREE_PUSHES);
        self.rows.reserve(self.height + most_rounds * MAX_ROUND_GROWTH);

        let mut dropper = Dropper {
            jets: &self.jets,
            jet: self.jet,
            upcoming: self.jets.window(self.jet),
            height: self.height,
            surface: Surface::new(self.top_rows(), Shape::Bar),
            rows: &mut self.rows,
            shortcuts: &mut self.shortcuts,
            deepest: &mut self.deepest,
        };
        let until = self.jet + jets;
        while dropper.jet < until {
            self.rounds.push(dropper.drop_round());
        }
        (self.height, self.jet) = (dropper.height, self.jets.wrap(dropper.jet));
    }

    /// The top eight rows.
    pub(crate) fn top_rows(&self) -> u64 {
        self.rows.below(self.height)
    }

    /// The rocks dropped so far.
    pub(crate) fn rocks(&self) -> u64 {
        (self.rounds.len() * ROUND) as u64
    }

    /// The fall of the rock after `rocks_before` others, which must be fewer than [`Self::rocks`].
    pub(crate) fn landing(&self, rocks_before: u64) -> Landing {
        let round = &self.rounds[rocks_before as usize / ROUND];
        let (rocks, index) = (round.rocks(), rocks_before as usize % ROUND);
        let (mut jet, mut pushes, mut height) = (u64::from(round.jet), 0, u64::from(round.height));
        for rock in &rocks[..=index] {
            jet += pushes;
            pushes = FREE_PUSHES as u64 + height - rock.row;
            height = height.max(rock.top());
        }
        Landing { rock: rocks[index], first_jet: self.jets.wrap(jet as usize), pushes, height }
    }

    /// The height after up to [`Self::rocks`] rocks.
    pub(crate) fn height_after(&self, rocks: u64) -> u64 {
        rocks.checked_sub(1).map_or(0, |rocks_before| self.landing(rocks_before).height)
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
        let height = self.rounds[round].height as usize;
        let mut rows = self.rows.cut_at(height + TALLEST);
        self.sunk_since(round).for_each(|rock| rows.toggle(rock));
        rows.clear_from(height);
        rows
    }
}
