//! The period as a person would state it, and the arithmetic that uses it.

use std::io::Write;

use aoc_common::{Count, Error};

use crate::{Period, Tower};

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
