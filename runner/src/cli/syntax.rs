//! The commands and their options, as `--help` shows them.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;

use aoc_common::setting::{Kind, Setting, Settings, Task};
use clap::{Arg, ArgAction, Command, value_parser};

use crate::day::Day;
use crate::failure::Failure;

const INPUT_HELP: &str = "FILE may be - for standard input. With no FILE, the input is data/DAY.txt, or else the example.";
const STATUS: &str = "Exit status: 0 if all is well; 1 for bad input, or an answer that is missing or wrong; 2 for a wrong call.";

pub(super) fn command(days: &[Day]) -> Command {
    let flag = |name, help| Arg::new(name).long(name).help(help).action(ArgAction::SetTrue);
    let file = |name, value, help| {
        Arg::new(name).long(name).value_name(value).help(help).value_parser(value_parser!(PathBuf))
    };
    let example = || flag("example", "Use the puzzle's example");
    let json = || flag("json", "Print one JSON object a line");
    let reading = |name, about, usage| {
        let words =
            Arg::new("words").num_args(0..).value_parser(value_parser!(OsString)).hide(true);
        let command = Command::new(name).about(about).override_usage(usage).arg(words);
        command.after_help(INPUT_HELP).args(options(days, name))
    };

    let bench = reading(
        "bench",
        "Time text in memory to the answers",
        "runner bench [DAY [PART]] [FILE...] [OPTIONS]",
    )
    .after_help("With no FILE, it rotates through 64 generated inputs, if the day can make them.")
    .args([example(), json()]);
    let generate = reading(
        "generate",
        "Print an input that looks like a real one",
        "runner generate DAY [OPTIONS]",
    );
    let explain = reading("explain", "Show the working", "runner explain DAY [FILE] [OPTIONS]");
    let trace = reading(
        "trace",
        "List each step, or check a log of yours",
        "runner trace DAY [PART] [FILE] [OPTIONS]",
    )
    .arg(flag("verbose", "Add commentary on each step").short('v').conflicts_with("against"))
    .arg(file("against", "LOG", "Compare your own debug output with the true steps"));
    let picture = file("output", "PICTURE", "A .png for a still, or a .gif for an animation");
    let render = reading(
        "render",
        "Draw a still or an animation",
        "runner render DAY [PART] [FILE] --output PICTURE [OPTIONS]",
    )
    .arg(picture.short('o').required(true));
    let usage = "runner check DAY PART [FILE] [OPTIONS] -- COMMAND...\n       runner check DAY PART [FILE] --answer N";
    let text = |name, value, help| {
        Arg::new(name).long(name).value_name(value).help(help).allow_hyphen_values(true)
    };
    let for_a_program = [
        file("as", "NAME", "Run it in a scratch folder that holds the input under this name"),
        text("timeout", "SECONDS", "The time that each run may take [default: 10]"),
        text("answer-line", "LINE", "Where the answer is: a line's number (-1 is the last), or the text before it"),
        file("keep", "FOLDER", "Save the smallest input that shows each finding, with its right answer"),
        Arg::new("COMMAND").last(true).num_args(1..).value_parser(value_parser!(OsString)).required_unless_present("answer")
            .help("Your program. Each {} becomes the input's path; with none, it gets the input on standard input"),
    ];
    let check = reading("check", "Find the fault in your own solver, or in one answer", usage)
        .args([text("answer", "N", "The answer that the site refused"), json()])
        .args(for_a_program.map(|option| option.conflicts_with("answer")));
    let new = Command::new("new")
        .about("Make a crate for another day, and register it")
        .arg(
            Arg::new("DAY")
                .help("1 to 25")
                .required(true)
                .value_parser(value_parser!(u8).range(1..=25)),
        )
        .arg(Arg::new("NAME").help("Such as supply-stacks").required(true));

    let init = Command::new("init")
        .about("Make a workspace for another year")
        .arg(
            Arg::new("FOLDER")
                .help("It must be missing or empty")
                .required(true)
                .value_parser(value_parser!(PathBuf)),
        )
        .arg(
            Arg::new("git")
                .long("git")
                .value_name("URL")
                .help("Depend on the runner at this URL, and not by path"),
        );
    // These have nothing to show until some day has tools.
    let tools = [
        generate.after_help(None),
        explain.arg(example()),
        trace.arg(example()),
        render.arg(example()),
    ];
    let tools = tools.map(|command| command.hide(!days.iter().any(|day| day.has_tools)));

    let list: Vec<String> =
        days.iter().map(|day| format!("{} ({})", day.about.day, day.about.title)).collect();
    let days_listed = if list.is_empty() { "none yet".into() } else { list.join(", ") };
    let usage = "runner [DAY [PART]] [FILE...] [OPTIONS]\n       runner COMMAND ...";
    reading("runner", "Solves Advent of Code puzzles, and times each part", usage)
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(format!("Days: {days_listed}.\n{INPUT_HELP}\n\n{}\n{STATUS}", examples(days)))
        .args_conflicts_with_subcommands(true)
        .args([
            example(),
            flag("quiet", "Print the answers alone").short('q').conflicts_with("json"),
            json(),
        ])
        .arg(
            flag(
                "save",
                "Keep the answers for data/DAY.txt, and mark later ones as the same or changed",
            )
            .conflicts_with("example"),
        )
        .subcommands([check.arg(example()), bench])
        .subcommands(tools)
        .subcommands([new, init])
}

/// Some calls, for the last of the days.
fn examples(days: &[Day]) -> String {
    let day = days.last().map_or(1, |day| day.about.day);
    let calls = [
        (String::new(), "every day"),
        (format!("{day} 2 input.txt"), "one part, on a file"),
        (format!("{day} --example"), "the puzzle's examples"),
        (format!("check {day} 2 -- python3 my.py {{}}"), "what another solver gets wrong"),
    ];
    calls.iter().fold("Examples:\n".into(), |text, (call, meaning)| {
        format!("{text}  runner {call:32} {meaning}\n")
    })
}

/// Refuses a day whose option has the name of one of the runner's own.
pub(super) fn check_names(days: &[Day]) -> Result<(), Failure> {
    const TAKEN: [&str; 15] = [
        "against",
        "answer",
        "answer-line",
        "as",
        "example",
        "help",
        "json",
        "keep",
        "output",
        "quiet",
        "save",
        "timeout",
        "verbose",
        "version",
        "words",
    ];
    for day in days {
        if let Some(setting) = day.settings.iter().find(|setting| TAKEN.contains(&setting.name)) {
            let message = format!(
                "day {} declares --{}, which the runner keeps for itself",
                day.about.day, setting.name
            );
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
            Kind::Flag => None,
        });
        // One day may take a value where another takes none.
        let is_flag = meanings.iter().any(|(_, setting)| setting.kind == Kind::Flag);
        let option = option
            .action(ArgAction::Set)
            .num_args(usize::from(!is_flag)..=usize::from(value.is_some()));
        let option = if is_flag { option.default_missing_value(Settings::GIVEN) } else { option };
        value
            .into_iter()
            .fold(option, |option, value| option.value_name(value).allow_negative_numbers(true))
    };
    by_name.into_iter().map(option).collect()
}
