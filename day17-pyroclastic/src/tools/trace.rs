//! A line for each rock.

use std::io::Write;

use aoc_common::Error;

use crate::{Jets, Landing, Tower};

/// The most jets spelled out for one rock.
const JETS_SHOWN: u64 = 40;

pub(crate) fn write(
    tower: &mut Tower,
    rocks: u64,
    verbose: bool,
    out: &mut dyn Write,
) -> Result<(), Error> {
    writeln!(out, "# rock\theight")?;
    let (written, mut jet) = (tower.jets().written() as u64, 0);
    for number in 1..=rocks {
        if verbose {
            let landing = tower.landing(number - 1)?;
            writeln!(out, "# from jet {}: {}", jet + 1, describe(tower.jets(), landing))?;
            jet = (jet + landing.pushes) % written;
        }
        writeln!(out, "{number}\t{}", tower.height_after(number)?)?;
    }
    Ok(())
}

/// The rock, its jets, and where its bottom left corner rests, counted from 1.
pub(crate) fn describe(jets: &Jets, Landing { rock, first_jet, pushes, .. }: Landing) -> String {
    let shown = first_jet..first_jet + pushes.min(JETS_SHOWN) as usize;
    let mut signs: String = shown.map(|jet| jets.get(jet).sign()).collect();
    if pushes > JETS_SHOWN {
        signs += &format!(" and {} more", pushes - JETS_SHOWN);
    }
    let (name, row, column) = (rock.shape.name(), rock.row + 1, rock.column + 1);
    format!("the {name} is pushed {signs} and rests at row {row}, column {column}")
}
