//! A solver as people write them, in which faults can be planted. It shares nothing with the
//! crate's model of mistakes.

#![allow(dead_code, reason = "each test file uses its own part")]

use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    /// The line end is a jet, which pushes this many columns.
    LineEnd(i64),
    /// The last two characters are cut off, for a CRLF that is not there.
    LastJetDropped,
    Mirrored,
    UpsideDown,
    Start {
        column: i64,
        gap: i64,
    },
    HeightOfLastRock,
    Erases,
    BoxHits,
    TopRows(i64),
    LastRocks(usize),
    ColumnTops,
    /// None of the known mistakes: a post is not pushed once it is this deep in the tower.
    StiffPost(i64),
    /// A repeat of the rock, the jet and this many top rows is trusted.
    ShortKey(usize),
    /// A repeat of the rock and this many top rows is trusted.
    NoJetInKey(usize),
    Count(i64),
    OffByOne,
    /// The rocks after the last whole period are left out.
    NoTail,
    /// The rocks before the first period are counted twice.
    HeadTwice,
    Overflow,
    Float,
    /// Only the number of periods goes through a float.
    FloatLaps,
    /// The answer is the top of the last rock.
    LastTop,
}

const ROCKS: [&str; 5] = ["####", ".#./###/.#.", "###/..#/..#", "#/#/#/#", "##/##"];

pub(crate) struct Solver<'a> {
    faults: &'a [Fault],
    jets: Vec<i64>,
    pub(crate) jet: usize,
    /// For each cell, the number of the rock that fills it, or 0.
    cells: Vec<[usize; 7]>,
    pub(crate) heights: Vec<i64>,
}

impl<'a> Solver<'a> {
    pub(crate) fn new(text: &str, faults: &'a [Fault]) -> Self {
        let push = |c| match c {
            '<' => Some(-1),
            '>' => Some(1),
            _ => faults
                .iter()
                .find_map(|f| if let Fault::LineEnd(by) = f { Some(*by) } else { None }),
        };
        let cut = if faults.contains(&Fault::LastJetDropped) { 2 } else { 0 };
        let jets = text[..text.len() - cut].chars().filter_map(push).collect();
        Self { faults, jets, jet: 0, cells: Vec::new(), heights: vec![0] }
    }

    fn is_taken(&self, x: i64, y: i64, height: i64) -> bool {
        let Some(row) = usize::try_from(y).ok().filter(|_| (0..7).contains(&x)) else {
            return true;
        };
        let rock = self.cells[row][x as usize];
        self.faults.iter().fold(rock > 0, |taken, fault| match *fault {
            Fault::TopRows(rows) => taken || y < height - rows,
            Fault::LastRocks(rocks) => taken && rock + rocks >= self.heights.len(),
            Fault::ColumnTops => self.cells[row..].iter().any(|above| above[x as usize] > 0),
            _ => taken,
        })
    }

    pub(crate) fn drop_rock(&mut self) {
        let has = |fault| self.faults.contains(&fault);
        let (number, height) = (self.heights.len(), self.heights[self.heights.len() - 1]);
        let shape = (number - 1) % 5;
        let picture = match shape {
            2 if has(Fault::Mirrored) => "###/#../#..",
            2 if has(Fault::UpsideDown) => "..#/..#/###",
            _ => ROCKS[shape],
        };
        let cells: Vec<(i64, i64, bool)> = (picture.split('/').zip(0..))
            .flat_map(|(row, y)| row.chars().zip(0..).map(move |(c, x)| (x, y, c == '#')))
            .collect();
        let (mut x, mut y, mut stiff_below) = (2, height + 3, -1);
        for fault in self.faults {
            match *fault {
                Fault::Start { column, gap } => (x, y) = (column, height + gap),
                Fault::StiffPost(depth) if shape == 3 => stiff_below = height - depth,
                _ => {}
            }
        }
        self.cells.resize(self.cells.len().max(y as usize + 4), [0; 7]);
        let fits = |x, y| {
            let mut solid = cells.iter().filter(|cell| cell.2 || has(Fault::BoxHits));
            solid.all(|&(dx, dy, _)| !self.is_taken(x + dx, y + dy, height))
        };
        let mut jet = self.jet;
        loop {
            let push = self.jets[jet];
            jet = (jet + 1) % self.jets.len();
            if y >= stiff_below && fits(x + push, y) {
                x += push;
            }
            if !fits(x, y - 1) {
                break;
            }
            y -= 1;
        }
        let top = y + cells[cells.len() - 1].1 + 1;
        self.heights.push(if has(Fault::HeightOfLastRock) { top } else { height.max(top) });
        let erases = has(Fault::Erases);
        for (dx, dy, solid) in cells.into_iter().filter(|cell| cell.2 || erases) {
            self.cells[(y + dy) as usize][(x + dx) as usize] = if solid { number } else { 0 };
        }
        self.jet = jet;
    }

    /// The height after each of the first `rocks` rocks.
    pub(crate) fn heights(mut self, rocks: usize) -> Vec<i64> {
        (0..rocks).for_each(|_| self.drop_rock());
        self.heights.split_off(1)
    }

    /// The tower as the puzzle draws it.
    pub(crate) fn picture(&self) -> String {
        let line = |row: &[usize; 7]| {
            format!("|{}|\n", String::from_iter(row.map(|rock| if rock > 0 { '#' } else { '.' })))
        };
        self.cells.iter().rev().map(line).collect::<String>() + "+-------+\n"
    }

    /// A part's answer, or `None` if it takes too long.
    pub(crate) fn answer(mut self, part: u8) -> Option<i64> {
        let faults = self.faults;
        let (mut rocks, mut key_rows, mut with_jet) =
            ([2022, 1_000_000_000_000][part as usize - 1], 90, true);
        for fault in faults {
            match *fault {
                Fault::Count(more) => rocks += more,
                Fault::ShortKey(rows) => key_rows = rows,
                Fault::NoJetInKey(rows) => (key_rows, with_jet) = (rows, false),
                _ => {}
            }
        }
        let mut seen = HashMap::new();
        let height = loop {
            let (now, height) =
                (self.heights.len() as i64 - 1, self.heights[self.heights.len() - 1]);
            if now == rocks || now > 12_000 {
                break Some(height).filter(|_| now == rocks)?;
            }
            let rows = &self.cells[(height as usize).saturating_sub(key_rows)..height as usize];
            let key = || rows.iter().map(|row| row.map(|rock| rock > 0)).collect::<Vec<_>>();
            if part == 2
                && (now % 5 == 0 || key_rows < 90)
                && let Some(start) =
                    seen.insert((now % 5, with_jet.then_some(self.jet), key()), now)
            {
                break self.skip(rocks, start, now);
            }
            self.drop_rock();
        };
        let last = self.cells.iter().rposition(|row| row.contains(&(self.heights.len() - 1)))?;
        let height = if faults.contains(&Fault::LastTop) { last as i64 + 1 } else { height };
        Some(height - i64::from(faults.contains(&Fault::OffByOne)))
    }

    fn skip(&self, rocks: i64, start: i64, now: i64) -> i64 {
        let height = |rocks: i64| self.heights[rocks as usize];
        let (length, rise) = (now - start, height(now) - height(start));
        let (laps, tail) = ((rocks - start) / length, (rocks - start) % length);
        self.faults.iter().fold(laps * rise + height(start + tail), |right, fault| match fault {
            Fault::NoTail => laps * rise + height(start),
            Fault::HeadTwice => right + height(start),
            Fault::Overflow => right as i32 as i64,
            Fault::Float => (laps as f32 * rise as f32) as i64 + height(start + tail),
            Fault::FloatLaps => laps as f32 as i64 * rise + height(start + tail),
            _ => right,
        })
    }
}
