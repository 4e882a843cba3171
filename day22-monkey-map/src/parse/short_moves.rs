//! The path's fast route, for moves of one or two digits and a capital turn.
//!
//! Nearly all of a real path is like this. The grammar reads a character at a time, and branches
//! on each length and letter, which no processor can predict. Here, masks check a whole block and
//! find its letters:
//!
//! ```text
//!   text      10R5L123R4
//!   digits    11.1.111.1
//!   letters   ..1.1...1.
//!   fitting   1111111.11   not a third digit, nor a letter without a digit before it
//!   ends      ..1.1.....   the letters before the first byte that does not fit
//! ```

use aoc_common::scan::{BLOCK, Block, low_bits};

use crate::{moves::Move, turn::Turn};

/// Adds up to a block of short moves from the start of `input`, and gives the bytes that they took.
#[inline]
pub(super) fn short_moves(input: &str, moves: &mut Vec<Move>) -> usize {
    let block = Block::new(input.as_bytes());
    let (digits, letters) = (block.mask_between(b'0', b'9'), block.mask(b'L') | block.mask(b'R'));
    let fitting = digits & !(digits << 1 & digits << 2) | letters & digits << 1;
    let mut ends = letters & low_bits(fitting.trailing_ones() as usize);
    let length = BLOCK - ends.leading_zeros() as usize;

    // Two bytes go before the block, so that every letter has two before it.
    let mut bytes = [0; 2 + BLOCK + 1];
    bytes[2..2 + BLOCK].copy_from_slice(&block.bytes());
    moves.extend((0..ends.count_ones()).map(|_| {
        let end = ends.trailing_zeros() as usize;
        ends &= ends - 1;
        let [tens, units, letter] = [bytes[end], bytes[end + 1], bytes[end + 2]];
        Move {
            distance: u64::from(TENS[usize::from(tens)] + (units - b'0')),
            turn: TURNS[usize::from(letter)],
        }
    }));
    length
}

/// What a byte is worth two places before a letter: nothing, unless it is a digit.
static TENS: [u8; 256] = {
    let (mut tens, mut digit) = ([0; 256], 0);
    while digit < 10 {
        tens[(b'0' + digit) as usize] = 10 * digit;
        digit += 1;
    }
    tens
};

static TURNS: [Turn; 256] = {
    let mut turns = [Turn::Right; 256];
    turns[b'L' as usize] = Turn::Left;
    turns
};
