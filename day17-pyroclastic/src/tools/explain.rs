//! The period as a person would state it, and the arithmetic that uses it.

use std::io::Write;

use aoc_common::{Count, Error, cycle::Cycle};

use crate::{Front, Period, Tower};

/// Shows the period, and the working for each of these numbers of rocks.
pub(crate) fn write(tower: &mut Tower, counts: &[u64], out: &mut dyn Write) -> Result<(), Error> {
    let period = tower.period()?;
    write_period(tower, &period, out)?;
    write_proof(tower, &period, out)?;

    let Period { rocks: lap, rows, .. } = period;
    for &rocks in counts {
        let (laps, rest) = (lap.laps(rocks), lap.earliest(rocks));
        let (height, rest_height) = (tower.height_after(rocks)?, tower.height_after(rest)?);
        let reason = format!("since {rest} rocks stand {rest_height} rows high");
        writeln!(out, "\nRocks   {rocks} = {rest} + {laps} x {}", lap.length)?;
        writeln!(out, "Height  {height} = {rest_height} + {laps} x {rows}, {reason}")?;
    }
    Ok(())
}

fn write_period(tower: &mut Tower, period: &Period, out: &mut dyn Write) -> Result<(), Error> {
    let (written, unit) = (tower.jets().written(), tower.jets().unit());
    match written / unit {
        1 => writeln!(out, "Jets    {written}")?,
        copies => writeln!(out, "Jets    {written}: a pattern of {unit}, {copies} times over")?,
    }
    let Cycle { start, length } = period.rocks;
    writeln!(out, "Period  {length} rocks and {} rows", period.rows)?;
    Ok(writeln!(out, "Start   after rock {start}, at height {}", tower.height_after(start)?)?)
}

/// Why it repeats, and so how many rows a solver must keep.
fn write_proof(tower: &mut Tower, period: &Period, out: &mut dyn Write) -> Result<(), Error> {
    let Cycle { start, length } = period.proved_on;
    let (end, depth) = (start + length, Count(period.depth, "row"));
    writeln!(
        out,
        "Proof   After rocks {start} and {end}, the next rock and the next jet are the same.
        The rocks between them reach {depth} of what stood at the first of these moments."
    )?;
    if period.fronts.len() > 1 {
        return write_well(&period.fronts, out);
    }
    // A rock also needs the row that it rests on.
    let keep = Count(tower.deepest_fall(end)? + 1, "row");
    writeln!(out, "        Those rows are the same at both moments, so it all repeats for ever.")?;
    writeln!(out, "Keep    at least the top {keep}, since a rock falls that far down the tower")?;
    Ok(())
}

fn write_well(fronts: &[Front], out: &mut dyn Write) -> Result<(), Error> {
    let (count, Front { rocks, rise }) = (fronts.len(), fronts[0]);
    writeln!(
        out,
        "        Some fall into a bottomless well, so there are {count} fronts. In each period:
          the top takes {rocks} of the rocks and rises {rise} rows"
    )?;
    for Front { rocks, rise } in &fronts[1..] {
        writeln!(out, "          the well's floor takes {rocks} and rises {rise} rows")?;
    }
    Ok(writeln!(
        out,
        "        Each front's rows repeat. The shaft between them only gains more of the same rows,
        which a rock leaves in the column and at the jet where it entered them.
Keep    every row: rocks fall ever deeper, so no number of rows is enough"
    )?)
}
