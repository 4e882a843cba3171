//! Reads the path: by the fast route where that applies, and by the grammar elsewhere.

use aoc_common::parse::whole;
use aoc_common::{InputError, grid, input::check_uncut};
use nom::Parser;
use nom::combinator::{self, opt, verify};

use super::{grammar, short_moves::short_moves};
use crate::moves::Packed;

const EXAMPLE_PATH: &str = "10R5L5R10L4R5L5";
/// The distances in a real path.
const REAL_MOVES: usize = 2001;

/// Reads `section`, the end of `text`, and refuses lines that are more likely damage than meant.
pub(crate) fn read(text: &str, section: &str) -> Result<Packed, InputError> {
    let path = read_with(text, section.trim_ascii(), short_moves)?;
    let mut above = None;
    for line in grid::rows(section).filter(|line| line.len > 0) {
        check_uncut(text, &line.onward[..line.end()])?;
        if above.is_some_and(|above| is_whole(above) || is_whole(line.cells())) {
            let error = InputError::new(
                "the file seems to hold two paths: this line, or the one before, is a whole path",
                "keep only your own path; only if the lines are one path, join them",
            );
            return Err(error.at(text, line.cells()));
        }
        above = Some(line.cells());
    }
    Ok(path)
}

/// Whether a line is the example's path, or has as many distances as a real one.
pub(crate) fn is_whole(line: &str) -> bool {
    let distances = line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    line.eq_ignore_ascii_case(EXAMPLE_PATH)
        || line.len() > REAL_MOVES && distances.take(REAL_MOVES + 1).count() == REAL_MOVES
}

/// A path is turns, and then any number of distances with turns after each. `shortcut` gets the
/// first try at each distance, and gives the bytes of the moves that it added.
fn read_with(
    text: &str,
    section: &str,
    shortcut: impl Fn(&str, &mut Packed) -> usize,
) -> Result<Packed, InputError> {
    let mut path = Packed::with_room(section.len());
    let parser = |mut rest| loop {
        let (after, turn) = grammar::turns(rest)?;
        path.push_turn(turn);
        rest = match shortcut(after, &mut path) {
            0 => match opt(grammar::distance).parse(after)? {
                // What is left is at fault from its start, however far the grammar looked into it.
                (end, None) => return verify(combinator::rest, str::is_empty).parse(end),
                (rest, Some(distance)) => {
                    path.push_distance(distance);
                    rest
                }
            },
            length => &after[length..],
        };
    };
    whole(text, section, "the path to go on with a distance, `L` or `R`", parser)?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_route_gives_the_grammars_moves_and_errors() {
        let oddities =
            ["L", "R", "r", "0", "7", "99", "\n", "\r\n", "\n\n", " ", "/", ":", "é", ".\n"];
        let (mut rng, mut taken) = (fastrand::Rng::with_seed(11), 0);
        for case in 0..4000 {
            let longest = [100, 100, 1000, 10_000][case % 4];
            let short = |_| {
                let distance = rng.u16(..longest) >> rng.u8(..6);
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
            let expected = read_with(&text, text.trim_ascii(), |_, _| 0);
            assert_eq!(read(&text, &text), expected, "{text:?}");
            taken += usize::from(expected.is_ok());
        }
        assert!((1000..3000).contains(&taken), "{taken}");
    }
}
