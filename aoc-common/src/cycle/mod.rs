//! Finds where a simulation starts to repeat, and skips ahead.
//!
//! ```text
//! 0 → 1 → 2 → 3 → 4      start 2, length 4:
//!         ↑       ↓      state 6 is state 2 again
//!         └────── 5
//! ```
//!
//! | Pick | When | Calls of `step` | States kept |
//! |---|---|---|---|
//! | [`hashed`] | steps are dear, or only a part of the state repeats | start + length | every key |
//! | [`brent`] | states are many or large, or cannot be hashed | under 4 × (start + length) | 2 |
//! | [`floyd`] | cloning is dear: it clones three times in all | up to 5 × start + 4 × length | 2 |
//! | [`advance`] | all you want is the state after N steps | never more than N | 2 |
//!
//! Each takes a `step` that changes the state in place and may record what it likes. It returns
//! nothing, or a `ControlFlow` if the simulation can end. The `budget` caps the calls of `step`,
//! so a search ends even where there is no cycle. [`brent`] and [`floyd`] replay steps, so to
//! record each step once and in order, use [`hashed`] or [`advance`]. To run the loop yourself, and
//! pause it or go on past a repeat, show each state to a [`Brent`].
//!
//! ```
//! use aoc_common::cycle::{Cycle, Stop, advance, brent};
//!
//! let square = |n: &mut u64| *n = (*n * *n + 1) % 255;
//! assert_eq!(brent(&3, 1000, square), Ok(Cycle { start: 2, length: 6 }));
//! assert_eq!(brent(&3, 1000, |n: &mut u64| *n += 1), Err(Stop::OutOfBudget));
//!
//! let mut state = 3;
//! advance(&mut state, 1_000_000_000, 1000, square)?;
//! assert_eq!(state, 5);
//! # Ok::<(), Stop>(())
//! ```

mod brent;
#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod cycle;
mod floyd;
mod hashed;
mod sequence;
mod stepper;
mod stop;

pub use brent::{Brent, advance, brent};
pub use cycle::Cycle;
pub use floyd::floyd;
pub use hashed::hashed;
pub use sequence::shortest_period;
pub use stepper::Progress;
pub use stop::Stop;
