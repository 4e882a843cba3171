//! Finds the readings under which the start of a log follows a run for longest.

use std::cmp::Reverse;
use std::iter::repeat;

use rustc_hash::FxHashMap;

use super::closing::Closing;
use super::line::{Line, Log};
use super::reading::{Column, Numbering, Reading, Selection, Source};
use super::subject::{Fact, Notation, Run, Subject};
use super::token::Commas;

/// The lines that are sorted into kinds.
const LINES_SORTED: usize = 20_000;
/// The commonest kinds that are tried.
const KINDS_TRIED: usize = 8;
/// The lines of a kind on which readings are tried.
const LINES_TRIED: usize = 64;
const COLUMNS_TRIED: usize = 16;
/// The most lines that may look like steps but come before the first.
const LONGEST_LEAD: usize = 2;
/// The most equally good readings that go on to the whole log.
const MOST_READINGS: usize = 24;

/// The first lines of one kind.
pub(super) struct Table<'a> {
    commas: Commas,
    selection: Selection,
    pub(super) lines: Vec<Line<'a>>,
}

/// A table for each kind of line that may be the steps, the likeliest first.
pub(super) struct Sample<'a, S: Subject> {
    pub(super) tables: Vec<Table<'a>>,
    facts: Vec<Fact<S::Notation>>,
}

impl<'a, S: Subject> Sample<'a, S> {
    pub(super) fn new(log: Log<'a>, subject: &S) -> Self {
        let facts = subject.facts();
        let mut tables = Vec::new();
        for commas in [Commas::BetweenValues, Commas::InNumbers] {
            let mut lines: Vec<Line> = log.lines(commas).take(LINES_SORTED).collect();
            let wordings = counts(&lines, |line| line.wording);
            let announces = |line: &Line| {
                wordings[&line.wording] <= 2
                    && Closing::read(line.quote, S::TERMS.answer_words).is_some_and(|it| !it.bare)
            };
            lines.retain(|line| line.values.len() >= facts.len() && !announces(line));

            let selections = commonest(&lines, |line| line.outline)
                .map(Selection::Outlined)
                .chain(commonest(&lines, |line| line.wording).map(Selection::Worded))
                .chain((!lines.is_empty()).then_some(Selection::All(facts.len())));
            tables.extend(selections.map(|selection| {
                let taken = lines.iter().filter(|line| selection.takes(line));
                Table { commas, selection, lines: taken.take(LINES_TRIED).cloned().collect() }
            }));
        }
        Self { tables, facts }
    }

    /// The readings that follow `run` for the most lines, if any follows it at all.
    ///
    /// Those that take every line come first, and are kept even if others get further. A narrower
    /// reading may get further only because it leaves out the wrong step.
    pub(super) fn readings(&self, run: &mut Run<S::Step>) -> Vec<Reading<S::Notation>> {
        let mut all = Vec::new();
        for table in &self.tables {
            let mut best: Vec<Found<_>> = Vec::new();
            for numbering in table.numberings() {
                let (rows, least) =
                    (table.rows(numbering, run), best.first().map_or(1, |it| it.agreed));
                if let Some(found) = table.reading(numbering, &rows, &self.facts, least) {
                    best.retain(|other| other.agreed == found.agreed);
                    best.push(found);
                }
            }
            all.extend(best);
        }
        let longest = all.iter().map(|found| found.agreed).max();
        let is_wide = |found: &Found<_>| matches!(found.reading.selection, Selection::All(_));
        all.retain(|it| Some(it.agreed) == longest || is_wide(it) && it.agreed as u64 >= S::ENOUGH);
        all.sort_by_key(|found| !is_wide(found));
        all.into_iter().take(MOST_READINGS).map(|found| found.reading).collect()
    }
}

/// A line, beside the step that it should tell of.
struct Row<'a, Step> {
    line: &'a Line<'a>,
    step: Step,
}

struct Found<N> {
    reading: Reading<N>,
    agreed: usize,
}

impl Table<'_> {
    fn columns(&self) -> impl Iterator<Item = Column> + Clone {
        let indices = 0..self.lines[0].values.len().min(COLUMNS_TRIED);
        // Only lines of mixed kinds differ in length.
        let mixed = matches!(self.selection, Selection::All(_));
        let from_end = indices.clone().filter(move |_| mixed).map(Column::FromEnd);
        indices.map(Column::FromStart).chain(from_end)
    }

    /// A counter comes first, since only it can follow a jump further down the log.
    fn numberings(&self) -> impl Iterator<Item = Numbering> {
        let counters = |column| [0, 1, -1].map(|offset| Numbering::Counter { column, offset });
        let in_order = (0..=LONGEST_LEAD).map(|lead| Numbering::InOrder { lead });
        self.columns().flat_map(counters).chain(in_order)
    }

    /// The lines beside their steps, for as long as the steps' numbers rise.
    fn rows<Step>(&self, numbering: Numbering, run: &mut Run<Step>) -> Vec<Row<'_, Step>> {
        let numbered = (self.lines.iter().enumerate())
            .filter_map(|(index, line)| Some((numbering.step(index, line)?, line)));
        let mut latest = None;
        numbered
            .take_while(|&(number, _)| latest.replace(number) < Some(number))
            .map_while(|(number, line)| Some(Row { line, step: run(number)? }))
            .collect()
    }

    /// The plainest reading that follows `rows` furthest, if that is at least `least` rows.
    ///
    /// Each fact is looked for alone, which is far quicker than trying every combination.
    fn reading<Step, N: Notation<Step>>(
        &self,
        numbering: Numbering,
        rows: &[Row<Step>],
        facts: &[Fact<N>],
        least: usize,
    ) -> Option<Found<N>> {
        if rows.len() < least {
            return None;
        }
        let mut used = match numbering {
            Numbering::Counter { column, .. } => vec![column],
            Numbering::InOrder { .. } => Vec::new(),
        };
        let candidates = |fact: &Fact<N>, used: &[Column]| {
            // One value has two names, from the start and from the end.
            let place = |column: &Column| column.of(rows[0].line).len();
            let free =
                self.columns().filter(|column| used.iter().all(|it| place(it) != place(column)));
            let anywhere = |(&notation, rare)| {
                free.clone().map(move |column| Source { column, notation, rare })
            };
            let notations =
                fact.usual.iter().zip(repeat(false)).chain(fact.rare.iter().zip(repeat(true)));
            notations.flat_map(anywhere).collect::<Vec<_>>()
        };
        let reach = |source: &Source<N>| {
            rows.iter().take_while(|row| source.agrees(row.line, &row.step)).count()
        };

        let mut agreed = rows.len();
        for fact in facts {
            agreed = agreed.min(candidates(fact, &used).iter().map(reach).max()?);
            if agreed < least {
                return None;
            }
        }
        let mut sources = Vec::new();
        for fact in facts {
            let source = candidates(fact, &used).into_iter().find(|it| reach(it) >= agreed)?;
            used.push(source.column);
            sources.push(source);
        }
        let Self { commas, selection, .. } = *self;
        let wording = rows[0].line.wording;
        Some(Found { reading: Reading { commas, selection, numbering, sources, wording }, agreed })
    }
}

fn counts(lines: &[Line], kind: fn(&Line) -> u64) -> FxHashMap<u64, usize> {
    let mut counts = FxHashMap::default();
    lines.iter().for_each(|line| *counts.entry(kind(line)).or_default() += 1);
    counts
}

fn commonest(lines: &[Line], kind: fn(&Line) -> u64) -> impl Iterator<Item = u64> + use<> {
    let mut kinds = Vec::from_iter(counts(lines, kind));
    kinds.sort_unstable_by_key(|&(kind, count)| (Reverse(count), kind));
    kinds.into_iter().take(KINDS_TRIED).map(|(kind, _)| kind)
}
