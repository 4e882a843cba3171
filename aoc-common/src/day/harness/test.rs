use super::questions::{Mark, Questions};
use crate::setting::Settings;
use crate::{Error, Part, Solution};

/// The body of a day's test: checks each of its [`Solution::examples`].
///
/// # Panics
///
/// On a wrong answer, on any error, and on an answer whose example expects none yet. A part may be
/// unwritten for as long as its example expects nothing.
#[track_caller]
pub fn test_examples<S: Solution>() {
    let (all, examples) = (Questions::new(Part::BOTH.into(), Settings::default()), S::examples());
    let mut faults = Vec::new();
    match all.of_examples(&S::about(), &examples) {
        Err(error) => faults.push(error.to_string()),
        Ok(runs) => {
            for run in runs {
                let mut puzzle = S::parse_with(run.text, &run.questions.settings);
                for &part in &run.questions.parts {
                    let answer = puzzle
                        .as_mut()
                        .map_err(|error| error.clone().into())
                        .and_then(|it| it.solve(part));
                    let fault = match answer
                        .map(|answer| (run.questions.mark(part, &answer), answer))
                    {
                        Ok((Some(Mark::Right), _)) => continue,
                        Ok((Some(mark), answer)) => format!("{answer} is {mark}"),
                        Ok((None, answer)) => {
                            format!("it gives {answer}; add the puzzle's own with `.answer(...)`")
                        }
                        Err(Error::Unwritten) if run.questions.mark(part, &0.into()).is_none() => {
                            continue;
                        }
                        Err(error) => error.to_string(),
                    };
                    faults.push(format!("{}, part {part}: {fault}", run.name));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
