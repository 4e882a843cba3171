//! The path's fast route, for moves of up to four digits and one turn.
//!
//! All of a real path but its last distance is like this. The grammar reads a character at a time,
//! and branches on each length and letter, which no processor can predict. Here, masks check a
//! whole block and find its letters:
//!
//! ```text
//!   text      10R5L12345R4
//!   digits    11.1.11111.1
//!   letters   ..1.1.....1.
//!   fitting   111111111.11   not a fifth digit, nor a letter without a digit before it
//!   ends      ..1.1.......   the letters before the first byte that does not fit
//! ```

use aoc_common::scan::{BLOCK, Block, low_bits};

use crate::moves::{Move, Packed};
use crate::turn::Turn;

const DIGITS: usize = 4;

/// Adds up to a block of short moves from the start of `input`, and gives the bytes that they took.
#[inline]
pub(super) fn short_moves(input: &str, path: &mut Packed) -> usize {
    let block = Block::new(input.as_bytes());
    let digits = block.mask_between(b'0', b'9');
    let letters = block.mask(b'L') | block.mask(b'R') | block.mask(b'l') | block.mask(b'r');
    let fifth_digits = (1..=DIGITS).fold(digits, |run, back| run & digits << back);
    let fitting = digits & !fifth_digits | letters & digits << 1;
    let mut ends = letters & low_bits(fitting.trailing_ones() as usize);
    let length = BLOCK - ends.leading_zeros() as usize;

    let mut bytes = [0; DIGITS + BLOCK + 1];
    bytes[DIGITS..DIGITS + BLOCK].copy_from_slice(&block.bytes());
    let mut start = 0;
    path.extend_short((0..ends.count_ones()).map(|_| {
        let end = ends.trailing_zeros() as usize;
        ends &= ends - 1;
        let word = u32::from_le_bytes(bytes[end..end + 4].try_into().unwrap());
        let digits = word & 0x0f0f_0f0f_u32.wrapping_shl((8 * (DIGITS + start - end)) as u32);
        start = end + 1;
        let pairs = digits.wrapping_mul(1 + (10 << 8)) >> 8 & 0x00ff_00ff;
        let distance = pairs.wrapping_mul(1 + (100 << 16)) >> 16;
        Move { distance: distance.into(), turn: Turn::of(usize::from(bytes[end + DIGITS] & 2 ^ 3)) }
    }));
    length
}
