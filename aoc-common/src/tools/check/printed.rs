//! Reads the numbers in a line of someone's output, and what the line says of each.

use nom::bytes::complete::{tag, take_till, take_while1};
use nom::character::complete::{anychar, char, digit1, one_of, space0};
use nom::combinator::{iterator, opt, recognize, verify};
use nom::{Parser, branch::alt, multi::many_m_n};

use crate::Part;
use crate::parse::Parsed;

/// A line with more numbers than this is a dump of data.
const MOST_NUMBERS: usize = 16;
/// Any of these says that an answer follows.
const ANSWER_WORDS: &str = "answer ans result solution password final";
/// These may stand between such a word and its answer.
const FILLERS: &str = "the is was of for to my puzzle";
const PART_WORDS: &str = "part p pt star task puzzle answer ans result solution";
/// These change from input to input, so they are no part of a line's wording.
const FACINGS: &str = "right down left up east south west north r d l u e s w n v";
const TIME_UNITS: &str = "s sec secs second seconds ms millis milliseconds us µs μs ns";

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
        let mut tokens = iterator(line, token).flatten().peekable();
        while let Some(token) = tokens.next() {
            let named = tokens.peek().and_then(|next| next.as_part());
            match token {
                Token::Word(word) if is_among(word, PART_WORDS) && named.is_some() => {
                    (label, announced) = (named, true);
                    tokens.next();
                }
                Token::Word(word) if is_among(word, "day") => {
                    tokens.next_if(|next| matches!(next, Token::Number { .. }));
                }
                Token::Word(word) if !is_among(word, FACINGS) => {
                    let (announces, fills) =
                        (is_among(word, ANSWER_WORDS), is_among(word, FILLERS));
                    announced = announces || announced && fills;
                    is_wordy |= !announces && !fills;
                    wording = wording + word + " ";
                }
                Token::Number { value, had_fraction } => {
                    let (wording, alone) = (wording.clone(), false);
                    figures.push(Figure { value, had_fraction, wording, label, announced, alone });
                    announced = false;
                }
                _ => {}
            }
            wording.extend(matches!(token, Token::Number { .. }).then_some('#'));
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

/// The whole number that `text` is, in any form that a solver may print.
pub(super) fn whole_number(text: &str) -> Option<i64> {
    match number(text) {
        Ok(("", Some(Token::Number { value, had_fraction: false }))) => Some(value),
        _ => None,
    }
}

#[derive(Clone, Copy)]
enum Token<'a> {
    Word(&'a str),
    Number {
        value: i64,
        had_fraction: bool,
    },
    /// `:` or `=`, which tells "answer: 1" from "answer 1: 7".
    Mark,
}

impl Token<'_> {
    fn as_part(self) -> Option<Part> {
        match self {
            Self::Number { value: 1, .. } => Some(Part::One),
            Self::Number { value: 2, .. } => Some(Part::Two),
            Self::Word(word) if is_among(word, "one a i") => Some(Part::One),
            Self::Word(word) if is_among(word, "two b ii") => Some(Part::Two),
            _ => None,
        }
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| word.eq_ignore_ascii_case(known))
}

/// The next token, or `None` for something that says nothing.
fn token(input: &str) -> Parsed<'_, Option<Token<'_>>> {
    let colour = (tag("\x1b["), take_till(|c: char| c.is_ascii_alphabetic()), anychar);
    // A dash that is joined to a word is no sign.
    let word = (word, opt(char('-'))).map(|(word, _)| Some(Token::Word(word)));
    let mark = one_of(":=").map(|_| Some(Token::Mark));
    alt((colour.map(|_| None), number, word, mark, anychar.map(|_| None))).parse(input)
}

fn word(input: &str) -> Parsed<'_, &str> {
    take_while1(char::is_alphabetic).parse(input)
}

/// A number such as `-7`, `1,098`, `1.553.008`, `3068.0` or `1.5e+12`. A time is `None`.
fn number(input: &str) -> Parsed<'_, Option<Token<'_>>> {
    let leading = verify(digit1, |digits: &str| digits.len() <= 3 && !digits.starts_with('0'));
    let group = (one_of(",._'’\u{a0}\u{202f}"), verify(digit1, |digits: &str| digits.len() == 3));
    let whole = alt((recognize((leading, many_m_n(1, 6, group))), digit1));
    let fraction = recognize(opt((char('.'), digit1)));
    let exponent = recognize(opt((one_of("eE"), opt(one_of("+-")), digit1)));
    let unit = opt((space0, verify(word, |word: &str| is_among(word, TIME_UNITS))));
    let (rest, (sign, whole, fraction, exponent, unit)) =
        (recognize(opt(char('-'))), whole, fraction, exponent, unit).parse(input)?;

    let whole = sign.to_owned() + &whole.replace(|c: char| !c.is_ascii_digit(), "");
    let float: f64 = format!("{whole}{fraction}{exponent}").parse().unwrap_or_default();
    let exact = whole.parse().ok().filter(|_| exponent.is_empty());
    let (value, had_fraction) = (exact.unwrap_or(float as i64), float.fract() != 0.0);
    Ok((rest, unit.is_none().then_some(Token::Number { value, had_fraction })))
}
