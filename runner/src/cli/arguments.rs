//! The words and options of a command that takes `[DAY [PART]] [FILE...]`.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use aoc_common::Day;
use aoc_common::harness::{Assignment, Input, Selection, Source};
use aoc_common::setting::{Setting, Task};
use clap::{ArgMatches, Command};

use super::call::{Batch, Format, Job, Solver, Suspect};
use super::syntax::{self, settings_for};
use crate::failure::Failure;
use crate::{files, year};

/// Each worker needs a copy of the project, so more than this gain little.
const USUAL_JOBS: usize = 8;
const USUAL_TIMEOUT: f64 = 10.0;
const LONGEST_TIMEOUT: f64 = 86_400.0;

pub(super) struct Arguments<'a, 'm> {
    days: &'a [Day],
    command: &'m str,
    matches: &'m ArgMatches,
    day: Option<&'a Day>,
    pub(super) selection: Selection,
}

impl<'a, 'm> Arguments<'a, 'm> {
    pub(super) fn new(
        days: &'a [Day],
        command: &'m str,
        matches: &'m ArgMatches,
    ) -> Result<Self, Failure> {
        let words: Vec<OsString> =
            matches.get_many("words").into_iter().flatten().cloned().collect();
        let number = words.first().and_then(|word| Selection::number(word));
        let example = matches!(matches.try_get_one("example"), Ok(Some(true)));
        let selection = Selection::read(&words[usize::from(number.is_some())..], example)?;
        year::check_runner(selection.sources[0] == Source::Usual && command != "generate")?;
        let day = number.map(|number| find_day(number, days)).transpose()?;
        let given = Self { days, command, matches, day, selection };

        if let Source::File(word) = &given.selection.sources[0]
            && word.symlink_metadata().is_err()
            && let Some(meant) = suggestion(&word.to_string_lossy(), &syntax::command(days))
        {
            let failure = Failure::usage(format!("{word:?} is no file, no day and no command"));
            return Err(failure.help(meant));
        }
        let log = given.path("against").map(Source::File);
        let sources = given.selection.sources.iter().chain(&log);
        if sources.filter(|&source| *source == Source::File("-".into())).count() > 1 {
            return Err(Failure::usage("standard input can be read only once"));
        }
        Ok(given)
    }

    /// Whether a flag was given. A command that does not take it never has it.
    pub(super) fn flag(&self, name: &str) -> bool {
        matches!(self.matches.try_get_one(name), Ok(Some(true)))
    }

    pub(super) fn path(&self, name: &str) -> Option<PathBuf> {
        self.matches.try_get_one(name).ok().flatten().cloned()
    }

    pub(super) fn names_files(&self) -> bool {
        matches!(self.selection.sources[0], Source::File(_))
    }

    pub(super) fn format(&self) -> Format {
        match (self.flag("quiet"), self.flag("json")) {
            (true, _) => Format::Quiet,
            (_, true) => Format::Json,
            _ => Format::People,
        }
    }

    pub(super) fn named_job(&self) -> Result<Job<'a>, Failure> {
        self.job(self.day.ok_or_else(|| Failure::usage("name a DAY first"))?)
    }

    /// The day that was named, or else all that take the options given.
    pub(super) fn batch(&self) -> Result<Batch<'a>, Failure> {
        let fitting = self.days.iter().filter(|day| self.foreign_option(day).is_none());
        let days = self.day.map_or(fitting.collect(), |day| vec![day]);
        if self.days.is_empty() {
            let failure = Failure::usage("there is no day yet");
            return Err(failure.help("make one: cargo run -- new 1 NAME"));
        } else if days.is_empty() {
            return Err(Failure::usage("no day has all of these options"));
        }
        let (format, sources) = (self.format(), self.selection.sources.clone());
        // Answers alone would not show that they are the example's.
        let falls_back =
            sources[0] == Source::Usual && days.iter().any(|day| sources[0].file(day).is_none());
        let is_bare = format == Format::Quiet && !self.flag("save");
        if falls_back && is_bare && files::input_is_redirected() {
            let failure =
                Failure::usage("standard input is redirected, but nothing says to read it");
            return Err(failure.help("add - to read it, or --example for the puzzle's example"));
        }
        let jobs = days.into_iter().map(|day| self.job(day)).collect::<Result<_, _>>()?;
        Ok(Batch { jobs, sources, day_was_named: self.day.is_some(), format })
    }

    /// An option that was given, but that only other days have.
    fn foreign_option(&self, day: &Day) -> Option<&'a Setting> {
        let is_own =
            |setting: &Setting| settings_for(day, self.command).any(|own| own.name == setting.name);
        let mut all = self.days.iter().flat_map(|other| settings_for(other, self.command));
        all.find(|setting| self.matches.contains_id(setting.name) && !is_own(setting))
    }

    fn job(&self, day: &'a Day) -> Result<Job<'a>, Failure> {
        if let Some(setting) = self.foreign_option(day) {
            return Err(Failure::usage(format!("day {} has no --{}", day.about.day, setting.name)));
        }
        let mut assignment = Assignment::new(day, self.selection.part)?;
        let mut option_file = None;
        for setting in settings_for(day, self.command) {
            let Some(value) = self.path(setting.name) else { continue };
            option_file =
                Input::for_option(setting, &value, &mut assignment.settings)?.or(option_file);
            if setting.tasks.contains(&Task::Ask) {
                assignment.own_question = Some(format!("--{} {}", setting.name, value.display()));
            }
        }
        Ok(Job { day, assignment, option_file })
    }

    /// What `check` is to judge.
    pub(super) fn suspect(&self) -> Result<Suspect, Failure> {
        let text = |name| self.matches.get_one::<String>(name);
        if let Some(answer) = text("answer") {
            return Ok(Suspect::Answer(answer.clone()));
        }
        let seconds = text("timeout").map_or(Ok(USUAL_TIMEOUT), |text| text.parse());
        let Ok(seconds @ 0.001..=LONGEST_TIMEOUT) = seconds else {
            let rule = format!("--timeout takes 0.001 to {LONGEST_TIMEOUT} seconds");
            return Err(Failure::usage(rule));
        };
        if self.path("as").is_some_and(|name| !is_relative(&name)) {
            let rule = "--as takes a relative path to a file, such as input.txt or ../data/22.txt";
            return Err(Failure::usage(rule));
        }
        let command: Vec<OsString> =
            self.matches.get_many("COMMAND").into_iter().flatten().cloned().collect();
        if ["-encodedCommand", "-inputFormat"].iter().all(|word| command.contains(&word.into())) {
            let failure = Failure::usage("PowerShell has rewritten the {} in the command");
            return Err(failure.help("write it in quotes: \"{}\""));
        }
        let cores = || std::thread::available_parallelism().map_or(1, usize::from).min(USUAL_JOBS);
        Ok(Suspect::Solver(Solver {
            command,
            jobs: self.matches.get_one::<u8>("jobs").map_or_else(cores, |&jobs| jobs.into()),
            input_name: self.path("as"),
            timeout: Duration::from_secs_f64(seconds),
            answer_line: text("answer-line").map(|text| text.as_str().into()),
            keep: self.path("keep"),
        }))
    }
}

fn find_day<'a>(number: &str, days: &'a [Day]) -> Result<&'a Day, Failure> {
    let unknown = || Failure::usage(format!("there is no day {number}")).help(syntax::listed(days));
    days.iter().find(|day| number.parse() == Ok(day.about.day)).ok_or_else(unknown)
}

/// Whether it names a file, and only goes down once it has climbed out of its folder.
fn is_relative(name: &Path) -> bool {
    let climbs = |part: &Component| matches!(part, Component::CurDir | Component::ParentDir);
    let mut rest = name.components().skip_while(climbs);
    name.file_name().is_some() && rest.all(|part| matches!(part, Component::Normal(_)))
}

/// What a word that names no file was probably meant to be.
fn suggestion(word: &str, runner: &Command) -> Option<String> {
    let word = word.to_lowercase();
    let (name, number) =
        word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len()));
    let number = number.split('-').next().and_then(|number| number.parse::<u8>().ok());
    match (name.trim_end_matches(['-', '_']), number) {
        ("day" | "d", Some(day)) => Some(format!("write the day as a number alone: {day}")),
        ("part" | "p", Some(part)) => Some(format!("write the part as a number alone: {part}")),
        ("day" | "part" | "run" | "solve", None) => {
            Some("leave it out, as in `runner DAY PART`".into())
        }
        ("all", None) => Some("leave it out: with no DAY, every day runs".into()),
        (_, None) if word.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
            let commands = runner.get_subcommands().map(Command::get_name);
            let typos = |command: &&str| strsim::damerau_levenshtein(command, &word);
            let is_near = |it: &&str| typos(it) <= it.len() / 3 + 1 && 2 * typos(it) < word.len();
            let nearest = commands.min_by_key(typos).filter(is_near)?;
            Some(format!("did you mean `runner {nearest}`? A command comes first"))
        }
        _ => None,
    }
}
