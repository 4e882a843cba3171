//! Says what short inputs show about a solver that answers no real one.

use aoc_common::check::{Diagnosis, Prober};
use aoc_common::{Error, Part};

use crate::{EXAMPLE, tools::mistake::FIND_PERIOD};

/// Its tower soon repeats. Like a real one, and unlike the example's, it keeps filling whole rows.
const WITH_FULL_ROWS: &str = "><<<<>><<>>><>>>><<<<><<<>><<<>>><>>><<<<\n";

pub(crate) fn diagnose(
    part: Part,
    timed_out: bool,
    prober: &mut dyn Prober,
) -> Result<Diagnosis, Error> {
    // The example has been run already, but each further run may take the whole time-out.
    let mut answers = |input: &str| prober.ask(part, &[input.into()]).map(|got| got[0].is_some());
    Ok(match (part, timed_out) {
        (Part::Two, true) if answers(EXAMPLE)? || answers(WITH_FULL_ROWS)? => {
            Diagnosis::remark(format!(
                "It answers a short input, so it does skip, but on a real one it finds no repeat in time. That takes under 4,000 rocks this way: {FIND_PERIOD}."
            ))
        }
        (Part::Two, true) => Diagnosis::remark(format!(
            "It does not answer part 2 even for two inputs that repeat within 100 rocks. Unless it is slow to build or start, that looks like brute force, which would take days, or a test for a repeat that never holds. Find the period: {FIND_PERIOD}."
        )),
        (_, false) if answers(EXAMPLE)? => Diagnosis::remark(
            "Look for a limit that only a real input passes. It has 10,091 jets, its rocks fall up to 64 rows into the tower, and its period is about 1,700 rocks.",
        ),
        _ => Diagnosis::default(),
    })
}
