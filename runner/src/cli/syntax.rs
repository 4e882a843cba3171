//! The commands and their options, as `--help` shows them.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;

use aoc_common::setting::{Kind, Setting, Settings, Task};
use aoc_common::{About, Day};
use clap::{Arg, ArgAction, Command, value_parser};

use crate::failure::Failure;

const INPUT_HELP: &str = "FILE may be - for standard input. With no FILE, the input is data/DAY.txt, or else the example.";
const CHECK_USAGE: &str = "runner check DAY PART [FILE] [OPTIONS] -- COMMAND...\n       runner check DAY PART [FILE] --answer N";
const STATUS: &str = "Exit status: 0 if all is well; 1 for bad input, or an answer that is missing or wrong; 2 for a wrong call.";

pub(super) fn command(days: &[Day]) -> Command {
    let example = flag("example", "Use the puzzle's example");
    let json = flag("json", "Print one JSON object a line");
    let with_days = |name, words, about| {
        let usage = format!("runner {name} {words} [OPTIONS]");
        let words =
            Arg::new("words").num_args(0..).value_parser(value_parser!(OsString)).hide(true);
        let command = Command::new(name).about(about).override_usage(usage).arg(words);
        command.args(options(days, name))
    };
    let reading =
        |name, words, about| with_days(name, words, about).arg(&example).after_help(INPUT_HELP);

    let check = reading("check", "", "Find the fault in your own solver, or in one answer")
        .override_usage(CHECK_USAGE)
        .args([&text("answer", "N", "The answer that the site refused"), &json])
        .args(program_options().map(|option| option.conflicts_with("answer")));
    let bench = reading("bench", "[DAY [PART]] [FILE...]", "Time text in memory to the answers")
        .after_help("With no FILE, it takes 64 generated inputs in turn, if the day makes any.")
        .arg(&json);
    let picture = file("output", "PICTURE", "A .png for a still, or a .gif for an animation");
    let verbose = flag("verbose", "Add commentary on each step").short('v');
    let tools = [
        with_days("generate", "DAY", "Print an input that looks like a real one"),
        reading("explain", "DAY [FILE]", "Show the working"),
        reading("trace", "DAY [PART] [FILE]", "List each step, or check a log of yours")
            .arg(verbose.conflicts_with("against"))
            .arg(file("against", "LOG", "Compare your own debug output with the true steps")),
        reading("render", "DAY [PART] [FILE] --output PICTURE", "Draw a still or an animation")
            .arg(picture.short('o').required(true)),
    ];
    let day = value_parser!(u8).range(1..=25);
    let new = Command::new("new")
        .about("Make a crate for another day, and register it")
        .arg(word("DAY", "1 to 25").value_parser(day))
        .arg(word("NAME", "Such as supply-stacks"));
    let year = value_parser!(u16).range(crate::year::YEARS);
    let init = Command::new("init")
        .about("Make a workspace for another year")
        .arg(word("FOLDER", "It must be missing or empty").value_parser(value_parser!(PathBuf)))
        .arg(text("year", "N", "[default: the year in FOLDER's name]").value_parser(year))
        .arg(text("git", "URL", "Depend on the runner at this URL, so that others can build it"));

    let save = "Keep the answers for data/DAY.txt, and mark later ones as the same or changed";
    reading("runner", "", "Solves Advent of Code puzzles, and times each part")
        .override_usage("runner [DAY [PART]] [FILE...] [OPTIONS]\n       runner COMMAND ...")
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(format!("{}\n{INPUT_HELP}\n\n{}\n{STATUS}", listed(days), examples(days)))
        .args_conflicts_with_subcommands(true)
        .args([flag("quiet", "Print the answers alone").short('q').conflicts_with("json"), json])
        .arg(flag("save", save).conflicts_with("example"))
        .subcommands([check, bench])
        // These have nothing to show until some day has tools.
        .subcommands(tools.map(|command| command.hide(!days.iter().any(|day| day.has_tools))))
        .subcommands([new, init])
}

/// The options of `check` that are about a program.
fn program_options() -> [Arg; 6] {
    let command =
        Arg::new("COMMAND").last(true).num_args(1..).value_parser(value_parser!(OsString));
    let about = "Your program, as you always run it. Any \"{}\" becomes the input's path";
    let line = "Where the answer is: a line's number (-1 is the last), or the text before it";
    [
        file("as", "NAME", "The path at which it opens its input, if that is not FILE"),
        text("jobs", "N", "The most runs at once [default: one a core, up to 8]")
            .value_parser(value_parser!(u8).range(1..)),
        text("timeout", "SECONDS", "The time that each run may take [default: 10]"),
        text("answer-line", "LINE", line),
        file("keep", "FOLDER", "Save the input that shows each finding, with its right answer"),
        command.required_unless_present("answer").help(about),
    ]
}

fn word(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).help(help).required(true)
}

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

fn text(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help).allow_hyphen_values(true)
}

fn file(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help).value_parser(value_parser!(PathBuf))
}

/// The days, in a sentence.
pub(super) fn listed(days: &[Day]) -> String {
    let list =
        Vec::from_iter(days.iter().map(|day| format!("{} ({})", day.about.day, day.about.title)));
    format!("Days: {}.", if days.is_empty() { "none yet".into() } else { list.join(", ") })
}

/// Some calls, for the last of the days.
fn examples(days: &[Day]) -> String {
    let day = days.last().map_or(1, |day| day.about.day);
    let calls = [
        (String::new(), "every day"),
        (format!("{day} 2 input.txt"), "one part, on a file"),
        (format!("{day} --example"), "the puzzle's examples"),
        (format!("check {day} 2 input.txt -- python3 my.py"), "what another solver gets wrong"),
    ];
    "Examples:\n".to_owned()
        + &calls.map(|(call, meaning)| format!("  runner {call:39} {meaning}\n")).concat()
}

/// Refuses a day whose option has the name of one of the runner's own.
pub(super) fn check_names(days: &[Day]) -> Result<(), Failure> {
    let runner = command(&[]);
    let sharing = runner.get_subcommands().filter(|it| !matches!(it.get_name(), "new" | "init"));
    let arguments = sharing.chain([&runner]).flat_map(Command::get_arguments);
    let taken =
        Vec::from_iter(arguments.map(|own| own.get_id().as_str()).chain(["help", "version"]));
    for Day { about: About { day, .. }, settings, .. } in days {
        if let Some(Setting { name, .. }) = settings.iter().find(|it| taken.contains(&it.name)) {
            let message = format!("day {day} declares --{name}, which the runner keeps for itself");
            return Err(Failure::new(message).help("give the option another name"));
        }
    }
    Ok(())
}

/// A day's own options for a command.
pub(super) fn settings_for<'a>(
    day: &'a Day,
    command: &str,
) -> impl Iterator<Item = &'a Setting> + use<'a> {
    let tasks: &[Task] = match command {
        "generate" => &[Task::Generate],
        "explain" => &[Task::Explain],
        "trace" => &[Task::Trace],
        "render" => &[Task::Render],
        "runner" => &[Task::Solve, Task::Ask],
        _ => &[Task::Solve],
    };
    day.settings.iter().filter(|setting| setting.tasks.iter().any(|task| tasks.contains(task)))
}

/// The days' own options for a command: each name once, with what it means to each day.
fn options(days: &[Day], command: &str) -> Vec<Arg> {
    let mut by_name = BTreeMap::<&str, Vec<(u8, &Setting)>>::new();
    for day in days {
        settings_for(day, command)
            .for_each(|it| by_name.entry(it.name).or_default().push((day.about.day, it)));
    }
    let option = |(name, meanings): (&'static str, Vec<(u8, &Setting)>)| {
        let help = |same: &[(u8, &Setting)]| {
            let days: Vec<String> = same.iter().map(|(day, _)| day.to_string()).collect();
            format!("Day {}: {}", days.join(", "), same[0].1.help)
        };
        let help: Vec<String> = meanings.chunk_by(|a, b| a.1.help == b.1.help).map(help).collect();
        let option =
            Arg::new(name).long(name).help(help.join("\n")).value_parser(value_parser!(PathBuf));
        let value = meanings.iter().find_map(|(_, setting)| match setting.kind {
            Kind::Count { .. } => Some("N"),
            Kind::Choice(_) => Some("NAME"),
            Kind::File => Some("FILE"),
            Kind::Text => Some("TEXT"),
            Kind::Flag => None,
        });
        let option = option.allow_hyphen_values(value == Some("TEXT")).action(ArgAction::Set);
        // One day may take a value where another takes none.
        let is_flag = meanings.iter().any(|(_, setting)| setting.kind == Kind::Flag);
        let option = option.num_args(usize::from(!is_flag)..=usize::from(value.is_some()));
        let option = if is_flag { option.default_missing_value(Settings::GIVEN) } else { option };
        let Some(value) = value else { return option };
        option.value_name(value).allow_negative_numbers(true)
    };
    by_name.into_iter().map(option).collect()
}
