//! What is known of the inputs that the puzzle hands out.

/// The puzzle's example, by Eric Wastl.
pub const EXAMPLE: &str = include_str!("../example.txt");
/// The jets in a real input.
pub const REAL_JETS: usize = 10_091;
