//! `check`, on a plain solver with each known mistake planted in it.

mod oracle;
mod planted;

use std::time::Duration;

use aoc_common::check::{self, Ending, Output, Pace, Program, Report, Request, Verdict};
use aoc_common::setting::Settings;
use aoc_common::{Day, Part};
use day22_monkey_map::{EXAMPLE, Layout, Notes, Recipe};
use oracle::Oracle;
use planted::Fault;

const PATIENCE: Duration = Duration::from_secs(10);

struct Planted<'a>(Part, &'a [Fault]);

impl Program for Planted<'_> {
    fn run(&mut self, inputs: &[Vec<u8>], _: Pace) -> std::io::Result<Vec<Output>> {
        let run = |input: &Vec<u8>| {
            let ran = planted::run(str::from_utf8(input).unwrap(), self.0 as u8, self.1);
            let ending = ran
                .as_ref()
                .map_or(Ending::Crashed("it left the map".into()), |_| Ending::Finished);
            let stdout = ran.map(|(_, password)| password.to_string()).unwrap_or_default();
            Output::new(&stdout, "", ending, Duration::ZERO)
        };
        Ok(inputs.iter().map(run).collect())
    }
}

/// The layout of real inputs, at a side that keeps the tests quick.
fn input(seed: u64) -> String {
    Recipe { seed, ..Recipe::with_side(16) }.generate()
}

fn examine(input: &str, part: Part, faults: &[Fault]) -> Report {
    let request = Request {
        day: &Day::with_tools::<Notes>(),
        input: &input.to_owned().into(),
        part,
        settings: &Settings::default(),
    };
    let report = check::examine(request, &mut Planted(part, faults), PATIENCE, None).unwrap();
    for exhibit in report.diagnosis.findings.iter().map(|it| it.exhibit.as_ref().unwrap()) {
        let given = planted::run(&exhibit.input, part as u8, faults).unwrap().1;
        let right = Oracle::new(&exhibit.input).unwrap().run(part as u8).1;
        assert_eq!((&exhibit.given, &exhibit.right), (&given.into(), &right.into()));
        assert_ne!(given, right);
    }
    report
}

fn causes(report: &Report) -> Vec<&'static str> {
    report.diagnosis.findings.iter().map(|finding| finding.mistake.id()).collect()
}

fn says(report: &Report, words: &str) -> bool {
    report.diagnosis.remarks.iter().any(|remark| remark.contains(words))
}

fn on_every_seam(fault: fn(usize) -> Fault, id: &str) {
    for number in 0..14 {
        let text = input(number as u64);
        let report = examine(&text, Part::Two, &[fault(number)]);
        assert_eq!(causes(&report), [id], "seam {number}: {report:?}");
        let [row, column, facing] = &report.diagnosis.findings[0].mistake.details()[..] else {
            panic!()
        };
        let facings = ["right", "down", "left", "up"];
        let facing = facings.iter().position(|name| facing.value.to_string() == *name).unwrap();
        let from = (row.value.to_i64().unwrap(), column.value.to_i64().unwrap(), facing);
        assert!(planted::seams(&Oracle::new(&text).unwrap())[number].contains(&from));
    }
}

#[test]
fn a_reversed_seam_is_named_on_each_of_the_14() {
    on_every_seam(Fault::Reversed, "seam-reversed");
}

#[test]
fn a_shifted_seam_is_named_on_each_of_the_14() {
    on_every_seam(Fault::Shifted, "seam-shifted");
}

#[test]
fn a_wrong_destination_is_named_on_each_of_the_14() {
    on_every_seam(Fault::Destination, "seam-destination");
}

#[test]
fn a_wrong_facing_is_named_on_each_of_the_14() {
    on_every_seam(Fault::Facing, "seam-facing");
}

#[test]
fn each_other_mistake_is_named_and_nothing_else() {
    let both = [
        (Fault::LastDistanceDropped, "last-distance-dropped"),
        (Fault::Scores([0, 3, 2, 1]), "facing-score"),
        (Fault::Scores([2; 4]), "facing-score"),
        (Fault::NegativeFacing, "facing-score"),
        (Fault::Trimmed, "input-trimmed"),
        (Fault::WallBehindWrap, "wall-behind-wrap"),
        (Fault::NoWrap, "no-wrap"),
        (Fault::InnerCorner, "inner-corner"),
        (Fault::CountedFrom0, "counted-from-0"),
        (Fault::FaceCoordinates, "face-coordinates"),
    ];
    let cube = [
        (Fault::BlockedWrapTurns, "blocked-wrap-turns"),
        (Fault::FlatWrap, "flat-wrap"),
        (Fault::StaleFacing, "stale-facing"),
    ];
    let cases = both
        .iter()
        .map(|case| (Part::One, case))
        .chain(both.iter().chain(&cube).map(|case| (Part::Two, case)));
    for ((part, &(fault, id)), seed) in cases.zip(0..) {
        let mut causes = causes(&examine(&input(seed), part, &[fault]));
        causes.dedup();
        assert_eq!(causes, [id], "{fault:?} in part {part}");
    }
}

#[test]
fn a_mistake_is_named_on_the_small_cube_of_the_example() {
    for (fault, id) in [
        (Fault::FlatWrap, "flat-wrap"),
        (Fault::NoWrap, "no-wrap"),
        (Fault::KeepsFacing, "seam-facing"),
        (Fault::WallBehindWrap, "wall-behind-wrap"),
        (Fault::BlockedWrapTurns, "blocked-wrap-turns"),
        (Fault::StaleFacing, "stale-facing"),
        (Fault::LastDistanceDropped, "last-distance-dropped"),
        (Fault::CountedFrom0, "counted-from-0"),
        (Fault::Reversed(0), "seam-reversed"),
        (Fault::Reversed(1), "seam-reversed"),
    ] {
        assert_eq!(causes(&examine(EXAMPLE, Part::Two, &[fault])), [id], "{fault:?}");
    }
}

/// It cuts the last character off its input.
struct Cutter;

impl Program for Cutter {
    fn run(&mut self, inputs: &[Vec<u8>], pace: Pace) -> std::io::Result<Vec<Output>> {
        let cut: Vec<_> = inputs.iter().map(|input| input[..input.len() - 1].to_vec()).collect();
        Planted(Part::One, &[]).run(&cut, pace)
    }
}

#[test]
fn a_cut_last_character_is_a_fault_only_without_a_line_end() {
    let text = Recipe::with_side(30).generate();
    for (text, expected) in [(text.trim_end(), 1), (&text, 0)] {
        let request = Request {
            day: &Day::with_tools::<Notes>(),
            input: &text.to_owned().into(),
            part: Part::One,
            settings: &Settings::default(),
        };
        let findings =
            check::examine(request, &mut Cutter, PATIENCE, None).unwrap().diagnosis.findings;
        assert!(
            findings.len() == expected
                && findings.iter().all(|it| it.mistake.to_string().contains("last digit")),
            "{findings:?}"
        );
    }
}

#[test]
fn one_fault_does_not_hide_another() {
    let faults = [
        Fault::LastDistanceDropped,
        Fault::CountedFrom0,
        Fault::Scores([2; 4]),
        Fault::Reversed(2),
        Fault::Facing(5),
        Fault::Destination(9),
        Fault::WallBehindWrap,
    ];
    let expected = [
        "last-distance-dropped",
        "counted-from-0",
        "facing-score",
        "wall-behind-wrap",
        "seam-reversed",
        "seam-facing",
        "seam-destination",
    ];
    assert_eq!(causes(&examine(&input(1), Part::Two, &faults)), expected);
    let inner = examine(&input(1), Part::Two, &[Fault::InnerEdgeShifts, Fault::Reversed(6)]);
    assert_eq!(causes(&inner), ["seam-reversed", "unknown"]);
    let stale = examine(&input(1), Part::Two, &[Fault::StaleFacing, Fault::BlockedWrapTurns]);
    assert_eq!(causes(&stale), ["blocked-wrap-turns", "stale-facing"]);
    let trimmed = examine(&input(1), Part::Two, &[Fault::Trimmed, Fault::Reversed(6)]);
    assert_eq!(causes(&trimmed), ["input-trimmed"]);
    assert!(says(&trimmed, "may hide other faults"));
}

#[test]
fn one_bug_at_many_seams_is_one_finding() {
    assert_eq!(causes(&examine(&input(1), Part::Two, &[Fault::KeepsFacing])), ["seam-facing"]);
    let both_ways = examine(&input(1), Part::Two, &[4, 12].map(Fault::Reversed));
    assert_eq!(causes(&both_ways), ["seam-reversed"; 2]);
    let report = examine(&input(1), Part::Two, &[0, 2, 7, 9].map(Fault::Reversed));
    assert_eq!(causes(&report), ["seam-reversed"]);
    assert_eq!(report.diagnosis.findings[0].mistake.to_string().matches("is reversed").count(), 4);
}

#[test]
fn a_right_solver_takes_at_most_50_runs() {
    for part in Part::BOTH {
        let report = examine(&Recipe::default().generate(), part, &[]);
        assert!(report.verdict == Verdict::Right && report.runs <= 50, "{}", report.runs);
        assert!(report.diagnosis.remarks.is_empty());
    }
}

#[test]
fn a_right_solver_passes_on_any_layout_and_a_wrong_one_does_not() {
    for (layout, seed) in Layout::all().iter().zip(0..).step_by(5) {
        let text =
            Recipe { seed, layout: layout.clone(), ..Recipe::with_side(1 + seed as u32 % 7) }
                .generate();
        for part in Part::BOTH {
            assert_eq!(examine(&text, part, &[]).verdict, Verdict::Right, "{seed}");
        }
    }
    assert_eq!(causes(&examine(EXAMPLE, Part::Two, &[Fault::Reversed(4)])), ["seam-reversed"]);
}

#[test]
fn a_fault_with_no_name_is_described_and_not_named() {
    use Fault::*;
    let cases = [
        (Stumbles(13), "has a distance of 13", "1 tile short"),
        (WallSkipsTurn, "follows one that a wall stopped", "an extra L"),
        (BouncesOffWall, "should be stopped by a wall", "1 tile short"),
        (WrapEndsMove, "has steps left beyond the edge", "short, with the right facing"),
        (WrapCostsNothing, "reaches the edge of the map", "1 tile too far"),
        (TurnsSwapped, "", "on another tile"),
        (StartsFacingDown, "opens the path", "an extra R"),
        (RowAndColumnSwapped, "opens the path", "on another tile"),
        (RowTimes100, "opens the path", "-1 in the row"),
        (DigitsAddUp, "10 or more", "short"),
        (FacingReverts, "a seam that turns", "right tile, with the facing from before"),
        (JumpsWallBehindWrap, "by a wall and reaches the edge of the map", "on another tile"),
        (NoWallsGoingUp, "stopped by a wall", "on another tile"),
        (LastTileBlocked, "last row or column", "without crossing it"),
        (InnerEdgeShifts, "the edge of face 1 going down", "with the right facing"),
        (KeepsStep, "has steps left beyond the edge", "on another tile"),
        (StartsAtEndOfPart1, "opens the path", "with the right facing"),
        (StepTooMany, "opens the path", "1 tile too far"),
        (FlatWallBlocks, "", "without crossing it"),
        (LastFaceMisplaced, "ends on face 6", "-20 in the row"),
        (FaceTransposed, "ends on face 3", "on another tile"),
        (TurnsOnce, "a seam that turns", "the facing from before the move"),
        (LeftTurnClamped, "starts facing up", "an extra R"),
        (DistanceCapped(15), "a distance of 16", "short"),
        (TurnsSwappedOnLastFace, "ends on face 6", "an extra RR"),
    ];
    let text = Recipe { seed: 3, ..Recipe::with_side(20) }.generate();
    for (fault, circumstance, difference) in cases {
        let report = examine(&text, Part::Two, &[fault]);
        let words =
            Vec::from_iter(report.diagnosis.findings.iter().map(|it| it.mistake.to_string()));
        let is_told = words.iter().any(|it| it.contains(circumstance) && it.contains(difference));
        let is_unnamed = matches!(causes(&report)[..], ["unknown"] | ["unknown", "unknown"]);
        assert!(is_told && is_unnamed, "{fault:?}: {words:?}");
    }
}

/// The move at which a solver first leaves the true walk.
fn first_wrong_move(text: &str, faults: &[Fault]) -> Option<i64> {
    let (right, theirs) = (Oracle::new(text)?.run(2).0, planted::run(text, 2, faults)?.0);
    right
        .iter()
        .zip(theirs)
        .position(|(right, theirs)| right.to != theirs.to)
        .map(|it| it as i64 + 1)
}

fn told_wrong_move(report: &Report) -> Option<i64> {
    report.diagnosis.details.iter().find(|it| it.name == "first_wrong_move")?.value.to_i64()
}

#[test]
fn the_first_wrong_move_of_their_own_path_is_shown() {
    use Fault::*;
    let text = input(2);
    for faults in
        [&[Reversed(3)][..], &[LastDistanceDropped, CountedFrom0, Facing(5)], &[KeepsStep]]
    {
        let report = examine(&text, Part::Two, faults);
        assert_eq!(told_wrong_move(&report), first_wrong_move(&text, faults), "{faults:?}");
        assert!(report.diagnosis.picture.contains("of your own path. The move follows the arrows"));
    }
    assert_eq!(told_wrong_move(&examine(&text, Part::Two, &[CountedFrom0])), None);
    let lost = examine(&text.replace('#', "."), Part::Two, &[LastDistanceDropped]);
    assert_eq!(told_wrong_move(&lost), Some(641));
}

#[test]
fn a_wrong_move_near_the_end_does_not_give_the_answer_away() {
    let map = Recipe { moves: 1, ..Recipe::with_side(16) }.generate().replace('#', ".");
    let map = map.trim_end().trim_end_matches(char::is_numeric);
    for (path, number) in [("7L5", 2), ("7L5R3", 2), (&format!("7L5{}", "R1".repeat(12)), 2)] {
        let report = examine(&format!("{map}{path}\n"), Part::Two, &[Fault::Reversed(1)]);
        assert_eq!(told_wrong_move(&report), Some(number));
        assert!(
            !says(&report, "should end at") && !report.diagnosis.picture.contains('@'),
            "{path}"
        );
    }
}

#[test]
fn no_exhibit_has_their_answer() {
    let map = Recipe { moves: 1, ..Recipe::with_side(16) }.generate().replace('#', ".");
    let text = format!("{}1\n", map.trim_end().trim_end_matches(char::is_numeric));
    let request = Request {
        day: &Day::with_tools::<Notes>(),
        input: &text.into(),
        part: Part::Two,
        settings: &Settings::default(),
    };
    let mut solver = Planted(Part::Two, &[Fault::StepTooMany]);
    let report = check::examine(request, &mut solver, PATIENCE, None).unwrap();
    let [finding] = &report.diagnosis.findings[..] else { panic!("{report:?}") };
    assert!(finding.exhibit.is_none() && finding.divergence.is_none());
}

/// A solver that is told apart from a right one by more than its moves.
struct Picky(fn(&str) -> Option<&'static [Fault]>);

impl Program for Picky {
    fn run(&mut self, inputs: &[Vec<u8>], pace: Pace) -> std::io::Result<Vec<Output>> {
        let run = |input: &Vec<u8>| match self.0(str::from_utf8(input).unwrap()) {
            Some(faults) => {
                Planted(Part::Two, faults).run(std::slice::from_ref(input), pace).unwrap().remove(0)
            }
            None => Output::new("", "", Ending::Crashed("it fell over".into()), Duration::ZERO),
        };
        Ok(inputs.iter().map(run).collect())
    }
}

fn examine_picky(picky: fn(&str) -> Option<&'static [Fault]>) -> Report {
    let request = Request {
        day: &Day::with_tools::<Notes>(),
        input: &input(1).into(),
        part: Part::Two,
        settings: &Settings::default(),
    };
    check::examine(request, &mut Picky(picky), PATIENCE, None).unwrap()
}

/// The example's layout has three rows of faces, and the real one has four.
fn is_like_example(text: &str) -> bool {
    let map = Oracle::new(text).unwrap();
    map.tiles.keys().last().unwrap().0 == 3 * map.side
}

#[test]
fn a_cube_that_is_the_examples_is_named() {
    let crashes = examine_picky(|text| is_like_example(text).then_some(&[]));
    assert_eq!(causes(&crashes), ["example-layout"]);
    const LOST: [Fault; 3] = [Fault::Destination(0), Fault::Destination(1), Fault::WrapEndsMove];
    let strays = examine_picky(|text| Some(if is_like_example(text) { &[] } else { &LOST }));
    assert_eq!(causes(&strays), ["example-layout"]);
}

#[test]
fn a_second_table_with_one_bad_seam_is_not_the_examples() {
    let strays =
        examine_picky(|text| Some(if is_like_example(text) { &[] } else { &[Fault::Reversed(3)] }));
    assert_eq!(causes(&strays), ["seam-reversed"]);
    let crashes = examine_picky(|text| (text.lines().last()?.len() <= 1000).then_some(&[]));
    assert!(causes(&crashes).is_empty());
}

#[test]
fn a_row_with_no_wall_is_found_to_make_the_difference() {
    let report = examine_picky(|text| {
        let is_bare = |row: &str| row.contains('.') && !row.contains('#');
        (!text.lines().nth(8).is_some_and(is_bare)).then_some(&[])
    });
    assert!(report.verdict == Verdict::Unclear && says(&report, "row or column with no wall"));
}

#[test]
fn a_cause_that_fails_to_predict_is_not_named() {
    // It is reversed only for a path that ends with a single step.
    let report = examine_picky(|text| {
        Some(if text.ends_with("R1\n") || text.ends_with("L1\n") {
            &[Fault::Reversed(3)]
        } else {
            &[]
        })
    });
    assert!(!causes(&report).is_empty() && causes(&report).iter().all(|&id| id == "unknown"));
}

fn examine_answer(text: &str, number: i64) -> Report {
    let request = Request {
        day: &Day::with_tools::<Notes>(),
        input: &text.to_owned().into(),
        part: Part::Two,
        settings: &Settings::default(),
    };
    check::examine_answer(request, &number.to_string()).unwrap()
}

#[test]
fn a_number_alone_gets_its_place_and_the_mistakes_that_give_it() {
    assert_eq!(examine_answer(EXAMPLE, 5031).verdict, Verdict::Right);
    let report = examine_answer(EXAMPLE, 4027);
    assert!(causes(&report).contains(&"counted-from-0"));
    assert_eq!(
        report.diagnosis.remarks[0],
        "That password stands at row 4, column 6, facing up, which is off the map."
    );
    assert!(examine_answer(EXAMPLE, 6032).grounds.ends_with("It is the answer to part 1."));
    assert!(causes(&examine_answer(EXAMPLE, 5029)).contains(&"facing-score"));
    assert_eq!(examine_answer(EXAMPLE, i64::MIN).verdict, Verdict::Wrong);
}

#[test]
#[ignore = "slow without --release"]
fn what_is_listed_for_a_number_is_usually_true() {
    use Fault::*;
    let (mut listed, mut true_ones) = (0, 0);
    for seed in 0..28 {
        let (text, seam) = (Recipe { seed, ..Recipe::default() }.generate(), seed as usize % 14);
        let cases = [
            (Reversed(seam), "seam-reversed"),
            (Shifted(seam), "seam-shifted"),
            (Facing(seam), "seam-facing"),
            (BlockedWrapTurns, "blocked-wrap-turns"),
            (LastDistanceDropped, "last-distance-dropped"),
            (CountedFrom0, "counted-from-0"),
            (WrapEndsMove, "none"),
            (LastTileBlocked, "none"),
            (KeepsStep, "none"),
            (InnerEdgeShifts, "none"),
        ];
        for (fault, id) in cases {
            let Some((_, number)) = planted::run(&text, 2, &[fault]) else { continue };
            let causes = causes(&examine_answer(&text, number));
            // Only a slip at a seam is easily matched by chance.
            listed += usize::from(causes.iter().any(|id| id.starts_with("seam-")));
            true_ones += usize::from(id.starts_with("seam-") && causes.contains(&id));
        }
    }
    println!("{true_ones} of {listed}");
    assert!(2 * true_ones > listed);
}

#[test]
fn a_fault_is_found_in_a_solver_that_crashes_on_a_path_with_no_turn() {
    struct NeedsATurn<'a>(Planted<'a>);

    impl Program for NeedsATurn<'_> {
        fn run(&mut self, inputs: &[Vec<u8>], pace: Pace) -> std::io::Result<Vec<Output>> {
            let crash = Output::new("", "", Ending::Crashed("it failed".into()), Duration::ZERO);
            let or_crash = |(input, output): (&Vec<u8>, Output)| {
                if input.iter().any(u8::is_ascii_uppercase) { output } else { crash.clone() }
            };
            Ok(inputs.iter().zip(self.0.run(inputs, pace)?).map(or_crash).collect())
        }
    }

    let (day, input) = (&Day::with_tools::<Notes>(), &input(1).into());
    let request = Request { day, input, part: Part::Two, settings: &Settings::default() };
    let mut solver = NeedsATurn(Planted(Part::Two, &[Fault::WrapCostsNothing]));
    let report = check::examine(request, &mut solver, PATIENCE, None).unwrap();
    assert!(report.diagnosis.findings[0].divergence.is_some(), "{report:?}");
    assert_eq!(report.diagnosis.details[0].name, "first_wrong_move");
}
