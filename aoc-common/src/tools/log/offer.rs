//! Drafts patterns for a log that cannot be read. They are only offered: no verdict rests on one.

use std::{cmp::Reverse, collections::BTreeMap};

use super::line::Lines;
use super::{Pattern, Subject, reading::Log};
use crate::tools::token::{Token, Value};
use crate::{Part, harness::printable};

/// The first lines of a log, from which patterns are drafted.
const LINES_SEEN: usize = 5000;
/// The commonest kinds of line that are drafted from.
const KINDS_TRIED: usize = 6;
/// The lines of a kind on which each draft is tried.
const LINES_TRIED: usize = 200;
/// The first values in a line that may become fields.
const VALUES_TRIED: usize = 8;

/// The best pattern for each common kind of line, the likeliest first.
pub(super) fn drafts<S: Subject>(log: &str, day: &S, parts: &[Part]) -> Vec<Pattern> {
    // Lines of one kind have as many pieces, and may also have the same first word.
    let mut kinds = BTreeMap::<_, Vec<Vec<&str>>>::new();
    for line in Lines::of(log).take(LINES_SEEN).filter(|line| line.text.len() < 500) {
        let pieces = split(line.text);
        for word in [line.text.split(|c: char| !c.is_alphabetic()).next(), None] {
            kinds.entry((word, pieces.len())).or_default().push(pieces.clone());
        }
    }
    let mut kinds = Vec::from_iter(kinds.into_values().map(|lines| (Reverse(lines.len()), lines)));
    kinds.sort();
    kinds.dedup();

    let mut drafts = Vec::new();
    for (_, lines) in kinds.iter().take(KINDS_TRIED) {
        let sample = String::from_iter(lines.iter().take(LINES_TRIED).map(|it| it.concat() + "\n"));
        let score = |pattern: &Pattern| {
            let follow = |&part| Log::new(&sample, day, part, Some(pattern)).follow_truth();
            let evidence = parts.iter().map(follow).map(|it| it.evidence).max().unwrap_or(0);
            Reverse((evidence, pattern.has.iter().filter(|&&has| has).count()))
        };
        let patterns = fill(lines, S::FIELDS).into_iter();
        let patterns = patterns.flat_map(|text| Pattern::parse(&text, S::FIELDS));
        drafts.extend(patterns.map(|it| (score(&it), it)).min_by_key(|(score, _)| *score));
    }
    drafts.sort_by_key(|(score, _)| *score);
    drafts.into_iter().map(|(_, pattern)| pattern).collect()
}

/// A line as punctuation and tokens in turn, so tokens have the odd places. A sign is punctuation.
fn split(line: &str) -> Vec<&str> {
    let (mut pieces, mut end) = (Vec::new(), 0);
    // Where commas alone part the values, some comma has no three digits after it.
    let is_thousands = |after: &str| after.bytes().take_while(u8::is_ascii_digit).count() % 3 == 0;
    for token in Token::all(line, line.split(',').skip(1).all(is_thousands)) {
        let text = token.text.trim_start_matches('-');
        let start = text.as_ptr().addr() - line.as_ptr().addr();
        pieces.extend([&line[end..start], text]);
        end = start + text.len();
    }
    pieces.push(&line[end..]);
    pieces
}

/// What the lines share, with the fields in the places of values that vary, in every way.
fn fill(lines: &[Vec<&str>], fields: &[&str]) -> Vec<String> {
    // A tab or a control character could not be copied.
    let is_fixed = |at: usize, text| printable(text) == text && lines.iter().all(|l| l[at] == text);
    let shared = |(at, &text)| String::from(if is_fixed(at, text) { text } else { "{_}" });
    let mut drafts = vec![Vec::from_iter(lines[0].iter().enumerate().map(shared))];
    let has_value = |text| Token::first(text, |_| true).is_some_and(|it| it.value != Value::Word);
    let varies = |&place: &usize| drafts[0][place] == "{_}" && has_value(lines[0][place]);
    let places = Vec::from_iter((1..lines[0].len()).step_by(2).filter(varies).take(VALUES_TRIED));
    for field in fields {
        for draft in drafts.clone() {
            for &place in places.iter().filter(|&&place| draft[place] == "{_}") {
                let mut filled = draft.clone();
                filled[place] = format!("{{{field}}}");
                drafts.push(filled);
            }
        }
    }
    drafts.iter_mut().for_each(Vec::dedup);
    drafts.iter().map(|draft| draft.concat()).collect()
}
