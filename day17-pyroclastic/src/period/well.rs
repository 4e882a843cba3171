//! Proves that the tower repeats when some rocks fall ever deeper.
//!
//! A well that fills more slowly than the tower grows defeats the test in [`super::proof`], since
//! no depth is deep enough. The rocks then rest at separate *fronts*, each rising at its own rate,
//! with a *shaft* between each two that only grows longer:
//!
//! ```text
//!                       |#####..|  top front, G rows higher
//!                       |..####.|  ┐ G − g more rows of shaft,
//!   |#####..|  top      |.#####.|  ┘ which a rock leaves as it entered them
//!   |..####.|  ┐ shaft  |..####.|
//!   |.#####.|  ┘        |.#####.|
//!   |..####.|  floor    |..####.|  floor front, g rows higher
//!   |#######|           |#######|
//!    before               after
//! ```
//!
//! Take two moments with the same next rock and jet, and check these for the lap between them.
//!
//! 1. Every rock rests in a front, and each shaft is longer than `g + G` rows plus a rock.
//! 2. Each front, together with the shafts beside it, stands again its own rise higher.
//! 3. `G − g` is a whole number of jet patterns, and each rock that goes through a shaft is in the
//!    same column at its bottom as `G − g` rows above that.
//!
//! No rock rests in a shaft, so by 2 a shaft matches itself when shifted by `g` and by `G`. By 1 it
//! is long enough for that to make it periodic in their greatest common divisor (the theorem of
//! Fine and Wilf). So "after" is "before" with `G − g` more rows of the same texture in each shaft.
//! By 3, a rock crosses any number of such blocks and comes out in the same column with the same
//! jet. The next lap therefore does the same at every front, and by induction so do all.

use std::collections::BTreeMap;
use std::ops::Range;

use super::proof::Proof;
use crate::simulation::dropper::{ROUND, Round};
use crate::simulation::{chamber::Chamber, rows::Rows};
use crate::{rock::Landing, rock::Rock, shape::TALLEST};

/// The most laps that one look suggests, since each can take as long to test as it took to drop.
const LAPS_TRIED: usize = 16;

/// The rows that the rocks of one front rest in or look at during a lap.
pub(super) struct Band {
    rows: Range<i64>,
    rise: i64,
}

/// The rounds from which the recent past looks like a whole number of laps. These are guesses.
pub(super) fn likely_laps(chamber: &Chamber) -> impl Iterator<Item = usize> {
    let now = chamber.rounds.len();
    let outline = |pair: &[Round]| {
        let columns = pair[0].rocks().map(|rock| rock.column as u8);
        (pair[0].jet, pair[1].height - pair[0].height, columns)
    };
    let recent: Vec<_> = chamber.rounds[now / 2..].windows(2).map(outline).collect();
    let lap = shortest_period(&recent).max(1);

    // The floor meets the same texture again only after several laps of the top. The filled part of
    // the well shows how many, and is far quicker to compare than a proof is to try.
    let last_lap = ((now - lap) * ROUND) as u64..chamber.rocks();
    let row = move |rocks_before| chamber.landing(rocks_before).rock.row as i64;
    let lowest = last_lap.min_by_key(|&rocks_before| row(rocks_before)).unwrap_or(0);
    let fills_alike = move |&rounds: &usize| {
        let (floor, rise) = (row(lowest), row(lowest) - row(lowest - (rounds * ROUND) as u64));
        rise > 0 && chamber.rows.stand_again_in(&chamber.rows, floor - 2 * rise..floor - rise, rise)
    };
    // A proof needs the lap before its own, and before that time for the shaft to grow.
    let lengths = (lap..=now * 2 / 5).step_by(lap).filter(fills_alike);
    lengths.take(LAPS_TRIED).map(move |rounds| now - rounds)
}

/// The least shift under which `items` match themselves, or their length if there is none.
pub(super) fn shortest_period<T: PartialEq>(items: &[T]) -> usize {
    // As in Knuth-Morris-Pratt: `borders[i]` items both start and end `items[..=i]`.
    let mut borders = vec![0; items.len()];
    let mut border = 0;
    for (index, item) in items.iter().enumerate().skip(1) {
        while border > 0 && *item != items[border] {
            border = borders[border - 1];
        }
        border += usize::from(*item == items[border]);
        borders[index] = border;
    }
    items.len() - border
}

/// Tests whether everything since the moment before `round` repeats for ever, at several fronts.
pub(super) fn prove(chamber: &Chamber, round: usize) -> Option<Proof> {
    let bands = bands(chamber, round)?;
    let shaft_fits = |pair: &[Band]| {
        let (floor, top) = (&pair[0], &pair[1]);
        top.rows.start - floor.rows.end >= floor.rise + top.rise + TALLEST as i64
            && (top.rise - floor.rise) % chamber.jets.unit() as i64 == 0
    };
    if chamber.rounds[round].jet as usize != chamber.jet || !bands.windows(2).all(shaft_fits) {
        return None;
    }

    let before = chamber.rows_before(round);
    let stands_again = |index: usize| {
        let band = &bands[index];
        let bottom = index.checked_sub(1).map_or(band.rows.start, |below| bands[below].rows.end);
        let top = bands.get(index + 1).map_or(band.rows.end, |above| above.rows.start);
        before.stand_again_in(&chamber.rows, bottom..top, band.rise)
    };
    let repeats =
        (0..bands.len()).all(stands_again) && shafts_keep_columns(chamber, round, before, &bands);
    repeats.then(|| Proof::since(chamber, round, bands[0].rows.start, true))
}

/// Sorts the lap's rocks into fronts, slowest first, by how far each rose since the lap before.
pub(super) fn bands(chamber: &Chamber, round: usize) -> Option<Vec<Band>> {
    let (past, lap) = chamber.rounds.split_at(round);
    let lap_before = &past[round.checked_sub(lap.len())?..];
    let height = i64::from(lap[0].height);
    let growth = chamber.height as i64 - height;

    let mut by_rise = BTreeMap::from([(growth, height - 1..height)]);
    let twins = lap_before.iter().flat_map(Round::rocks);
    for (rock, twin) in lap.iter().flat_map(Round::rocks).zip(twins) {
        let rise = rock.row as i64 - twin.row as i64;
        let touched = rock.row as i64 - 1..rock.top() as i64;
        if !(1..=growth).contains(&rise) {
            return None;
        }
        let rows = by_rise.entry(rise).or_insert(touched.clone());
        *rows = rows.start.min(touched.start)..rows.end.max(touched.end);
    }
    // All is empty above the top, so that needs no comparing.
    by_rise.entry(growth).and_modify(|rows| rows.end = height);
    Some(by_rise.into_iter().map(|(rise, rows)| Band { rows, rise }).collect())
}

/// Tests the columns of condition 3, by dropping the lap's rocks again on the `rows` before it.
fn shafts_keep_columns(chamber: &Chamber, round: usize, mut rows: Rows, bands: &[Band]) -> bool {
    let lap = (round * ROUND) as u64..chamber.rocks();
    let mut shortcuts = chamber.shortcuts.for_other_rows();
    rows.reserve(chamber.height);

    for rocks_before in lap {
        let Landing { rock: at_rest, first_jet, pushes, .. } = chamber.landing(rocks_before);
        // From a row higher, it falls to where it appears and then meets its first jet.
        let start = at_rest.row + pushes;
        let mut rock = Rock { row: start, ..Rock::above(at_rest.shape, 0) };
        let mut column_in = |row: i64| {
            let jet = first_jet + (start - rock.row) as usize;
            rock = shortcuts.fall(&rows, &chamber.jets, rock, jet, row as u64);
            rock.column
        };
        for pair in bands.windows(2).rev() {
            let (bottom, added) = (pair[0].rows.end, pair[1].rise - pair[0].rise);
            if (at_rest.row as i64) < bottom && column_in(bottom + added) != column_in(bottom) {
                return false;
            }
        }
        shortcuts.settle(&mut rows, at_rest);
    }
    true
}
