//! Crosses a deep shaft without stepping through it again.
//!
//! The plain version steps each rock through every row. In a well that keeps getting deeper, that
//! costs the square of the rocks. But a rock's way through a stretch of rows depends only on those
//! rows, and on its shape, column and jet as it enters. A shaft is the same few stretches over and
//! over, so each way is stepped through once and then looked up.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::{fall::MAX_STEPS, rows::Rows, swarm::Swarm};
use crate::shape::{Shape, TALLEST};
use crate::{jets::Jets, rock::Rock};

/// The rows in a stretch. Longer ones take fewer look-ups, but more steps to learn.
const STRETCH: u64 = 1024;
/// About how many steps take as long as one look-up.
const LOOK_UP_STEPS: u64 = 16;
/// The neighbouring jets whose exits are learnt and kept together.
const PAGE: usize = Swarm::SIZE;
/// The most textures and pages that are kept. When either table is full, both start afresh.
const MAX_TEXTURES: usize = 1 << 14;
const MAX_PAGES: usize = 200_000;
/// What the tables then take at most, even while they grow.
pub(super) const MAX_BYTES: usize = 48 << 20;

/// All that decides a rock's way through a stretch, but for which jet of the page it meets first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Entrance {
    texture: u16,
    shape: Shape,
    column: u8,
    page: u32,
}

/// What is known of the ways through stretches of rows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shortcuts {
    /// A number for each texture: the rows of a stretch, and those that a rock reaches above it.
    textures: FxHashMap<Box<[u8]>, u16>,
    /// The texture of each stretch from the floor up, if a rock has crossed it since it changed.
    stretches: Vec<Option<u16>>,
    /// Where the rocks that go right through a stretch leave it.
    exits: FxHashMap<Entrance, Swarm>,
    /// The work done so far, in steps.
    pub(crate) steps: u64,
}

impl Shortcuts {
    /// Lets `rock`, whose next jet is `jet`, fall until it rests or is down to row `lowest`.
    ///
    /// Whoever then changes rows that are below where it started must use [`Self::settle`].
    #[cold]
    pub(crate) fn fall(
        &mut self,
        rows: &Rows,
        jets: &Jets,
        mut rock: Rock,
        jet: usize,
        lowest: u64,
    ) -> Rock {
        let start = rock.row;
        while rock.row > lowest {
            let (top, stretch) = (rock, (rock.row - 1) / STRETCH);
            let bottom = lowest.max(stretch * STRETCH);
            let is_whole = top.row - bottom == STRETCH && top.row + TALLEST as u64 <= start;
            let jet = jets.wrap(jet + (start - top.row) as usize);
            let (shape, column) = (top.shape, top.column as u8);
            let entrance = |texture| Entrance { texture, shape, column, page: (jet / PAGE) as u32 };

            if is_whole
                && let Some(&Some(texture)) = self.stretches.get(stretch as usize)
                && let Some(exits) = self.exits.get(&entrance(texture))
                && let Some(column) = exits.column_of(jet % PAGE)
            {
                self.steps += LOOK_UP_STEPS;
                rock = Rock { column, row: bottom, ..top };
                continue;
            }
            rock = step_down(rows, jets, top, jet, bottom);
            self.steps += top.row - rock.row;
            if rock.row > bottom {
                break;
            }
            if is_whole {
                let entrance = entrance(self.texture_of(rows, stretch as usize));
                // In a long pattern most pages are met only once, so a swarm waits for a second jet.
                let exits = match self.exits.get(&entrance) {
                    None => Swarm::of_one(jet % PAGE, rock.column),
                    Some(known) if known.column_of(jet % PAGE).is_some() => continue,
                    Some(_) => {
                        self.steps += STRETCH * Swarm::STEP_COST;
                        Swarm::fall(rows, jets, top, jet - jet % PAGE, bottom)
                    }
                };
                self.exits.insert(entrance, exits);
            }
        }
        rock
    }

    /// A copy for use with other rows.
    pub(crate) fn for_other_rows(&self) -> Self {
        Self { stretches: Vec::new(), ..self.clone() }
    }

    fn texture_of(&mut self, rows: &Rows, stretch: usize) -> u16 {
        if self.textures.len() >= MAX_TEXTURES || self.exits.len() >= MAX_PAGES {
            *self = Self { steps: self.steps, ..Self::default() };
        }
        self.stretches.resize(self.stretches.len().max(stretch + 1), None);
        *self.stretches[stretch].get_or_insert_with(|| {
            let bottom = stretch as i64 * STRETCH as i64;
            let texture = rows.get(bottom..bottom + STRETCH as i64 + TALLEST as i64);
            let unused = self.textures.len() as u16;
            *self.textures.entry(texture.expect("a rock has been there").into()).or_insert(unused)
        })
    }

    /// Puts `rock` into `rows`, and forgets the textures that this changes.
    #[inline(always)]
    pub(crate) fn settle(&mut self, rows: &mut Rows, rock: Rock) {
        rows.toggle(rock);
        if !self.stretches.is_empty() {
            self.forget_rows(rock.row.saturating_sub(TALLEST as u64)..=rock.top());
        }
    }

    #[cold]
    fn forget_rows(&mut self, rows: RangeInclusive<u64>) {
        for row in [rows.start(), rows.end()] {
            if let Some(texture) = self.stretches.get_mut((row / STRETCH) as usize) {
                *texture = None;
            }
        }
    }
}

/// [`Shortcuts::fall`], by stepping through every row.
fn step_down(rows: &Rows, jets: &Jets, mut rock: Rock, mut jet: usize, lowest: u64) -> Rock {
    while rock.row > lowest {
        jet = jets.wrap(jet);
        let steps = MAX_STEPS.min((rock.row - lowest) as usize);
        let descent = rows.descend(rock, jets.window(jet), steps);
        if descent.rests {
            return descent.rock;
        }
        // The row does not wait for the steps, so the next word is read while they are taken.
        rock = Rock { column: descent.rock.column, row: rock.row - steps as u64, ..rock };
        jet += steps;
    }
    rock
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEIGHT: u64 = 4 * STRETCH;

    fn empty_rows() -> Rows {
        let mut rows = Rows::with_capacity(0);
        rows.reserve(HEIGHT as usize + 20);
        rows
    }

    /// Drops each shape from each column with each jet, twice, and compares it with stepping.
    fn check(shortcuts: &mut Shortcuts, rows: &Rows, start: u64) {
        let jets = Jets::parse("<><><<>>><").unwrap();
        for case in 0..2 * 5 * 4 * jets.unit() {
            let rock = Rock { shape: Shape::ALL[case % 5], column: case / 5 % 4, row: start };
            let jet = case / 20;
            let expected = step_down(rows, &jets, rock, jet, 0);
            assert_eq!(shortcuts.fall(rows, &jets, rock, jet, 0), expected, "{rock:?}");
        }
    }

    #[test]
    fn a_shaft_that_was_crossed_takes_few_steps() {
        let (mut shortcuts, rows) = (Shortcuts::default(), empty_rows());
        let jets = Jets::parse("<>").unwrap();
        let post = Rock { shape: Shape::Post, column: 2, row: HEIGHT + 4 };
        shortcuts.fall(&rows, &jets, post, 0, 0);
        assert_eq!(std::mem::take(&mut shortcuts.steps), HEIGHT + 4);
        shortcuts.fall(&rows, &jets, post, 0, 0);
        assert_eq!(shortcuts.steps, 4 + 4 * LOOK_UP_STEPS);
    }

    #[test]
    fn a_rock_that_rests_by_the_end_of_a_stretch_changes_the_way_through_it() {
        let rows_by_the_end = 2 * STRETCH - 4..2 * STRETCH + 4;
        let rocks = [Shape::Bar, Shape::Post].map(|shape| Rock { shape, column: 3, row: 0 });
        for rock in rows_by_the_end.flat_map(|row| rocks.map(|rock| Rock { row, ..rock })) {
            let (mut shortcuts, mut rows) = (Shortcuts::default(), empty_rows());
            check(&mut shortcuts, &rows, HEIGHT + 4);
            shortcuts.settle(&mut rows, rock);
            check(&mut shortcuts, &rows, HEIGHT + 4);
        }
    }

    #[test]
    fn rows_above_the_start_of_a_fall_may_change_unannounced() {
        let (mut shortcuts, mut rows) = (Shortcuts::default(), empty_rows());
        check(&mut shortcuts, &rows, HEIGHT);
        rows.toggle(Rock { shape: Shape::Post, column: 4, row: HEIGHT });
        check(&mut shortcuts, &rows, HEIGHT + 10);
    }

    #[test]
    fn a_copy_for_other_rows_knows_nothing_of_where_the_textures_were() {
        let (mut shortcuts, mut rows) = (Shortcuts::default(), empty_rows());
        check(&mut shortcuts, &rows, HEIGHT + 4);
        rows.toggle(Rock { shape: Shape::Bar, column: 0, row: STRETCH + 100 });
        check(&mut shortcuts.for_other_rows(), &rows, HEIGHT + 4);
    }

    #[test]
    fn each_rock_of_a_swarm_falls_as_it_would_alone() {
        let jets = Jets::parse(&crate::EXAMPLE.trim().repeat(3)[..107]).unwrap();
        let mut rows = empty_rows();
        for (column, row) in [(0, 10), (6, 18), (3, 26), (5, 33)] {
            rows.toggle(Rock { shape: Shape::Post, column, row });
        }
        let mut outcomes = [0; 2];
        for (shape, first_jet) in Shape::ALL.into_iter().flat_map(|it| [(it, 0), (it, 64)]) {
            let rock = Rock { shape, column: 1, row: 45 };
            let swarm = Swarm::fall(&rows, &jets, rock, first_jet, 8);
            for number in 0..Swarm::SIZE {
                let alone = step_down(&rows, &jets, rock, first_jet + number, 8);
                assert_eq!(swarm.column_of(number), (alone.row == 8).then_some(alone.column));
                outcomes[usize::from(alone.row == 8)] += 1;
            }
        }
        assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
    }

    #[test]
    fn full_tables_start_afresh() {
        let mut textures = Shortcuts::default();
        textures.textures.extend((0..MAX_TEXTURES as u16).map(|id| (id.to_le_bytes().into(), id)));
        let mut pages = Shortcuts::default();
        let entrance = |page| Entrance { texture: 9, shape: Shape::Bar, column: 0, page };
        pages.exits.extend((0..MAX_PAGES as u32).map(|page| (entrance(page), Swarm::default())));
        for mut shortcuts in [textures, pages] {
            check(&mut shortcuts, &empty_rows(), HEIGHT + 4);
            assert!(shortcuts.textures.len() == 1 && shortcuts.exits.len() < 100);
        }
    }
}
