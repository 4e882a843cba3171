//! Splits a line of someone's output into values, words and marks.

use std::fmt;

use crate::Direction;

/// Something in a line that may be a fact of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A whole number. One too large to hold becomes the largest.
    Number(i64),
    /// An arrow, or a direction's name or initial.
    Direction(Direction),
    /// A time or a fraction, which no step has.
    Measure,
}

impl Value {
    /// The whole number, if it is one.
    pub fn number(self) -> Option<i64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Direction(direction) => direction.fmt(f),
            Self::Measure => f.write_str("a time or a fraction"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token<'a> {
    Value(Value),
    Word(&'a str),
    Mark(char),
}

/// Whether `1,098` is one number or two. Only the steps around it can tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Commas {
    BetweenValues,
    InNumbers,
}

const TIME_UNITS: [&str; 9] = ["seconds", "second", "secs", "sec", "ms", "us", "µs", "μs", "ns"];

/// The tokens of a line. Spaces and a terminal's colour codes are left out.
pub(crate) fn tokens(line: &str, commas: Commas) -> impl Iterator<Item = Token<'_>> {
    let mut rest = line;
    std::iter::from_fn(move || {
        let unread = rest.len();
        loop {
            rest = rest.trim_ascii_start();
            let Some(code) = rest.strip_prefix("\x1b[") else { break };
            rest =
                code.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |(_, after)| after);
        }
        // In `x-1` and `2-3`, the dash is no sign.
        let touches = rest.len() == unread;
        let may_be_signed =
            !(touches && line[..line.len() - unread].ends_with(char::is_alphanumeric));
        Some(match rest.as_bytes() {
            [] => return None,
            [b'0'..=b'9', ..] => Token::Value(number(&mut rest, commas)),
            [b'-', b'0'..=b'9', ..] if may_be_signed => Token::Value(number(&mut rest, commas)),
            [b'a'..=b'z' | b'A'..=b'Z', ..] => named(take(&mut rest, u8::is_ascii_alphabetic)),
            [b'<' | b'>', b'<' | b'>', ..] => {
                take(&mut rest, |byte| b"<>".contains(byte));
                Token::Mark('<')
            }
            _ => {
                let (sign, after) = rest.split_at(rest.chars().next()?.len_utf8());
                rest = after;
                match named(sign) {
                    Token::Word(mark) => Token::Mark(mark.chars().next()?),
                    arrow => arrow,
                }
            }
        })
    })
}

fn take<'a>(rest: &mut &'a str, wanted: fn(&u8) -> bool) -> &'a str {
    let taken;
    (taken, *rest) = rest.split_at(rest.bytes().take_while(wanted).count());
    taken
}

fn named(word: &str) -> Token<'_> {
    const NAMES: [[&str; 2]; 4] =
        [["right", "east"], ["down", "south"], ["left", "west"], ["up", "north"]];
    let way =
        NAMES.iter().position(|names| names.iter().any(|name| word.eq_ignore_ascii_case(name)));
    let direction =
        way.map(|way| Direction::ALL[way]).or_else(|| Direction::from_char(word.parse().ok()?));
    direction.map_or(Token::Word(word), |way| Token::Value(Value::Direction(way)))
}

/// Takes a number such as `-7`, `1,098`, `3068.0`, `1.5e+12` or `12 ms`.
fn number(rest: &mut &str, commas: Commas) -> Value {
    let start = *rest;
    *rest = rest.strip_prefix('-').unwrap_or(rest);
    let may_be_grouped = take(rest, u8::is_ascii_digit).len() <= 3 && commas == Commas::InNumbers;
    while may_be_grouped
        && let Some(mut after) = rest.strip_prefix([',', '_'])
        && take(&mut after, u8::is_ascii_digit).len() == 3
    {
        *rest = after;
    }
    let whole = &start[..start.len() - rest.len()];
    // Most numbers are plainly followed by no fraction and no unit.
    if !rest.trim_ascii_start().starts_with(|c: char| c == '.' || c.is_alphabetic())
        && let Ok(number) = whole.parse()
    {
        return Value::Number(number);
    }
    for lead in [".", "e+", "E+", "e", "E"] {
        if let Some(mut after) = rest.strip_prefix(lead)
            && !take(&mut after, u8::is_ascii_digit).is_empty()
        {
            *rest = after;
        }
    }
    let written = &start[..start.len() - rest.len()];

    // A lone `s` is seconds only straight after the number, since it may be south.
    let unit = TIME_UNITS.iter().find_map(|unit| rest.trim_ascii_start().strip_prefix(unit));
    let ends_word = |after: &&str| !after.starts_with(char::is_alphanumeric);
    if let Some(after) = unit.or(rest.strip_prefix('s')).filter(ends_word) {
        *rest = after;
        return Value::Measure;
    }
    if let Ok(number) = written.parse() {
        return Value::Number(number);
    }
    let digits = written.replace([',', '_'], "");
    match digits.parse::<f64>() {
        _ if written == whole => Value::Number(digits.parse().unwrap_or(i64::MAX)),
        // A fraction this large is no time, but an answer that went through a float.
        Ok(float) if float.fract() == 0.0 || float.abs() >= 1e9 => Value::Number(float as i64),
        _ => Value::Measure,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(line: &str, commas: Commas) -> String {
        let value = |token| if let Token::Value(value) = token { Some(value) } else { None };
        tokens(line, commas).filter_map(value).map(|value| format!("{value};")).collect()
    }

    #[test]
    fn values_are_found_however_they_are_printed() {
        for (line, expected) in [
            ("step 1,098: 1_669", "1098;1669;"),
            ("1,51,0 1234,567 1,0987", "1;51;0;1234;567;1;987;"),
            ("(-1, 2-3) x-4", "-1;2;3;4;"),
            ("\x1b[1;32m-7\x1b[0m \x1b[", "-7;"),
            (
                "3068.0 1.5e+12 1.5E12 99999999999999999999",
                "3068;1500000000000;1500000000000;9223372036854775807;",
            ),
            ("12 ms 3s 0.25", "a time or a fraction;a time or a fraction;a time or a fraction;"),
            ("6 8 s 5 steps", "6;8;down;5;"),
            ("East ↑ < >><< é", "right;up;left;"),
        ] {
            assert_eq!(values(line, Commas::InNumbers), expected, "{line}");
        }
        assert_eq!(values("6,100,2", Commas::BetweenValues), "6;100;2;");
    }
}
