//! `check` on a day that has only a generator: finding the answer, and the verdict.
#![cfg(feature = "tools")]

use std::time::Duration;

use aoc_common::check::{
    self, Diagnosis, Ending, Output, Pace, Pointer, Prober, Program, Report, Request, Trial,
    Verdict,
};
use aoc_common::input::RawInput;
use aoc_common::setting::{Setting, Settings};
use aoc_common::{About, Answer, Day, Error, InputError, Part, Solution, Tools};

const PATIENCE: Duration = Duration::from_secs(10);

/// The input is a number. Part 1 is a thousand more, and part 2 a million times it.
struct Toy(i64);

impl Solution for Toy {
    fn about() -> About {
        About { day: 1, title: "Toy", example: "1", settings: &[] }
    }

    fn parse(text: &str) -> Result<Self, InputError> {
        Ok(Self(text.trim().parse().unwrap()))
    }

    fn solve(&mut self, part: Part) -> Result<Answer, Error> {
        Ok(if part == Part::One { self.0 + 1000 } else { self.0 * 1_000_000 }.into())
    }
}

impl Tools for Toy {
    fn generate(settings: &Settings) -> Result<String, Error> {
        Ok(format!("{}\n", settings.count(&Setting::SEED).unwrap()))
    }

    /// In part 2, the probes are 1 to 4.
    fn diagnose(
        &mut self,
        part: Part,
        _: &[Trial],
        prober: &mut dyn Prober,
    ) -> Result<Diagnosis, Error> {
        let probes = ["1", "2", "3", "4"].map(String::from);
        prober.ask(part, if part == Part::Two { &probes } else { &[] })?;
        Ok(Diagnosis::default())
    }
}

const OWN: i64 = 7777;

/// What a solver prints, given the two right answers. It crashes if that starts with `!`.
type Print = fn(i64, i64) -> String;

struct Printer(Print);

impl Program for Printer {
    fn run(&mut self, inputs: &[Vec<u8>], _: Pace) -> std::io::Result<Vec<Output>> {
        let run = |input: &Vec<u8>| {
            let number: i64 = str::from_utf8(input).unwrap().trim().parse().unwrap();
            let stdout = self.0(number + 1000, number * 1_000_000);
            let ending = if stdout.starts_with('!') {
                Ending::Crashed("it failed".into())
            } else {
                Ending::Finished
            };
            Output::new(&stdout, "trace\n", ending, Duration::ZERO)
        };
        Ok(inputs.iter().map(run).collect())
    }
}

fn examine(part: Part, print: Print, pointer: Option<Pointer>) -> Report {
    let request = Request {
        day: &Day::with_tools::<Toy>(),
        input: &OWN.to_string().into(),
        part,
        settings: &Settings::default(),
    };
    check::examine(request, &mut Printer(print), PATIENCE, pointer).unwrap()
}

/// The number that was taken for the answer to the person's input.
fn taken(part: Part, print: Print) -> Option<i64> {
    let report = examine(part, print, None);
    let number = report.answer_line.map(|line| line.split(' ').next().unwrap().parse().unwrap());
    let right = Toy(OWN).solve(part).unwrap().to_i64();
    let verdict = number.map_or(Verdict::Unclear, |_| {
        if number == right { Verdict::Right } else { Verdict::Wrong }
    });
    assert_eq!(report.verdict, verdict, "{}", print(1, 2));
    number
}

#[test]
fn the_answer_is_found_among_labels_timings_and_debug_output() {
    let styles: [Print; 9] = [
        |one, two| format!("{one}\n{two}\n"),
        |one, two| format!("{two} {one}"),
        |one, two| format!("Part 1: {one}\nPart 1: {two}.25"),
        |one, two| {
            format!("Day 1\nPart 1: {one} (12 ms)\nPart 2: {two} (0.{one}s)\ntook {}\n", one % 97)
        },
        |one, two| format!("p1={one}, p2={two}"),
        |one, two| {
            format!("test part 1: 1001\ntest part 2: 1000000\npart 1: {one}\npart 2: {two}\n")
        },
        |one, two| {
            format!(
                "{}\x1b[1mThe answer is {one}\x1b[0m\nand then {two}.0\n",
                "at 5 7\n".repeat(one as usize % 9)
            )
        },
        |one, two| {
            format!(
                "part one: {one}\npart 2: cycle at {}\npart two: {}",
                one + 5,
                aoc_common::Count(two as u64, "row")
            )
        },
        |one, two| format!("--- Part 1 ---\n{one}\n--- Part 2 ---\n{two}\n"),
    ];
    for print in styles {
        assert_eq!(Part::BOTH.map(|part| taken(part, print)), [Some(8777), Some(7_777_000_000)]);
    }
}

#[test]
fn a_wrong_answer_is_found_too() {
    assert_eq!(taken(Part::One, |one, two| format!("{}\n{two}", one - 1)), Some(8776));
    assert_eq!(taken(Part::One, |one, _| format!("height {one}\nPart 1: {}", one - 1)), Some(8776));
    assert_eq!(taken(Part::Two, |one, two| format!("{one}\n{}", -two)), Some(-7_777_000_000));
    // The right number is only the last but one of a series.
    assert_eq!(
        taken(Part::One, |one, _| (one - 9..=one + 1).map(|n| format!("{n}\n")).collect()),
        Some(8778)
    );
}

#[test]
fn no_answer_is_guessed() {
    let cases: [(Print, &str); 6] = [
        (|one, _| format!("x {}\ny {}", one + 1, one + 2), "Several numbers"),
        (|_, _| "Part 1: 8777".into(), "the same answer for every input"),
        (|_, two| two.to_string(), "the answer to part 2, and none to part 1"),
        (|_, _| "hello".into(), "no line looks like an answer"),
        (|_, _| "\n".into(), "printed nothing"),
        (
            |one, _| if one == 8010 { "!".into() } else { one.to_string() },
            "On an input like a real one, it failed",
        ),
    ];
    for (print, why) in cases {
        let report = examine(Part::One, print, None);
        assert!(report.verdict == Verdict::Unclear && report.grounds.contains(why), "{report:?}");
    }
}

#[test]
fn an_input_past_the_limit_is_refused() {
    for (spaces, is_taken) in [((8 << 20) - 1, true), (8 << 20, false)] {
        let input = (" ".repeat(spaces) + "1").into();
        let request = Request {
            day: &Day::with_tools::<Toy>(),
            input: &input,
            part: Part::One,
            settings: &Settings::default(),
        };
        assert_eq!(check::examine_answer(request, "1001").is_ok(), is_taken);
        let mut solver = Printer(|one, _| one.to_string());
        assert_eq!(check::examine(request, &mut solver, PATIENCE, None).is_ok(), is_taken);
    }
}

#[test]
fn a_pointer_settles_it() {
    for pointer in [Pointer::Line(2), Pointer::Line(-1), Pointer::After("y".into())] {
        let report =
            examine(Part::One, |one, _| format!("x {}\ny {}\n", one + 1, one + 2), Some(pointer));
        assert_eq!(report.answer_line.unwrap(), "8779 in line 2: \"y 8779\"");
    }
}

#[test]
fn a_text_that_stands_before_two_answers_does_not_point_to_part_1() {
    let verdict = |part, print: Print| examine(part, print, Some("is".into())).verdict;
    let both: Print = |one, two| format!("it is {one}\nit is {two}");
    assert_eq!(verdict(Part::One, both), Verdict::Unclear);
    assert_eq!(verdict(Part::Two, both), Verdict::Right);
    let clear: [Print; 6] = [
        |one, _| format!("{}so it is {one}", format!("it is {}\n", one - 1).repeat(9)),
        |one, _| format!("it is 8000\nit is {one}"),
        |one, _| format!("it is {one}\nso it is {one}"),
        |one, two| format!("it is {one}\nand {two}"),
        |one, two| format!("it is {one} or {two}"),
        |one, _| format!("it is {}\nit is {one}", one % 7),
    ];
    assert_eq!(clear.map(|print| verdict(Part::One, print)), [Verdict::Right; 6]);
}

#[test]
fn a_solver_that_crashes_or_answers_the_other_part_is_not_told_that_it_ignores_its_input() {
    let misses_input = |print: Print| examine(Part::Two, print, None).misses_input;
    assert!(!misses_input(|one, _| format!("Part 1: {one}\nPart 2: limit 7000000000")));
    assert!(!misses_input(|_, _| "!limit 7000000000".into()));
    assert!(misses_input(|one, _| format!("Part 1: {one}\nPart 2: 7000000000")));
}

#[test]
fn a_crash_in_part_2_leaves_part_1_to_be_checked() {
    assert_eq!(taken(Part::One, |one, _| format!("!\n{one}")), Some(8777));
    assert_eq!(taken(Part::Two, |_, two| format!("!\n{}", two + 1)), None);
}

#[test]
fn the_right_answer_for_the_persons_input_is_never_in_the_report() {
    let report = examine(Part::One, |one, _| (one + i64::from(one == 8777)).to_string(), None);
    assert_eq!((report.verdict, report.runs), (Verdict::Wrong, 34));
    assert!(!format!("{report:?}").contains("8777"), "{report:?}");
}

#[test]
fn a_crash_on_a_few_probes_is_only_a_remark_but_on_most_it_leaves_the_verdict_open() {
    let report =
        examine(Part::Two, |one, two| if one <= 1002 { "!".into() } else { two.to_string() }, None);
    assert!(
        report.verdict == Verdict::Right && report.diagnosis.remarks[0].contains("on 2 probes")
    );
    let report =
        examine(Part::Two, |one, two| if one <= 1003 { "!".into() } else { two.to_string() }, None);
    assert!(report.verdict == Verdict::Unclear && report.grounds.contains("on too few probes"));
}

#[test]
fn being_right_does_not_pick_the_answer() {
    let wrong: [Print; 4] = [
        |one, _| format!("max_y = {one}\nAnswer: {}", one + 1),
        |one, _| format!("Answer: {}\nmax_y = {one}", one + 1),
        |one, _| format!("Part 1: {} (top row {one})", one + 1),
        |one, _| format!("Part one\n\x1b[1m{}\x1b[0m\ntop {one}", one + 1),
    ];
    assert_eq!(wrong.map(|print| taken(Part::One, print)), [Some(8778); 4]);
    assert_eq!(taken(Part::One, |one, _| format!("max_y = {one}\nheight {}", one + 1)), None);
    assert_eq!(taken(Part::One, |one, _| format!("!max_y = {one}\n{}", one + 1)), None);
    // Places that agree are one answer, and a series does not outvote what follows it.
    assert_eq!(taken(Part::One, |one, _| format!("max_y = {one}\nheight {one}")), Some(8777));
    assert_eq!(
        taken(Part::One, |one, _| format!("{}{one}", format!("top {}\n", one - 1).repeat(9))),
        Some(8777)
    );
}

#[test]
fn a_number_is_read_whole_and_found_in_any_amount_of_output() {
    let styles: [Print; 6] = [
        |one, _| format!("{}.{:03}.000.000 rows", (one - 1000) / 1000, one % 1000),
        |one, _| format!("{}'{:03}'000'000", (one - 1000) / 1000, one % 1000),
        |_, two| format!("{:e}", two as f64),
        |one, two| format!("{0}Part 2: {two}\n{0}", format!("at {one}\n").repeat(1000)),
        |one, two| format!("{:?}\n{two}", Vec::from_iter((0..100_000).map(|n| n * one))),
        |one, two| format!("{:?} answer {two}", Vec::from_iter((0..1000).map(|n| n * one * 1000))),
    ];
    assert_eq!(styles.map(|print| taken(Part::Two, print)), [Some(7_777_000_000); 6]);
}

/// A solver that is given each input's bytes, and the number of its run.
struct Script<F>(F, usize);

impl<F: Fn(&[u8], usize) -> Output> Program for Script<F> {
    fn run(&mut self, inputs: &[Vec<u8>], _: Pace) -> std::io::Result<Vec<Output>> {
        self.1 += inputs.len();
        Ok(inputs
            .iter()
            .zip(self.1 - inputs.len()..)
            .map(|(input, run)| self.0(input, run))
            .collect())
    }
}

fn examine_script(own: &[u8], script: impl Fn(&[u8], usize) -> Output) -> Report {
    let (day, input) = (&Day::with_tools::<Toy>(), &RawInput::read(own).unwrap());
    let request = Request { day, input, part: Part::One, settings: &Settings::default() };
    check::examine(request, &mut Script(script, 0), PATIENCE, None).unwrap()
}

fn part_1(input: &[u8], more: i64) -> Output {
    let digits =
        String::from_iter(input.iter().filter(|it| it.is_ascii_digit()).map(|&it| it as char));
    let answer = digits.parse::<i64>().unwrap() + 1000 + more;
    Output::new(&answer.to_string(), "", Ending::Finished, Duration::ZERO)
}

fn crash(stderr: &str) -> Output {
    Output::new("", stderr, Ending::Crashed("it failed".into()), Duration::ZERO)
}

#[test]
fn an_answer_on_standard_error_counts() {
    let report = examine_script(b"7777", |input, _| {
        let answer = str::from_utf8(input).unwrap().parse::<i64>().unwrap() + 1000;
        Output::new(
            "hello",
            &format!("[src/main.rs:9] total = {answer}"),
            Ending::Finished,
            Duration::ZERO,
        )
    });
    assert!(
        report.verdict == Verdict::Right && report.answer_line.unwrap().contains("standard error")
    );
}

#[test]
fn answers_that_vary_get_no_verdict_and_no_cause() {
    let report = examine_script(b"7777", |input, run| part_1(input, run as i64));
    assert!(report.verdict == Verdict::Unclear && report.grounds.contains("vary"), "{report:?}");
    assert!(report.diagnosis.findings.is_empty() && report.own_answer.is_none());
    // One slip among runs side by side is not held against it.
    assert_eq!(
        examine_script(b"7777", |input, run| part_1(input, (run == 5).into())).verdict,
        Verdict::Right
    );
}

#[test]
fn the_one_change_that_ends_a_crash_is_named() {
    for (own, poison, change) in [
        (&b"7777\n"[..], b'\n', "without its final line end"),
        (b"7777\r\n", b'\r', "with LF in place of CRLF"),
        (b"\xef\xbb\xbf7777\n", 0xef, "without its byte-order mark"),
        (b"\xff\xfe7\x007\x00", 0, "not as UTF-16"),
    ] {
        let report =
            examine_script(
                own,
                |input, _| if input.contains(&poison) { crash("") } else { part_1(input, 0) },
            );
        assert!(
            report.verdict == Verdict::Unclear && report.grounds.contains(change),
            "{report:?}"
        );
        assert!(report.own_answer.is_none() && !report.misses_input);
    }
    let report =
        examine_script(b"\xef\xbb\xbf7777", |input, _| part_1(input, (input[0] == 0xef).into()));
    assert!(report.verdict == Verdict::Wrong && report.grounds.contains("byte-order mark"));
    let report = examine_script(
        b"7777",
        |input, _| if input == b"1" { part_1(input, 0) } else { crash("") },
    );
    assert!(report.grounds.ends_with("It does end on the puzzle's example."), "{report:?}");
    let then_hangs = Output::new("8777", "", Ending::TimedOut, Duration::ZERO);
    let report =
        examine_script(
            b"7777\n",
            |input, _| if input == b"7777" { then_hangs.clone() } else { crash("") },
        );
    assert!(report.grounds.contains("without its final line end"), "{report:?}");
}

#[test]
fn a_build_that_outlasts_the_time_out_is_not_blamed_on_the_program() {
    for (stderr, is_building) in [
        ("   Compiling syn v1.0.109", true),
        ("   Compiling day17 v0.1.0\n     Running `target/debug/day17`", false),
        ("", false),
    ] {
        let stopped = Output::new("", stderr, Ending::TimedOut, Duration::ZERO);
        let report = examine_script(b"7777", |_, _| stopped.clone());
        assert_eq!(report.diagnosis.remarks[0].starts_with("Build it first"), is_building);
        assert_eq!(report.grounds.contains("example"), !is_building, "{report:?}");
    }
}

#[test]
fn the_line_that_names_an_error_is_shown_and_only_a_missing_file_gets_advice_on_paths() {
    let frames = "    at Solver.step(Solver.java:12)\n".repeat(30);
    for (stderr, named, misses_input) in [
        (
            format!("Exception in thread \"main\" java.lang.NullPointerException\n{frames}"),
            "NullPointer",
            false,
        ),
        (
            format!("a.js:3\n  read();\n  ^\n\nError: ENOENT: open 'in'\n{frames}\nNode.js v20"),
            "ENOENT",
            true,
        ),
        (format!("Traceback (most recent call last):\n{frames}KeyError: 7"), "KeyError", false),
    ] {
        let report = examine_script(b"7777", |_, _| crash(&stderr));
        assert!(report.excerpt.iter().any(|line| line.contains(named)), "{report:?}");
        assert_eq!((report.misses_input, report.excerpt.len() < 8), (misses_input, true));
    }
}

#[test]
fn a_number_alone_is_read_in_every_form_and_may_be_the_other_parts() {
    let (day, input) = (&Day::with_tools::<Toy>(), &OWN.to_string().into());
    let request = Request { day, input, part: Part::Two, settings: &Settings::default() };
    for form in
        ["7777000000", " 7,777,000,000", "7_777_000_000", "7777_000000", "7777e6", "7.777.000.000"]
    {
        assert_eq!(check::examine_answer(request, form).unwrap().verdict, Verdict::Right, "{form}");
    }
    assert!(check::examine_answer(request, "8777").unwrap().grounds.ends_with("answer to part 1."));
    assert!(check::examine_answer(request, "7777000000.5").is_err());
}

/// The answer is the input backwards.
struct Mirror(String);

impl Solution for Mirror {
    fn about() -> About {
        About { day: 2, title: "Mirror", example: "ab", settings: &[] }
    }

    fn parse(text: &str) -> Result<Self, InputError> {
        Ok(Self(text.chars().rev().collect()))
    }

    fn solve(&mut self, _: Part) -> Result<Answer, Error> {
        Ok(self.0.as_str().into())
    }
}

#[test]
fn an_answer_in_letters_is_found_as_a_word_and_a_line_before_a_time_out_is_no_answer() {
    let (day, input) = (&Day::of::<Mirror>(), &"abc".to_owned().into());
    let request = Request { day, input, part: Part::One, settings: &Settings::default() };
    for (printed, ending, verdict) in [
        ("it is cba!\nbye", Ending::Finished, Verdict::Right),
        ("cba", Ending::TimedOut, Verdict::Right),
        ("xcba", Ending::Finished, Verdict::Wrong),
        ("working", Ending::TimedOut, Verdict::Unclear),
    ] {
        let script = |_: &[u8], _| Output::new(printed, "", ending.clone(), Duration::ZERO);
        let report = check::examine(request, &mut Script(script, 0), PATIENCE, None).unwrap();
        assert_eq!(report.verdict, verdict, "{report:?}");
    }
}
