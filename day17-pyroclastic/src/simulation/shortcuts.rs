//! Crosses a deep shaft without stepping through it again.
//!
//! The plain version steps each rock through every row. In a well that keeps getting deeper, that
//! costs the square of the rocks. But a rock's way through a stretch of rows depends only on those
//! rows, and on its shape, column and jet as it enters. A shaft is the same few stretches over and
//! over, so each way is stepped through once and then looked up. A well of 10,000 jets is then proved
//! in about a second.

use std::num::NonZeroU8;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::{fall::MAX_STEPS, rows::Rows};
use crate::shape::{Shape, TALLEST};
use crate::{jets::Jets, rock::Rock};

/// The rows in a stretch. Longer ones take fewer look-ups, but more steps to learn.
const STRETCH: u64 = 512;
/// About how many steps take as long as one look-up.
const LOOK_UP_STEPS: u64 = 16;
/// The neighbouring jets whose exits are kept together. A table entry for each jet would take ten
/// times the memory, and no longer fit in the processor's cache.
const PAGE: usize = 64;
/// The most textures and pages that are kept. When either table is full, both start afresh.
const MAX_TEXTURES: usize = 1 << 14;
const MAX_PAGES: usize = 200_000;
/// What the tables then take at most, even while they grow.
pub(super) const MAX_BYTES: usize = 48 << 20;

/// All that decides a rock's way through a stretch, but for which jet of the page it meets first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Entry {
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
    /// The column in which a rock leaves a stretch, as a bit, if it went right through.
    exits: FxHashMap<Entry, [Option<NonZeroU8>; PAGE]>,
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
            let entry = |texture| Entry { texture, shape, column, page: (jet / PAGE) as u32 };

            if is_whole
                && let Some(&Some(texture)) = self.stretches.get(stretch as usize)
                && let Some(exits) = self.exits.get(&entry(texture))
                && let Some(exit) = exits[jet % PAGE]
            {
                self.steps += LOOK_UP_STEPS;
                rock = Rock { column: exit.ilog2() as usize, row: bottom, ..top };
                continue;
            }
            rock = step_down(rows, jets, top, jet, bottom);
            self.steps += top.row - rock.row;
            if rock.row > bottom {
                break;
            }
            if is_whole {
                let texture = self.texture_of(rows, stretch as usize);
                let exits = self.exits.entry(entry(texture)).or_insert([None; PAGE]);
                exits[jet % PAGE] = NonZeroU8::new(1 << rock.column);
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
    fn full_tables_start_afresh() {
        let mut textures = Shortcuts::default();
        textures.textures.extend((0..MAX_TEXTURES as u16).map(|id| (id.to_le_bytes().into(), id)));
        let mut pages = Shortcuts::default();
        let entry = |page| Entry { texture: 9, shape: Shape::Bar, column: 0, page };
        pages.exits.extend((0..MAX_PAGES as u32).map(|page| (entry(page), [None; PAGE])));
        for mut shortcuts in [textures, pages] {
            check(&mut shortcuts, &empty_rows(), HEIGHT + 4);
            assert!(shortcuts.textures.len() == 1 && shortcuts.exits.len() < 100);
        }
    }
}
