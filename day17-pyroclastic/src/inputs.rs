//! What is known of the inputs that the puzzle hands out, and what it asks of them.

use aoc_common::Part;

/// The puzzle's example, by Eric Wastl.
pub const EXAMPLE: &str = include_str!("../example.txt");
/// The jets in a real input.
pub const REAL_JETS: usize = 10_091;

/// The rocks that fall in a part.
pub(crate) fn rocks_in(part: Part) -> u64 {
    match part {
        Part::One => 2022,
        Part::Two => 1_000_000_000_000,
    }
}
