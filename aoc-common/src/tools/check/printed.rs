//! Reads the numbers in a line of someone's output, and what the line says of each.

use crate::Part;
use crate::tools::token::{Token, Value, place_among};

/// A line with more numbers than this is a dump of data.
const MOST_NUMBERS: usize = 16;
/// Any of these says that an answer follows.
const ANSWER_WORDS: [&str; 6] = ["answer", "ans", "result", "solution", "password", "final"];
/// These may stand between such a word and its answer.
const FILLERS: [&str; 8] = ["the", "is", "was", "of", "for", "to", "my", "puzzle"];
/// With one of [`PART_NAMES`] after it, any of these names a part.
const PART_WORDS: [&str; 9] =
    ["part", "partie", "teil", "p", "star", "task", "puzzle", "answer", "ans"];
const PART_NAMES: [&str; 8] = ["1", "2", "one", "two", "a", "b", "i", "ii"];
const TIME_UNITS: [&str; 9] =
    ["s", "sec", "secs", "seconds", "ms", "millis", "milliseconds", "us", "ns"];

/// A number in a line.
#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub(super) value: i64,
    /// Whether a fraction was cut off it.
    pub(super) had_fraction: bool,
    /// The words before it, which tell its place from others.
    pub(super) wording: String,
    /// The part that was last named before it.
    pub(super) label: Option<Part>,
    /// Whether a part's name or a word like "answer" comes right before it.
    pub(super) announced: bool,
    /// Whether its line has no other number, and no word but those that announce it.
    pub(super) alone: bool,
}

/// What a line says.
pub(super) struct Statement {
    pub(super) figures: Vec<Figure>,
    /// The part that it names, if it is only a heading for the next line.
    pub(super) heading: Option<Part>,
}

impl Statement {
    /// `heading` is that of the line before.
    pub(super) fn read(line: &str, heading: Option<Part>) -> Self {
        let (mut figures, mut wording) = (Vec::new(), String::new());
        let (mut label, mut announced, mut is_wordy) = (heading, heading.is_some(), false);
        let mut tokens = Token::all(line, true).peekable();
        while let Some(Token { text, value }) = tokens.next() {
            let is_among = |words| place_among(words, text.trim_start_matches('-')).is_some();
            let next =
                tokens.peek().filter(|next| adjoins(line, text, next.text)).map(|next| next.text);
            let named = next.and_then(|next| place_among(&PART_NAMES, next));
            let is_a_time = next.is_some_and(|next| place_among(&TIME_UNITS, next).is_some());
            match (value, named) {
                (Value::Word, Some(name)) if is_among(&PART_WORDS) => {
                    (label, announced) = (Some(Part::BOTH[name % 2]), true);
                    tokens.next();
                }
                (Value::Word, _) if next.is_some() && is_among(&["day"]) => _ = tokens.next(),
                (Value::Word, _) => {
                    announced = is_among(&ANSWER_WORDS) || announced && is_among(&FILLERS);
                    is_wordy |= !is_among(&ANSWER_WORDS) && !is_among(&FILLERS);
                    wording = wording + text + " ";
                }
                (Value::Number(_) | Value::Fraction(_), _) if is_a_time => _ = tokens.next(),
                (kind @ (Value::Number(value) | Value::Fraction(value)), _) => {
                    let (had_fraction, alone) = (kind != Value::Number(value), false);
                    // A dump varies in length, and must not change the wording of what follows it.
                    let is_dump = figures.len() >= MOST_NUMBERS;
                    let onward = if is_dump { String::new() } else { format!("{wording}#") };
                    figures.push(Figure { value, had_fraction, wording, label, announced, alone });
                    (wording, announced) = (onward, false);
                }
                // A facing changes from input to input, so it is no part of the wording.
                (Value::Facing(_) | Value::Invalid, _) => {}
            }
        }
        let heading = label.filter(|_| figures.is_empty() && announced && heading.is_none());
        match &mut figures[..] {
            [only] => only.alone = !is_wordy,
            many if many.len() > MOST_NUMBERS => figures.retain(|figure| figure.announced),
            _ => {}
        }
        Self { figures, heading }
    }
}

/// Whether two slices of `line` belong together, as in "answer 1: 7" but not in "answer: 1".
fn adjoins(line: &str, first: &str, second: &str) -> bool {
    let start = |slice: &str| slice.as_ptr().addr() - line.as_ptr().addr();
    !line[start(first) + first.len()..start(second)].contains([':', '=', ',', '('])
}
