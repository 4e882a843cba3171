//! A log that draws the tower, as the puzzle does, once or many times.

use aoc_common::log::{Halt, Headway, Judgement, Line, Lines, Subject};
use aoc_common::{Mistake as _, Part};

use super::Heights;
use crate::tools::{mistake::Mistake, model::TowerModel};
use crate::{Rock, WIDTH};

/// This many rocks cannot all be in place by chance.
const ENOUGH_ROCKS: u64 = 5;
/// The most lines that may come before the first picture. More may be heights.
const TITLES: usize = 3;
const STRAY: &str = "a line is neither a row of this run's tower, an answer nor a `# ` comment";
const PARTIAL: &str = "a picture is not a whole tower, or is wrong from the start";

/// The settled cells of a row such as `12 |..##@@.|` or `..##...`, with column 0 as the lowest bit.
/// A falling rock is `@`.
fn cells(line: &Line) -> Option<u8> {
    let cells = line.text.split('|').nth(1).unwrap_or(line.text);
    let is_row = cells.len() == WIDTH && cells.chars().all(|c| ".#@".contains(c));
    is_row.then(|| cells.chars().rfold(0, |bits, c| bits << 1 | u8::from(c == '#')))
}

type Drawn<'a> = Judgement<'a, Mistake>;

pub(super) fn follow<'a>(day: &Heights, part: Part, log: Lines<'a>) -> Option<Drawn<'a>> {
    let titles = log.clone().take(TITLES + 1).position(|line| cells(&line).is_some())?;
    let (mut lines, mut found) = (log.peekable(), Headway::default());
    lines.by_ref().take(titles).for_each(|title| found.skip(title));
    while let Some(top) = lines.next() {
        let is_row = |line: &Line, down| line.number == top.number + down && cells(line).is_some();
        let mut drawn = vec![top];
        while let Some(row) = lines.next_if(|line| is_row(line, drawn.len())) {
            drawn.push(row);
        }
        lines.next_if(|floor| floor.text.contains("-------"));
        let picture = Picture { day, rows: drawn.iter().rev().filter_map(cells).collect() };
        let (rocks, spare_cells) = picture.rocks_in_place();
        let is_in_run = (found.reached..=day.steps(part) + 1).contains(&rocks);
        if !is_row(&top, 0) || spare_cells == 0 && !is_in_run {
            found.halt = Some(Halt::Doubt(top, STRAY));
            break;
        }
        let cause = (spare_cells > 0).then(|| picture.cause(part, rocks)).flatten();
        let rocks = cause.map_or(rocks, |(_, right)| right);
        (found.agreed, found.reached) = (rocks, rocks);
        if spare_cells > 0 {
            let next = picture.true_rock(rocks)?;
            let line = drawn[drawn.len().saturating_sub(next.row as usize + 1)];
            // The picture may be cut off at the top, or its last rock may still be falling.
            let is_unfinished = picture.has(next) || spare_cells == next.cells().count_ones();
            let is_wrong = cause.is_some() || rocks >= ENOUGH_ROCKS && !is_unfinished;
            let wrong = is_wrong.then_some(Halt::Wrong(line, rocks + 1, [None; 3]));
            found.halt = wrong.or(Some(Halt::Doubt(line, PARTIAL)));
            return Some((found, Vec::from_iter(cause.map(|(mistake, _)| mistake))));
        }
    }
    // Empty rows alone show nothing.
    (found.agreed > 0).then_some((found, Vec::new()))
}

/// One drawing of the tower.
struct Picture<'a, 't> {
    day: &'a Heights<'t>,
    /// From the floor up.
    rows: Vec<u8>,
}

impl Picture<'_, '_> {
    fn true_rock(&self, earlier: u64) -> Option<Rock> {
        Some(self.day.tower.borrow_mut().landing(earlier).ok()?.rock)
    }

    /// Whether it has those of a rock's cells that are not above its top.
    fn has(&self, rock: Rock) -> bool {
        let rows = self.rows.iter().skip(rock.row as usize);
        rock.cells().to_le_bytes().iter().zip(rows).all(|(bits, row)| bits & !row == 0)
    }

    /// The true rocks that it shows before the first that it does not, and its other cells.
    fn rocks_in_place(&self) -> (u64, u32) {
        let (mut rocks, mut spare_cells) = (0, self.rows.iter().map(|row| row.count_ones()).sum());
        let is_shown = |rock: &Rock| rock.top() <= self.rows.len() as u64 && self.has(*rock);
        while let Some(rock) = self.true_rock(rocks).filter(is_shown) {
            (rocks, spare_cells) = (rocks + 1, spare_cells - rock.cells().count_ones());
        }
        (rocks, spare_cells)
    }

    /// The one kind of mistake that draws just this picture, and the rocks that are right with it.
    fn cause(&self, part: Part, rocks: u64) -> Option<(Mistake, u64)> {
        let suspects = self.day.suspects(part, &[], rocks).into_iter();
        let mut causes = suspects.filter_map(|mistake| Some((mistake, self.right_with(mistake)?)));
        causes.next().filter(|(first, _)| causes.all(|(other, _)| other.id() == first.id()))
    }

    fn right_with(&self, mistake: Mistake) -> Option<u64> {
        let used = |rows: &[u8]| rows.iter().rposition(|&row| row != 0).map_or(0, |top| top + 1);
        let (mut model, mut first_wrong) = (TowerModel::new(&self.day.jets, &[mistake]), None);
        let drawn = &self.rows[..used(&self.rows)];
        while used(&model.rows) <= drawn.len() {
            let (earlier, rock) = (model.rocks.len() as u64, model.drop_rock()?);
            if rock != self.true_rock(earlier)? || !self.has(rock) {
                first_wrong.get_or_insert(earlier);
            }
            if model.rows[..used(&model.rows)] == *drawn {
                return first_wrong.filter(|first| earlier >= first + ENOUGH_ROCKS);
            }
        }
        None
    }
}
