//! Traces, and the logs of a plain solver with and without a fault, in many forms.

mod oracle;
mod planted;

use aoc_common::log::Verdict;
use aoc_common::setting::Settings;
use aoc_common::{Mistake, Part, Tools};
use day22_monkey_map::{Comparison, EXAMPLE, Layout, Notes, Recipe};
use fastrand::Rng;
use oracle::{Moved, Oracle, STEPS};
use planted::Fault;

/// From a move's number, its row and column, and the facing before and after its turn.
type Style = fn(usize, i64, i64, [usize; 2]) -> String;

const SIDE: i64 = 12;
const ARROWS: [char; 4] = ['>', 'v', '<', '^'];
const INITIALS: [char; 4] = ['R', 'D', 'L', 'U'];
const NAMES: [&str; 4] = ["East", "South", "West", "North"];
/// Each form, with its pattern if it needs one. Those from `NUMBERED` on may have gaps.
const STYLES: [(Style, Option<&str>); 11] = [
    (|_, y, x, [way, _]| format!("{y} {x} {way}\n"), None),
    (|_, y, x, [way, _]| format!("Pos {{ row: {y}, col: {x} }} {}\r\n", ARROWS[way]), None),
    (|_, y, x, [way, _]| format!("({}, {}) {}\n", x - 1, y - 1, NAMES[way]), None),
    (|_, y, x, [_, way]| format!("<{y},{x},{way}>\n"), None),
    (|_, y, x, [way, _]| format!("({y}, {x}) {:?}\n", STEPS[way]), Some("({row}, {column}) {_}")),
    (
        |_, y, x, [_, way]| format!("at {x}/{y}\nto {way}\n"),
        Some(r"at {column}/{row}\nto {facing}"),
    ),
    (|n, y, x, [_, way]| format!("move {n} -> r={y} c={x} d={}\n", INITIALS[way]), None),
    (|n, y, x, [way, _]| format!("{}: {},{},{way}\n", n - 1, y - 1, x - 1), None),
    (|n, y, x, [way, _]| format!("{n} {x} {y} {}\n", ['→', '↓', '←', '↑'][way]), None),
    (|n, y, x, [way, _]| format!("{n} {y} {x} {}\n", 90 * way), Some("{move} {row} {column} {_}")),
    (|n, y, x, [way, _]| format!("{way} {y} {x} #{n}\n"), Some("{facing} {row} {column} #{move}")),
];
const NUMBERED: usize = 6;

fn line(number: usize, Moved { to: (row, column, facing), turned }: Moved, style: Style) -> String {
    style(number, row, column, [facing, turned])
}

fn lines(moves: &[Moved], style: Style) -> Vec<String> {
    (1..).zip(moves).map(|(number, &moved)| line(number, moved, style)).collect()
}

fn log(moves: &[Moved], style: Style) -> String {
    lines(moves, style).concat()
}

fn compare(input: &str, part: Option<Part>, log: &str, pattern: Option<&str>) -> Comparison {
    let notes = Notes::parse(input).unwrap();
    match pattern {
        Some(pattern) => notes.compare_as(part, log, pattern).unwrap(),
        None => notes.compare(part, log).unwrap(),
    }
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

/// The pattern that a report offers.
fn offer(found: &Comparison) -> Option<String> {
    Some(found.to_string().split_once("--pattern '")?.1.trim_end().strip_suffix('\'')?.into())
}

#[test]
fn right_logs_agree_in_every_form_and_random_faults_never_do() {
    let mut rng = Rng::with_seed(1);
    for (seed, (index, (style, pattern))) in (0..66).zip(STYLES.into_iter().enumerate().cycle()) {
        let (text, part) = (input(seed), Part::BOTH[seed as usize % 2]);
        let (moves, password) = Oracle::new(&text).unwrap().run(part as u8);
        let (lines, at) = (lines(&moves, style), rng.usize(30..150));
        let asked = rng.bool().then_some(part);
        let compare = |log: &str| compare(&text, asked, log, pattern);
        let answer = |password| format!("Part {part}: {password}\n");
        let mut right = vec![lines.concat() + &answer(password), lines[..at].concat()];
        if index >= NUMBERED {
            right.push(lines.iter().filter(|_| rng.u8(..4) == 0).cloned().collect());
        }
        for log in right {
            assert_eq!(compare(&log).verdict(), Verdict::Agrees, "seed {seed}: {}", compare(&log));
        }

        let with = |middle: &str| lines[..at].concat() + middle + &lines[at + 1..].concat();
        let (row, column, facing) = moves[at].to;
        let in_row = |row| line(at + 1, Moved { to: (row, column, facing), ..moves[at] }, style);
        for line in [in_row(row + 1), in_row(555).replace("555", "NaN").replace("554", "NaN")] {
            let found = compare(&with(&line));
            let wrong = found.difference().unwrap_or_else(|| panic!("seed {seed}: {found}"));
            assert_eq!((found.part, wrong.step, wrong.mistakes.len()), (part, at as u64 + 1, 0));
        }
        let mut wrong = vec![with(&lines[at].repeat(2)), lines[..160].concat()];
        wrong.push(lines.concat() + &answer(password + 1));
        wrong.extend((index < NUMBERED).then(|| with("")));
        for log in wrong {
            assert_ne!(compare(&log).verdict(), Verdict::Agrees, "seed {seed}");
        }
        assert_eq!(compare(&lines.concat().repeat(2)).verdict(), Verdict::Unreadable, "{seed}");
    }
}

#[test]
fn a_form_that_needs_a_pattern_is_offered_one_that_works() {
    let text = input(1);
    let mut moves = Oracle::new(&text).unwrap().run(2).0;
    moves[99].to.1 += 1;
    for (style, _) in STYLES.into_iter().filter(|(_, pattern)| pattern.is_some()) {
        let (right, wrong) = (log(&moves[..99], style), log(&moves, style));
        let pattern = offer(&compare(&text, None, &right, None)).unwrap();
        let found = compare(&text, None, &right, Some(&pattern));
        assert_eq!((found.verdict(), found.agreed), (Verdict::Agrees, 99), "{pattern}");
        assert_eq!(compare(&text, None, &wrong, Some(&pattern)).difference().unwrap().step, 100);
    }
}

#[test]
fn no_wrong_log_passes_and_a_cause_is_never_another_fault() {
    let mut named = 0;
    for seed in 0..STYLES.len() as u64 {
        let (text, seam) = (input(seed), 3 * seed as usize % 14);
        let truth = Oracle::new(&text).unwrap().run(2).0;
        for (index, (fault, id)) in [
            (Fault::Reversed(seam), "seam-reversed"),
            (Fault::Shifted(seam), "seam-shifted"),
            (Fault::Destination(seam), "seam-destination"),
            (Fault::Facing(seam), "seam-facing"),
            (Fault::WallBehindWrap, "wall-behind-wrap"),
            (Fault::BlockedWrapTurns, "blocked-wrap-turns"),
            (Fault::InnerCorner, "inner-corner"),
            (Fault::Trimmed, "input-trimmed"),
            (Fault::NoWrap, "no-wrap"),
            (Fault::FlatWrap, "flat-wrap"),
            (Fault::Stumbles(7), "none"),
        ]
        .into_iter()
        .enumerate()
        {
            let Some((moves, _)) = planted::run(&text, 2, &[fault]) else { continue };
            let (style, pattern) = STYLES[(index + seed as usize) % STYLES.len()];
            let right = lines(&truth, style);
            let is_wrong = |(a, b): (&Moved, &Moved)| (a.to.0, a.to.1) != (b.to.0, b.to.1);
            let first_wrong = match pattern {
                Some(pattern) if !pattern.contains("facing") => {
                    truth.iter().zip(&moves).position(is_wrong)
                }
                _ => right.iter().zip(lines(&moves, style)).position(|(a, b)| *a != b),
            };
            let found = compare(&text, Some(Part::Two), &log(&moves, style), pattern);
            let context = format!("{fault:?}, seed {seed}: {found}");
            assert_eq!(found.verdict() == Verdict::Agrees, first_wrong.is_none(), "{context}");
            if let Some(wrong) = found.difference() {
                assert_eq!(Some(wrong.step as usize - 1), first_wrong, "{context}");
                // Where its table has no entry, the trimmed solver does wrap as in part 1.
                let ids = [id, if fault == Fault::Trimmed { "flat-wrap" } else { id }];
                assert!(
                    wrong.mistakes.iter().all(|mistake| ids.contains(&mistake.id())),
                    "{context}"
                );
                named += wrong.mistakes.len();
            }
        }
    }
    assert!(named >= 70, "{named}");
}

#[test]
fn both_ways_of_a_join_are_named() {
    let text = Recipe::default().generate();
    let (moves, _) = planted::run(&text, 2, &[Fault::Reversed(0), Fault::Reversed(7)]).unwrap();
    let report = report(&text, None, &log(&moves, STYLES[0].0));
    assert_eq!(report.matches("cause        seam A is reversed").count(), 2, "{report}");
}

#[test]
fn a_log_of_both_parts_is_not_blamed_as_either() {
    let text = input(3);
    let run = |part| log(&planted::run(&text, part, &[]).unwrap().0, STYLES[0].0);
    for part in [None, Some(Part::One), Some(Part::Two)] {
        assert!(report(&text, part, &(run(1) + &run(2))).starts_with("cannot read"));
    }
}

#[test]
fn the_end_of_a_log_is_checked() {
    let moves = Oracle::new(EXAMPLE).unwrap().run(2).0;
    let (whole, short) = (log(&moves, STYLES[0].0), log(&moves[..6], STYLES[0].0));
    for (log, opening) in [
        (format!("1 9 0\n{whole}Part 2: 5031\n"), "all 8 steps agree"),
        (format!("{whole}1 1 1\n"), "cannot read"),
        (format!("{whole}5030\n"), "cannot read"),
        (format!("{whole}The final password is 4027\n"), "cannot read"),
        (format!("part one: 6033\n{whole}"), "the steps are right, but an answer is wrong"),
        (short.clone(), "the steps are right, but the last move is missing"),
        (format!("{short}Part 2: 5031\n"), "6 steps agree"),
        (format!("1 9 0\n{short}"), "cannot read"),
        (
            format!("2 {}6 {}", log(&moves[1..2], STYLES[0].0), log(&moves[5..6], STYLES[0].0)),
            "2 steps agree",
        ),
        ("0 10 >\n5 10 v\n".into(), "2 steps agree"),
        ("at 1 12 0\nat 2 12 1\n".into(), "cannot read"),
        (format!("{short}-9223372036854775808 9223372036854775807 0"), "first difference"),
    ] {
        let report = report(EXAMPLE, Some(Part::Two), &log);
        assert!(report.starts_with(opening) && report.contains("part 2"), "{log}{report}");
    }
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
