//! Runs a solver on inputs that are saved as the person's own is, and reads its answers.

use std::mem::discriminant;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::answer_line::{self, AnswerLine, NoAnswer, Pointer, Printed, Specimen};
use super::program::{Ending, Output, Pace, Program};
use super::saving::Saving;
use crate::input::RawInput;
use crate::setting::Settings;
use crate::tools::diagnosis::{Prober, Trial};
use crate::{Answer, Day, Error, InputError, Part, Puzzle};

/// A check holds several inputs of this size, and runs a solver on each.
const MOST_BYTES: usize = 8 << 20;
/// A solver may loop for ever on a probe, so one gets only this many times its slowest real run.
const PROBE_PATIENCE: u32 = 10;
const LEAST_PATIENCE: Duration = Duration::from_secs(1);

/// What is to be checked.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// The day, whose own code says what is right.
    pub day: &'a Day,
    /// The person's own input.
    pub input: &'a RawInput,
    /// The part.
    pub part: Part,
    /// The day's own options.
    pub settings: &'a Settings,
}

impl<'a> Request<'a> {
    /// The person's puzzle, unless it is too large or the day cannot be trusted.
    pub(super) fn puzzle(self) -> Result<Puzzle<'a>, Error> {
        if self.input.text().len() > MOST_BYTES {
            let message = "a check takes inputs of up to 8 MiB";
            return Err(InputError::new(message, "use a smaller one").into());
        }
        if let Some(fault) = self.day.example_faults(Some(self.part), false).first() {
            let message = format!("day {}'s own code fails on its {fault}", self.day.about.day);
            let help = "mend it first, since it says what is right";
            return Err(InputError::new(message, help).into());
        }
        Ok(self.parse(self.input.text())?)
    }

    fn parse(self, text: &str) -> Result<Puzzle<'_>, InputError> {
        (self.day.parse)(text, self.settings)
    }

    pub(super) fn right(self, text: &str, part: Part) -> Result<Answer, Error> {
        self.parse(text)?.solve(part)
    }
}

pub(super) struct Session<'a> {
    pub(super) request: Request<'a>,
    program: &'a mut dyn Program,
    pub(super) runs: usize,
    /// The time that a run on a real input may take.
    pub(super) timeout: Duration,
    pub(super) alone: bool,
    pub(super) saving: Saving,
    /// What it printed for each input that it was given.
    outputs: FxHashMap<String, Output>,
    /// Where the person says that the answer is.
    pointer: Option<Pointer>,
    /// Where it prints the answer to each part.
    answer_lines: [Option<AnswerLine>; 2],
    /// How it ends when all is well. One that fails in a later part still answers this one.
    usual_ending: Ending,
    /// The probes that it was asked, and those of them that it answered.
    pub(super) probes: usize,
    pub(super) answered_probes: usize,
}

impl<'a> Session<'a> {
    pub(super) fn new(
        request: Request<'a>,
        program: &'a mut dyn Program,
        timeout: Duration,
        pointer: Option<Pointer>,
    ) -> Self {
        Self {
            request,
            program,
            runs: 0,
            timeout,
            alone: false,
            saving: Saving::of(request.input),
            outputs: FxHashMap::default(),
            pointer,
            answer_lines: [None, None],
            usual_ending: Ending::Finished,
            probes: 0,
            answered_probes: 0,
        }
    }

    /// Forgets every run, and saves the inputs in this way from now on.
    pub(super) fn restart(&mut self, saving: Saving) {
        (self.saving, self.probes, self.answered_probes) = (saving, 0, 0);
        self.outputs.clear();
    }

    /// Runs it on those inputs that it has not had yet.
    pub(super) fn run(&mut self, texts: &[String], patience: Duration) -> Result<(), Error> {
        let mut fresh =
            Vec::from_iter(texts.iter().filter(|text| !self.outputs.contains_key(*text)));
        fresh.dedup();
        let outputs = self.launch(&fresh, Pace { patience, alone: self.alone })?;
        self.outputs.extend(fresh.into_iter().cloned().zip(outputs));
        Ok(())
    }

    fn launch(&mut self, texts: &[&String], pace: Pace) -> Result<Vec<Output>, Error> {
        let own = self.request.input;
        let saved = |text: &&String| match *text == own.text() && self.saving == Saving::of(own) {
            true => own.bytes().to_vec(),
            false => self.saving.apply(text).into_bytes(),
        };
        let inputs = Vec::from_iter(texts.iter().map(saved));
        self.runs += inputs.len();
        Ok(if inputs.is_empty() { Vec::new() } else { self.program.run(&inputs, pace)? })
    }

    /// The time for a run that is not expected to end.
    pub(super) fn short_patience(&self) -> Duration {
        let slowest = self.outputs.values().map(|output| output.time).max().unwrap_or_default();
        (PROBE_PATIENCE * slowest).max(LEAST_PATIENCE).min(self.timeout)
    }

    /// Whether it answers each input as it did before, when nothing else runs beside it.
    pub(super) fn repeats(&mut self, texts: &[&String]) -> Result<bool, Error> {
        let hangs = matches!(self.usual_ending, Ending::TimedOut | Ending::Stopped(_));
        let patience = if hangs { self.short_patience() } else { self.timeout };
        let again = self.launch(texts, Pace { patience, alone: true })?;
        let as_before = |(text, again)| self.read(text, again) == self.given(text);
        Ok(texts.iter().map(|text| text.as_str()).zip(&again).all(as_before))
    }

    pub(super) fn output(&self, text: &str) -> &Output {
        &self.outputs[text]
    }

    /// Learns from the runs on these inputs how it ends when all is well, and where its answers are.
    pub(super) fn calibrate(&mut self, texts: &[String]) -> Result<(), NoAnswer> {
        let outputs = Vec::from_iter(texts.iter().map(|text| &self.outputs[text]));
        let finished = outputs.iter().find(|output| output.ending == Ending::Finished);
        self.usual_ending = finished.unwrap_or(&outputs[0]).ending.clone();
        let specimen =
            |(text, output)| Some(Specimen { puzzle: self.request.parse(text).ok()?, output });
        let usual =
            texts.iter().map(String::as_str).zip(outputs).filter(|(_, it)| self.ends_as_usual(it));
        let mut specimens = Vec::from_iter(usual.filter_map(specimen));

        let part = self.request.part;
        // A line that names this part is no evidence about the other, whatever its number is like.
        let other = answer_line::find(&mut specimens, part.other()).ok();
        let other = other.filter(|slot| slot.label != Some(part)).map(AnswerLine::Found);
        let found = match &self.pointer {
            Some(pointer) => pointer.place(&mut specimens, part),
            None => answer_line::find(&mut specimens, part).map(AnswerLine::Found),
        };
        self.answer_lines[part.other() as usize - 1] = other;
        self.answer_lines[part as usize - 1] = None;
        found.map(|line| self.answer_lines[part as usize - 1] = Some(line))
    }

    fn ends_as_usual(&self, output: &Output) -> bool {
        output.ending == Ending::Finished
            || discriminant(&output.ending) == discriminant(&self.usual_ending)
    }

    pub(super) fn printed<'o>(&self, part: Part, output: &'o Output) -> Option<Printed<'o>> {
        let line = self.answer_lines[part as usize - 1].as_ref()?;
        // A line that says it is part 1's answer stands, whatever becomes of part 2.
        let stands = |printed: &Printed| printed.figure.label == Some(Part::One);
        line.read(output).filter(|printed| stands(printed) || self.ends_as_usual(output))
    }

    /// What it answered when it was run on `text`.
    pub(super) fn given(&self, text: &str) -> Option<Answer> {
        self.read(text, self.outputs.get(text)?)
    }

    /// An answer that is no number need only stand as a word, or as lines of its own.
    fn read(&self, text: &str, output: &Output) -> Option<Answer> {
        let Ok(Answer::Text(right)) = self.request.right(text, self.request.part) else {
            return Some(self.printed(self.request.part, output)?.figure.value.into());
        };
        let lines = Vec::from_iter(output.stream(false).into_iter().map(|line| &*line.text));
        let printed = lines.join("\n");
        let stands_apart = |(at, found): (usize, &str)| {
            let (before, after) = (&printed[..at], &printed[at + found.len()..]);
            !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
        };
        let is_there = printed.match_indices(right.trim_end()).any(stands_apart);
        let given = if is_there { &right } else { *lines.last()? };
        (is_there || output.ending == Ending::Finished).then(|| given.into())
    }

    /// The run on `text`, if it gave a number.
    pub(super) fn trial(&self, part: Part, text: &str) -> Option<Trial> {
        let figure = self.printed(part, self.outputs.get(text)?)?.figure;
        let right = self.request.right(text, part).ok()?.to_i64()?;
        let (given, had_fraction) = (figure.value, figure.had_fraction);
        Some(Trial { input: text.into(), right, given, had_fraction })
    }
}

/// A session that runs a day's probes.
pub(super) struct Probing<'s, 'a> {
    pub(super) session: &'s mut Session<'a>,
    pub(super) patience: Duration,
}

impl Prober for Probing<'_, '_> {
    fn ask(&mut self, part: Part, inputs: &[String]) -> Result<Vec<Option<Trial>>, Error> {
        let session = &mut *self.session;
        let is_placed = session.answer_lines[part as usize - 1].is_some();
        if inputs.is_empty() || !is_placed && part != session.request.part {
            return Ok(vec![None; inputs.len()]);
        }
        session.run(inputs, self.patience)?;
        // A solver that fails on every real input shows only now where it prints its answer.
        if !is_placed {
            _ = session.calibrate(inputs);
        }
        let trials = Vec::from_iter(inputs.iter().map(|input| session.trial(part, input)));
        session.probes += trials.len();
        session.answered_probes += trials.iter().flatten().count();
        Ok(trials)
    }
}
