//! Reads the path: by the fast route where that applies, and by the grammar elsewhere.

use aoc_common::parse::{Parsed, took, whole};
use aoc_common::{InputError, grid, input::check_uncut};
use nom::{Parser, combinator::opt, multi::many0_count};

use super::{grammar, short_moves::short_moves};
use crate::moves::Packed;

const EXPECTED: &str = "the path to go on with a distance, `L` or `R`";

/// Reads `section`, the end of `text`.
pub(crate) fn read(text: &str, section: &str) -> Result<Packed, InputError> {
    let mut path = Packed::with_room(section.len());
    let piece = |input| {
        took(input, short_moves(input, &mut path), ()).or_else(|_| add_piece(input, &mut path))
    };
    whole(text, section.trim_ascii(), EXPECTED, many0_count(piece))?;
    grid::rows(section).try_for_each(|line| check_uncut(text, &line.onward[..line.end()]))?;
    Ok(path)
}

/// Adds one distance or turn, by the grammar.
fn add_piece<'a>(input: &'a str, path: &mut Packed) -> Parsed<'a, ()> {
    match opt(grammar::distance).parse(input)? {
        (rest, Some(distance)) => Ok((rest, path.push_distance(distance))),
        (_, None) => grammar::turn.map(|turn| path.push_turn(turn)).parse(input),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_grammar_alone(text: &str) -> Result<Packed, InputError> {
        let mut path = Packed::with_room(0);
        whole(text, text.trim_ascii(), EXPECTED, many0_count(|input| add_piece(input, &mut path)))?;
        Ok(path)
    }

    #[test]
    fn the_fast_route_gives_the_grammars_moves_and_errors() {
        let oddities =
            ["L", "R", "r", "0", "7", "99", "\n", "\r\n", "\n\n", " ", "/", ":", "é", ".\n"];
        let (mut rng, mut taken) = (fastrand::Rng::with_seed(11), 0);
        for _ in 0..4000 {
            let short = |_| {
                let distance = rng.u16(..10_000) >> rng.u8(..14);
                format!("{distance}{}", ["L", "R", "L", "R", "l", "r"][rng.usize(..6)])
            };
            let mut text: String = (0..80).map(short).collect();
            text.truncate(rng.usize(..text.len()));
            for _ in 0..rng.usize(..4) {
                let at = rng.usize(..=text.len());
                if text.is_char_boundary(at) {
                    text.insert_str(at, oddities[rng.usize(..oddities.len())]);
                }
            }
            let expected = by_grammar_alone(&text);
            assert_eq!(read(&text, &text), expected, "{text:?}");
            taken += usize::from(expected.is_ok());
        }
        assert!((1000..3000).contains(&taken), "{taken}");
    }
}
