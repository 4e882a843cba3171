//! Advent of Code 2022, [day 22: Monkey Map](https://adventofcode.com/2022/day/22).
//!
//! A walker follows a path of distances and turns over a map with walls. In part 1 the map wraps
//! round at its edges. In part 2 it is the net of a cube, and the walker goes round the cube.
//!
//! ```
//! use aoc_common::Part;
//! use day22_monkey_map::{EXAMPLE, Notes};
//!
//! let notes = Notes::parse(EXAMPLE)?;
//! assert_eq!(notes.end(Part::One)?.password(), 6032);
//! assert_eq!(notes.end(Part::Two)?.password(), 5031);
//! # Ok::<(), aoc_common::InputError>(())
//! ```
//!
//! # How it works
//!
//! **Folding.** The tile count, 6n², gives the side. One face gets a frame of three 3D unit
//! vectors: right, down and outwards. Rolling the cube onto each neighbour on the page gives the
//! other five. A walker that leaves a face heading along a vector arrives on the face whose outward
//! vector that is, so no seam is written by hand.
//!
//! **Walking.** Each face is stored four times, turned so that the walker always goes forwards
//! along a *lane*, whose walls are the bits of a word. Lanes are numbered from the walker's left.
//!
//! ```text
//!            offset →
//!   lane 0   . . . #  ┊  . . . .      a move is a search for the next set bit
//!   lane 1   . > . .  ┊  . # . .      a turn swaps the lane and the offset, and mirrors one
//!   lane 2   # . . .  ┊  . . . .      a seam keeps the lane, even where the page shows it
//!   lane 3   . . . .  ┊  . . # .      reversed
//!                    seam
//! ```
//!
//! The two parts differ only in the table of which face and facing come after each seam. A map that
//! is no net has a lane for each unbroken run of tiles, and the same walker.

mod board;
mod compare;
mod crossings;
mod cube;
mod draw;
mod explain;
mod faces;
mod generate;
mod lanes;
mod layout;
mod mistake;
mod model;
mod moves;
mod net;
mod notation;
mod notes;
mod outline;
mod path;
mod pose;
mod rows;
mod runs;
mod seams;
mod sketch;
mod solution;
mod trace;
mod walk;
mod walls;

pub use board::Tile;
pub use compare::Comparison;
pub use cube::Frame;
pub use generate::Recipe;
pub use layout::Layout;
pub use mistake::Mistake;
pub use net::{Face, Net};
pub use notation::{Form, Notation};
pub use notes::{Notes, Step, Walk};
pub use path::{Move, Turn};
pub use pose::Pose;
pub use seams::{Edge, Seam};
pub use walk::Event;

/// The puzzle's example, by Eric Wastl.
pub const EXAMPLE: &str = include_str!("../example.txt");
