//! Finds where a person's own heights go wrong.

use std::fmt;
use std::io::Write;

use aoc_common::log::{Agreement, Log};
use aoc_common::{Error, InputError};

use crate::simulation::{round::ROUND, rows::Rows};
use crate::trace::describe;
use crate::{Jet, Jets, MAX_ROCKS, Rock, Shape, Tower, WIDTH};

/// Heights often agree by chance, so a mistake must explain this many more of them too.
const CONFIRMING_ROCKS: usize = 100;
/// The pushes spent on trying one mistake.
const PUSH_BUDGET: usize = 30_000_000;
const ROWS_SHOWN: u64 = 12;

/// What a log's numbers mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// The tower's height.
    Height,
    /// Its top row, counted from 0.
    TopRow,
}

impl Reading {
    fn logged(self, height: u64) -> i64 {
        height as i64 - i64::from(self == Self::TopRow)
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Height => "the height after each rock",
            Self::TopRow => "the top row after each rock, counted from 0",
        })
    }
}

/// A known way to get this puzzle wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The line end after the jets was taken for a jet, or for two if it was CRLF.
    LineEndAsJet {
        /// How it pushed, if at all.
        push: Option<Jet>,
    },
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the line end was read as a jet: trim the input")
    }
}

/// How a log compares with the truth.
#[derive(Clone, Debug)]
pub struct Comparison<'a> {
    /// How far it agrees, and how it was read.
    pub agreement: Agreement<'a, Reading, i64>,
    /// The mistake that gives exactly the log's heights, if one does.
    pub mistake: Option<Mistake>,
}

impl Tower {
    /// Compares a person's debug output, a height for each rock, with the true heights.
    pub fn compare<'a>(&mut self, log: &'a str) -> Result<Comparison<'a>, InputError> {
        self.compare_run(log, MAX_ROCKS, MAX_ROCKS)
    }

    /// The log is of a run of `rocks` rocks, or of more. It is not read past rock `limit`.
    pub(crate) fn compare_run<'a>(
        &mut self,
        log: &'a str,
        rocks: u64,
        limit: u64,
    ) -> Result<Comparison<'a>, InputError> {
        let entries =
            Log::read(log, "the tower's height", |line| line.last().map(|[height]| height))?;
        let known = limit.min(entries.most_steps() as u64);
        let heights: Vec<u64> =
            (0..=known).map(|rocks| self.height_after(rocks)).collect::<Result<_, _>>()?;
        let truth = |reading: Reading| heights.iter().map(move |&height| reading.logged(height));
        let mut agreement = entries.compare([Reading::Height, Reading::TopRow], truth)?;
        // A line or two after the last rock are the solver's answers.
        let whole_run =
            agreement.agreed >= rocks && entries.steps(&agreement).count() as u64 <= rocks + 2;
        if whole_run || agreement.agreed == limit {
            (agreement.agreed, agreement.differing) = (rocks, None);
        }

        let explains = |line_end: &[Option<Jet>]| {
            let logged =
                entries.steps(&agreement).take(agreement.agreed as usize + CONFIRMING_ROCKS);
            let mut mistaken =
                heights_with(self.jets(), line_end).map(|height| agreement.reading.logged(height));
            logged.into_iter().all(|height| mistaken.next() == Some(height))
        };
        let mut pushes = [Some(Jet::Left), Some(Jet::Right), None]
            .into_iter()
            .filter(|_| agreement.differing.is_some());
        let push = pushes.find(|&push| explains(&[push]) || explains(&[push; 2]));
        Ok(Comparison { agreement, mistake: push.map(|push| Mistake::LineEndAsJet { push }) })
    }
}

/// The height after each rock, for a solver that finds `line_end` after the jets.
fn heights_with(jets: &Jets, line_end: &[Option<Jet>]) -> impl Iterator<Item = u64> {
    let (mut rows, mut height, mut pushes) = (Rows::with_capacity(0), 0, 0);
    (0..).map_while(move |earlier| {
        let first = pushes;
        let jet = |push: usize| {
            let index = (first + push) % (jets.written() + line_end.len());
            index.checked_sub(jets.written()).map_or(Some(jets.get(index)), |past| line_end[past])
        };
        height = height.max(
            rows.drop_watched(Rock::above(Shape::ALL[earlier % ROUND], height), jet, |_| {
                pushes += 1
            })
            .top(),
        );
        (pushes < PUSH_BUDGET).then_some(height)
    })
}

/// `rocks` is how many the person's solver should drop.
pub(crate) fn write(
    tower: &mut Tower,
    comparison: &Comparison,
    rocks: u64,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let Comparison { agreement, mistake } = comparison;
    write!(out, "{}", agreement.summary("rock", rocks))?;
    let Some(entry) = &agreement.differing else { return Ok(()) };
    let (agreed, landing) = (agreement.agreed, tower.landing(agreement.agreed)?);
    match agreed {
        0 => writeln!(out, "  last agreed  the empty chamber")?,
        _ => writeln!(out, "  last agreed  rock {agreed}: height {}", tower.height_after(agreed)?)?,
    }
    writeln!(out, "  next rock    {}", describe(tower.jets(), landing))?;
    writeln!(out, "  expected     height {}", landing.height)?;
    writeln!(
        out,
        "  the log has  height {} ({entry})",
        i128::from(entry.value) - i128::from(agreement.reading.logged(0))
    )?;
    if let Some(mistake) = mistake {
        writeln!(out, "  cause        {mistake}")?;
    }

    writeln!(out, "\nThe top of the tower, with rock {} as @:", agreed + 1)?;
    let rock = landing.rock;
    let top = landing.height.saturating_sub(ROWS_SHOWN)..landing.height;
    let deeper = rock.row.saturating_sub(1).min(top.start)..(rock.top() + 1).min(top.start);
    let rocks = tower.rocks_above(deeper.start, agreed)?;
    let margin = landing.height.to_string().len() + 2;
    for row in top.clone().rev().chain(deeper.clone().rev()) {
        if row + 1 == deeper.end && deeper.end < top.start {
            writeln!(out, "{:margin$} :       :", "")?;
        }
        let at_rest = |column| rocks.iter().any(|other| other.covers(column, row));
        let cell = |column| {
            if rock.covers(column, row) {
                '@'
            } else if at_rest(column) {
                '#'
            } else {
                '.'
            }
        };
        writeln!(out, "{:margin$} |{}|", row + 1, (0..WIDTH).map(cell).collect::<String>())?;
    }
    if deeper.start == 0 {
        writeln!(out, "{:margin$} +-------+", "")?;
    }
    Ok(())
}
