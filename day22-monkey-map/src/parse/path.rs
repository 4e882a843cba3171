//! Reads the path: by the fast route where that applies, and by the grammar elsewhere.

use aoc_common::parse::{Parsed, took, whole};
use aoc_common::{InputError, input::check_uncut};
use nom::{Parser, combinator::opt, multi::many0_count};

use super::{grammar, short_moves::short_moves};
use crate::{moves::Move, turn::Turn};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Path {
    /// The turn before the first distance.
    pub(crate) opening: Turn,
    pub(crate) moves: Vec<Move>,
}

impl Path {
    /// Reads `section`, the end of `text`.
    pub(crate) fn parse(text: &str, section: &str) -> Result<Self, InputError> {
        // Real paths fit in this; longer ones grow as they need.
        let moves = Vec::with_capacity((section.len() / 2 + 1).min(4096));
        let mut path = Self { opening: Turn::None, moves };
        let piece = |input| {
            took(input, short_moves(input, &mut path.moves), ()).or_else(|_| path.add_piece(input))
        };
        whole(text, section.trim_ascii(), EXPECTED, many0_count(piece))?;
        aoc_common::grid::rows(section)
            .try_for_each(|line| check_uncut(text, &line.onward[..line.indent + line.len]))?;
        Ok(path)
    }

    /// Adds one distance or turn, by the grammar.
    fn add_piece<'a>(&mut self, input: &'a str) -> Parsed<'a, ()> {
        if let (rest, Some(distance)) = opt(grammar::distance).parse(input)? {
            self.moves.push(Move { distance, turn: Turn::None });
            return Ok((rest, ()));
        }
        let (rest, next) = grammar::turn(input)?;
        let turn = self.moves.last_mut().map_or(&mut self.opening, |last| &mut last.turn);
        *turn = turn.then(next);
        Ok((rest, ()))
    }
}

const EXPECTED: &str = "the path to go on with a distance, `L` or `R`";

#[cfg(test)]
mod tests {
    use super::*;

    fn by_grammar_alone(text: &str) -> Result<Path, InputError> {
        let mut path = Path { opening: Turn::None, moves: Vec::new() };
        whole(text, text.trim_ascii(), EXPECTED, many0_count(|input| path.add_piece(input)))?;
        Ok(path)
    }

    #[test]
    fn the_fast_route_gives_the_grammars_moves_and_errors() {
        let oddities =
            ["L", "R", "r", "0", "7", "99", "\n", "\r\n", "\n\n", " ", "/", ":", "é", ".\n"];
        let (mut rng, mut taken) = (fastrand::Rng::with_seed(11), 0);
        for _ in 0..4000 {
            let short = |_| format!("{}{}", rng.u8(..100), ["L", "R"][rng.usize(..2)]);
            let mut text: String = (0..80).map(short).collect();
            text.truncate(rng.usize(..text.len()));
            for _ in 0..rng.usize(..4) {
                let at = rng.usize(..=text.len());
                if text.is_char_boundary(at) {
                    text.insert_str(at, oddities[rng.usize(..oddities.len())]);
                }
            }
            let expected = by_grammar_alone(&text);
            assert_eq!(Path::parse(&text, &text), expected, "{text:?}");
            taken += usize::from(expected.is_ok());
        }
        assert!((1000..3000).contains(&taken), "{taken}");
    }
}
