//! Traces, and the logs of a plain solver with and without a fault, in many forms.

mod oracle;
mod planted;

use aoc_common::log::{Doubt, Outcome, Verdict};
use aoc_common::setting::Settings;
use aoc_common::{Mistake, Part, Tools};
use day22_monkey_map::{EXAMPLE, Layout, Notes, Recipe};
use fastrand::Rng;
use oracle::{Moved, Oracle, STEPS};
use planted::Fault;

type Style = fn(usize, Moved) -> String;

const SIDE: i64 = 12;
const ARROWS: [char; 4] = ['>', 'v', '<', '^'];
const NAMES: [&str; 4] = ["East", "South", "West", "North"];
/// Forms that must be read.
const STYLES: [Style; 13] = [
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
        format!("{}{row},{column},{facing}\n", if n == 1 { "1,13,0\n" } else { "" })
    },
    |n, Moved { to: (row, column, facing), .. }| {
        format!("{} ({row}, {column}) {facing}\n", if n % 3 == 0 { "stuck at" } else { "at" })
    },
    |_, Moved { to: (row, column, facing), .. }| {
        format!("thinking...\n{row}:{column} {}\n", ['→', '↓', '←', '↑'][facing])
    },
    |_, Moved { to: (row, column, facing), .. }| format!("({row}, {column}) {:?}\n", STEPS[facing]),
    |n, Moved { to: (row, column, facing), .. }| {
        format!("dx={} dy={} x={column} y={row} took {n} ms\n", STEPS[facing].1, -STEPS[facing].0)
    },
    |n, Moved { to: (row, column, facing), .. }| {
        format!("[12:00:{:02}] {} {row} {column}, {} left\n", n % 60, (facing + 1) % 4, 999 - n)
    },
    |n, Moved { to: (row, column, facing), .. }| {
        format!("\x1b[32m{}\x1b[0m: {},{},{}\n", n - 1, row - 1, column - 1, facing as i64 - 4)
    },
    |n, Moved { to: (row, column, facing), .. }| {
        format!("{} {row} {column} {facing}\n", ["a:", "(b)", "c!"][n % 3])
    },
];
/// Forms that may be refused.
const FOREIGN: [Style; 8] = [
    |_, Moved { to: (row, column, facing), turned }| {
        format!("{row} {column} {facing}\n{row} {column} {turned}\n")
    },
    |_, Moved { to: (row, column, facing), .. }| {
        format!("{} {} {facing}\n", (row - 1) % SIDE, (column - 1) % SIDE)
    },
    |_, Moved { to: (row, column, facing), .. }| format!("{row} {column} {}\n", 90 * facing),
    |_, Moved { to: (row, column, _), .. }| format!("({column}+{row}j)\n"),
    |n, Moved { to: (row, column, facing), .. }| {
        format!("{row} {column} {facing}\n").repeat(usize::from(n < 20 || n % 10 == 0))
    },
    |n, Moved { to: (row, column, facing), .. }| {
        format!("{row} {column} {facing}\n").repeat(1 + usize::from(n % 17 == 0))
    },
    |n, Moved { to: (row, column, facing), .. }| {
        format!("{row} {column} {facing}\n{}", "7 7 7\n".repeat(usize::from(n == 30)))
    },
    |n, Moved { to: (row, column, facing), turned }| {
        format!("{row} {column} {}\n", if n % 9 == 0 { turned } else { facing })
    },
];

fn log(moves: &[Moved], style: Style) -> String {
    (1..).zip(moves).map(|(number, &moved)| style(number, moved)).collect()
}

fn input(seed: u64) -> String {
    let layout = Layout::all()[seed as usize * 7 % 64].clone();
    Recipe { seed, layout, side: SIDE as u32, moves: 161 }.generate()
}

fn report(input: &str, part: Option<Part>, log: &str) -> String {
    let mut out = Vec::new();
    Notes::parse(input).unwrap().check_log(part, &Settings::default(), log, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn right_logs_agree_in_every_style_and_their_part_is_found() {
    for (seed, style) in (0..).zip(STYLES) {
        let (notes, oracle) =
            (Notes::parse(&input(seed)).unwrap(), Oracle::new(&input(seed)).unwrap());
        for part in Part::BOTH {
            let (moves, password) = oracle.run(part as u8);
            let log = format!("day 22\n{}Part {part}: {password} in 3 ms\n", log(&moves, style));
            let found = notes.compare(None, &log).unwrap();
            assert_eq!(
                (found.verdict(), found.agreed, found.part),
                (Verdict::Agrees, 161, part),
                "{found}"
            );
        }
    }
}

#[test]
fn no_right_log_is_blamed_in_any_form_or_length() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..12 {
        let (notes, oracle) =
            (Notes::parse(&input(seed)).unwrap(), Oracle::new(&input(seed)).unwrap());
        for style in FOREIGN.into_iter().chain([STYLES[seed as usize]]) {
            let part = Part::BOTH[rng.usize(..2)];
            let length = if rng.bool() { 161 } else { rng.usize(40..160) };
            let log = log(&oracle.run(part as u8).0[..length], style);
            let found = notes.compare(part, &log).unwrap();
            assert_ne!(found.verdict(), Verdict::Differs, "seed {seed}: {found}\n{log}");
        }
    }
}

#[test]
fn one_wrong_line_is_found_in_every_style_and_given_no_cause() {
    let mut rng = Rng::with_seed(2);
    for (seed, style) in (0..).zip(STYLES) {
        let (mut moves, _) = Oracle::new(&input(seed)).unwrap().run(2);
        let wrong = rng.usize(20..160);
        moves[wrong].to.0 += 1;
        let log = log(&moves, style);
        let found = Notes::parse(&input(seed)).unwrap().compare(Part::Two, &log).unwrap();
        let difference = found.difference().unwrap_or_else(|| panic!("seed {seed}: {found}"));
        assert_eq!((difference.seen.step, &difference.mistakes[..]), (wrong as u64 + 1, &[][..]));
    }
}

#[test]
fn no_wrong_log_passes_and_a_cause_is_never_another_fault() {
    let mut named = 0;
    for seed in 0..4 {
        let (text, seam) = (input(seed), 3 * seed as usize);
        let (notes, truth) = (Notes::parse(&text).unwrap(), Oracle::new(&text).unwrap().run(2).0);
        for (index, (fault, id)) in [
            (Fault::Reversed(seam), "seam-reversed"),
            (Fault::Shifted(seam), "seam-shifted"),
            (Fault::Destination(seam), "seam-destination"),
            (Fault::Facing(seam), "seam-facing"),
            (Fault::WallBehindWrap, "wall-behind-wrap"),
            (Fault::BlockedWrapTurns, "blocked-wrap-turns"),
            (Fault::NoWrap, "no-wrap"),
            (Fault::FlatWrap, "flat-wrap"),
            (Fault::Stumbles(7), "none"),
        ]
        .into_iter()
        .enumerate()
        {
            let Some((moves, _)) = planted::run(&text, 2, &[fault]) else { continue };
            let first_wrong = truth.iter().zip(&moves).position(|(a, b)| a.to != b.to);
            let log = log(&moves, STYLES[(index + seed as usize) % STYLES.len()]);
            let found = notes.compare(Part::Two, &log).unwrap();
            let context = format!("{fault:?}, seed {seed}: {found}");
            assert_eq!(found.verdict() == Verdict::Agrees, first_wrong.is_none(), "{context}");
            if let Some(wrong) = found.difference() {
                assert_eq!(Some(wrong.seen.step as usize - 1), first_wrong, "{context}");
                assert!(wrong.mistakes.iter().all(|mistake| mistake.id() == id), "{context}");
                named += wrong.mistakes.len();
            }
        }
    }
    assert!(named >= 24, "{named}");
}

#[test]
fn both_ways_of_a_join_are_named() {
    let text = Recipe::default().generate();
    let (moves, _) = planted::run(&text, 2, &[Fault::Reversed(0), Fault::Reversed(7)]).unwrap();
    let report = report(&text, None, &log(&moves, STYLES[0]));
    assert_eq!(report.matches("cause        seam A is reversed").count(), 2, "{report}");
}

#[test]
fn a_log_may_hold_both_parts() {
    let text = input(3);
    let run = |part, faults| log(&planted::run(&text, part, faults).unwrap().0, STYLES[0]);
    let (right, wrong) = (run(1, &[]) + &run(2, &[]), run(1, &[]) + &run(2, &[Fault::NoWrap]));
    for part in [None, Some(Part::One), Some(Part::Two)] {
        assert!(report(&text, part, &right).starts_with("all 161 steps agree"));
        assert_eq!(
            report(&text, part, &wrong).starts_with("first difference"),
            part != Some(Part::One)
        );
    }
    let first_is_wrong = run(1, &[Fault::Stumbles(7)]) + &run(2, &[]);
    assert!(report(&text, Some(Part::Two), &first_is_wrong).starts_with("cannot read"));
}

#[test]
fn the_end_of_a_log_is_checked() {
    let moves = Oracle::new(EXAMPLE).unwrap().run(2).0;
    let (whole, short) = (log(&moves, STYLES[0]), log(&moves[..6], STYLES[0]));
    let short_password = planted::run(EXAMPLE, 2, &[Fault::LastDistanceDropped]).unwrap().1;
    for (log, opening) in [
        (format!("{whole}5 7 3\n5031\n"), "all 7 steps agree"),
        (format!("{whole}Part 1: 0\n7 moves, 12 ms\n"), "all 7 steps agree"),
        (format!("{whole}1 1 1\n"), "cannot read"),
        (format!("{whole}5030\n"), "the steps are right, but an answer is wrong"),
        (
            format!("{whole}The final password is 4027\n"),
            "the steps are right, but an answer is wrong",
        ),
        (
            format!("{whole}part one: 6033\npart two: 5031\n"),
            "the steps are right, but an answer is wrong",
        ),
        (short.clone(), "the steps are right, but the last move is missing"),
        (format!("{short}password 7027\n"), "the steps are right, but an answer is wrong"),
        (format!("1 9 0\n{short}password 7027\n"), "the steps are right, but an answer is wrong"),
        (
            format!("1 9 0\n{short}password {short_password}\n"),
            "the steps are right, but the last move is missing",
        ),
        (format!("{short}0 left: (5, 7), facing 3, in 9 lines\n"), "6 steps agree"),
        (format!("{short}password 5031\n"), "6 steps agree: the log is a correct prefix"),
        (format!("1 9 0\n{short}"), "cannot read"),
        (
            "0 10 >\n5 10 v\n".into(),
            "2 steps agree: the log is a correct prefix, up to move 2 of 7",
        ),
    ] {
        let report = report(EXAMPLE, Some(Part::Two), &log);
        assert!(report.starts_with(opening) && report.contains("part 2"), "{log}{report}");
    }
}

#[test]
fn a_log_that_is_wrong_from_the_start_is_shown_beside_the_truth() {
    let log = "at 1 12 0\nat 2 12 1\n";
    let found = Notes::parse(EXAMPLE).unwrap().compare(Part::Two, log).unwrap();
    assert!(matches!(found.outcome, Outcome::Unreadable { doubt: Doubt::TooFew, .. }));
    let shown = "\
  the log has  line 1: \"at 1 12 0\", with 1, 12, 0
               line 2: \"at 2 12 1\", with 2, 12, 1
  true steps   move 1: row 1, column 11, facing right (0)
";
    assert!(found.to_string().contains(shown), "{found}");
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
    assert!(report(EXAMPLE, None, &trace).starts_with("all 7 steps agree\n"));
}
