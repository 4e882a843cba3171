//! Advent of Code 2022, [day 17: Pyroclastic Flow](https://adventofcode.com/2022/day/17).
//!
//! Five shapes of rock fall in turn into a chamber seven columns wide, while a repeating pattern of
//! jets pushes them sideways. How tall is the tower after 2022 rocks, and after 10^12?
//!
//! ```
//! use day17_pyroclastic::{EXAMPLE, Jets, Tower};
//!
//! let mut tower = Tower::new(Jets::parse(EXAMPLE)?);
//! assert_eq!(tower.height_after(2022)?, 3068);
//! assert_eq!(tower.height_after(1_000_000_000_000)?, 1_514_285_714_288);
//! # Ok::<(), aoc_common::InputError>(())
//! ```
//!
//! # The plain loop
//!
//! This is the whole puzzle, and enough for 2022 rocks. The rest of the crate is this loop made
//! fast, and a proof that lets it stop early.
//!
//! ```
//! use day17_pyroclastic::{EXAMPLE, Jets, Tower};
//! use std::collections::HashSet;
//!
//! // Each shape's cells, as (right, up) from the bottom left corner of its box.
//! let shapes: [&[(i64, i64)]; 5] = [
//!     &[(0, 0), (1, 0), (2, 0), (3, 0)],
//!     &[(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)],
//!     &[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)],
//!     &[(0, 0), (0, 1), (0, 2), (0, 3)],
//!     &[(0, 0), (1, 0), (0, 1), (1, 1)],
//! ];
//! let mut pushes = EXAMPLE.trim().chars().map(|jet| if jet == '<' { -1 } else { 1 }).cycle();
//! let (mut filled, mut height) = (HashSet::new(), 0);
//! let mut tower = Tower::new(Jets::parse(EXAMPLE)?);
//!
//! for (rocks, shape) in (1..=2022).zip(shapes.iter().cycle()) {
//!     let cells = |column, row| shape.iter().map(move |(right, up)| (column + right, row + up));
//!     let is_free = |(x, y)| (0..7).contains(&x) && y >= 0 && !filled.contains(&(x, y));
//!     let (mut column, mut row) = (2, height + 3);
//!     for push in &mut pushes {
//!         if cells(column + push, row).all(is_free) {
//!             column += push;
//!         }
//!         if !cells(column, row - 1).all(is_free) {
//!             break;
//!         }
//!         row -= 1;
//!     }
//!     filled.extend(cells(column, row));
//!     height = cells(column, row).map(|(_, y)| y + 1).fold(height, i64::max);
//!     assert_eq!(tower.height_after(rocks)?, height as u64);
//! }
//! # Ok::<(), aoc_common::InputError>(())
//! ```
//!
//! # Making it fast
//!
//! 1. **A row is a byte**, and eight rows are a `u64`. That replaces the set of cells, and a test
//!    of a cell becomes a test of eight rows.
//! 2. **The first four pushes come from a table.** A new rock is above the tower for those, so only
//!    the walls can stop it. On a real input they are most of the pushes.
//! 3. **The collisions are found before the rock moves.** Shifting the rows once for each of the
//!    rock's cells marks every place where it would not fit. The rock is then a single bit, and a
//!    push is tested with one `&`.
//! 4. **A rock is followed for a fixed number of rows**, and where it stopped is read off
//!    afterwards. The plain loop's `break` is a branch that the processor often guesses wrong. Here
//!    only the few rocks that fall deep take such a branch.
//! 5. **The next rock's collisions are half ready.** Each rock waits for the one before, so what the
//!    tower blocks is worked out during the fall, and what the fallen rock adds is in a table.
//! 6. **A deep shaft is crossed by look-up**, once a rock has stepped through the same rows with the
//!    same jets. No real input needs this, but a pattern that leaves a well does.
//!
//! `src/simulation/fall.rs` works through an example.
//!
//! # Stopping early
//!
//! The tower soon repeats, and whole periods are then skipped by arithmetic: a real input takes
//! about 2,000 rocks in place of 10^12. The hard part is to know that it repeats. The same rock and
//! jet, or the same column tops, are not enough, since a rock can slide under an overhang.
//!
//! So Brent's cycle detector only suggests two moments with the same next rock and jet. Find the
//! deepest row that any rock between them looked at. If the rows down to there are the same at both
//! moments, the same rocks must fall the same way again, for ever.
//!
//! ```text
//!                       |.#.....| ┐
//!                       |###.#..| │ the same rows, one period later
//!                       |.#####.| ┘
//!   |.#.....| ┐         |   ⋮   |
//!   |###.#..| │ all that the period's rocks looked at
//!   |.#####.| ┘
//! ```
//!
//! A few patterns leave a well that rocks fall ever deeper into. For those the top and the well's
//! floor are shown to repeat, each at its own rate, with a shaft between them that only gets longer
//! and makes no difference to a falling rock. `src/period/well.rs` has the argument.

mod inputs;
mod jets;
mod period;
mod rock;
mod shape;
mod simulation;
mod solution;
#[cfg(feature = "tools")]
mod tools;
mod tower;

pub use inputs::{EXAMPLE, REAL_JETS, rocks_in};
pub use jets::{Jet, Jets};
pub use period::{Front, Period};
pub use rock::{Landing, Rock, WIDTH};
pub use shape::Shape;
#[cfg(feature = "tools")]
pub use tools::{Comparison, MAX_PUSHES, Mistake, Push, generate};
pub use tower::{MAX_ROCKS, Tower};
