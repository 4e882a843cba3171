//! What one wrong height can tell.

use aoc_common::check::Diagnosis;
use aoc_common::{Count, InputError, Mistake as _, Part};

use super::arithmetic;
use super::false_period::Search;
use super::theory::{MOST_JETS, Theory};
use crate::Tower;
use crate::inputs::rocks_in;
use crate::tools::mistake::Mistake;
use crate::tools::model::TowerModel;

/// With one number, only an exact match and a short stretch are worth a mention.
const SEARCH: Search = Search { slack: 0, longest_without_jet: 300 };

pub(crate) fn diagnose_number(
    tower: &mut Tower,
    part: Part,
    number: i64,
) -> Result<Diagnosis, InputError> {
    if tower.jets().written() > MOST_JETS {
        let remark = format!("Causes are looked for in up to {}.", Count(MOST_JETS as u64, "jet"));
        return Ok(Diagnosis { remarks: vec![remark], ..Diagnosis::default() });
    }
    let (right, jets) = (tower.height_after(rocks_in(part))? as i64, tower.jets().clone());
    let is_near = part == Part::Two
        && arithmetic::gives(Mistake::Remainder, &mut TowerModel::new(&jets, &[]), part, number)
            == Some(true);

    let mut diagnosis = Diagnosis::default();
    for theory in Theory::all(part, &jets) {
        let [mistake] = theory.mistakes().collect::<Vec<_>>()[..] else { continue };
        let fits = match mistake {
            _ if diagnosis.findings.iter().any(|finding| finding.mistake.id() == mistake.id()) => {
                false
            }
            // These allow a whole range of numbers, so only their exact forms count.
            Mistake::RocksAroundSkip => false,
            Mistake::Remainder => leaves_out_a_remainder(tower, right.saturating_sub(number))?,
            Mistake::Float if is_near && number as f32 as i64 != number => false,
            _ => theory.gives(&mut TowerModel::new(&jets, &theory.falling), part, number, SEARCH),
        };
        diagnosis.findings.extend(fits.then(|| theory.finding(mistake, &jets, number, SEARCH)));
    }

    if is_near && diagnosis.findings.is_empty() {
        let remark = "It is within a few periods of the right one, so look at the rocks before and after the whole periods.";
        diagnosis.remarks.push(remark.into());
    }
    Ok(diagnosis)
}

/// Whether these are the rows of the rocks before the whole periods, of those after, or of both.
fn leaves_out_a_remainder(tower: &mut Tower, missing: i64) -> Result<bool, InputError> {
    let (period, rocks) = (tower.period()?.rocks, rocks_in(Part::Two));
    let before = tower.height_after(period.start)?;
    let both = tower.height_after(period.earliest(rocks))?;
    let from_the_floor = tower.height_after(rocks % period.length)?;
    Ok([before, both - before, both, from_the_floor].contains(&(missing as u64)))
}
