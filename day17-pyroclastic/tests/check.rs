//! `check`, on a plain solver with each known mistake planted in it.

mod planted;

use std::time::Duration;

use aoc_common::check::{
    self, Ending, Output, Pace, Prober, Program, Report, Request, Trial, Verdict,
};
use aoc_common::setting::Settings;
use aoc_common::{Day, Error, Part, Tools};
use day17_pyroclastic::{EXAMPLE, Jets, REAL_JETS, Tower, generate};
use planted::{Fault, Solver};

const PATIENCE: Duration = Duration::from_secs(10);

struct Planted<'a>(Part, &'a [Fault]);

impl Program for Planted<'_> {
    fn run(&mut self, inputs: &[Vec<u8>], _: Pace) -> std::io::Result<Vec<Output>> {
        let run = |input: &Vec<u8>| {
            let answer = Solver::new(str::from_utf8(input).unwrap(), self.1).answer(self.0 as u8);
            let ending = answer.map_or(Ending::Stopped("it gave up".into()), |_| Ending::Finished);
            Output::new(&format!("{}\n", answer.unwrap_or(0)), "", ending, Duration::ZERO)
        };
        Ok(inputs.iter().map(run).collect())
    }
}

fn examine(input: &str, part: Part, faults: &[Fault]) -> Report {
    let request = Request {
        day: &Day::with_tools::<Tower>(),
        input: &input.to_owned().into(),
        part,
        settings: &Settings::default(),
    };
    check::examine(request, &mut Planted(part, faults), PATIENCE, None).unwrap()
}

fn causes(report: &Report) -> Vec<&'static str> {
    report.diagnosis.findings.iter().map(|finding| finding.mistake.id()).collect()
}

fn names(part: Part, cases: &[(&[Fault], &[&str])]) {
    for (&(faults, expected), seed) in cases.iter().zip(0..) {
        let report = examine(&generate(seed, REAL_JETS), part, faults);
        assert_eq!(causes(&report), expected, "{faults:?}: {report:?}");
        for exhibit in report.diagnosis.findings.iter().map(|it| it.exhibit.as_ref().unwrap()) {
            let given = Solver::new(&exhibit.input, faults).answer(part as u8).unwrap();
            let right = Solver::new(&exhibit.input, &[]).answer(part as u8).unwrap();
            assert_eq!((&exhibit.given, &exhibit.right), (&given.into(), &right.into()));
            assert_ne!(given, right);
        }
    }
}

const FALLING: [(&[Fault], &[&str]); 12] = [
    (&[Fault::LineEnd(0)], &["line-end-as-jet"]),
    (&[Fault::LineEnd(1)], &["line-end-as-jet"]),
    (&[Fault::LastJetDropped], &["last-jet-dropped"]),
    (&[Fault::Mirrored], &["rock-shape"]),
    (&[Fault::UpsideDown], &["rock-shape"]),
    (&[Fault::Start { column: 3, gap: 3 }], &["start-position"]),
    (&[Fault::Start { column: 2, gap: 2 }], &["start-position"]),
    (&[Fault::HeightOfLastRock], &["height-of-last-rock"]),
    (&[Fault::Erases], &["empty-cells-erase"]),
    (&[Fault::BoxHits], &["empty-cells-erase"]),
    (&[Fault::TopRows(12)], &["pruned-tower"]),
    (&[Fault::ColumnTops], &["pruned-tower"]),
];

#[test]
fn each_mistake_in_part_1_is_named_and_nothing_else() {
    names(Part::One, &FALLING);
    names(
        Part::One,
        &[
            (&[Fault::LastRocks(15)], &["pruned-tower"]),
            (&[Fault::Count(1)], &["rock-count"]),
            (&[Fault::OffByOne], &["answer-off-by-one"]),
            (&[Fault::Mirrored, Fault::OffByOne], &["rock-shape", "answer-off-by-one"]),
            (&[Fault::LineEnd(-1), Fault::Erases], &["line-end-as-jet", "empty-cells-erase"]),
        ],
    );
}

#[test]
fn the_last_rocks_top_is_named_where_it_shows() {
    let shows = |jets: &String| {
        Solver::new(jets, &[Fault::LastTop]).answer(1) != Solver::new(jets, &[]).answer(1)
    };
    let jets = (0..).map(|seed| generate(seed, REAL_JETS)).find(shows).unwrap();
    assert_eq!(causes(&examine(&jets, Part::One, &[Fault::LastTop])), ["height-of-last-rock"]);
}

#[test]
fn each_mistake_in_falling_is_named_in_part_2_too() {
    names(Part::Two, &FALLING);
}

#[test]
fn each_mistake_in_the_skip_is_named_and_nothing_else() {
    names(
        Part::Two,
        &[
            (&[Fault::ShortKey(0)], &["false-period"]),
            (&[Fault::ShortKey(2)], &["false-period"]),
            (&[Fault::NoJetInKey(3)], &["false-period"]),
            (&[Fault::Count(-1)], &["rock-count"]),
            (&[Fault::Count(2)], &["rock-count"]),
            (&[Fault::OffByOne], &["answer-off-by-one"]),
            (&[Fault::NoTail], &["remainder"]),
            (&[Fault::HeadTwice], &["remainder"]),
            (&[Fault::Overflow], &["overflow"]),
            (&[Fault::Count(1), Fault::OffByOne], &["rock-count"]),
            (&[Fault::ShortKey(2), Fault::OffByOne], &["false-period", "answer-off-by-one"]),
            (&[Fault::Float], &["float"]),
            (&[Fault::FloatLaps], &["float"]),
            (&[Fault::Count(-900_000_000_000)], &["rock-count"]),
            (&[Fault::LineEnd(0), Fault::ShortKey(0)], &["line-end-as-jet", "false-period"]),
        ],
    );
}

#[test]
fn a_right_solver_passes_and_is_held_only_to_its_own_line_ends() {
    for part in Part::BOTH {
        assert_eq!(examine(EXAMPLE, part, &[]).verdict, Verdict::Right);
    }
    let trimmed = generate(1, REAL_JETS);
    assert_eq!(examine(trimmed.trim(), Part::One, &[Fault::LineEnd(0)]).verdict, Verdict::Right);
}

#[test]
fn a_false_period_comes_with_the_rocks_and_rows_that_were_used() {
    let (jets, faults) = (generate(2, REAL_JETS), [Fault::ShortKey(0)]);
    let mut solver = Solver::new(&jets, &faults);
    let mut seen = std::collections::HashMap::new();
    let used = (0..).find_map(|now: usize| {
        let start = seen.insert((now % 5, solver.jet), now);
        solver.drop_rock();
        start.map(|start| [(now - start) as i64, solver.heights[now] - solver.heights[start]])
    });
    let report = examine(&jets, Part::Two, &faults);
    let details = report.diagnosis.findings[0]
        .mistake
        .details()
        .into_iter()
        .map(|it| it.value.to_i64().unwrap());
    assert!(details.eq(used.unwrap()), "{report:?}");
}

#[test]
fn the_first_rock_that_lands_wrongly_is_shown() {
    for fault in [Fault::UpsideDown, Fault::TopRows(3), Fault::LineEnd(1)] {
        let report = examine(&generate(1, REAL_JETS), Part::One, &[fault]);
        let finding = &report.diagnosis.findings[0];
        let (input, faults) = (&finding.exhibit.as_ref().unwrap().input, [fault]);
        let (mut right, mut wrong) = (Solver::new(input, &[]), Solver::new(input, &faults));
        let first = (1..).find(|_| {
            right.drop_rock();
            wrong.drop_rock();
            right.picture() != wrong.picture()
        });
        assert_eq!(finding.divergence.map(|it| it.step as i64), first, "{report:?}");
        assert!(input.len() < 200 && report.diagnosis.picture.contains('@'));
    }
}

#[test]
fn an_unknown_fault_gets_no_cause_but_is_shrunk_and_located() {
    let jets = generate(1, REAL_JETS);
    for (part, depth) in [(Part::One, 0), (Part::One, 3), (Part::Two, 0), (Part::Two, 3)] {
        let report = examine(&jets, part, &[Fault::StiffPost(depth)]);
        assert_eq!(causes(&report), ["unknown"], "{report:?}");
        let finding = &report.diagnosis.findings[0];
        assert!(finding.exhibit.as_ref().unwrap().input.len() < 2000);
        assert_eq!(finding.mistake.details().len(), usize::from(part == Part::One), "{report:?}");
    }
}

fn examine_answer(jets: &str, part: Part, number: i64) -> Report {
    let request = Request {
        day: &Day::with_tools::<Tower>(),
        input: &jets.to_owned().into(),
        part,
        settings: &Settings::default(),
    };
    check::examine_answer(request, &number.to_string()).unwrap()
}

#[test]
fn a_number_alone_gets_the_mistakes_that_give_it() {
    let jets = generate(2, REAL_JETS);
    for (faults, cause) in [
        (&[Fault::ShortKey(0)][..], Some("false-period")),
        (&[Fault::LineEnd(0)], Some("line-end-as-jet")),
        (&[Fault::Overflow], Some("overflow")),
        (&[Fault::OffByOne], Some("answer-off-by-one")),
        (&[], None),
    ] {
        let report =
            examine_answer(&jets, Part::Two, Solver::new(&jets, faults).answer(2).unwrap());
        assert_eq!(
            (causes(&report).first().copied(), report.verdict == Verdict::Right),
            (cause, cause.is_none())
        );
    }
    let report = examine_answer(EXAMPLE, Part::One, 3067);
    assert!(report.diagnosis.remarks[0].contains("may be chance"));
}

#[test]
fn few_random_numbers_get_a_cause() {
    let (jets, mut rng) = (generate(3, REAL_JETS), fastrand::Rng::with_seed(1));
    let right =
        Tower::new(Jets::parse(&jets).unwrap()).height_after(1_000_000_000_000).unwrap() as i64;
    let spreads = [3000, 400_000, 50_000_000_000].into_iter().cycle().take(42);
    let numbers = spreads.map(|spread| right + rng.i64(-spread..=spread));
    let blamed =
        numbers.filter(|&number| !causes(&examine_answer(&jets, Part::Two, number)).is_empty());
    assert!(blamed.count() <= 2);
}

#[test]
fn theories_are_not_tried_on_too_many_jets() {
    for (jets, is_tried) in [(100_000, true), (100_001, false)] {
        let input = generate(1, jets);
        let mut tower = Tower::new(Jets::parse(&input).unwrap());
        let right = tower.height_after(2022).unwrap() as i64;
        let diagnosis = tower.diagnose_number(Part::One, right + 1).unwrap();
        assert_eq!(!diagnosis.findings.is_empty(), is_tried);

        let trial = Trial { input, right, given: right + 1, had_fraction: false };
        let diagnosis = tower.diagnose(Part::One, &[trial], &mut OneTooMany).unwrap();
        assert_eq!(!diagnosis.findings.is_empty(), is_tried);
    }
}

struct OneTooMany;

impl Prober for OneTooMany {
    fn ask(&mut self, _: Part, inputs: &[String]) -> Result<Vec<Option<Trial>>, Error> {
        let trial = |input: &String| {
            let right = Solver::new(input, &[]).answer(1)?;
            Some(Trial { input: input.clone(), right, given: right + 1, had_fraction: false })
        };
        Ok(inputs.iter().map(trial).collect())
    }
}
