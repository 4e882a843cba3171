//! Advent of Code 2022, [day 22: Monkey Map](https://adventofcode.com/2022/day/22).
//!
//! A walker follows a path of distances and turns over a map with walls. In part 1 the map wraps
//! round at its edges. In part 2 it is the net of a cube, and the walker goes round the cube.
//!
//! # The plain loop
//!
//! This is the whole puzzle, a tile at a time. The parts differ only in a step off the map.
//!
//! ```
//! use aoc_common::Part;
//! use day22_monkey_map::{EXAMPLE, Notes, Pose, Tile};
//!
//! let notes = Notes::parse(EXAMPLE)?;
//! let net = notes.net()?;
//!
//! // Part 1: go back to the far end of the row or column.
//! let wrap_flat = |mut pose: Pose| {
//!     while notes.tile(pose.ahead(-1).point).is_some() {
//!         pose = pose.ahead(-1);
//!     }
//!     pose
//! };
//! // Part 2: arrive as far along the seam's other edge as we were along this one.
//! let wrap_cube = |pose: Pose| {
//!     let seam = net.seam_from(pose).unwrap();
//!     let along = pose.point - seam.from.first;
//!     let step = (seam.to.last - seam.to.first).signum();
//!     Pose { point: seam.to.first + step * (along.x + along.y), facing: seam.to.facing }
//! };
//!
//! for part in Part::BOTH {
//!     let mut pose = notes.start();
//!     for next in notes.moves() {
//!         for _ in 0..next.distance {
//!             let ahead = match notes.tile(pose.ahead(1).point) {
//!                 Some(_) => pose.ahead(1),
//!                 None if part == Part::One => wrap_flat(pose),
//!                 None => wrap_cube(pose),
//!             };
//!             if notes.tile(ahead.point) == Some(Tile::Wall) {
//!                 break;
//!             }
//!             pose = ahead;
//!         }
//!         pose = pose.turned(next.turn);
//!     }
//!     assert_eq!(pose, notes.end(part)?);
//! }
//! # Ok::<(), aoc_common::InputError>(())
//! ```
//!
//! The solver gives the same ends, and so the two answers:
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
//! # The tricks
//!
//! **Fold the net, and write no seam by hand** (`fold/`). The tile count, 6n², gives the side. One
//! face gets a [`Frame`] of three 3D unit vectors: right, down and outwards. Rolling the cube onto
//! each neighbour on the page gives the other five. A walker that leaves a face heading along a
//! vector arrives on the face whose outward vector that is. One rule then serves all 64 ways to
//! lay a net on a page.
//!
//! **Always walk forwards** (`walk/`). Each face is stored four times, turned so that the walker
//! goes along a *lane*, whose walls are bits. Lanes are numbered from the walker's left. A move
//! then costs one search for each face that it is on, and nothing for each tile.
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
//! The two parts differ only in the table of which face and facing come after each seam. A map
//! that is no net ([`Notes::parse_any_map`]) has a lane for each unbroken run of tiles, and the
//! same walker.
//!
//! **Skip laps.** A lane leads back to itself, so a long move walks one lap to find any wall, and
//! skips the other whole laps. A distance of 2^64 − 1 costs no more than a few laps.
//!
//! **Do not branch at an edge.** No processor can predict whether a move leaves its face. Up to
//! side 64, the usual move searches its own lane and the next as one word, and then selects where
//! it ended.
//!
//! **Walk both parts at once.** Each move waits for the one before, which leaves the processor
//! room for a second walker. So [`Notes::ends`] takes little longer than one [`Notes::end`].
//!
//! **Read 64 bytes at a time** (`parse/`). Comparing a block of text with `#` gives a lane's walls
//! in a few instructions. The path is defined by a nom grammar, but masks read its usual short
//! moves without a branch on each character.
//!
//! **Touch little memory.** A move is packed into two bytes, so a real input's moves and walls fit
//! in the nearest cache together.

mod fold;
mod moves;
mod notes;
mod parse;
mod pose;
mod solution;
#[cfg(feature = "tools")]
mod tools;
mod walk;

pub use fold::{cube::Frame, net::Face, net::Net, seam::Edge, seam::Seam};
pub use moves::{Move, Moves, Turn};
#[cfg(feature = "tools")]
pub use tools::{Comparison, Layout, Mistake, Recipe};
#[cfg(feature = "tools")]
pub use tools::{Cursor, Look};
pub use walk::{Step, Walk, board::Tile, event::Event};
pub use {notes::Notes, pose::Pose, solution::EXAMPLE};
