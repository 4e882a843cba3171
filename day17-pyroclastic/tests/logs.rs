//! Traces, and the logs of a plain solver with and without a mistake.

mod oracle;

use aoc_common::setting::Settings;
use aoc_common::{Part, Solution};
use day17_pyroclastic::{EXAMPLE, Jet, Mistake, Reading, Tower, generate};

type Style = fn(usize, u64) -> String;

const STYLES: [(Style, Reading); 7] = [
    (|_, height| format!("{height}\n"), Reading::Height),
    (|rock, height| format!("rock {rock} height={height}\r\n"), Reading::Height),
    (|rock, height| format!("[{}] top: {}\n", rock - 1, height - 1), Reading::TopRow),
    (|rock, height| format!("{}{height}\n", if rock == 1 { "0\n" } else { "" }), Reading::Height),
    (
        |rock, height| format!("spawning shape {} at x = 2\nHeight is now {height}.\n", rock % 5),
        Reading::Height,
    ),
    (
        |rock, height| {
            format!("{} #{rock} -> {height}\n", ["sq", "bar", "plus", "ell", "post"][rock % 5])
        },
        Reading::Height,
    ),
    (
        |rock, height| {
            format!("{}\x1b[1m{rock}: {height}\x1b[0m\n", if rock == 1 { "day 17\n" } else { "" })
        },
        Reading::Height,
    ),
];

fn log(jets: &str, rocks: usize, style: Style) -> String {
    (1..=rocks).zip(oracle::rocks(jets)).map(|(rock, rested)| style(rock, rested.height)).collect()
}

#[test]
fn correct_logs_agree_in_every_style() {
    for (style, reading) in STYLES {
        let log = log(EXAMPLE.trim(), 300, style) + "Part 1: 3068\n";
        let found = Tower::parse(EXAMPLE).unwrap().compare(&log).unwrap().agreement;
        assert_eq!(
            (found.agreed, found.reading, found.differing.is_none()),
            (300, reading, true),
            "{}",
            &log[..80]
        );
    }
}

#[test]
fn a_line_end_read_as_a_jet_is_found_and_named() {
    let jets = generate(5, 400).trim().to_owned();
    for (line_end, push) in
        [("<", Some(Jet::Left)), (">", Some(Jet::Right)), ("\n", None), ("\r\n", None)]
    {
        let mistaken = jets.clone() + line_end;
        let right = oracle::rocks(&jets)
            .zip(oracle::rocks(&mistaken))
            .take_while(|(a, b)| a.height == b.height)
            .count();
        for (style, _) in STYLES {
            let log = log(&mistaken, 600, style);
            let found = Tower::parse(&jets).unwrap().compare(&log).unwrap();
            assert_eq!(found.agreement.agreed, right as u64, "{}", &log[..80]);
            assert!(
                matches!(found.mistake, Some(Mistake::LineEndAsJet { .. })),
                "{push:?} {}",
                &log[..80]
            );
        }
    }
}

#[test]
fn another_mistake_is_shown_but_not_guessed_at() {
    let mut out = Vec::new();
    Tower::parse(EXAMPLE)
        .unwrap()
        .check_log(Part::One, &Settings::default(), "1\n4\n7\n", &mut out)
        .unwrap();
    let expected = "\
first difference: rock 3
  read as      the height after each rock
  last agreed  rock 2: height 4
  next rock    the corner is pushed ><<<> and rests at row 4, column 1
  expected     height 6
  the log has  height 7 (line 3: \"7\")

The top of the tower, with rock 3 as @:
  6 |..@....|
  5 |..@....|
  4 |@@@#...|
  3 |..###..|
  2 |...#...|
  1 |..####.|
    +-------+
";
    assert_eq!(String::from_utf8(out).unwrap(), expected);
}

#[test]
fn its_own_verbose_trace_is_a_correct_log() {
    let (mut tower, mut out) = (Tower::parse(EXAMPLE).unwrap(), Vec::new());
    tower.trace(Part::One, &Settings::default(), true, &mut out).unwrap();
    let trace = String::from_utf8(out).unwrap();
    assert!(trace.starts_with(
        "# rock\theight\n# from jet 1: the bar is pushed >>>< and rests at row 1, column 3\n1\t1\n"
    ));
    assert_eq!(tower.compare(&trace).unwrap().agreement.agreed, 2022);
}

#[test]
fn a_log_with_no_step_is_an_error() {
    assert_eq!(
        Tower::parse(EXAMPLE).unwrap().compare("hello\n").unwrap_err().to_string(),
        "the log has no step in it\nhelp: print a line for each step that ends with the tower's height"
    );
}

#[test]
fn answers_printed_after_the_last_rock_are_no_steps() {
    let report = |log: String| {
        let mut out = Vec::new();
        Tower::parse(EXAMPLE)
            .unwrap()
            .check_log(Part::One, &Settings::default(), &log, &mut out)
            .unwrap();
        String::from_utf8(out).unwrap().lines().next().unwrap().to_owned()
    };
    let whole = log(EXAMPLE.trim(), 2022, STYLES[0].0);
    assert_eq!(report(format!("{whole}3068\n1514285714288\n")), "all 2022 steps agree");
    assert_eq!(report(whole.replace('\n', "\r")), "all 2022 steps agree");
    assert_eq!(report(format!("{whole}1\n2\n3\n")), "first difference: rock 2023");
}
