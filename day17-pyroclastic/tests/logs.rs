//! Traces, and the logs of a plain solver with and without a fault, in many forms.

mod planted;

use aoc_common::log::Verdict;
use aoc_common::setting::Settings;
use aoc_common::{Count, Mistake, Part, Solution, Tools};
use day17_pyroclastic::{EXAMPLE, Tower, generate};
use fastrand::Rng;
use planted::{Fault, Solver};

type Style = fn(usize, i64) -> String;

/// Forms that must be read.
const STYLES: [Style; 11] = [
    |_, height| format!("{height}\n"),
    |rock, height| format!("rock {rock} height={height}\r\n"),
    |rock, height| format!("[{}] top: {}\n", rock - 1, height - 1),
    |rock, height| format!("{}{height}\n", if rock == 1 { "0\n" } else { "" }),
    |rock, height| format!("spawning shape {} at x = 2\nHeight is now {height}.\n", rock % 5),
    |rock, height| format!("{} #{rock} -> {height}\n", ["sq", "-", "+", "L", "|"][rock % 5]),
    |rock, height| {
        format!("{}\x1b[1m{rock}: {height}\x1b[0m\n", if rock == 1 { "day 17\n" } else { "" })
    },
    |rock, height| {
        format!("height {height} after {rock} rocks, jet {}, 0.{rock} s\n", 7 * rock % 40)
    },
    |rock, height| format!("{} make {}\n", Count(rock as u64, "rock"), Count(height as u64, "row")),
    |_, height| format!("y = -{height}\r"),
    |rock, height| format!("part 1: {rock},{height}\n"),
];
/// Forms that may be refused.
const FOREIGN: [Style; 7] = [
    |_, height| format!("{height}, "),
    |_, height| format!("{}\n", height + 3),
    |rock, height| format!("{height}\n").repeat(usize::from(rock < 30 || rock % 25 == 0)),
    |rock, height| format!("{height}\n").repeat(1 + usize::from(rock % 40 == 0)),
    |rock, height| format!("{}\n", height + if rock > 50 { 1_500_000_000_000 } else { 0 }),
    |rock, height| format!("{} {height}\n", rock + if rock > 50 { 999_999_999_000 } else { 0 }),
    |rock, height| format!("{rock} {}\n", height % 100),
];

fn log(heights: &[i64], style: Style) -> String {
    (1..).zip(heights).map(|(rock, &height)| style(rock, height)).collect()
}

fn report(jets: &str, part: Option<Part>, log: &str) -> String {
    let mut out = Vec::new();
    Tower::parse(jets).unwrap().check_log(part, &Settings::default(), log, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn right_logs_agree_in_every_style() {
    for (seed, style) in (0..).zip(STYLES) {
        let jets = generate(seed, 500);
        let heights = Solver::new(&jets, &[]).heights(2022);
        let log = log(&heights[..1100], style) + &format!("Part 1: {}\n", heights[2021]);
        let found = Tower::parse(&jets).unwrap().compare(&log).unwrap();
        assert_eq!((found.verdict(), found.agreed), (Verdict::Agrees, 1100), "{seed}: {found}");
    }
}

#[test]
fn no_right_log_is_blamed_in_any_form_or_length() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..12 {
        let jets = generate(seed, rng.usize(30..3000));
        for style in FOREIGN.into_iter().chain([STYLES[seed as usize % STYLES.len()]]) {
            let log = log(&Solver::new(&jets, &[]).heights(rng.usize(80..400)), style);
            let found = Tower::parse(&jets).unwrap().compare(&log).unwrap();
            assert_ne!(found.verdict(), Verdict::Differs, "seed {seed}: {found}\n{log}");
        }
    }
}

#[test]
fn one_wrong_line_is_found_in_every_style_and_given_no_cause() {
    let mut rng = Rng::with_seed(2);
    for (seed, style) in (0..).zip(STYLES) {
        let jets = generate(seed, 500);
        let (mut heights, wrong) = (Solver::new(&jets, &[]).heights(1100), rng.usize(20..1090));
        heights[wrong] += [-1, 1, 10][rng.usize(..3)];
        let log = log(&heights, style);
        let found = Tower::parse(&jets).unwrap().compare(&log).unwrap();
        let difference = found.difference().unwrap_or_else(|| panic!("seed {seed}: {found}"));
        assert_eq!((difference.seen.step, &difference.mistakes[..]), (wrong as u64 + 1, &[][..]));
    }
}

const FAULTS: [(Fault, &str); 13] = [
    (Fault::LineEnd(-1), "line-end-as-jet"),
    (Fault::LineEnd(0), "line-end-as-jet"),
    (Fault::LineEnd(1), "line-end-as-jet"),
    (Fault::LastJetDropped, "last-jet-dropped"),
    (Fault::Mirrored, "rock-shape"),
    (Fault::UpsideDown, "rock-shape"),
    (Fault::Start { column: 3, gap: 3 }, "start-position"),
    (Fault::Start { column: 2, gap: 4 }, "start-position"),
    (Fault::HeightOfLastRock, "height-of-last-rock"),
    (Fault::Erases, "empty-cells-erase"),
    (Fault::TopRows(6), "pruned-tower"),
    (Fault::ColumnTops, "pruned-tower"),
    (Fault::StiffPost(1), "none"),
];

#[test]
fn no_wrong_log_passes_and_a_cause_is_never_another_fault() {
    let mut named = 0;
    for seed in 0..3 {
        let jets = generate(seed, 400);
        let truth = Solver::new(&jets, &[]).heights(500);
        for (index, (fault, id)) in FAULTS.into_iter().enumerate() {
            let heights = Solver::new(&jets, &[fault]).heights(500);
            let first_wrong = truth.iter().zip(&heights).position(|(a, b)| a != b);
            let log = log(&heights, STYLES[(index + seed as usize) % STYLES.len()]);
            let found = Tower::parse(&jets).unwrap().compare(&log).unwrap();
            let context = format!("{fault:?}, seed {seed}: {found}");
            assert_eq!(found.verdict() == Verdict::Agrees, first_wrong.is_none(), "{context}");
            if let Some(wrong) = found.difference() {
                assert_eq!(Some(wrong.seen.step as usize - 1), first_wrong, "{context}");
                assert!(wrong.mistakes.iter().all(|mistake| mistake.id() == id), "{context}");
                named += wrong.mistakes.len();
            }
        }
    }
    assert!(named >= 30, "{named}");
}

#[test]
fn the_line_end_is_named_in_a_long_log_with_gaps_and_a_jump() {
    let (jets, faults) = (generate(5, 10_091), [Fault::LineEnd(0)]);
    let heights = Solver::new(&jets, &faults).heights(12_000);
    let mut log = log(&heights, |rock, height| {
        format!("{rock} {height}\n").repeat(usize::from(rock % 10 == 0))
    });
    log += &format!("1000000000000 {}\n", Solver::new(&jets, &faults).answer(2).unwrap());
    let report = report(&jets, Some(Part::Two), &log);
    assert!(report.contains("cause        the line end is read as a jet"), "{report}");
}

#[test]
fn a_drawn_tower_names_the_first_rock_out_of_place() {
    let draw = |jets: &str, faults: &[Fault], rocks| {
        let mut solver = Solver::new(jets, faults);
        (0..rocks).for_each(|_| solver.drop_rock());
        solver.picture()
    };
    let right = draw(EXAMPLE, &[], 60);
    let lines: Vec<&str> = right.lines().collect();
    let floor_first: Vec<&str> = lines.iter().rev().copied().collect();
    for (log, opening) in [
        (draw(EXAMPLE, &[], 3) + "\n" + &right, "60 steps agree"),
        (floor_first.join("\n").replace('|', "").replace("+-------+", "#######"), "60 steps agree"),
        (right.clone() + "Part 1: 3067", "the steps are right, but an answer is wrong"),
        (draw(EXAMPLE, &[], 2023), "the steps are right, but there is one rock too many"),
        (draw(EXAMPLE, &[Fault::UpsideDown], 30), "first difference: rock 3\n"),
        (draw(EXAMPLE, &[Fault::Start { column: 2, gap: 2 }], 30), "first difference: rock 1\n"),
        (right.replace(lines[lines.len() - 14], "|.......|"), "first difference: rock 7\n"),
        (lines[..30].join("\n"), "cannot read"),
        (format!("|..##...|\n|..##...|\n|.......|\n{}", draw(EXAMPLE, &[], 59)), "cannot read"),
    ] {
        let report = report(EXAMPLE, None, &log);
        assert!(report.starts_with(opening), "{log}\n{report}");
    }
    for cut in (10..60).step_by(7) {
        assert!(!report(EXAMPLE, None, &lines[cut..].join("\n")).contains("first difference"));
    }
}

#[test]
fn a_difference_is_shown_on_the_tower() {
    let expected = "\
first difference: rock 11
  compared to  part 1
  read as      value 1 is the height
  last agreed  rock 10: height 17
";
    let report = report(EXAMPLE, None, "1\n4\n6\n7\n9\n10\n13\n15\n17\n17\n17\n19\n20\n");
    assert!(report.starts_with(expected), "{report}");
    assert!(report.contains("  the log has  height 17 (line 11: \"17\")\n"), "{report}");
    assert!(report.contains("@@@@"), "{report}");
}

#[test]
fn the_end_of_a_log_is_checked() {
    let heights = Solver::new(EXAMPLE, &[]).heights(3000);
    let upto = |rocks: usize, style: usize| log(&heights[..rocks], STYLES[style]);
    let (whole, wrong) = (upto(2022, 0), "the steps are right, but an answer is wrong");
    for (log, opening) in [
        (format!("{whole}3068\n1514285714288\n"), "all 2022 steps agree\n  compared to  part 1"),
        (format!("{whole}3068\n1514285714289\n"), wrong),
        (format!("{whole}3067\n"), wrong),
        (format!("{whole}Part 1: 3068\nPart 2: 0\ncycle length: 35\n"), "all 2022 steps agree"),
        (format!("{}The tower is 3,067 units tall\n", upto(2022, 1)), wrong),
        (upto(3000, 1).replace("rock 2023 ", "Part 1: 3067\nrock 2023 "), wrong),
        (
            upto(3000, 1),
            "3000 steps agree: the log is a correct prefix, up to rock 3000 of 1000000000000\n  compared to  part 2",
        ),
        (
            upto(2023, 0),
            "the steps are right, but there is one rock too many: the log ends at 2023",
        ),
        (upto(2023, 1) + "answer: 3068", "all 2023 steps agree"),
        (upto(2021, 1), "2021 steps agree"),
        (whole.clone() + &upto(100, 0), "100 steps agree"),
        (upto(100, 1) + "rock 1000000000000 height=1514285714288", "all 101 steps agree"),
        (
            upto(100, 1) + "rock 1000000000000 height=1514285714287",
            "first difference: rock 1000000000000",
        ),
        ("Part 1: 3070\n".into(), "cannot read"),
        ("day 17, 1 input\n2\n5\n8\n".into(), "cannot read"),
        ("hello\n".into(), "cannot read"),
    ] {
        let report = report(EXAMPLE, None, &log);
        assert!(report.starts_with(opening), "{}\n{report}", &log[log.len().saturating_sub(60)..]);
    }
}

#[test]
fn its_own_verbose_trace_is_a_right_log() {
    let (mut tower, mut out) = (Tower::parse(EXAMPLE).unwrap(), Vec::new());
    tower.trace(Part::One, &Settings::default(), true, &mut out).unwrap();
    let trace = String::from_utf8(out).unwrap();
    assert!(trace.starts_with(
        "# rock\theight\n# from jet 1: the bar is pushed >>>< and rests at row 1, column 3\n1\t1\n"
    ));
    assert_eq!(tower.compare(&trace).unwrap().agreed, 2022);
}

#[test]
fn explain_gives_the_fewest_rows_that_a_solver_may_keep() {
    for jets in [EXAMPLE.into(), generate(1, 10_091), generate(2, 700)] {
        let mut out = Vec::new();
        Tower::parse(&jets).unwrap().explain(&Settings::default(), &mut out).unwrap();
        let text = String::from_utf8(out).unwrap();
        let rows: i64 = text
            .split("at least the top ")
            .nth(1)
            .unwrap()
            .split(' ')
            .next()
            .unwrap()
            .parse()
            .unwrap();
        let tower = |faults: &[Fault]| {
            let mut solver = Solver::new(&jets, faults);
            (0..6000).for_each(|_| solver.drop_rock());
            solver.picture()
        };
        // The planted solver has a floor under its rows, which stands for the last of them.
        assert!(tower(&[Fault::TopRows(rows - 1)]) == tower(&[]));
        assert!(tower(&[Fault::TopRows(rows - 2)]) != tower(&[]));
    }
}

#[test]
fn a_rock_too_many_is_reported_even_if_it_adds_no_height() {
    let heights = |jets: &String| Solver::new(jets, &[]).heights(2023);
    let jets = (0..)
        .map(|seed| generate(seed, 300))
        .find(|it| heights(it)[2021] == heights(it)[2022])
        .unwrap();
    assert!(report(&jets, None, &log(&heights(&jets), STYLES[1])).contains("one rock too many"));
    // Without the rocks' numbers, the last line may be the answer.
    assert!(report(&jets, None, &log(&heights(&jets), STYLES[0])).starts_with("all"));
}
