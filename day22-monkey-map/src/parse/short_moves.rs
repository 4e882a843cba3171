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

use aoc_common::scan::{BLOCK, Block, low_bits, ones};

use crate::moves::Turn;
use crate::moves::{Packed, code};

/// Adds up to a block of short moves from the start of `input`, and gives the bytes that they took.
#[inline]
pub(super) fn short_moves(input: &str, path: &mut Packed) -> usize {
    let block = Block::new(input.as_bytes());
    let (digits, letters) = (block.mask_between(b'0', b'9'), block.mask_any(*b"LRlr"));
    let third_digits = digits & digits << 1 & digits << 2;
    let fifth_digits = third_digits & third_digits << 2;
    let fitting = digits & !fifth_digits | letters & digits << 1;
    let ends = letters & low_bits(fitting.trailing_ones() as usize);
    if ends == 0 {
        return 0;
    }

    // Two bytes go before the block, so that every letter has two before it.
    let mut bytes = [0; 2 + BLOCK + 1];
    bytes[2..2 + BLOCK].copy_from_slice(&block.bytes());
    if third_digits == 0 {
        // Tables spare real paths a loop over the digits, whose length cannot be predicted.
        path.extend(ones(ends).map(|end| {
            let [tens, units, letter] =
                [bytes[end], bytes[end + 1], bytes[end + 2]].map(usize::from);
            TENS[tens] + UNITS[units] + TURNS[letter]
        }));
    } else {
        let mut start = 0;
        path.extend(ones(ends).map(|end| {
            let digits = &bytes[2..][std::mem::replace(&mut start, end + 1)..end];
            let distance = digits.iter().fold(0, |sum, digit| 10 * sum + u16::from(digit - b'0'));
            code(distance, Turn::None) + TURNS[usize::from(bytes[2 + end])]
        }));
    }
    BLOCK - ends.leading_zeros() as usize
}

// What a byte adds to a move's code, as a tens digit, a units digit and a turn. The letter
// before a lone digit adds nothing as its tens.
static TENS: [u16; 256] = digit_codes(10);
static UNITS: [u16; 256] = digit_codes(1);
static TURNS: [u16; 256] = {
    let mut turns = [code(0, Turn::Right); 256];
    turns[b'L' as usize] = code(0, Turn::Left);
    turns[b'l' as usize] = code(0, Turn::Left);
    turns
};

const fn digit_codes(worth: u16) -> [u16; 256] {
    let (mut codes, mut digit) = ([0; 256], 0);
    while digit < 10 {
        codes[b'0' as usize + digit as usize] = code(worth * digit, Turn::None);
        digit += 1;
    }
    codes
}
