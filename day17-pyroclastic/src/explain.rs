//! The period as a person would state it, and the arithmetic that uses it.

use std::collections::BTreeMap;
use std::io::Write;

use aoc_common::cycle::Cycle;
use aoc_common::{Count, Error, InputError};

use crate::Tower;
use crate::chamber::ROUND;

/// How a tower repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Period {
    /// The shortest lap in which the rocks meet the same jets and rest in the same columns, from
    /// its earliest start.
    pub rocks: Cycle,
    /// The rows that the tower gains in a lap.
    pub rows: u64,
    /// Where a lap's rocks rest, the top first. There are several only with a bottomless well.
    pub fronts: Vec<Front>,
    /// The lap, or the run of laps, on which the proof was made.
    pub proved_on: Cycle,
    /// The rows that the proof compared, down from the top.
    pub depth: u64,
}

/// A level at which rocks come to rest: the top, or the floor of a well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Front {
    /// The rocks that rest there in each lap.
    pub rocks: u64,
    /// The rows that it rises in each lap.
    pub rise: u64,
}

impl Tower {
    /// Proves the period, and describes it.
    ///
    /// ```
    /// use day17_pyroclastic::{EXAMPLE, Jets, Tower};
    ///
    /// let period = Tower::new(Jets::parse(EXAMPLE)?).period()?;
    /// assert_eq!((period.rocks.length, period.rows), (35, 53));
    /// # Ok::<(), aoc_common::InputError>(())
    /// ```
    pub fn period(&mut self) -> Result<Period, InputError> {
        let proof = self.prove()?;
        let Cycle { mut start, length: proved } = proof.rocks;
        // Rows are linear from one proved lap to the next, so what holds for two holds for all.
        let mut shorter = (ROUND as u64..proved).step_by(ROUND).filter(|lap| proved % lap == 0);
        let length = shorter
            .find(|&lap| (start..start + 2 * proved).all(|rock| self.repeats(rock, lap)))
            .unwrap_or(proved);
        let rows = self.height_after(start + length)? - self.height_after(start)?;
        while start > 0
            && self.repeats(start - 1, length)
            && self.height_after(start - 1)? + rows == self.height_after(start - 1 + length)?
        {
            start -= 1;
        }

        let mut by_rise = BTreeMap::new();
        for rock in start..start + length {
            *by_rise
                .entry(self.landing(rock + length)?.rock.row - self.landing(rock)?.rock.row)
                .or_default() += 1;
        }
        let fronts = by_rise.into_iter().rev().map(|(rise, rocks)| Front { rocks, rise }).collect();
        Ok(Period {
            rocks: Cycle { start, length },
            rows,
            fronts,
            proved_on: proof.rocks,
            depth: proof.depth,
        })
    }

    /// Whether the rock after `earlier` others falls alike in three laps running, rising evenly.
    fn repeats(&mut self, earlier: u64, lap: u64) -> bool {
        let [Ok(a), Ok(b), Ok(c)] = [0, 1, 2].map(|laps| self.landing(earlier + laps * lap)) else {
            return false;
        };
        [b, c]
            .iter()
            .all(|later| (later.rock.column, later.first_jet) == (a.rock.column, a.first_jet))
            && a.rock.row + c.rock.row == 2 * b.rock.row
            && a.height + c.height == 2 * b.height
    }
}

impl Tower {
    /// The most rows below the top of its time at which one of the first `rocks` rocks rests.
    pub(crate) fn deepest_fall(&mut self, rocks: u64) -> Result<u64, InputError> {
        (0..rocks).try_fold(0, |deepest, earlier| {
            Ok(deepest.max(self.height_after(earlier)? - self.landing(earlier)?.rock.row))
        })
    }
}

/// Shows the period, and the working for each of these numbers of rocks.
pub(crate) fn write(tower: &mut Tower, counts: &[u64], out: &mut dyn Write) -> Result<(), Error> {
    let Period { rocks: lap, rows, fronts, proved_on, depth } = tower.period()?;
    let (written, unit) = (tower.jets().written(), tower.jets().unit());
    let copies = if unit < written {
        format!(": a pattern of {unit}, {} times over", written / unit)
    } else {
        String::new()
    };
    writeln!(out, "Jets    {written}{copies}")?;
    writeln!(out, "Period  {} rocks and {rows} rows", lap.length)?;
    writeln!(
        out,
        "Start   after rock {}, at height {}",
        lap.start,
        tower.height_after(lap.start)?
    )?;
    let (first, second) = (proved_on.start, proved_on.start + proved_on.length);
    writeln!(
        out,
        "Proof   After rocks {first} and {second}, the next rock and the next jet are the same."
    )?;
    writeln!(
        out,
        "        The rocks between them reach {} of what stood at the first of these moments.",
        Count(depth, "row")
    )?;
    if let [top, floors @ ..] = &fronts[..]
        && !floors.is_empty()
    {
        writeln!(
            out,
            "        Some fall into a bottomless well, so there are {} fronts. In each period:",
            fronts.len()
        )?;
        writeln!(
            out,
            "          the top takes {} of the rocks and rises {} rows",
            top.rocks, top.rise
        )?;
        for floor in floors {
            writeln!(
                out,
                "          the well's floor takes {} and rises {} rows",
                floor.rocks, floor.rise
            )?;
        }
        writeln!(
            out,
            "        Each front's rows repeat. The shaft between them only gains more of the same rows,"
        )?;
        writeln!(
            out,
            "        which a rock leaves in the column and at the jet where it entered them."
        )?;
    } else {
        writeln!(
            out,
            "        Those rows are the same at both moments, so it all repeats for ever."
        )?;
    }
    if fronts.len() > 1 {
        writeln!(out, "Keep    every row: rocks fall ever deeper, so no number of rows is enough")?;
    } else {
        // A rock also needs the row that it rests on.
        let keep = tower.deepest_fall(second)? + 1;
        writeln!(
            out,
            "Keep    at least the top {}, since a rock falls that far down the tower",
            Count(keep, "row")
        )?;
    }

    for &rocks in counts {
        let (laps, rest, height) =
            (lap.laps(rocks), lap.earliest(rocks), tower.height_after(rocks)?);
        let rest_height = tower.height_after(rest)?;
        writeln!(out, "\nRocks   {rocks} = {rest} + {laps} x {}", lap.length)?;
        writeln!(
            out,
            "Height  {height} = {rest_height} + {laps} x {rows}, since {rest} rocks stand {rest_height} rows high"
        )?;
    }
    Ok(())
}
