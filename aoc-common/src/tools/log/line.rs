//! A log's lines, each with its values and its look.

use std::fmt;
use std::hash::Hasher;

use rustc_hash::FxHasher;

use super::token::{Commas, Token, Value, tokens};

/// A line with more values than this is a dump of data, and no step.
const MOST_VALUES: usize = 64;
/// The most characters of a line that a report shows.
const SHOWN: usize = 70;

/// A line of someone's output, to be shown in a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quote<'a> {
    /// Its place, from 1.
    pub line: usize,
    /// What it says.
    pub text: &'a str,
}

/// Its place and its text, cut short and with control characters spelled out.
impl fmt::Display for Quote<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.text.trim();
        let start = text.char_indices().nth_back(SHOWN).map_or(0, |(start, _)| start);
        write!(f, "line {}: {}{:?}", self.line, if start > 0 { "..." } else { "" }, &text[start..])
    }
}

/// A line that has values. Lines from one print statement have the same outline.
#[derive(Clone, Debug)]
pub(crate) struct Line<'a> {
    pub(crate) quote: Quote<'a>,
    pub(crate) values: Vec<Value>,
    /// A hash of its punctuation, and of where its values stand.
    pub(crate) outline: u64,
    /// A hash of that and of its words.
    pub(crate) wording: u64,
}

impl<'a> Line<'a> {
    fn read(quote: Quote<'a>, commas: Commas) -> Option<Self> {
        let (mut outline, mut wording) = (FxHasher::default(), FxHasher::default());
        let mut values = Vec::new();
        for token in tokens(quote.text, commas) {
            match token {
                Token::Value(_) if values.len() == MOST_VALUES => return None,
                Token::Value(value) => {
                    values.push(value);
                    outline.write_u8(b'0');
                }
                Token::Word(word) => wording.write(word.as_bytes()),
                Token::Mark(mark) => outline.write_u32(mark.into()),
            }
        }
        let outline = outline.finish();
        wording.write_u64(outline);
        (!values.is_empty()).then(|| Self { quote, values, outline, wording: wording.finish() })
    }
}

/// A log from one of its lines on. Lines are read as they are needed, and never all held.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Log<'a> {
    text: &'a str,
    first_line: usize,
}

impl<'a> Log<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, first_line: 1 }
    }

    /// The rest of the log, from one of its lines.
    pub(crate) fn from(self, quote: Quote<'a>) -> Self {
        let offset = quote.text.as_ptr().addr() - self.text.as_ptr().addr();
        Self { text: &self.text[offset..], first_line: quote.line }
    }

    /// The lines that have values. Those that start with `#` and a space are comments.
    pub(crate) fn lines(self, commas: Commas) -> impl Iterator<Item = Line<'a>> {
        // A step that overwrites the one before on a terminal ends in a lone CR.
        let overwritten =
            |(text, line): (&'a str, usize)| text.split('\r').map(move |text| Quote { line, text });
        let quotes = self.text.lines().zip(self.first_line..).flat_map(overwritten);
        quotes
            .filter(|quote| !quote.text.starts_with("# "))
            .filter_map(move |quote| Line::read(quote, commas))
    }
}
