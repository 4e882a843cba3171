//! Picks the values out of one line of someone's debug output.

use std::hash::Hasher;

use rustc_hash::FxHasher;

use crate::Direction;

/// The values at the end of a line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Values {
    last_numbers: [i64; 3],
    count: usize,
    /// An arrow or a direction's name that comes after the last number.
    pub direction: Option<Direction>,
}

impl Values {
    /// The last `N` numbers, if there are as many. `N` is at most 3.
    pub fn last<const N: usize>(&self) -> Option<[i64; N]> {
        self.last_numbers.last_chunk().copied().filter(|_| self.count >= N)
    }
}

/// What a line looks like without its values. Lines from one print statement look alike.
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    /// A hash of its punctuation and of where its numbers stand.
    pub(super) outline: u64,
    /// A hash of that and of its words.
    pub(super) wording: u64,
    /// Whether it has a word that announces a result.
    pub(super) summary: bool,
}

const SUMMARY_WORDS: [&str; 9] =
    ["part", "answer", "password", "result", "total", "final", "done", "elapsed", "took"];
const DIRECTION_NAMES: [(Direction, &[&str]); 4] = [
    (Direction::Right, &["right", "east", "r", "e"]),
    (Direction::Down, &["down", "south", "d", "s", "v"]),
    (Direction::Left, &["left", "west", "l", "w"]),
    (Direction::Up, &["up", "north", "u", "n"]),
];

pub(super) fn read(line: &str) -> (Values, Look) {
    let bytes = line.as_bytes();
    let (mut values, mut summary) = (Values::default(), false);
    let (mut outline, mut words) = (FxHasher::default(), FxHasher::default());
    let (mut at, mut open_brackets) = (0, 0);
    while let Some(&byte) = bytes.get(at) {
        let (before, after) = (
            at.checked_sub(1).map_or(b' ', |at| bytes[at]),
            bytes.get(at + 1).copied().unwrap_or(b' '),
        );
        let run = |class: fn(&u8) -> bool| {
            bytes[at + 1..].iter().take_while(|byte| class(byte)).count() + 1
        };
        let mut length = 1;
        match byte {
            b'0'..=b'9' | b'-'
                if byte != b'-' || after.is_ascii_digit() && !before.is_ascii_alphanumeric() =>
            {
                length = run(u8::is_ascii_digit);
                // A number too large to hold is as wrong as any other.
                let number = line[at..at + length].parse().unwrap_or(i64::MAX);
                let [_, second, third] = values.last_numbers;
                values = Values {
                    last_numbers: [second, third, number],
                    count: values.count + 1,
                    direction: None,
                };
                outline.write_u8(b'0');
            }
            b'a'..=b'z' | b'A'..=b'Z' => {
                length = run(u8::is_ascii_alphabetic);
                let word = &line[at..at + length];
                let among =
                    |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
                match DIRECTION_NAMES.iter().find(|(_, names)| among(names)) {
                    Some(&(direction, _)) => values.direction = Some(direction),
                    None => words.write(word.as_bytes()),
                }
                summary |= among(&SUMMARY_WORDS);
            }
            // A terminal's colour code, such as ESC [ 1 ; 3 2 m.
            0x1b if after == b'[' => length = run(|byte| !byte.is_ascii_alphabetic()) + 1,
            // The brackets in `Pos<6, 8>` and the tip of `->` are no arrows.
            b'<' if after.is_ascii_alphanumeric() => open_brackets += 1,
            b'>' if open_brackets > 0 && !matches!(before, b'=' | b' ') => open_brackets -= 1,
            b'>' if before == b'-' => {}
            b'>' => values.direction = Some(Direction::Right),
            b'<' => values.direction = Some(Direction::Left),
            b'^' => values.direction = Some(Direction::Up),
            // The arrows → ↓ ← ↑, by their last byte in UTF-8.
            0x90..=0x93 if bytes[..at].ends_with(&[0xe2, 0x86]) => {
                values.direction = Some(Direction::Left.turn(usize::from(byte - 0x90)));
            }
            _ if byte.is_ascii_whitespace() => {}
            _ => outline.write_u8(byte),
        }
        at += length;
    }
    words.write_u64(outline.finish());
    (values, Look { outline: outline.finish(), wording: words.finish(), summary })
}
