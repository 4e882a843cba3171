//! The commands and their options, as `--help` shows them.

use std::ffi::OsString;
use std::path::PathBuf;

use aoc_common::setting::{Kind, Setting, Task};
use clap::{Arg, ArgAction, Command, value_parser};

use crate::day::Day;

const INPUT_HELP: &str = "FILE may be - for standard input. With no FILE, the input is data/DAY.txt, or else the example.";
const EXAMPLES: &str = "\
Examples:
  runner                                 every day
  runner 22 2 input.txt                  one part, on your own input
  runner 17 --rocks 1e6                  the height after a million rocks
  runner check 22 2 -- python3 my.py {}  what your own solver gets wrong
  runner render 22 --view cube -o c.gif  the walk on a cube

Exit status: 0 if all is well; 1 for bad input, no answer or a log that differs; 2 for a wrong call.";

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
    .after_help("With no FILE, it rotates through 64 generated inputs of real size.")
    .arg(json());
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

    let list: Vec<String> =
        days.iter().map(|day| format!("{} ({})", day.about.day, day.about.title)).collect();
    let usage = "runner [DAY [PART]] [FILE...] [OPTIONS]\n       runner COMMAND ...";
    reading("runner", "Solves Advent of Code puzzles, and times each part", usage)
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(format!("DAY is one of: {}.\n{INPUT_HELP}\n\n{EXAMPLES}", list.join(", ")))
        .args_conflicts_with_subcommands(true)
        .args([
            example(),
            flag("quiet", "Print the answers alone").short('q').conflicts_with("json"),
            json(),
        ])
        .subcommands([bench, generate.after_help(None)])
        .subcommands([check, explain, trace, render].map(|command| command.arg(example())))
        .subcommand(new)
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

/// The days' own options for a command, each name once.
fn options(days: &[Day], command: &str) -> Vec<Arg> {
    let mut options: Vec<Arg> = Vec::new();
    for setting in days.iter().flat_map(|day| settings_for(day, command)) {
        if options.iter().any(|option| option.get_id() == setting.name) {
            continue;
        }
        let takes_it = |day: &&Day| settings_for(day, command).any(|its| its.name == setting.name);
        let owners: Vec<_> =
            days.iter().filter(takes_it).map(|day| day.about.day.to_string()).collect();
        let option = Arg::new(setting.name).long(setting.name).value_parser(value_parser!(PathBuf));
        let option = match setting.kind {
            Kind::Count { .. } => option.value_name("N").allow_negative_numbers(true),
            Kind::Choice(_) => option.value_name("NAME"),
            Kind::File => option.value_name("FILE"),
            Kind::Flag => option.action(ArgAction::Set).num_args(0).default_missing_value("yes"),
        };
        options.push(option.help(format!("Day {}: {}", owners.join(", "), setting.help)));
    }
    options
}
