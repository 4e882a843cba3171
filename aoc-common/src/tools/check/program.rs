//! Someone's solver, and what is kept of a run of it.

use std::hash::{BuildHasher, Hasher};
use std::io;
use std::time::Duration;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::tools::token::clean;

/// The lines kept at each end of an output.
const AT_EACH_END: usize = 200;
/// Between those, of lines that have the same letters, this many of the last are kept.
const ALIKE: usize = 8;
/// The most kinds of line that are kept from between the ends.
const KINDS: usize = 10_000;
/// The bytes kept of a long line, at its end.
const LONGEST_LINE: usize = 1000;

/// Someone's solver.
pub trait Program {
    /// Runs it once on each input. An error ends the whole check.
    fn run(&mut self, inputs: &[Vec<u8>], pace: Pace) -> io::Result<Vec<Output>>;
}

/// How some runs are to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// The time after which a run is stopped.
    pub patience: Duration,
    /// Whether they must be made one at a time.
    pub alone: bool,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// As it should.
    Finished,
    /// With a failure of its own, such as `it exited with status 1`.
    Crashed(String),
    /// It was stopped at the end of its time.
    TimedOut,
    /// It could not be started or was stopped, for this reason that no input would change.
    Stopped(String),
}

/// What one run printed, less the bulk of a long output.
#[derive(Clone, Debug)]
pub struct Output {
    /// Standard output, and then standard error.
    pub(super) lines: Vec<OutputLine>,
    pub(super) ending: Ending,
    pub(super) time: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct OutputLine {
    pub(super) is_error: bool,
    /// Its place in its stream, from 1.
    pub(super) number: usize,
    pub(super) text: String,
}

impl Output {
    /// `time` is how long the run took or, if it timed out, how long it went on printing.
    pub fn new(stdout: &str, stderr: &str, ending: Ending, time: Duration) -> Self {
        Self { lines: [thinned(stdout, false), thinned(stderr, true)].concat(), ending, time }
    }

    /// The lines of one stream.
    pub(super) fn stream(&self, is_error: bool) -> Vec<&OutputLine> {
        self.lines.iter().filter(|line| line.is_error == is_error).collect()
    }
}

/// The lines at both ends, and those between them that could be an answer.
fn thinned(stream: &str, is_error: bool) -> Vec<OutputLine> {
    let stream = clean(stream.trim_end());
    let (count, mut seen, mut kept) = (stream.lines().count(), FxHashMap::default(), Vec::new());
    for (line, number) in stream.lines().rev().zip((1..=count).rev()) {
        let mut start = line.len().saturating_sub(LONGEST_LINE);
        while !line.is_char_boundary(start) {
            start += 1;
        }
        let (text, at_an_end) = (&line[start..], number.min(count + 1 - number) <= AT_EACH_END);
        if at_an_end || seen.len() < KINDS && is_among_the_last(text, &mut seen) {
            kept.push(OutputLine { is_error, number, text: text.into() });
        }
    }
    kept.reverse();
    kept
}

/// Whether a line has a digit, and few like it have been `seen`.
fn is_among_the_last(text: &str, seen: &mut FxHashMap<u64, usize>) -> bool {
    if !text.bytes().any(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let mut letters = FxBuildHasher.build_hasher();
    text.bytes().filter(u8::is_ascii_alphabetic).for_each(|letter| letters.write_u8(letter));
    *seen.entry(letters.finish()).and_modify(|alike| *alike += 1).or_insert(1) <= ALIKE
}
