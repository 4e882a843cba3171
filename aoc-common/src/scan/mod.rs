//! Turns text into bit masks, 64 bytes at a time, and keeps them in a string of bits.

mod bits;
mod block;

pub use bits::{Bits, window};
pub use block::{BLOCK, Block, low_bits, ones};
