//! The course of a check, for any day.

use std::time::Duration;

use super::answer_line::{NoAnswer, Pointer};
use super::program::{Ending, Program};
use super::report::{Report, Verdict};
use super::saving::Resaving;
use super::session::{Probing, Request, Session};
use super::silence;
use crate::tools::diagnosis::{Exhibit, Finding};
use crate::{Answer, Count, Error, Puzzle};

/// The inputs like the person's own that a solver is tried on, if the day goes on to probe it.
const LOOKALIKES: u64 = 7;
/// Those for a day that has only a generator.
const GENERATED: u64 = 31;
/// Not a seed that a person tries first, so that no look-alike is their own input.
const FIRST_SEED: u64 = 7001;

const VARYING: &str = "Its answers vary from run to run, even on one input with nothing beside it. \
    Look for an unordered set or map, a random number, threads, or a file that a run leaves behind.";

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
    let own = saving.apply(request.input.text());
    let exhibits = report.diagnosis.findings.iter_mut().map(|finding| &mut finding.exhibit);
    for exhibit in exhibits.chain([&mut report.unanswered]) {
        // The answer to the person's own input is kept back.
        exhibit.iter_mut().for_each(|exhibit| exhibit.input = saving.apply(&exhibit.input));
        exhibit.take_if(|exhibit| exhibit.input == own);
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
        let mut grounds = format!("It {did} on your file, but not on the same input {change}.");
        grounds += &format!(" It was then checked on inputs saved like that. {}", resaved.grounds);
        let is_wrong = resaved.verdict == Verdict::Wrong || as_saved.own_answer.is_some();
        let verdict = if is_wrong { Verdict::Wrong } else { Verdict::Unclear };
        let diagnosis = resaved.diagnosis;
        Ok(Report { verdict, grounds, diagnosis, misses_input: false, ..as_saved })
    }

    /// Another way to save the person's input, on which the solver does better.
    fn better_saving(&mut self, report: &Report) -> Result<Option<Resaving>, Error> {
        let (session, own) = (&mut self.session, &self.inputs[0]);
        let (saved, ending) = (session.saving, session.output(own).ending.clone());
        let mut ways = saved.plainer(session.request.input);
        match (report.own_answer, &ending) {
            (Some(false), _) => {}
            (None, Ending::Crashed(_) | Ending::TimedOut) => ways.push(saved.with_other_ending()),
            _ => return Ok(None),
        }
        for way in ways {
            session.restart(way.saving);
            session.run(&self.inputs[..1], session.timeout)?;
            if report.own_answer.is_none() {
                _ = session.calibrate(&self.inputs[..1]);
            }
            let now_ends =
                report.own_answer.is_none() && session.output(own).ending == Ending::Finished;
            if now_ends || is_right(session, own) == Some(true) {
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
            match self.once()? {
                Some(report) => return Ok(report),
                None if self.session.alone => return Ok(Report::new(Verdict::Unclear, VARYING)),
                None => self.session.alone = true,
            }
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
        if let (Some(last), []) = (marks.iter().rposition(|&it| it == Some(false)), &findings[..]) {
            let finding = Finding::of("no known mistake gives these answers");
            findings.push(Finding { exhibit: exhibit(session, &inputs[last]), ..finding });
        }

        let answered = Count(marks.iter().flatten().count() as u64, "input");
        let wrong = marks.iter().filter(|&&mark| mark == Some(false)).count();
        let lost = session.probes - session.answered_probes;
        report.verdict = match findings[..] {
            [_, ..] => Verdict::Wrong,
            [] if lost > session.answered_probes => Verdict::Unclear,
            [] => Verdict::Right,
        };
        report.grounds = match (report.verdict, wrong) {
            (Verdict::Right, _) => format!("No fault was found: it was right on {answered}."),
            (Verdict::Unclear, _) => format!("It was right on {answered}, but on too few probes."),
            (_, 0) => format!("The program has a fault, though it was right on {answered}."),
            _ => format!("The program has a fault: it was wrong on {wrong} of {answered}."),
        };
        let probes = Count(lost as u64, "probe");
        let remark = format!("It gave no answer on {probes}. No real input is quite like those.");
        report.diagnosis.remarks.extend((lost > 0).then_some(remark));

        report.own_answer = marks[0];
        let printed = inputs.iter().find_map(|input| session.printed(part, session.output(input)));
        report.answer_line = printed.map(|printed| printed.to_string());
        if let Some(index) = marks.iter().position(Option::is_none) {
            let which = if index == 0 { "your input" } else { "an input like a real one" };
            let silence = silence::on(session, &inputs[index], which, NoAnswer::None);
            report.unanswered = exhibit(session, &inputs[index]);
            report.excerpt = silence.excerpt;
            report.diagnosis.remarks.extend(silence.diagnosis.remarks);
            match report.verdict {
                Verdict::Wrong => report.grounds += &format!(" {}", silence.grounds),
                _ => (report.verdict, report.grounds) = (Verdict::Unclear, silence.grounds),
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
