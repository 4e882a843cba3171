//! Locates a fault that fits no known mistake.

use aoc_common::check::{Detail, Diagnosis, Finding, Prober, Worded, bisect};
use aoc_common::{Count, Error, Part};

use super::false_period::rows_in;
use super::probes::{self, signs};
use super::theory::Observation;
use crate::Tower;
use crate::inputs::rocks_in;
use crate::tools::model::TowerModel;
use crate::tools::sketch::sketch;

/// More jets than the rocks of part 1 use, if they all push left.
const ENOUGH_JETS: usize = 16_000;

/// `wrong` is the shortest input on which the solver was wrong.
pub(super) fn locate(
    part: Part,
    wrong: &Observation,
    prober: &mut dyn Prober,
) -> Result<Diagnosis, Error> {
    let mut diagnosis = Diagnosis::default();
    let mut finding = Worded("unknown", "no known mistake gives these answers".into(), Vec::new());
    let (rocks, given) = (rocks_in(part), wrong.trial.given);
    if part == Part::Two {
        let period = Tower::new(wrong.jets.clone()).period()?;
        if let Some((length, rows)) =
            (1..10_000).find_map(|length| Some((length, rows_in(length, rocks, given)?)))
        {
            finding.1 += &format!(
                ". On the input below, its tower gains {rows} rows for every {length} rocks, where the true period is {} and {}",
                Count(period.rows, "row"),
                Count(period.rocks.length, "rock")
            );
        }
        diagnosis
            .remarks
            .push("Check part 1 too: a fault in how rocks fall is located there.".into());
    } else if let Some(Located { what, earlier }) = halve(wrong, prober)? {
        diagnosis.remarks.push(
            "If it skips repeats in part 1 too, check part 2: a fault in that is named there."
                .into(),
        );
        finding.1 += &format!(". {what}");
        if let Some(earlier) = earlier {
            finding.2.push(Detail::new("rock", earlier + 1));
            diagnosis.picture = sketch(&mut Tower::new(wrong.jets.clone()), earlier)?;
        }
    }
    let exhibit = Some(wrong.trial.exhibit(probes::summary(wrong)));
    diagnosis.findings.push(Finding { exhibit, ..Finding::of(finding) });
    diagnosis.remarks.push(
        "`runner trace 17 --against LOG` shows the first wrong rock in a log of your heights."
            .into(),
    );
    Ok(diagnosis)
}

struct Located {
    what: String,
    /// The rocks before the one at which the fault shows.
    earlier: Option<u64>,
}

/// Keeps the jets of the first rocks and pushes all later rocks left, where they meet no trouble.
/// Halving then finds a rock with which the answer turns wrong.
fn halve(wrong: &Observation, prober: &mut dyn Prober) -> Result<Option<Located>, Error> {
    let (jets, mut model) = (signs(&wrong.jets), TowerModel::new(&wrong.jets, &[]));
    let mut is_wrong = |rocks: u64| -> Result<Option<bool>, Error> {
        let kept = jets.chars().cycle().take(model.pushes_after(rocks).unwrap_or(0) as usize);
        let text = kept.chain(std::iter::repeat_n('<', ENOUGH_JETS)).chain(['\n']).collect();
        Ok(probes::ask(prober, Part::One, vec![text])?.pop().map(|it| it.trial.is_wrong()))
    };
    let (fine, off) = (0, rocks_in(Part::One));
    let sentence = |what: &str| Some(Located { what: what.into(), earlier: None });
    match (is_wrong(fine)?, is_wrong(off)?) {
        (Some(true), _) => {
            return Ok(sentence(
                "It is wrong even if every jet pushes left, so look at the shapes, the walls and the count",
            ));
        }
        (_, Some(false)) => {
            return Ok(sentence(
                "It is right once these jets are written out so that they never come round, so look at how they wrap, and at any skipping of repeats",
            ));
        }
        (Some(false), Some(true)) => {}
        _ => return Ok(None),
    }
    let Some(off) = bisect(fine..off, is_wrong)? else { return Ok(None) };
    let fine = off - 1;
    let what = format!(
        "It shows by rock {off} of the input below: if all later jets push left, the answer is right with {} of that input, and wrong with {off}. An earlier rock may be out of place without changing the height",
        Count(fine, "rock")
    );
    Ok(Some(Located { what, earlier: Some(fine) }))
}
