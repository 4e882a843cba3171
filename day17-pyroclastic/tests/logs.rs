//! Traces, and the logs of a plain solver with and without a fault, in many forms.

mod planted;

use aoc_common::log::{PATTERN, Verdict};
use aoc_common::setting::Settings;
use aoc_common::{Count, Error, Mistake, Part, Solution, Tools};
use day17_pyroclastic::{Comparison, EXAMPLE, Tower, generate};
use fastrand::Rng;
use planted::{Fault, Solver};

type Style = fn(usize, i64) -> String;

/// Each form, with its pattern if it needs one. Those from `NUMBERED` on may have gaps.
const STYLES: [(Style, Option<&str>); 10] = [
    (|_, height| format!("{height}\n"), None),
    (
        |rock, height| format!("{}top {}\n", if rock == 1 { "top -1\n" } else { "" }, height - 1),
        None,
    ),
    (|_, height| format!("y = -{height}\r"), Some("y = -{height}")),
    (
        |rock, height| format!("x = {}\nHeight is {height}.\n", rock % 5),
        Some("Height is {height}."),
    ),
    (|rock, height| format!("rock {rock} height={height}\r\n"), None),
    (|rock, height| format!("[{}] top: {}\n", rock - 1, height - 1), None),
    (|rock, height| format!("{rock},{height}\n"), None),
    (
        |rock, height| format!("{} {}\n", Count(rock as u64, "rock"), Count(height as u64, "row")),
        None,
    ),
    (
        |rock, height| format!("{height} at {rock}, {} s\n", rock % 7),
        Some("{height} at {rock}, {_}"),
    ),
    (|rock, height| format!("n={rock}\nh={height}\n"), Some(r"n={rock}\nh={height}")),
];
const NUMBERED: usize = 4;

fn lines(heights: &[i64], style: Style) -> Vec<String> {
    (1..).zip(heights).map(|(rock, &height)| style(rock, height)).collect()
}

fn log(heights: &[i64], style: Style) -> String {
    lines(heights, style).concat()
}

fn compare(jets: &str, log: &str, pattern: Option<&str>) -> Comparison {
    let mut tower = Tower::parse(jets).unwrap();
    match pattern {
        Some(pattern) => tower.compare_as(log, pattern).unwrap(),
        None => tower.compare(log).unwrap(),
    }
}

fn report(jets: &str, part: Option<Part>, log: &str) -> String {
    let mut out = Vec::new();
    Tower::parse(jets).unwrap().check_log(part, &Settings::default(), log, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

/// The pattern that a report offers.
fn offer(found: &Comparison) -> Option<String> {
    Some(found.to_string().split_once("--pattern '")?.1.trim_end().strip_suffix('\'')?.into())
}

#[test]
fn right_logs_agree_in_every_form_and_random_faults_never_do() {
    let mut rng = Rng::with_seed(1);
    for (seed, (index, (style, pattern))) in (0..40).zip(STYLES.into_iter().enumerate().cycle()) {
        let jets = generate(seed, rng.usize(100..3000));
        let heights = Solver::new(&jets, &[]).heights(2022);
        let (lines, at) = (lines(&heights, style), rng.usize(20..2000));
        let answer = |height| format!("Part 1: {height}\n");
        let mut right = vec![lines.concat() + &answer(heights[2021]), lines[..at].concat()];
        if index >= NUMBERED {
            right.push(lines.iter().filter(|_| rng.u8(..10) == 0).cloned().collect());
        }
        for log in right {
            let found = compare(&jets, &log, pattern);
            assert_eq!(found.verdict(), Verdict::Agrees, "seed {seed}: {found}");
        }

        let with = |middle: &str| lines[..at].concat() + middle + &lines[at + 1..].concat();
        let changed = style(at + 1, heights[at] + [-1, 1, 10][rng.usize(..3)]);
        for line in [changed, style(at + 1, 555).replace("555", "NaN").replace("554", "NaN")] {
            let found = compare(&jets, &with(&line), pattern);
            let wrong = found.difference().unwrap_or_else(|| panic!("seed {seed}: {found}"));
            assert_eq!((wrong.step, &wrong.mistakes[..]), (at as u64 + 1, &[][..]));
        }
        let mut wrong =
            vec![with(&lines[at].repeat(2)), lines.concat() + &answer(heights[2021] + 1)];
        wrong.extend((index < NUMBERED).then(|| with("")));
        for log in wrong {
            assert_ne!(compare(&jets, &log, pattern).verdict(), Verdict::Agrees, "seed {seed}");
        }
        let twice = compare(&jets, &lines.concat().repeat(2), pattern);
        assert_eq!(twice.verdict(), Verdict::Unreadable, "seed {seed}: {twice}");
    }
}

#[test]
fn a_form_that_needs_a_pattern_is_offered_one_that_works() {
    let jets = generate(1, 500);
    let mut heights = Solver::new(&jets, &[]).heights(1100);
    heights[999] += 1;
    for (style, _) in STYLES.into_iter().filter(|(_, pattern)| pattern.is_some()) {
        let (right, wrong) = (log(&heights[..999], style), log(&heights, style));
        let pattern = offer(&compare(&jets, &right, None)).unwrap();
        let found = compare(&jets, &right, Some(&pattern));
        assert_eq!((found.verdict(), found.agreed), (Verdict::Agrees, 999), "{pattern}");
        assert_eq!(compare(&jets, &wrong, Some(&pattern)).difference().unwrap().step, 1000);
    }
}

#[test]
fn the_whole_log_of_a_solver_that_takes_the_last_rock_for_the_top_never_agrees() {
    for seed in 0..100 {
        let jets = generate(seed, 1000);
        let heights = Solver::new(&jets, &[Fault::HeightOfLastRock]).heights(2022);
        let found = compare(&jets, &log(&heights, STYLES[0].0), None);
        assert_eq!(found.verdict(), Verdict::Differs, "seed {seed}: {found}");
    }
}

#[test]
fn a_pattern_needs_a_log() {
    let (mut tower, mut settings) = (Tower::parse(EXAMPLE).unwrap(), Settings::default());
    settings.set(&PATTERN, "{height}").unwrap();
    let traced = tower.trace(Part::One, &settings, false, &mut Vec::new());
    assert!(matches!(traced, Err(Error::Usage(_))));
}

const FAULTS: [(Fault, &str); 15] = [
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
    (Fault::BoxHits, "empty-cells-erase"),
    (Fault::LastRocks(5), "pruned-tower"),
    (Fault::TopRows(6), "pruned-tower"),
    (Fault::ColumnTops, "pruned-tower"),
    (Fault::StiffPost(1), "none"),
];

#[test]
fn no_wrong_log_passes_and_a_cause_is_never_another_fault() {
    let mut named = 0;
    for seed in 0..4 {
        let jets = generate(seed, 400);
        let truth = Solver::new(&jets, &[]).heights(500);
        for (index, (fault, id)) in FAULTS.into_iter().enumerate() {
            let heights = Solver::new(&jets, &[fault]).heights(500);
            let first_wrong = truth.iter().zip(&heights).position(|(a, b)| a != b);
            let (style, pattern) = STYLES[(index + 3 * seed as usize) % STYLES.len()];
            let found = compare(&jets, &log(&heights, style), pattern);
            let context = format!("{fault:?}, seed {seed}: {found}");
            assert_eq!(found.verdict() == Verdict::Agrees, first_wrong.is_none(), "{context}");
            if let Some(wrong) = found.difference() {
                assert_eq!(Some(wrong.step as usize - 1), first_wrong, "{context}");
                assert!(wrong.mistakes.iter().all(|mistake| mistake.id() == id), "{context}");
                named += wrong.mistakes.len();
            }

            let draw = |faults| {
                let mut solver = Solver::new(&jets, faults);
                (0..100).for_each(|_| solver.drop_rock());
                solver.picture()
            };
            let faults = [fault];
            let (right, drawn) = (draw(&[]), draw(&faults));
            let is_right = drawn
                .lines()
                .filter(|row| row.contains('#'))
                .eq(right.lines().filter(|row| row.contains('#')));
            assert_eq!(
                compare(&jets, &drawn, None).verdict() == Verdict::Agrees,
                is_right,
                "{context}"
            );
        }
    }
    assert!(named >= 40, "only {named}");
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
    for (log, opening) in [
        (draw(EXAMPLE, &[], 3) + "\n" + &right, "60 steps agree"),
        (right.replace('|', ""), "60 steps agree"),
        (
            format!(
                "After 60 rocks:\n{right}Part 1: {}",
                Solver::new(EXAMPLE, &[]).heights(60)[59]
            ),
            "60 steps agree",
        ),
        (right.clone() + "51", "cannot read"),
        (right.clone() + &draw(EXAMPLE, &[], 3), "cannot read"),
        (draw(EXAMPLE, &[Fault::UpsideDown], 30) + &right, "first difference: rock 3\n"),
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
  read as      each step, heights from 1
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
    let upto = |rocks: usize, style: usize| log(&heights[..rocks], STYLES[[0, NUMBERED][style]].0);
    let (whole, wrong) = (upto(2022, 0), "the steps are right, but an answer is wrong");
    for (log, opening) in [
        (format!("{whole}Part 1: 3068\nPart 2: 1514285714288\n"), "all 2022 steps agree"),
        (format!("{whole}Part 2: 1514285714289\n"), wrong),
        (format!("{whole}3068\n1514285714288\n"), "cannot read"),
        (format!("{whole}3067\n"), "cannot read"),
        (format!("{}The tower is 3,067 units tall\n", upto(2022, 1)), "cannot read"),
        (upto(3000, 1).replace("rock 2023 ", "Part 1: 3067\nrock 2023 "), wrong),
        (upto(3000, 1), "3000 steps agree"),
        (upto(2023, 0), "the steps are right, but there is one rock too many"),
        (upto(2023, 1) + "Part 1: 3068", "all 2023 steps agree"),
        (upto(2021, 1), "2021 steps agree"),
        (upto(2021, 1) + "Part 1: 3065", wrong),
        (upto(30, 0) + "Part 1: 51", "30 steps agree"),
        (upto(30, 0) + "Part 1: 50", wrong),
        (upto(30, 0) + "Part 2: 51", wrong),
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
    assert!(
        report(&jets, None, &log(&heights(&jets), STYLES[NUMBERED].0))
            .contains("one rock too many")
    );
    // Without the rocks' numbers, the last line may be the answer.
    assert!(
        report(&jets, Some(Part::One), &log(&heights(&jets), STYLES[0].0))
            .starts_with("cannot read")
    );
}
