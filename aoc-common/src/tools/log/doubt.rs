//! The reasons not to blame a line that does not fit.

use std::fmt;

use super::fit::{Entry, Fit};
use super::line::{Line, Log};
use super::reading::Numbering;
use super::subject::Subject;

/// The lines after a misfit that are looked at.
const LINES_AHEAD: usize = 200;
/// The true steps after it in which those lines are looked for.
const STEPS_AHEAD: u64 = 5000;
/// This many later lines cannot follow the truth by chance.
const CONVINCING: usize = 24;

/// Why a log cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Too few lines follow the true steps to show what their values mean.
    TooFew,
    /// The first line that does not fit may not be a step at all.
    NoStep,
    /// The log has more lines than there are steps, or has the true steps with others between.
    ExtraLines,
    /// The log has true steps, but not all of them, and does not number them.
    MissingLines,
    /// The log keeps leaving the true steps and coming back, which a wrong solver would not.
    ComesBack,
    /// The log may print before each step, or may lack the last step.
    EndsEarly,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooFew => {
                "too few lines match the true steps: it has another form, or is wrong from the start"
            }
            Self::NoStep => "it matches up to a line that may be about something else",
            Self::ExtraLines => "it seems to have other lines among the steps, which look like them",
            Self::MissingLines => "it seems to leave out steps, and does not number the others",
            Self::ComesBack => "it matches only now and then, so its values may mean something else",
            Self::EndsEarly => "it either prints before each step, or never takes the last one",
        })
    }
}

/// What speaks against calling `misfit` a wrong step, whatever the evidence before it.
pub(super) fn against<'a, S: Subject>(
    log: Log<'a>,
    subject: &S,
    fit: &Fit<'a, S::Notation>,
    misfit: &Entry<'a>,
) -> Option<Doubt> {
    let (reading, mut truth) = (&fit.reading, subject.run(&[]));
    let Some(last) = &fit.last else { return Some(Doubt::TooFew) };
    if misfit.step <= last.step || !fit.outlines.contains(&misfit.line.outline) {
        return Some(Doubt::NoStep);
    }
    let lines: Vec<Line> = fit.onward(log, misfit).take(LINES_AHEAD).collect();
    let in_order = matches!(reading.numbering, Numbering::InOrder { .. });
    let agrees_in_place = |(line, index): (&Line, u64)| {
        let step =
            if in_order { Some(misfit.step + index) } else { reading.numbering.step(0, line) };
        step.and_then(&mut truth).is_some_and(|state| reading.agrees(line, &state))
    };
    let in_place: Vec<bool> = lines.iter().zip(0..).map(agrees_in_place).collect();

    let seen = |entry: &Entry| reading.seen(entry.step, &entry.line);
    if !subject.could_follow(&seen(last), &seen(misfit)) && in_place.get(1) != Some(&true) {
        return Some(Doubt::NoStep);
    }
    let departures = in_place.windows(2).filter(|pair| pair[0] && !pair[1]).count();
    let right = in_place.iter().filter(|&&right| right).count();
    if departures >= 3 && 2 * right >= lines.len() {
        return Some(Doubt::ComesBack);
    }
    if !in_order {
        return truth(misfit.step).is_none().then_some(Doubt::ExtraLines);
    }

    let steps: Vec<S::Step> =
        (misfit.step..misfit.step + STEPS_AHEAD).map_while(&mut truth).collect();
    let (mut lines_left, mut steps_left) = (lines.iter(), steps.iter());
    let steps_found =
        steps.iter().take_while(|step| lines_left.any(|line| reading.agrees(line, step))).count();
    let lines_found = (lines.iter().take(CONVINCING))
        .take_while(|line| steps_left.any(|step| reading.agrees(line, step)))
        .count();
    // The log's end may be printed once more, and then its answers.
    let room = (subject.steps() + 3).saturating_sub(fit.reached()) as usize;
    let too_long =
        truth(subject.steps() + 1).is_none() && fit.onward(log, misfit).nth(room).is_some();
    // One or two wrong lines may match the next few steps by chance.
    let left_out = steps.len() - steps_left.len() - lines_found;
    if steps.is_empty() || too_long || steps_found >= CONVINCING.min(lines.len().div_ceil(2)) {
        Some(Doubt::ExtraLines)
    } else if lines_found == lines.len().min(CONVINCING) && lines_found + left_out > 8 {
        Some(Doubt::MissingLines)
    } else {
        None
    }
}
