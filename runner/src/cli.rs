//! The command line: what it takes, and what a call means.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use aoc_common::Part;
use aoc_common::setting::{Kind, Setting, Settings, Task};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::days::Day;
use crate::failure::Failure;
use crate::input::Input;

const INPUT_HELP: &str = "FILE may be - for standard input. With no FILE, the input is data/DAY.txt, or else the example.";
const EXAMPLES: &str = "\
Examples:
  runner                                 every day
  runner 22 2 input.txt                  one part, on your own input
  runner 17 --rocks 1e6                  the height after a million rocks
  runner trace 22 2 --against my.log     where your own solver goes wrong
  runner render 22 --view cube -o c.gif  the walk on a cube

Exit status: 0 if all is well; 1 for bad input, no answer or a log that differs; 2 for a wrong call.";

pub(crate) fn command(days: &[Day]) -> Command {
    let flag = |name, help| Arg::new(name).long(name).help(help).action(ArgAction::SetTrue);
    let file = |name, value, help| {
        Arg::new(name).long(name).value_name(value).help(help).value_parser(value_parser!(PathBuf))
    };
    let example = || flag("example", "Use the puzzle's example");
    let json = || flag("json", "Print one JSON object a line");
    let reading = |name, about, usage, task| {
        let words =
            Arg::new("words").num_args(0..).value_parser(value_parser!(OsString)).hide(true);
        let command =
            Command::new(name).about(about).override_usage(usage).arg(words).after_help(INPUT_HELP);
        command.args(options(days, task))
    };

    let list: Vec<String> =
        days.iter().map(|day| format!("{} ({})", day.about.day, day.about.title)).collect();
    let usage = "runner [DAY [PART]] [FILE...] [OPTIONS]\n       runner COMMAND ...";
    reading(
        "runner",
        "Solves Advent of Code puzzles, and times each part",
        usage,
        Some(Task::Solve),
    )
    .version(env!("CARGO_PKG_VERSION"))
    .after_help(format!("DAY is one of: {}.\n{INPUT_HELP}\n\n{EXAMPLES}", list.join(", ")))
    .args_conflicts_with_subcommands(true)
    .args([
        example(),
        flag("quiet", "Print the answers alone").short('q').conflicts_with("json"),
        json(),
    ])
    .subcommands([
        reading(
            "bench",
            "Time text in memory to both answers",
            "runner bench [DAY] [FILE...] [OPTIONS]",
            None,
        )
        .after_help("With no FILE, it rotates through 64 generated inputs of real size.")
        .arg(json()),
        reading(
            "generate",
            "Print an input that looks like a real one",
            "runner generate DAY [OPTIONS]",
            Some(Task::Generate),
        )
        .after_help(None),
        reading(
            "explain",
            "Show the working",
            "runner explain DAY [FILE] [OPTIONS]",
            Some(Task::Explain),
        )
        .arg(example()),
        reading(
            "trace",
            "List each step, or find where your own log goes wrong",
            "runner trace DAY [PART] [FILE] [OPTIONS]",
            Some(Task::Trace),
        )
        .args([
            example(),
            flag("verbose", "Add commentary on each step").short('v').conflicts_with("against"),
            file("against", "LOG", "Compare your own debug output with the true steps"),
        ]),
        reading(
            "render",
            "Draw a still or an animation",
            "runner render DAY [PART] [FILE] --output PICTURE [OPTIONS]",
            Some(Task::Render),
        )
        .args([
            example(),
            file("output", "PICTURE", "A .png for a still, or a .gif for an animation")
                .short('o')
                .required(true),
        ]),
        Command::new("new").about("Make a crate for another day, and register it").args([
            Arg::new("DAY")
                .help("1 to 25")
                .required(true)
                .value_parser(value_parser!(u8).range(1..=25)),
            Arg::new("NAME").help("Such as supply-stacks").required(true),
        ]),
    ])
}

fn settings_for(day: &Day, task: Option<Task>) -> impl Iterator<Item = &'static Setting> {
    day.about.settings.iter().filter(move |setting| {
        setting.tasks.contains(&task.unwrap_or(Task::Solve))
            || task == Some(Task::Solve) && setting.tasks.contains(&Task::Ask)
    })
}

fn takes(day: &Day, task: Option<Task>, name: &str) -> bool {
    settings_for(day, task).any(|setting| setting.name == name)
}

/// The days' own options for a task, each name once.
fn options(days: &[Day], task: Option<Task>) -> Vec<Arg> {
    let mut options: Vec<Arg> = Vec::new();
    for setting in days.iter().flat_map(|day| settings_for(day, task)) {
        if options.iter().any(|option| option.get_id() == setting.name) {
            continue;
        }
        let owners: Vec<String> = days
            .iter()
            .filter(|day| takes(day, task, setting.name))
            .map(|day| day.about.day.to_string())
            .collect();
        let option = Arg::new(setting.name).long(setting.name);
        let option = match setting.kind {
            Kind::Count { .. } => option.value_name("N").allow_negative_numbers(true),
            Kind::Choice(_) => option.value_name("NAME"),
            Kind::File => option.value_name("FILE"),
            Kind::Flag => option.action(ArgAction::Set).num_args(0).default_missing_value("yes"),
        };
        options.push(option.value_parser(value_parser!(PathBuf)).help(format!(
            "Day {}: {}",
            owners.join(", "),
            setting.help
        )));
    }
    options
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
            let nearest = commands
                .min_by_key(typos)
                .filter(|it| typos(it) <= it.len() / 3 + 1 && 2 * typos(it) < word.len())?;
            Some(format!("did you mean `runner {nearest}`? A command comes first"))
        }
        _ => None,
    }
}

/// A call of a command that takes `[DAY [PART]] [FILE...]`.
pub(crate) struct Call<'a> {
    /// Every day in the table.
    pub(crate) all_days: &'a [Day],
    /// The day that was named.
    pub(crate) day: Option<&'a Day>,
    pub(crate) part: Option<Part>,
    pub(crate) files: Vec<&'a Path>,
    /// The days' own options that were given.
    options: Vec<&'static str>,
    task: Option<Task>,
    matches: &'a ArgMatches,
}

impl<'a> Call<'a> {
    pub(crate) fn new(
        all_days: &'a [Day],
        task: Option<Task>,
        matches: &'a ArgMatches,
    ) -> Result<Self, Failure> {
        let mut words = matches.get_many::<OsString>("words").into_iter().flatten().peekable();
        let mut number = || {
            let word = words.next_if(|word| {
                !word.is_empty() && word.as_encoded_bytes().iter().all(u8::is_ascii_digit)
            })?;
            Some(word.to_string_lossy())
        };
        let day = number().map(|word| {
            all_days.iter().find(|day| word.parse() == Ok(day.about.day)).ok_or_else(|| {
                let known: Vec<String> =
                    all_days.iter().map(|day| day.about.day.to_string()).collect();
                Failure::usage(format!("there is no day {word}; the days are {}", known.join(", ")))
            })
        });
        let part = number().map(|word| match (&*word, task) {
            (_, None | Some(Task::Generate | Task::Explain)) => {
                Err(Failure::usage("this command takes no PART"))
            }
            ("1", _) => Ok(Part::One),
            ("2", _) => Ok(Part::Two),
            _ => Err(Failure::usage(format!(
                "PART is 1 or 2; for a file named {word}, write ./{word}"
            ))),
        });
        let (day, part) = (day.transpose()?, part.transpose()?);
        let files: Vec<&Path> = words.map(Path::new).collect();
        if let Some(word) = files.first().filter(|file| file.symlink_metadata().is_err())
            && let Some(meant) = suggestion(&word.to_string_lossy(), &command(all_days))
        {
            let message = format!("{word:?} is no file, no day and no command");
            return Err(Failure::usage(message).help(meant));
        }

        let mut options: Vec<_> = all_days
            .iter()
            .flat_map(|day| settings_for(day, task))
            .map(|setting| setting.name)
            .collect();
        options.retain(|name| matches.contains_id(name));
        let call = Self { all_days, day, part, files, options, task, matches };
        if let Some((day, name)) = day
            .and_then(|day| Some((day, call.options.iter().find(|name| !takes(day, task, name))?)))
        {
            return Err(Failure::usage(format!("day {} has no --{name}", day.about.day)));
        }
        if call.flag("example") && !call.files.is_empty() {
            return Err(Failure::usage("give --example or a FILE, not both"));
        }
        if call
            .files
            .iter()
            .copied()
            .chain(call.path("against"))
            .filter(|&file| file == Path::new("-"))
            .count()
            > 1
        {
            return Err(Failure::usage("standard input can be read only once"));
        }
        Ok(call)
    }

    /// Whether a flag was given. A command that does not take it never has it.
    pub(crate) fn flag(&self, name: &str) -> bool {
        matches!(self.matches.try_get_one(name), Ok(Some(true)))
    }

    pub(crate) fn path(&self, name: &str) -> Option<&'a Path> {
        self.matches.try_get_one::<PathBuf>(name).ok().flatten().map(PathBuf::as_path)
    }

    /// The day that was named, or else all that take the options given.
    pub(crate) fn days(&self) -> Vec<&'a Day> {
        let fits = |day: &&Day| self.options.iter().all(|name| takes(day, self.task, name));
        self.day.map_or_else(|| self.all_days.iter().filter(fits).collect(), |day| vec![day])
    }

    pub(crate) fn named_day(&self) -> Result<&'a Day, Failure> {
        self.day.ok_or_else(|| Failure::usage("name a DAY first"))
    }

    /// The days' own options as they were typed, if any were.
    pub(crate) fn question(&self) -> Option<String> {
        let typed = |name: &&str| Some(format!("--{name} {}", self.path(name)?.display()));
        let asks = |name: &&&str| self.all_days.iter().any(|day| takes(day, Some(Task::Ask), name));
        self.options
            .iter()
            .filter(asks)
            .filter_map(typed)
            .reduce(|all, next| format!("{all} {next}"))
    }

    pub(crate) fn settings(&self, day: &Day) -> Result<Settings, Failure> {
        let mut settings = Settings::default();
        for setting in settings_for(day, self.task) {
            match (self.path(setting.name), setting.kind) {
                (Some(file), Kind::File) => {
                    settings.set(setting, &Input::open(file)?.saved.text())?
                }
                (Some(value), _) => settings.set(setting, &value.to_string_lossy())?,
                (None, _) => {}
            }
        }
        Ok(settings)
    }

    /// The day's option that names a file, and that file.
    pub(crate) fn file_option(&self, day: &Day) -> Option<(&'static Setting, &'a Path)> {
        let mut options = settings_for(day, self.task).filter(|setting| setting.kind == Kind::File);
        options.find_map(|setting| Some((setting, self.path(setting.name)?)))
    }
}
