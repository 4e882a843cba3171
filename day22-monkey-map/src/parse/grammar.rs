//! What a path is, in nom: distances, with any turns and line breaks around them.

use aoc_common::parse::{Cause, Parsed, line_break};
use nom::character::complete::{digit1, multispace0, one_of, space1};
use nom::combinator::{eof, not, value};
use nom::{Parser, branch::alt, bytes::complete::is_a, multi::fold_many0, sequence::preceded};

use crate::moves::Turn;

const SECOND_MAP: Cause = Cause {
    message: "a second map starts here, so the file holds two inputs",
    help: "keep one input in each file",
};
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

/// What the turns up to the next distance add up to.
#[inline]
pub(super) fn turns(input: &str) -> Parsed<'_, Turn> {
    let turn = preceded(not(digit1), turn);
    fold_many0(turn, || Turn::None, |sum, next| Turn::of(sum as usize + next as usize)).parse(input)
}

/// `L`, `R`, or a line break, which turns nothing.
fn turn(input: &str) -> Parsed<'_, Turn> {
    let (right, left) = (value(Turn::Right, one_of("Rr")), value(Turn::Left, one_of("Ll")));
    alt((right, left, value(Turn::None, (not(eof), line_break)), second_map)).parse(input)
}

/// Matches nothing, but ends the parse at a row of tiles that has more lines after it.
fn second_map(input: &str) -> Parsed<'_, Turn> {
    let (row, _) = multispace0(input)?;
    (is_a(".# "), line_break, not(eof)).parse(row)?;
    Err(SECOND_MAP.at(row))
}

/// A number. An editor may have wrapped it, and then a turn follows its last digits.
pub(super) fn distance(input: &str) -> Parsed<'_, u64> {
    let (rest, digits) = digit1(input)?;
    let (rest, wrapped) = match (alt((line_break, space1)), digit1).parse(rest) {
        Ok((after, (_, more))) if !after.starts_with(['L', 'R', 'l', 'r']) => Err(NOTED.at(more)),
        Ok((_, (gap, more))) if gap.matches('\n').count() > 1 => Err(SET_APART.at(more)),
        Ok((after, (gap, more))) if gap.contains('\n') => Ok((after, more)),
        _ => Ok((rest, "")),
    }?;
    let append =
        |number: u64, digit: u8| number.checked_mul(10)?.checked_add((digit - b'0').into());
    let distance = digits.bytes().chain(wrapped.bytes()).try_fold(0, append);
    Ok((rest, distance.ok_or_else(|| TOO_LARGE.at(input))?))
}
