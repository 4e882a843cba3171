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
    /// The period has this many rocks, and perhaps this many rows, whatever the input.
    Fixed(i64, Option<i64>),

    // The rest are in no catalogue.
    /// A post is not pushed once it is this deep in the tower.
    StiffPost(i64),
    /// A rock falls before its first push.
    FallsFirst,
    /// The jet that pushed a rock last is the next rock's first too.
    JetReused,
    /// The square comes before the post.
    SquareFirst,
    /// The plus cannot enter the last column.
    NarrowPlus,
    /// Only the walls stop a push.
    PushesThrough,
    /// The jets come round to the second one.
    WrapsToSecond,
    /// `<` pushes right, and `>` left.
    JetsReversed,
    /// The floor's first column stands a row high.
    RaisedFloor,
    /// A rock that touches the left wall is not pushed off it.
    StickyWall,
    /// The plus leaves no top cell behind.
    HollowPlus,
    /// A jet is passed over after each rock.
    JetSkippedAtRest,
    /// The rock that is falling when the jets come round is never drawn.
    RockLostAtWrap,
    /// The last rocks are taken to add their share of a period's rows.
    TailScaled,
    /// The period's rows are measured from the floor.
    RiseFromFloor,
    /// The period has a row too many.
    RiseTooHigh,
    /// The period has a rock too many.
    PeriodTooLong,
    /// A whole period is left out.
    LapTooFew,
    /// The last rocks are looked up from the floor, not from the period's start.
    TailFromFloor,
    /// Part 2 starts at the jet at which part 1 ended.
    JetLeftOver,
    /// The whole periods are added twice.
    SkipsTwice,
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
        let sign = if faults.contains(&Fault::JetsReversed) { -1 } else { 1 };
        let jets = text[..text.len() - cut].chars().filter_map(push).map(|by| by * sign).collect();
        Self { faults, jets, jet: 0, cells: Vec::new(), heights: vec![0] }
    }

    fn is_taken(&self, x: i64, y: i64, height: i64) -> bool {
        let Some(row) = usize::try_from(y).ok().filter(|_| (0..7).contains(&x)) else {
            return true;
        };
        let rock = self.cells[row][x as usize];
        self.faults.iter().fold(rock > 0, |taken, fault| match *fault {
            Fault::TopRows(rows) => taken || y < height - rows,
            Fault::RaisedFloor => taken || (x, y) == (0, 0),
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
            3 | 4 if has(Fault::SquareFirst) => ROCKS[7 - shape],
            _ => ROCKS[shape],
        };
        let cells: Vec<(i64, i64, bool)> = (picture.split('/').zip(0..))
            .flat_map(|(row, y)| row.chars().zip(0..).map(move |(c, x)| (x, y, c == '#')))
            .collect();
        let (mut x, mut y, mut stiff_below) = (2, height + 3, -1);
        for fault in self.faults {
            match *fault {
                Fault::Start { column, gap } => (x, y) = (column, height + gap),
                Fault::FallsFirst => y -= 1,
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
            let is_free = fits(x + push, if has(Fault::PushesThrough) { height } else { y });
            let is_narrow = has(Fault::NarrowPlus) && shape == 1 && x + push == 4;
            if y >= stiff_below && is_free && !is_narrow && !(has(Fault::StickyWall) && x == 0) {
                x += push;
            }
            let lands = !fits(x, y - 1);
            if !(lands && has(Fault::JetReused)) {
                jet += 1;
            }
            if jet == self.jets.len() {
                jet = usize::from(has(Fault::WrapsToSecond));
            }
            if lands {
                break;
            }
            y -= 1;
        }
        let top = y + cells[cells.len() - 1].1 + 1;
        if has(Fault::JetSkippedAtRest) {
            jet = (jet + 1) % self.jets.len();
        }
        let is_lost = has(Fault::RockLostAtWrap) && jet < self.jet;
        let is_hollow = has(Fault::HollowPlus) && shape == 1;
        let top = if is_lost { height } else { top };
        self.heights.push(if has(Fault::HeightOfLastRock) { top } else { height.max(top) });
        let erases = has(Fault::Erases);
        for (dx, dy, solid) in cells.into_iter().filter(|cell| cell.2 || erases) {
            if is_lost || is_hollow && dy == 2 {
                continue;
            }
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
                Fault::JetLeftOver if part == 2 => {
                    let mut first = Self { jets: self.jets.clone(), ..Self::new("", &[]) };
                    (0..2022).for_each(|_| first.drop_rock());
                    self.jet = first.jet;
                }
                Fault::Fixed(length, rise) if part == 2 => {
                    let (heights, laps) = (self.heights(4000), (rocks - 2000) / length);
                    let rise = rise.unwrap_or(heights[1999 + length as usize] - heights[1999]);
                    return Some(laps * rise + heights[(rocks - laps * length) as usize - 1]);
                }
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
        let last = self.cells.iter().rposition(|row| row.contains(&(self.heights.len() - 1)));
        let height = if faults.contains(&Fault::LastTop) { last? as i64 + 1 } else { height };
        Some(height - i64::from(faults.contains(&Fault::OffByOne)))
    }

    fn skip(&self, rocks: i64, start: i64, now: i64) -> i64 {
        let height = |rocks: i64| self.heights[rocks as usize];
        let (length, rise) = (now - start, height(now) - height(start));
        let (laps, tail) = ((rocks - start) / length, (rocks - start) % length);
        self.faults.iter().fold(laps * rise + height(start + tail), |right, fault| match fault {
            Fault::NoTail => laps * rise + height(start),
            Fault::HeadTwice => right + height(start),
            Fault::RiseTooHigh => right + laps,
            Fault::PeriodTooLong => {
                let (laps, tail) = ((rocks - start) / (length + 1), (rocks - start) % (length + 1));
                laps * rise + height(start + tail)
            }
            Fault::TailScaled => laps * rise + height(start) + tail * rise / length,
            Fault::RiseFromFloor => right + laps * height(start),
            Fault::LapTooFew => right - rise,
            Fault::TailFromFloor => laps * rise + height(start) + height(tail),
            Fault::SkipsTwice => right + laps * rise,
            Fault::Overflow => right as i32 as i64,
            Fault::Float => (laps as f32 * rise as f32) as i64 + height(start + tail),
            Fault::FloatLaps => laps as f32 as i64 * rise + height(start + tail),
            _ => right,
        })
    }
}
