//! The lines in which a solver gives its answers.

use super::line::Quote;
use super::token::{Commas, Token, Value, tokens};
use crate::Part;

/// Any of these says that a line gives an answer.
const ANSWER_WORDS: [&str; 6] = ["answer", "ans", "result", "solution", "star", "final"];
/// These may stand beside them. With any other word, the number may be about something else.
const FILLERS: [&str; 12] =
    ["the", "is", "was", "of", "for", "to", "my", "in", "took", "time", "elapsed", "puzzle"];

/// A line that gives one number, and nothing else but words that call it an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closing<'a> {
    /// The line.
    pub quote: Quote<'a>,
    /// The number.
    pub number: i64,
    /// The part, if the line names one.
    pub part: Option<Part>,
    /// Whether no word announces it. It may then be a step, unless the steps have ended.
    pub(crate) bare: bool,
}

/// What a line says, once the numbers of its day and its part are set aside.
#[derive(Default)]
pub(crate) struct Statement<'a> {
    pub(crate) numbers: Vec<Given>,
    pub(crate) words: Vec<&'a str>,
}

/// A number, and the part that was last named before it.
#[derive(Clone, Copy)]
pub(crate) struct Given {
    pub(crate) part: Option<Part>,
    pub(crate) number: i64,
}

impl<'a> Statement<'a> {
    pub(crate) fn read(text: &'a str) -> Self {
        let (mut statement, mut part) = (Self::default(), None);
        let mut tokens = tokens(text, Commas::InNumbers)
            .filter(|token| !matches!(token, Token::Mark('#' | '_' | '-')))
            .peekable();
        while let Some(token) = tokens.next() {
            match (token, tokens.peek()) {
                (Token::Word(word), Some(&next))
                    if is_among(word, &["part", "p", "pt", "star", "task"])
                        && part_named(next).is_some() =>
                {
                    part = tokens.next().and_then(part_named);
                }
                (Token::Word(word), Some(Token::Value(_))) if is_among(word, &["day"]) => {
                    tokens.next();
                }
                (Token::Word(word), _) => statement.words.push(word),
                (Token::Value(Value::Number(number)), _) => {
                    statement.numbers.push(Given { part, number })
                }
                _ => {}
            }
        }
        statement
    }
}

fn part_named(token: Token) -> Option<Part> {
    match token {
        Token::Value(Value::Number(1)) => Some(Part::One),
        Token::Value(Value::Number(2)) => Some(Part::Two),
        Token::Word(word) if is_among(word, &["one", "a", "i"]) => Some(Part::One),
        Token::Word(word) if is_among(word, &["two", "b", "ii"]) => Some(Part::Two),
        _ => None,
    }
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| word.eq_ignore_ascii_case(known))
}

impl<'a> Closing<'a> {
    /// `own_words` are the day's words for its answer.
    pub(crate) fn read(quote: Quote<'a>, own_words: &[&str]) -> Option<Self> {
        let Statement { numbers, words } = Statement::read(quote.text);
        let known = |word: &&str| {
            is_among(word, &ANSWER_WORDS) || is_among(word, &FILLERS) || is_among(word, own_words)
        };
        match numbers[..] {
            [Given { part, number }] if words.iter().all(known) => {
                let announced =
                    part.is_some() || words.iter().any(|word| is_among(word, &ANSWER_WORDS));
                Some(Self { quote, number, part, bare: !announced })
            }
            _ => None,
        }
    }
}
