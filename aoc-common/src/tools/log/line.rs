//! A log's lines, and the words, values and answers in them.

use std::{fmt, iter, ops, str};

use crate::{Direction, Part, harness::printable};

/// The most characters of a line that a report shows.
const SHOWN: usize = 100;
/// No word or number is read past this many bytes, so that a search along a line stays linear.
const LONGEST_TOKEN: usize = 64;
/// What may stand between thousands.
const SEPARATORS: [char; 6] = [',', '_', '\'', '.', '\u{a0}', '\u{202f}'];
/// The names of the directions, twice round in the order of their numbers.
const FACINGS: [&str; 8] = ["right", "down", "left", "up", "east", "south", "west", "north"];
/// What a program prints for a number that went wrong.
const NO_NUMBERS: [&str; 4] = ["nan", "inf", "infinity", "undefined"];

/// A log with LF for every line end, and without a terminal's colour codes.
pub(super) fn clean(log: &str) -> String {
    let mut pieces = log.split('\x1b');
    let mut text = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let code_end = piece.trim_start_matches(|c| matches!(c, '[' | '0'..='9' | ';'));
        text += code_end.strip_prefix(['m', 'K']).unwrap_or(piece);
    }
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// A line of a log. It is displayed as a quotation that is safe for a terminal.
#[derive(Clone, Copy, Debug, Default)]
pub struct Line<'a> {
    /// Its place, from 1.
    pub number: usize,
    /// What it says, less the spaces around it.
    pub text: &'a str,
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: String = self.text.chars().take(SHOWN).collect();
        let cut = if shown.len() < self.text.len() { "..." } else { "" };
        write!(f, "line {}: \"{}\"{cut}", self.number, printable(&shown))
    }
}

/// The lines of a log that are not blank, comments or answers.
#[derive(Clone, Debug)]
pub struct Lines<'a>(iter::Zip<str::Lines<'a>, ops::RangeFrom<usize>>);

impl<'a> Lines<'a> {
    pub(super) fn of(log: &'a str) -> Self {
        Self(log.lines().zip(1..))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let is_empty = |text: &str| text.is_empty() || text == "#" || text.starts_with("# ");
        let mut lines = self.0.by_ref().map(|(text, number)| Line { number, text: text.trim() });
        lines.find(|line| !is_empty(line.text) && Claim::read(line.text).is_none())
    }
}

/// What a token stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Value {
    Number(i64),
    /// An arrow, or a direction's name or initial.
    Facing(Direction),
    /// A fraction, or a word such as `NaN`.
    Invalid,
    Word,
}

impl Value {
    /// The number, counted from 1.
    pub(super) fn count(self, from_0: bool) -> Option<i64> {
        if let Self::Number(number) = self { number.checked_add(from_0.into()) } else { None }
    }
}

/// A word, a number or an arrow.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) value: Value,
}

impl<'a> Token<'a> {
    /// The token that starts `text`. `is_grouped` is shown the text from each separator that could
    /// be within a number, since `1,098` may also be two.
    pub(super) fn first(text: &'a str, is_grouped: impl Fn(&str) -> bool) -> Option<Self> {
        let sign = usize::from(text.starts_with('-'));
        let digits = run(&text[sign..], u8::is_ascii_digit);
        if digits == 0 {
            let letters = run(&text[sign..], u8::is_ascii_alphabetic);
            let end = if letters > 0 { sign + letters } else { text.chars().next()?.len_utf8() };
            let (text, value) = (&text[..end], named(&text[sign..end]));
            return (letters > 0 || value != Value::Word).then_some(Self { text, value });
        }

        let mut whole = sign + digits;
        while let Some(group) = text[whole..].strip_prefix(SEPARATORS)
            && (digits <= 3 && whole < LONGEST_TOKEN)
            && (run(group, u8::is_ascii_digit) == 3 && is_grouped(&text[whole..]))
        {
            whole = text.len() - group.len() + 3;
        }
        let mut end = whole;
        for lead in [".", "e+", "E+", "e", "E"] {
            let more = text[end..].strip_prefix(lead).map_or(0, |on| run(on, u8::is_ascii_digit));
            end += if more > 0 { lead.len() + more } else { 0 };
        }
        let float = || (text[..whole].replace(SEPARATORS, "") + &text[whole..end]).parse().ok();
        let rounded = || float().filter(|float: &f64| float.fract() == 0.0).map(|it| it as i64);
        let value = text[..end].parse().ok().or_else(rounded).map_or(Value::Invalid, Value::Number);
        Some(Self { text: &text[..end], value })
    }

    /// Every token in a line, among its spaces and punctuation.
    pub(super) fn all(mut rest: &'a str, grouped: bool) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let token_at = |(at, _)| Some((at, Self::first(&rest[at..], |_| grouped)?));
            let may_start = |&(_, c): &(_, char)| !matches!(c, '\0'..=',' | ':' | '=');
            let (start, token) = rest.char_indices().filter(may_start).find_map(token_at)?;
            // In `x-1` and `2-3`, the dash is no sign.
            rest = rest[start + token.text.len()..].trim_start_matches('-');
            Some(token)
        })
    }
}

fn run(text: &str, wanted: fn(&u8) -> bool) -> usize {
    text.bytes().take(LONGEST_TOKEN).take_while(wanted).count()
}

fn place_among(words: &[&str], word: &str) -> Option<usize> {
    words.iter().position(|known| word.eq_ignore_ascii_case(known))
}

fn named(word: &str) -> Value {
    let by_name = place_among(&FACINGS, word).map(|place| Direction::ALL[place % 4]);
    let other = place_among(&NO_NUMBERS, word).map_or(Value::Word, |_| Value::Invalid);
    word.parse().ok().and_then(Direction::from_char).or(by_name).map_or(other, Value::Facing)
}

/// What a line such as `Part 2: 5031 (3 ms)` gives as an answer.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Claim {
    pub(super) part: Part,
    pub(super) value: Value,
}

impl Claim {
    pub(super) fn read(line: &str) -> Option<Self> {
        let (_, rest) = line.split_at_checked(4).filter(|it| it.0.eq_ignore_ascii_case("part"))?;
        let mut tokens = Token::all(rest.split('(').next()?, true);
        let part = Part::BOTH[place_among(&["1", "2", "one", "two"], tokens.next()?.text)? % 2];
        let fillers = ["answer", "result", "solution", "password", "height", "is", ">"];
        let value = tokens.find(|token| place_among(&fillers, token.text).is_none())?.value;
        let is_number = matches!(value, Value::Number(_) | Value::Invalid);
        (is_number && tokens.next().is_none()).then_some(Self { part, value })
    }
}
