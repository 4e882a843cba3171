//! The course of a check, for any day.

use std::fmt;
use std::time::Duration;

use super::answer_line::{NoAnswer, Pointer};
use super::program::{Ending, Program};
use super::report::{Report, Verdict};
use super::saving::Resaving;
use super::session::{Probing, Request, Session};
use super::silence;
use crate::tools::diagnosis::{Exhibit, Finding, Mistake};
use crate::{Answer, Count, Error, Puzzle};

/// The inputs like the person's own that a solver is tried on, if the day goes on to probe it.
const LOOKALIKES: u64 = 7;
/// Those for a day that has only a generator.
const GENERATED: u64 = 31;
/// Not a seed that a person tries first, so that no look-alike is their own input.
const FIRST_SEED: u64 = 7001;

/// Runs someone's solver on their input, on others like it, and on the day's probes.
///
/// A run may take up to `timeout`. `pointer` says where the answer is printed.
pub fn examine(
    request: Request,
    program: &mut dyn Program,
    timeout: Duration,
    pointer: Option<Pointer>,
) -> Result<Report, Error> {
    let mut puzzle = request.puzzle()?;
    puzzle.solve(request.part)?;
    let inputs = real_inputs(request, &puzzle);
    let session = Session::new(request, program, timeout, pointer);
    let mut examination = Examination { session, puzzle, inputs };
    let mut report = examination.run()?;

    let Session { runs, saving, .. } = examination.session;
    let exhibits = report.diagnosis.findings.iter_mut().map(|finding| &mut finding.exhibit);
    for exhibit in exhibits.chain([&mut report.unanswered]) {
        // The answer to the person's own input is kept back.
        exhibit
            .take_if(|exhibit| saving.apply(&exhibit.input) == saving.apply(request.input.text()));
        exhibit.iter_mut().for_each(|exhibit| exhibit.input = saving.apply(&exhibit.input));
    }
    let on_example = request.input.text().lines().eq(request.day.about.example.lines());
    Ok(Report { runs, on_example, ..report })
}

/// The person's own, and then others like it.
fn real_inputs(Request { day, input, settings, .. }: Request, puzzle: &Puzzle) -> Vec<String> {
    let seeds = |count| FIRST_SEED..FIRST_SEED + count;
    let mut inputs = vec![input.text().to_owned()];
    inputs.extend(seeds(LOOKALIKES).map_while(|seed| puzzle.lookalike(seed)));
    if inputs.len() == 1 {
        inputs.extend(seeds(GENERATED).map_while(|seed| day.generated(seed, settings).ok()));
    }
    inputs
}

struct Examination<'a> {
    session: Session<'a>,
    puzzle: Puzzle<'a>,
    /// The inputs that are like real ones. The first is the person's own.
    inputs: Vec<String>,
}

impl Examination<'_> {
    fn run(&mut self) -> Result<Report, Error> {
        let as_saved = self.steadily()?;
        let Some(Resaving { saving, change }) = self.better_saving(&as_saved)? else {
            return Ok(as_saved);
        };
        self.session.restart(saving);
        let resaved = self.steadily()?;
        let did = if as_saved.own_answer.is_some() { "is wrong" } else { "gives no answer" };
        let rest = match resaved.verdict {
            Verdict::Right => "Saved like that, no fault was found.",
            _ => "The rest of this report is about inputs that are saved like that.",
        };
        let grounds = format!("It {did} on your file, but not on the same input {change}. {rest}");
        let mut diagnosis = resaved.diagnosis;
        diagnosis
            .remarks
            .splice(..0, (resaved.verdict != Verdict::Right).then_some(resaved.grounds));
        let is_wrong = resaved.verdict == Verdict::Wrong || as_saved.own_answer.is_some();
        let verdict = if is_wrong { Verdict::Wrong } else { Verdict::Unclear };
        Ok(Report { verdict, grounds, diagnosis, misses_input: false, ..as_saved })
    }

    /// Another way to save the person's input, on which the solver does better.
    fn better_saving(&mut self, report: &Report) -> Result<Option<Resaving>, Error> {
        let (session, own) = (&mut self.session, &self.inputs[..1]);
        let (saved, ending) = (session.saving, session.output(&own[0]).ending.clone());
        let mut ways = saved.plainer(session.request.input);
        match (report.own_answer, &ending) {
            (Some(false), _) => {}
            (None, Ending::Crashed(_) | Ending::TimedOut) => ways.push(saved.with_other_ending()),
            _ => return Ok(None),
        }
        for way in ways {
            session.restart(way.saving);
            session.run(own, session.timeout)?;
            let is_better = match report.own_answer {
                Some(_) => is_right(session, &own[0]) == Some(true),
                None => {
                    let now = &session.output(&own[0]).ending;
                    *now == Ending::Finished || *now != ending && session.calibrate(own).is_ok()
                }
            };
            if is_better {
                return Ok(Some(way));
            }
        }
        session.restart(saved);
        Ok(None)
    }

    /// A report whose evidence came out the same twice. Runs side by side may share a file, so if
    /// it does not, they are all made again one at a time.
    fn steadily(&mut self) -> Result<Report, Error> {
        loop {
            if let Some(report) = self.once()? {
                return Ok(report);
            } else if self.session.alone {
                let grounds = "Its answers vary from run to run, even on the same input and with \
                               nothing beside it. Look for an unordered set or map, a random number, \
                               threads, or a file that one run leaves for the next.";
                return Ok(Report::new(Verdict::Unclear, grounds));
            }
            self.session.alone = true;
            self.session.restart(self.session.saving);
        }
    }

    /// The report, unless an input that counts against the solver gets another answer next time.
    fn once(&mut self) -> Result<Option<Report>, Error> {
        let why = self.run_real_inputs()?;
        let (session, inputs) = (&mut self.session, &self.inputs);
        let marks = Vec::from_iter(inputs.iter().map(|input| is_right(session, input)));
        if marks.iter().all(Option::is_none) {
            return silence::on_every_input(session, &mut self.puzzle, why).map(Some);
        }
        let doubtful = inputs.iter().zip(&marks).filter(|(_, mark)| **mark != Some(true));
        let doubtful = Vec::from_iter(doubtful.map(|(input, _)| input).take(2));
        if !session.repeats(&doubtful)? {
            return Ok(None);
        }
        let report = self.judge(&marks)?;
        let exhibits = report.diagnosis.findings.iter().flat_map(|finding| &finding.exhibit);
        let evidence = Vec::from_iter(exhibits.map(|exhibit| &exhibit.input));
        Ok(self.session.repeats(&evidence)?.then_some(report))
    }

    /// Runs them and looks for the answer. If that is not found, it says why.
    fn run_real_inputs(&mut self) -> Result<NoAnswer, Error> {
        let (session, own) = (&mut self.session, &self.inputs[..1]);
        // The person's input goes first and alone, so that a solver that hangs is waited for once.
        session.run(own, session.timeout)?;
        _ = session.calibrate(own);
        let patience = match session.output(&own[0]).ending {
            Ending::Finished | Ending::Crashed(_) => session.timeout,
            _ if session.given(&own[0]).is_some() => session.short_patience(),
            _ => return Ok(NoAnswer::None),
        };
        session.run(&self.inputs, patience)?;
        Ok(session.calibrate(&self.inputs).err().unwrap_or(NoAnswer::None))
    }

    /// `marks` says for each real input whether it was answered rightly, if at all.
    fn judge(&mut self, marks: &[Option<bool>]) -> Result<Report, Error> {
        let (session, inputs) = (&mut self.session, &self.inputs);
        let part = session.request.part;
        let trials = Vec::from_iter(inputs.iter().filter_map(|input| session.trial(part, input)));
        let mut report = Report::new(Verdict::Right, "");
        if !trials.is_empty() {
            let mut prober = Probing { patience: session.short_patience(), session };
            report.diagnosis = self.puzzle.diagnose(part, &trials, &mut prober)?;
        }
        let findings = &mut report.diagnosis.findings;
        if let Some(last) = marks.iter().rposition(|&mark| mark == Some(false))
            && findings.is_empty()
        {
            findings.push(Finding {
                exhibit: exhibit(session, &inputs[last]),
                ..Finding::of(Unexplained)
            });
        }

        let answered = Count(marks.iter().flatten().count() as u64, "input");
        let wrong = marks.iter().filter(|&&mark| mark == Some(false)).count();
        let lost = Count((session.probes - session.answered_probes) as u64, "probe");
        (report.verdict, report.grounds) = if wrong > 0 {
            (
                Verdict::Wrong,
                format!("The program has a fault: it was wrong on {wrong} of {answered}."),
            )
        } else if !findings.is_empty() {
            let grounds =
                format!("The program has a fault, which did not show on {answered} like yours.");
            (Verdict::Wrong, grounds)
        } else if 2 * session.answered_probes < session.probes {
            (
                Verdict::Unclear,
                format!("It was right on {answered}, but answered too few probes to tell."),
            )
        } else {
            (Verdict::Right, format!("No fault was found: it was right on {answered}."))
        };
        if lost.0 > 0 {
            report.diagnosis.remarks.push(format!(
                "It crashed, ran out of time or gave no answer on {lost}. Probes are unlike real \
                 inputs, so that is no fault."
            ));
        }

        report.own_answer = marks[0];
        let printed = inputs.iter().find_map(|input| session.printed(part, session.output(input)));
        report.answer_line = printed.map(|printed| printed.to_string());
        if let Some(index) = marks.iter().position(Option::is_none) {
            let which = if index == 0 { "your input" } else { "an input like a real one" };
            let silence = silence::on(session, &inputs[index], which, NoAnswer::None);
            (report.excerpt, report.unanswered) =
                (silence.excerpt, exhibit(session, &inputs[index]));
            report.grounds = format!("{} {}", report.grounds, silence.grounds);
            if report.verdict != Verdict::Wrong {
                (report.verdict, report.grounds) = (Verdict::Unclear, silence.grounds);
            }
        }
        Ok(report)
    }
}

/// Whether the solver's answer to an input was right, if it gave one.
fn is_right(session: &Session, input: &str) -> Option<bool> {
    Some(session.given(input)? == session.request.right(input, session.request.part).ok()?)
}

fn exhibit(session: &Session, input: &str) -> Option<Exhibit> {
    let right = session.request.right(input, session.request.part).ok()?;
    let given = session.given(input).unwrap_or(Answer::from("nothing"));
    Some(Exhibit { input: input.into(), summary: "a generated input".into(), right, given })
}

/// The fault behind a wrong answer of which the day can say nothing.
#[derive(Debug)]
struct Unexplained;

impl Mistake for Unexplained {
    fn id(&self) -> &'static str {
        "unknown"
    }
}

impl fmt::Display for Unexplained {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no known mistake gives these answers")
    }
}
