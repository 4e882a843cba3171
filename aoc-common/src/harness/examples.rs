//! A day's examples: as cases to solve, and as its test.

use super::case::{Assignment, Case, Input, Mark};
use super::solving::{Outcome, Solving};
use crate::setting::Settings;
use crate::{Day, Error, Example, InputError, Part, Solution};

/// The body of a day's test: checks each of its [`Solution::examples`].
///
/// # Panics
///
/// On a wrong answer, on any error, and on an answer whose example expects none yet. A part may be
/// unwritten for as long as its example expects nothing.
#[track_caller]
pub fn test_examples<S: Solution + 'static>() {
    assert_examples(&Day::of::<S>());
}

/// [`test_examples`], for a day as a value.
#[track_caller]
pub fn assert_examples(day: &Day) {
    let faults = day.example_faults(None, true);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

impl Day {
    /// A case for each example that has a part of the `assignment`. An option that was given takes
    /// the place of an example's own, whose answer then no longer holds.
    pub fn example_cases(&self, assignment: &Assignment) -> Result<Vec<Case>, Error> {
        let examples = (self.examples)();
        // Two parts with one input share its parsing.
        let are_a_pair = |one: &Example, two: &Example| {
            [one.part, two.part] == Part::BOTH && one.text == two.text && one.options == two.options
        };
        let groups = Vec::from_iter(examples.chunk_by(are_a_pair));
        let mut cases = Vec::new();
        for (group, number) in groups.iter().zip(1..) {
            let only_part = (group.len() == 1).then_some(group[0].part);
            let part = only_part.or(assignment.part);
            if assignment.part.is_some() && part != assignment.part {
                continue;
            }
            let own = self.settings_of(&group[0].options)?;
            let settings = own.overridden_by(&assignment.settings);
            let holds = self.about.settings.iter().all(|it| own.text(it) == settings.text(it));
            let suffix = if groups.len() == 1 { String::new() } else { format!(" {number}") };
            let input = Input::made(format!("example{suffix}"), group[0].text.into());
            let mut case = Case::new(input, Assignment { part, settings, ..assignment.clone() });
            for Example { part, expected, .. } in group.iter().filter(|_| holds) {
                case.expected[*part as usize - 1] = expected.as_ref().map(ToString::to_string);
            }
            cases.push(case);
        }
        if cases.is_empty() {
            let part = assignment.part.map(|part| format!(" for part {part}")).unwrap_or_default();
            let message = format!("day {} has no example{part}", self.about.day);
            return Err(InputError::new(message, "add one, or name an input").into());
        }
        Ok(cases)
    }

    /// The settings for some options, each a name and a value.
    pub(super) fn settings_of(&self, options: &[[String; 2]]) -> Result<Settings, Error> {
        let mut settings = Settings::default();
        for [name, value] in options {
            let setting = self.about.settings.iter().find(|setting| setting.name == name);
            let fault = format!("an example sets the option `{name}`, which is not declared");
            settings.set(setting.ok_or(Error::Usage(fault))?, value)?;
        }
        Ok(settings)
    }

    /// What goes wrong on the examples of a part, or of both, in a line each. Unless it is
    /// `strict`, only an example that has an answer is run.
    pub fn example_faults(&self, part: Option<Part>, strict: bool) -> Vec<String> {
        let cases = match self.example_cases(&Assignment { part, ..Assignment::default() }) {
            Ok(cases) => cases,
            Err(error) => return Vec::from_iter(strict.then(|| error.to_string())),
        };
        let mut faults = Vec::new();
        for mut case in cases {
            let is_run = |asked: &Part| strict || case.expected(*asked).is_some();
            match Vec::from_iter(case.assignment.parts().into_iter().flatten().filter(is_run))[..] {
                [] => continue,
                [only] => case.assignment.part = Some(only),
                _ => {}
            }
            let name = &case.input.name;
            let solving = Solving::start(self, &case);
            let solving = solving.map_err(|error| faults.push(format!("{name}: {error}")));
            for Outcome { part, label, answer, mark, .. } in solving.into_iter().flatten() {
                let is_expected = part.and_then(|part| case.expected(part)).is_some();
                let fault = match (answer, mark) {
                    (Err(Error::Unwritten), _) if !is_expected => continue,
                    (Err(error), _) => error.to_string(),
                    (Ok(answer), None) => format!("it gives {answer}; add the puzzle's own answer"),
                    (Ok(answer), Some(mark @ Mark::Wrong(_))) => format!("{answer} is {mark}"),
                    (Ok(_), Some(_)) => continue,
                };
                faults.push(format!("{name}, {label}: {fault}"));
            }
        }
        faults
    }
}
