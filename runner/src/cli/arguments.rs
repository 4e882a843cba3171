use std::ffi::OsString;
use std::path::{Path, PathBuf};

use aoc_common::Part;
use aoc_common::harness::Questions;
use aoc_common::setting::{Kind, Setting, Settings, Task};
use clap::ArgMatches;

use super::call::{Batch, Format, Job, Target};
use super::suggestion::suggestion;
use super::syntax::{self, settings_for};
use crate::day::Day;
use crate::failure::Failure;
use crate::files;
use crate::input::{Input, Source};

/// The arguments of a command that takes `[DAY [PART]] [FILE...]`.
pub(super) struct Arguments<'a, 'm> {
    days: &'a [Day],
    command: &'m str,
    matches: &'m ArgMatches,
    day: Option<&'a Day>,
    part: Option<Part>,
    pub(super) files: Vec<PathBuf>,
}

impl<'a, 'm> Arguments<'a, 'm> {
    pub(super) fn new(
        days: &'a [Day],
        command: &'m str,
        matches: &'m ArgMatches,
    ) -> Result<Self, Failure> {
        let mut words = matches.get_many::<OsString>("words").into_iter().flatten().peekable();
        let is_number = |word: &&OsString| {
            !word.is_empty() && word.as_encoded_bytes().iter().all(u8::is_ascii_digit)
        };
        let mut number = || words.next_if(is_number).map(|word| word.to_string_lossy());
        let day = number().map(|word| {
            days.iter().find(|day| word.parse() == Ok(day.about.day)).ok_or_else(|| {
                let known: Vec<String> = days.iter().map(|day| day.about.day.to_string()).collect();
                Failure::usage(format!(
                    "there is no day {word}{}",
                    if days.is_empty() {
                        String::new()
                    } else {
                        format!("; the days are {}", known.join(", "))
                    }
                ))
            })
        });
        let part = number().map(|word| match (&*word, command) {
            (_, "generate" | "explain") => Err(Failure::usage("this command takes no PART")),
            ("1", _) => Ok(Part::One),
            ("2", _) => Ok(Part::Two),
            _ => Err(Failure::usage(format!(
                "PART is 1 or 2; for a file named {word}, write ./{word}"
            ))),
        });
        let (day, part, files) =
            (day.transpose()?, part.transpose()?, words.map(PathBuf::from).collect());
        let given = Self { days, command, matches, day, part, files };

        if let Some(word) = given.files.first().filter(|file| file.symlink_metadata().is_err())
            && let Some(meant) = suggestion(&word.to_string_lossy(), &syntax::command(days))
        {
            return Err(
                Failure::usage(format!("{word:?} is no file, no day and no command")).help(meant)
            );
        }
        if given.flag("example") && !given.files.is_empty() {
            return Err(Failure::usage("give --example or a FILE, not both"));
        }
        let log = given.path("against");
        if given.files.iter().chain(&log).filter(|&file| file == Path::new("-")).count() > 1 {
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

    /// The day that was named, and its one input.
    pub(super) fn target(&self) -> Result<Target<'a>, Failure> {
        let job = self.job(self.day.ok_or_else(|| Failure::usage("name a DAY first"))?)?;
        let [source] =
            self.sources().try_into().map_err(|_| Failure::usage("this command takes one FILE"))?;
        Ok(Target { job, source })
    }

    /// The day that was named, or else all that take the options given.
    pub(super) fn batch(&self) -> Result<Batch<'a>, Failure> {
        let fitting = self.days.iter().filter(|day| self.foreign_option(day).is_none());
        let days = self.day.map_or(fitting.collect(), |day| vec![day]);
        if days.is_empty() {
            return Err(match self.days {
                [] => {
                    Failure::usage("there is no day yet").help("make one: cargo run -- new 1 NAME")
                }
                _ => Failure::usage("no day has all of these options"),
            });
        }
        let format = self.format();
        // Answers alone would not show that they are the example's.
        if let ([Source::Usual], Format::Quiet, false) =
            (&self.sources()[..], format, self.flag("save"))
            && days.iter().any(|day| Source::Usual.file(day).is_none())
            && files::input_is_redirected()
        {
            let failure =
                Failure::usage("standard input is redirected, but nothing says to read it");
            return Err(failure.help("add - to read it, or --example for the puzzle's example"));
        }
        let jobs = days.into_iter().map(|day| self.job(day)).collect::<Result<_, _>>()?;
        Ok(Batch { jobs, sources: self.sources(), day_was_named: self.day.is_some(), format })
    }

    pub(super) fn format(&self) -> Format {
        match (self.flag("quiet"), self.flag("json")) {
            (true, _) => Format::Quiet,
            (_, true) => Format::Json,
            _ => Format::People,
        }
    }

    fn sources(&self) -> Vec<Source> {
        match &self.files[..] {
            [] => vec![if self.flag("example") { Source::Example } else { Source::Usual }],
            files => files.iter().cloned().map(Source::File).collect(),
        }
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
        let parts = self.part.map_or(Part::BOTH.into(), |part| vec![part]);
        let mut job = Job {
            day,
            part: self.part,
            questions: Questions::new(parts, Settings::default()),
            own_question: None,
            option_file: None,
        };
        for setting in settings_for(day, self.command) {
            let Some(value) = self.path(setting.name) else { continue };
            let text = match setting.kind {
                Kind::File => job.option_file.insert(Input::open(&value)?).raw.text().into(),
                _ => value.to_string_lossy(),
            };
            job.questions.settings.set(setting, &text)?;
            if setting.tasks.contains(&Task::Ask) {
                job.own_question = Some(format!("--{} {}", setting.name, value.display()));
            }
        }
        Ok(job)
    }
}
