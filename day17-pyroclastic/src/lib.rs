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
//! # How it works
//!
//! A row is a byte and a rock is four, so a collision is one `&`. The tower soon repeats, and whole
//! periods are then skipped by arithmetic. The hard part is to know that it repeats: the same rock
//! and jet, or the same column tops, are not enough, since a rock can slide under an overhang.
//!
//! So take two moments with the same next rock and jet, and find the deepest row that any rock
//! between them looked at. If the rows down to there are the same at both moments, the same rocks
//! must fall the same way again, for ever.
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
//! and makes no difference to a falling rock. `src/well.rs` has the argument.

mod chamber;
mod compare;
mod damage;
mod draw;
mod drawn;
mod explain;
mod fall;
mod generate;
mod heights;
mod jets;
mod mistake;
mod model;
mod period;
mod rock;
mod rows;
mod sketch;
mod solution;
mod tower;
mod trace;
mod well;

pub use compare::Comparison;
pub use explain::{Front, Period};
pub use generate::{REAL_JETS, generate};
pub use heights::Notation;
pub use jets::{Jet, Jets};
pub use mistake::Mistake;
pub use rock::{Rock, Shape, WIDTH};
pub use tower::{Landing, MAX_ROCKS, Tower};

/// The puzzle's example, by Eric Wastl.
pub const EXAMPLE: &str = include_str!("../example.txt");
