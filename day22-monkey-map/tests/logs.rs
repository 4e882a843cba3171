//! Traces, and the logs of a plain solver with and without a mistake.

mod oracle;

use aoc_common::setting::Settings;
use aoc_common::{Part, Solution};
use day22_monkey_map::{EXAMPLE, Mistake, Notes, Recipe};
use oracle::{Moved, Oracle};

type Style = fn(usize, Moved) -> String;

const ARROWS: [char; 4] = ['>', 'v', '<', '^'];
const NAMES: [&str; 4] = ["East", "South", "West", "North"];
const STYLES: [Style; 8] = [
    |_, Moved { to: (row, column, facing), .. }| format!("{row} {column} {facing}\n"),
    |_, Moved { to: (row, column, facing), .. }| {
        format!("Pos {{ row: {row}, col: {column} }} {}\r\n", ARROWS[facing])
    },
    |_, Moved { to: (row, column, facing), .. }| {
        format!("({}, {}) {}\n", column - 1, row - 1, NAMES[facing])
    },
    |n, Moved { to: (row, column, _), turned }| {
        format!("move {n} -> r={row} c={column} facing={}\n", ARROWS[turned])
    },
    |n, Moved { to: (row, column, facing), .. }| {
        format!("instruction {n} of 161, 1 turn to go\nat <{row},{column},{facing}>\n")
    },
    |n, Moved { to: (row, column, facing), .. }| {
        format!("{}{row},{column},{facing}\n", if n == 1 { "1,5,0\n" } else { "" })
    },
    |n, Moved { to: (row, column, facing), .. }| {
        format!("{} ({row}, {column}) {facing}\n", if n % 3 == 0 { "stuck at" } else { "at" })
    },
    |_, Moved { to: (row, column, facing), .. }| {
        format!("thinking...\n{row}:{column} {}\n", ['→', '↓', '←', '↑'][facing])
    },
];

fn log(oracle: &Oracle, part: u8, style: Style) -> String {
    (1..).zip(oracle.run(part).0).map(|(number, moved)| style(number, moved)).collect()
}

fn input(seed: u64) -> String {
    Recipe { seed, ..Recipe::with_side(4) }.generate()
}

#[test]
fn correct_logs_agree_in_every_style() {
    let (notes, oracle) = (Notes::parse(&input(1)).unwrap(), Oracle::new(&input(1)).unwrap());
    for (part, style) in Part::BOTH.into_iter().flat_map(|part| STYLES.map(|style| (part, style))) {
        let log = log(&oracle, part as u8, style) + "Part 2: 5031 in 3 ms\n";
        let found = notes.compare(part, &log).unwrap().agreement;
        assert_eq!((found.agreed, found.differing.is_none()), (161, true), "{log}");
    }
}

#[test]
fn each_planted_mistake_is_found_at_its_move_and_named() {
    use Mistake::*;
    for seed in 1..=6 {
        let (notes, mut oracle) =
            (Notes::parse(&input(seed)).unwrap(), Oracle::new(&input(seed)).unwrap());
        let truth = oracle.run(2).0;
        for mistake in [
            SeamReversed,
            WallAcrossSeamIgnored,
            FacingChangedByBlockedWrap,
            FacingNotChangedByWrap,
            FlatWrap,
        ] {
            oracle.mistake = Some(mistake);
            let first_wrong =
                truth.iter().zip(oracle.run(2).0).position(|(right, logged)| right.to != logged.to);
            for style in STYLES {
                let log = log(&oracle, 2, style);
                let found = notes.compare(Part::Two, &log).unwrap();
                let context = format!(
                    "{mistake:?}, seed {seed}, {:?}\n{}",
                    found.agreement,
                    &log[..log.floor_char_boundary(300)]
                );
                assert_eq!(found.expected.map(|step| step.number - 1), first_wrong, "{context}");
                assert_eq!(found.mistakes.contains(&mistake), first_wrong.is_some(), "{context}");
            }
        }
    }
}

#[test]
fn another_mistake_is_not_guessed_at() {
    let found =
        Notes::parse(EXAMPLE).unwrap().compare(Part::Two, "1 11 0\n6 11 1\n3 3 -1\n").unwrap();
    assert_eq!((found.expected.unwrap().number, found.mistakes), (3, vec![]));
}

#[test]
fn a_wrong_step_is_not_passed_over_for_its_wording() {
    let found = Notes::parse(EXAMPLE)
        .unwrap()
        .compare(Part::Two, "moved to 1 11 0\nmoved to 6 11 1\nwrapped to 6 4 0\n")
        .unwrap();
    assert_eq!((found.expected.unwrap().number, found.mistakes), (3, vec![Mistake::FlatWrap]));
}

fn report(log: &str) -> String {
    let mut out = Vec::new();
    Notes::parse(EXAMPLE)
        .unwrap()
        .check_log(Part::Two, &Settings::default(), log, &mut out)
        .unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn a_log_may_be_short_or_long() {
    assert_eq!(
        report("0 10 >\n5 10 v\n"),
        "2 steps agree: the log is a correct prefix, up to move 2 of 7\n  \
         read as      row and column counted from 0, facing before the turn\n"
    );
    let whole = log(&Oracle::new(EXAMPLE).unwrap(), 2, STYLES[0]);
    assert!(report(&whole).starts_with("all 7 steps agree\n"));
    assert!(report(&format!("{whole}5 7 3\n")).starts_with("all 7 steps agree\n"));
    assert!(report(&(whole + "1 1 1\n")).starts_with("first difference: move 8\n"));
}

#[test]
fn a_verbose_trace_tells_of_seams_and_walls() {
    let mut out = Vec::new();
    Notes::parse(EXAMPLE).unwrap().trace(Part::Two, &Settings::default(), true, &mut out).unwrap();
    let trace = String::from_utf8(out).unwrap();
    let third = "\
# asked 5 facing right, walks 4, then turns R
# crosses seam G from row 6, column 12, facing right to row 9, column 15, facing down
# stopped by the wall at row 12, column 15
3\t11\t15\t1
";
    assert!(trace.contains(third), "{trace}");
    assert!(report(&trace).starts_with("all 7 steps agree\n"));
}
