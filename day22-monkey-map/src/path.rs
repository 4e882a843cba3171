//! The path: distances and turns, read with nom.

use aoc_common::InputError;
use aoc_common::input::check_uncut;
use aoc_common::parse::{Cause, Parsed, line_break, took, whole};
use aoc_common::scan::{BLOCK, Block, low_bits};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::is_a;
use nom::character::complete::{digit1, multispace0, one_of, space1};
use nom::combinator::{eof, not, value};
use nom::multi::many0_count;

/// What the turns between two distances add up to, numbered in quarters clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// No turn, or turns that cancel.
    None,
    /// `R`
    Right,
    /// `RR` or `LL`
    About,
    /// `L`
    Left,
}

impl Turn {
    pub(crate) const ALL: [Self; 4] = [Self::None, Self::Right, Self::About, Self::Left];

    fn then(self, next: Self) -> Self {
        Self::ALL[(self as usize + next as usize) % 4]
    }

    #[inline]
    pub(crate) fn is_quarter(self) -> bool {
        self as u8 % 2 == 1
    }

    /// The shortest way to write it in a path.
    pub fn letters(self) -> &'static str {
        ["", "R", "RR", "L"][self as usize]
    }
}

/// A distance, and the turn after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The steps to take, unless a wall comes first.
    pub distance: u64,
    /// The turn that follows.
    pub turn: Turn,
}

#[derive(Clone, Debug)]
pub(crate) struct Path {
    /// The turn before the first distance.
    pub(crate) opening: Turn,
    pub(crate) moves: Vec<Move>,
}

impl Path {
    /// Reads `section`, the end of `text`.
    pub(crate) fn parse(text: &str, section: &str) -> Result<Self, InputError> {
        // Real paths fit in this; longer ones grow as they need.
        let mut path = Self {
            opening: Turn::None,
            moves: Vec::with_capacity((section.len() / 2 + 1).min(4096)),
        };
        let piece = |input| path.piece(input);
        let expected = "the path to go on with a distance, `L` or `R`";
        whole(text, section.trim_ascii(), expected, many0_count(piece))?;
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', section.as_bytes()).chain([section.len()]) {
            check_uncut(text, section[start..end].trim_ascii_end())?;
            start = end + 1;
        }
        Ok(path)
    }

    /// Adds any short moves, or else one distance, turn or line break.
    fn piece<'a>(&mut self, input: &'a str) -> Parsed<'a, ()> {
        if let Ok(done) = short_moves(input, &mut self.moves) {
            return Ok(done);
        }
        no_second_map(input)?;
        let turn = alt((
            value(Turn::Right, one_of("Rr")),
            value(Turn::Left, one_of("Ll")),
            value(Turn::None, (not(eof), line_break)),
        ));
        let (rest, piece) =
            alt((distance.map(Piece::Distance), turn.map(Piece::Turn))).parse(input)?;
        match piece {
            Piece::Distance(distance) => self.moves.push(Move { distance, turn: Turn::None }),
            Piece::Turn(next) => {
                let turn = self.moves.last_mut().map_or(&mut self.opening, |last| &mut last.turn);
                *turn = turn.then(next);
            }
        }
        Ok((rest, ()))
    }
}

enum Piece {
    Distance(u64),
    Turn(Turn),
}

/// Parses moves of one or two digits and a capital turn into `moves`, up to a block of them.
///
/// Nearly all of a real path is like this. Masks check a whole block and find its letters, so that
/// nothing branches on a length or a letter, which no processor can predict.
///
/// ```text
///   text      10R5L123R4
///   digits    11.1.111.1
///   letters   ..1.1...1.
///   fitting   1111111.11   not a third digit, nor a letter without a digit before it
///   ends      ..1.1.....   the letters before the first byte that does not fit
/// ```
#[inline]
fn short_moves<'a>(input: &'a str, moves: &mut Vec<Move>) -> Parsed<'a, ()> {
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
    took(input, length, ())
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

/// Fails the whole path at a row of tiles that has more lines after it.
fn no_second_map(input: &str) -> Parsed<'_, ()> {
    const SECOND_MAP: Cause = Cause {
        message: "a second map starts here, so the file holds two inputs",
        help: "keep one input in each file",
    };
    let (row, _) = multispace0(input)?;
    match (is_a(".# "), line_break, not(eof)).parse(row) {
        Ok(_) => Err(SECOND_MAP.at(row)),
        Err(_) => Ok((input, ())),
    }
}

/// A number, which an editor may have wrapped onto the next line.
fn distance(input: &str) -> Parsed<'_, u64> {
    const TOO_LARGE: Cause = Cause {
        message: "this distance is too large",
        help: "the limit is 18446744073709551615, or 2^64 - 1",
    };
    const NOTED: Cause = Cause {
        message: "this number looks like an answer or a note, and not like part of the path",
        help: "remove the number; only if it is the rest of the distance before it, join the two",
    };
    const SET_APART: Cause = Cause {
        message: "this number stands after a blank line, so it may not belong to the path",
        help: "remove what is not this input's path; only if the path goes on here, remove the blank line",
    };

    let (mut rest, mut digits) = digit1(input)?;
    let mut distance = 0u64;
    loop {
        for digit in digits.bytes() {
            let longer =
                distance.checked_mul(10).and_then(|tens| tens.checked_add(u64::from(digit - b'0')));
            distance = longer.ok_or_else(|| TOO_LARGE.at(input))?;
        }
        let Ok((after, (gap, more))) = (alt((line_break, space1)), digit1).parse(rest) else {
            return Ok((rest, distance));
        };
        if !after.starts_with(['L', 'R', 'l', 'r']) {
            return Err(NOTED.at(more));
        }
        if !gap.contains('\n') {
            return Ok((rest, distance));
        }
        if gap.matches('\n').count() > 1 {
            return Err(SET_APART.at(more));
        }
        (rest, digits) = (after, more);
    }
}
