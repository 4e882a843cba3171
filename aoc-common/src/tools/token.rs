//! The words, numbers and arrows in a line of someone's output.

use std::iter;

use crate::Direction;

/// No word or number is read past this many bytes, so that a search along a line stays linear.
const LONGEST_TOKEN: usize = 64;
/// What may stand between thousands.
const SEPARATORS: [char; 6] = [',', '_', '\'', '.', '\u{a0}', '\u{202f}'];
/// The names of the directions, twice round in the order of their numbers.
const FACINGS: [&str; 8] = ["right", "down", "left", "up", "east", "south", "west", "north"];
/// What a program prints for a number that went wrong.
const NO_NUMBERS: [&str; 4] = ["nan", "inf", "infinity", "undefined"];

/// The text with LF for every line end, and without a terminal's codes.
pub(crate) fn clean(log: &str) -> String {
    let mut pieces = log.split('\x1b');
    let mut text = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let code_end = piece.trim_start_matches(|c| matches!(c, '[' | '?' | '0'..='9' | ';'));
        text += code_end.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(piece);
    }
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// What a token stands for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Value {
    Number(i64),
    /// An arrow, or a direction's name or initial.
    Facing(Direction),
    /// A number that is not whole, less its fraction.
    Fraction(i64),
    /// A word such as `NaN`.
    Invalid,
    Word,
}

impl Value {
    /// The number, counted from 1.
    pub(crate) fn count(self, from_0: bool) -> Option<i64> {
        if let Self::Number(number) = self { number.checked_add(from_0.into()) } else { None }
    }
}

/// A word, a number or an arrow.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Token<'a> {
    pub(crate) text: &'a str,
    pub(crate) value: Value,
}

impl<'a> Token<'a> {
    /// The token that starts `text`. `is_grouped` is shown the text from each separator that could
    /// be within a number, since `1,098` may also be two.
    pub(crate) fn first(text: &'a str, is_grouped: impl Fn(&str) -> bool) -> Option<Self> {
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
            && (digits <= 3 && !text[sign..].starts_with('0') && whole < LONGEST_TOKEN)
            && (run(group, u8::is_ascii_digit) == 3 && is_grouped(&text[whole..]))
            && !matches!(group.as_bytes()[3..], [b'e' | b'E', b'+' | b'0'..=b'9', ..])
        {
            whole = text.len() - group.len() + 3;
        }
        let mut end = whole;
        for lead in [".", "e+", "E+", "e", "E"] {
            let more = text[end..].strip_prefix(lead).map_or(0, |on| run(on, u8::is_ascii_digit));
            end += if more > 0 { lead.len() + more } else { 0 };
        }
        let float = || (text[..whole].replace(SEPARATORS, "") + &text[whole..end]).parse().ok();
        let value = match text[..end].parse().map_err(|_| float()) {
            Ok(number) => Value::Number(number),
            Err(Some(float)) if f64::fract(float) == 0.0 => Value::Number(float as i64),
            Err(float) => float.map_or(Value::Invalid, |float| Value::Fraction(float as i64)),
        };
        Some(Self { text: &text[..end], value })
    }

    /// Every token in a line, among its spaces and punctuation.
    pub(crate) fn all(mut rest: &'a str, grouped: bool) -> impl Iterator<Item = Self> {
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

pub(crate) fn place_among(words: &[&str], word: &str) -> Option<usize> {
    words.iter().position(|known| word.eq_ignore_ascii_case(known))
}

fn named(word: &str) -> Value {
    let by_name = place_among(&FACINGS, word).map(|place| Direction::ALL[place % 4]);
    let other = place_among(&NO_NUMBERS, word).map_or(Value::Word, |_| Value::Invalid);
    word.parse().ok().and_then(Direction::from_char).or(by_name).map_or(other, Value::Facing)
}
