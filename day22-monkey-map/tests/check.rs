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
    Recipe { seed, ..Recipe::with_side(10) }.generate()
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
    ];
    let cube = [(Fault::BlockedWrapTurns, "blocked-wrap-turns"), (Fault::FlatWrap, "flat-wrap")];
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
        "seam-reversed",
        "seam-facing",
        "seam-destination",
        "wall-behind-wrap",
    ];
    assert_eq!(causes(&examine(&input(1), Part::Two, &faults)), expected);
    assert_eq!(
        causes(&examine(&input(1), Part::Two, &[Fault::Trimmed, Fault::Reversed(6)])),
        ["input-trimmed", "seam-reversed"]
    );
    assert_eq!(causes(&examine(&input(1), Part::Two, &[Fault::KeepsFacing])), ["seam-facing"; 12]);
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
fn an_unknown_fault_gets_no_cause_but_is_located_and_shrunk() {
    for distance in 1..=10 {
        let mut causes = causes(&examine(&input(1), Part::Two, &[Fault::Stumbles(distance)]));
        causes.dedup();
        assert_eq!(causes, ["unknown"], "{distance}");
    }
    let report = examine(&Recipe::with_side(21).generate(), Part::Two, &[Fault::Stumbles(19)]);
    let [finding] = &report.diagnosis.findings[..] else { panic!("{report:?}") };
    assert!(
        finding.mistake.id() == "unknown"
            && finding.mistake.to_string().starts_with("a move of 19 from"),
        "{report:?}"
    );
    assert!(finding.exhibit.as_ref().unwrap().summary.ends_with("19 on your map with no walls"));
}

/// It is reversed only where the first probes cross, so the further ones refute that.
struct Patchy(Vec<Vec<u8>>);

impl Program for Patchy {
    fn run(&mut self, inputs: &[Vec<u8>], pace: Pace) -> std::io::Result<Vec<Output>> {
        self.0.extend(inputs.iter().filter(|_| inputs.len() > 40).cloned());
        let faults: &[Fault] =
            if self.0.contains(&inputs[0]) { &[Fault::Reversed(3)] } else { &[] };
        Planted(Part::Two, faults).run(inputs, pace)
    }
}

#[test]
fn a_cause_that_fails_to_predict_is_not_named() {
    let request = Request {
        day: &Day::with_tools::<Notes>(),
        input: &input(1).into(),
        part: Part::Two,
        settings: &Settings::default(),
    };
    assert_eq!(
        causes(&check::examine(request, &mut Patchy(Vec::new()), PATIENCE, None).unwrap()),
        ["unknown"]
    );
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
fn few_random_passwords_get_a_cause() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut blamed = 0;
    for seed in 0..200 {
        let text = Recipe { seed, ..Recipe::default() }.generate();
        let open = Oracle::new(&text).unwrap().tiles.into_iter().filter(|&(_, tile)| tile == '.');
        let ((row, column), _) = rng.choice(Vec::from_iter(open)).unwrap();
        blamed += usize::from(
            !causes(&examine_answer(&text, 1000 * row + 4 * column + rng.i64(0..4))).is_empty(),
        );
    }
    println!("{blamed} of 200");
    assert!(blamed < 10);
}
