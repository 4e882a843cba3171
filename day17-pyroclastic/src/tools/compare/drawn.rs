//! A log that draws the tower, as the puzzle does.

use aoc_common::log::{self, Difference, Doubt, Outcome, Quote, Seen, Subject};
use aoc_common::{InputError, Mistake as _};

use super::heights::{Heights, Notation};
use crate::tools::mistake::Mistake;
use crate::tools::model::Model;
use crate::tools::trace::describe;
use crate::{Rock, Tower, WIDTH};

/// This many rocks cannot all be in place by chance.
const ENOUGH_ROCKS: u64 = 5;

/// The last picture in a log. Rocks never move, so it shows all that the earlier ones do.
#[derive(Clone)]
pub(crate) struct Picture {
    /// From the floor up. Column 0 is the lowest bit.
    rows: Vec<u8>,
    /// The number of the line that has the bottom row.
    bottom_line: usize,
    floor_first: bool,
}

/// How far a picture shows the true tower.
pub(crate) struct Shown<'a> {
    pub(crate) rocks: u64,
    pub(crate) outcome: Outcome<'a, Notation, Mistake>,
}

/// The settled cells of a row such as `12 |..##@@.|` or `..##...`. A falling rock is `@`.
fn row(line: &str) -> Option<u8> {
    let cells = match line.split('|').nth(1) {
        Some(between_walls) => between_walls,
        None => Some(line.trim()).filter(|line| line.chars().all(|c| ".#@".contains(c)))?,
    };
    let is_row = cells.chars().count() == WIDTH && !cells.contains(['-', '_', '=']);
    is_row.then(|| cells.chars().rfold(0, |bits, c| bits << 1 | u8::from(!". @".contains(c))))
}

impl Picture {
    pub(crate) fn last_in(log: &str) -> Option<Self> {
        let mut picture = Self { rows: Vec::new(), bottom_line: 0, floor_first: false };
        for (line, number) in log.lines().zip(1..) {
            if let Some(row) = row(line) {
                if number > picture.bottom_line + 1 {
                    picture.rows.clear();
                }
                picture.rows.push(row);
                picture.bottom_line = number;
            }
        }
        picture.rows.reverse();
        picture.rows.iter().any(|&row| row != 0).then_some(picture)
    }

    /// It may be drawn either way up, and a full bottom row may be the floor.
    fn readings(self) -> Vec<Self> {
        let flipped = Self {
            rows: self.rows.iter().rev().copied().collect(),
            bottom_line: self.line_of(self.rows.len() - 1),
            floor_first: true,
        };
        let without_floor = |picture: &Self| {
            let (bottom, rows) = picture.rows.split_first()?;
            let bottom_line = picture.line_of(1);
            (bottom.count_ones() as usize == WIDTH).then(|| Self {
                rows: rows.into(),
                bottom_line,
                ..*picture
            })
        };
        let floorless = [without_floor(&flipped), without_floor(&self)];
        floorless.into_iter().flatten().chain([flipped, self]).collect()
    }

    fn line_of(&self, row: usize) -> usize {
        if self.floor_first { self.bottom_line + row } else { self.bottom_line - row }
    }

    fn cells(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    /// Whether it has those of a rock's cells that are not above its top.
    fn has(&self, rock: Rock) -> bool {
        let rows = self.rows.iter().skip(rock.row as usize);
        rock.cells().to_le_bytes().iter().zip(rows).all(|(bits, row)| bits & !row == 0)
    }

    /// The true rocks that it shows, up to the first that it does not.
    fn rocks_in_place(&self, tower: &mut Tower) -> Result<InPlace, InputError> {
        let mut in_place = InPlace { rocks: 0, spare_cells: self.cells() };
        loop {
            let rock = tower.landing(in_place.rocks)?.rock;
            if rock.top() > self.rows.len() as u64 || !self.has(rock) {
                return Ok(in_place);
            }
            in_place.rocks += 1;
            in_place.spare_cells -= rock.cells().count_ones();
        }
    }

    /// The first rock that a solver with this mistake gets wrong, if it draws just this picture.
    fn first_wrong_with(&self, mistake: Mistake, heights: &Heights) -> Option<u64> {
        let mut model = Model::new(heights.jets, &[mistake]);
        let used = |rows: &[u8]| rows.iter().rposition(|&row| row != 0).map_or(0, |top| top + 1);
        let drawn = &self.rows[..used(&self.rows)];
        let mut first_wrong = None;
        while used(&model.rows) <= drawn.len() {
            let (earlier, rock) = (model.rocks.len() as u64, model.drop_rock()?);
            let right = heights.tower.borrow_mut().landing(earlier).ok()?.rock;
            if rock != right || !self.has(right) {
                first_wrong.get_or_insert(earlier);
            }
            if model.rows[..used(&model.rows)] == *drawn {
                return first_wrong.filter(|first| earlier >= first + ENOUGH_ROCKS);
            }
        }
        None
    }

    pub(crate) fn compare<'a>(
        self,
        log: &'a str,
        heights: &Heights,
    ) -> Result<Shown<'a>, InputError> {
        let after = self.bottom_line + 1;
        let mut readings = Vec::new();
        for picture in self.readings() {
            readings.push((picture.rocks_in_place(&mut heights.tower.borrow_mut())?, picture));
        }
        let (InPlace { mut rocks, spare_cells }, picture) =
            readings.into_iter().max_by_key(|(in_place, _)| in_place.rocks).expect("there are two");
        if spare_cells == 0 {
            let outcome = match rocks == heights.steps() + 1 {
                true => Outcome::OneStepTooMany,
                false => log::check_answers(log, after, heights),
            };
            return Ok(Shown { rocks, outcome });
        }

        let mut explained = (heights.suspects(&[], rocks).into_iter())
            .filter_map(|mistake| Some((mistake, picture.first_wrong_with(mistake, heights)?)));
        let mut mistakes = Vec::new();
        if let Some((mistake, first_wrong)) = explained.next()
            && explained.all(|(other, _)| other.id() == mistake.id())
        {
            (rocks, mistakes) = (first_wrong, vec![mistake]);
        }

        let next = heights.tower.borrow_mut().landing(rocks)?.rock;
        let quote = |row: usize| {
            let line = picture.line_of(row.min(picture.rows.len().saturating_sub(1)));
            Quote { line, text: log.lines().nth(line - 1).unwrap_or_default() }
        };
        // The picture may be cut off at the top, or its last rock may still be falling.
        let unfinished = picture.has(next) || spare_cells == next.cells().count_ones();
        let outcome = if mistakes.is_empty() && (rocks < ENOUGH_ROCKS || unfinished) {
            let mut exhibit =
                vec![format!("the log has  a tower whose bottom row is {}", quote(0))];
            for rocks in 0..3 {
                let landing = heights.tower.borrow_mut().landing(rocks)?;
                exhibit.push(format!(
                    "true rock {}  {}",
                    rocks + 1,
                    describe(heights.jets, landing)
                ));
            }
            let doubt = if rocks < ENOUGH_ROCKS { Doubt::TooFew } else { Doubt::NoStep };
            Outcome::Unreadable { doubt, exhibit }
        } else {
            let seen = Seen { step: rocks + 1, facts: Vec::new() };
            Outcome::Differs(Difference {
                quote: quote(next.row as usize),
                seen,
                notations: Vec::new(),
                mistakes,
            })
        };
        Ok(Shown { rocks, outcome })
    }
}

struct InPlace {
    rocks: u64,
    /// The picture's cells that belong to none of those rocks.
    spare_cells: u32,
}
