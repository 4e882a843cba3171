//! `check`, on a plain solver with faults planted in it.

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

/// A program that prints these parts of an input, and runs out of time at one that it cannot answer.
struct Printing<'a, F>(&'a [Part], F);

impl<F: Fn(&str, Part) -> Option<i64>> Program for Printing<'_, F> {
    fn run(&mut self, inputs: &[Vec<u8>], _: Pace) -> std::io::Result<Vec<Output>> {
        let run = |input: &Vec<u8>| {
            let input = str::from_utf8(input).unwrap();
            let line = |&part| Some(format!("Part {part}: {}\n", self.1(input, part)?));
            let lines = Vec::from_iter(self.0.iter().map_while(line));
            let ending =
                if lines.len() < self.0.len() { Ending::TimedOut } else { Ending::Finished };
            Output::new(&lines.concat(), "", ending, Duration::ZERO)
        };
        Ok(inputs.iter().map(run).collect())
    }
}

fn examine_program(input: &str, part: Part, program: &mut dyn Program) -> Report {
    let request = Request {
        day: &Day::with_tools::<Tower>(),
        input: &input.to_owned().into(),
        part,
        settings: &Settings::default(),
    };
    check::examine(request, program, PATIENCE, None).unwrap()
}

fn answer(input: &str, part: Part, faults: &[Fault]) -> Option<i64> {
    Solver::new(input, faults).answer(part as u8)
}

/// Checks the last of the parts that a solver prints.
fn examine(input: &str, parts: &[Part], faults: &[Fault]) -> Report {
    let mut program = Printing(parts, |input: &str, part| answer(input, part, faults));
    examine_program(input, parts[parts.len() - 1], &mut program)
}

fn causes(report: &Report) -> Vec<&'static str> {
    report.diagnosis.findings.iter().map(|finding| finding.mistake.id()).collect()
}

/// The findings and the remarks.
fn words(report: &Report) -> String {
    let findings = report.diagnosis.findings.iter().flat_map(|finding| report.sentences(finding));
    Vec::from_iter(findings.chain(report.diagnosis.remarks.clone())).join("\n")
}

/// Checks that each finding has an exhibit, and that it is true of the solver.
fn check_exhibits(report: &Report, part: Part, faults: &[Fault]) {
    for finding in &report.diagnosis.findings {
        let exhibit = finding.exhibit.as_ref().unwrap_or_else(|| panic!("{faults:?}"));
        let part = if exhibit.summary.starts_with("part 1") { Part::One } else { part };
        let [given, right] = [faults, &[]].map(|it| answer(&exhibit.input, part, it).unwrap());
        assert_eq!((&exhibit.given, &exhibit.right), (&given.into(), &right.into()));
        assert_ne!(given, right);
    }
}

fn names(parts: &[Part], cases: &[(&[Fault], &[&str])]) {
    for (&(faults, expected), seed) in cases.iter().zip(0..) {
        let report = examine(&generate(seed, REAL_JETS), parts, faults);
        assert_eq!(causes(&report), expected, "{faults:?}: {}", words(&report));
        check_exhibits(&report, parts[parts.len() - 1], faults);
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
    names(&[Part::One], &FALLING);
    names(
        &[Part::One],
        &[
            (&[Fault::LastRocks(15)], &["pruned-tower"]),
            (&[Fault::Count(1)], &["rock-count"]),
            (&[Fault::Count(898)], &["rock-count"]),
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
    assert_eq!(causes(&examine(&jets, &[Part::One], &[Fault::LastTop])), ["height-of-last-rock"]);
}

#[test]
fn each_mistake_in_falling_is_named_in_part_2_too() {
    names(&[Part::Two], &FALLING);
}

#[test]
fn each_mistake_in_the_skip_is_named_and_nothing_else() {
    names(
        &[Part::Two],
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
            (&[Fault::Count(1), Fault::OffByOne], &["rock-count", "answer-off-by-one"]),
            (&[Fault::Fixed(1735, Some(2763))], &["fixed-period"]),
            (&[Fault::Fixed(35, Some(53))], &["fixed-period"]),
            (&[Fault::Fixed(1745, None)], &["fixed-period"]),
            (&[Fault::NoJetInKey(0)], &["false-period"]),
            (&[Fault::Count(1)], &["rock-count"]),
            (&[Fault::Count(3_567_587_328 - 1_000_000_000_000)], &["overflow"]),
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
        assert_eq!(examine(EXAMPLE, &[part], &[]).verdict, Verdict::Right);
    }
    let trimmed = generate(1, REAL_JETS);
    assert_eq!(examine(trimmed.trim(), &[Part::One], &[Fault::LineEnd(0)]).verdict, Verdict::Right);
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
    let report = examine(&jets, &[Part::Two], &faults);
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
        let report = examine(&generate(1, REAL_JETS), &[Part::One], &[fault]);
        let finding = &report.diagnosis.findings[0];
        let input = &finding.exhibit.as_ref().unwrap().input;
        assert_eq!(finding.divergence.unwrap().step, first_wrong_rock(input, &[fault]));
        assert!(input.len() < 200 && report.diagnosis.picture.contains('@'));
    }
}

#[test]
fn part_1_shows_how_the_rocks_fall_and_the_skip_is_judged_given_that() {
    names(
        &Part::BOTH,
        &[
            (&[Fault::LastRocks(25)], &["pruned-tower"]),
            (&[Fault::TopRows(30)], &["pruned-tower"]),
            (&[Fault::TopRows(12), Fault::NoTail], &["pruned-tower", "remainder"]),
            (
                &[Fault::Start { column: 2, gap: 4 }, Fault::ShortKey(0)],
                &["start-position", "false-period"],
            ),
            (&[Fault::Mirrored, Fault::OffByOne], &["rock-shape", "answer-off-by-one"]),
            (&[Fault::Mirrored, Fault::RiseTooHigh], &["rock-shape"]),
        ],
    );
}

#[test]
fn a_part_2_that_is_not_fully_explained_is_said_to_be() {
    let jets = generate(1, REAL_JETS);
    let report = examine(&jets, &Part::BOTH, &[Fault::Mirrored, Fault::RiseTooHigh]);
    assert!(words(&report).contains("more may show"));
    let report = examine(&jets, &Part::BOTH, &[Fault::Mirrored]);
    assert!(!words(&report).contains("more may show"));
}

#[test]
fn a_miscount_says_which_way_it_goes() {
    let jets = generate(1, REAL_JETS);
    for (more, says) in [(1, "a row too many"), (-1, "a row too few")] {
        let solver = |input: &str, part| Some(answer(input, part, &[])? + more);
        let report = examine_program(&jets, Part::One, &mut Printing(&[Part::One], solver));
        assert!(words(&report).contains(says));
    }
    assert!(words(&examine(&jets, &[Part::One], &[Fault::Count(-22)])).contains("2,000 rocks"));
}

/// The one finding for a fault that has no name, after checking that it is true.
fn described(parts: &[Part], fault: Fault) -> Report {
    let report = examine(&generate(1, REAL_JETS), parts, &[fault]);
    assert_eq!(causes(&report), ["unknown"], "{fault:?}: {}", words(&report));
    check_exhibits(&report, parts[parts.len() - 1], &[fault]);
    report
}

const STRAYING: [Fault; 9] = [
    Fault::StickyWall,
    Fault::JetSkippedAtRest,
    Fault::StiffPost(0),
    Fault::StiffPost(3),
    Fault::StiffPost(25),
    Fault::JetReused,
    Fault::SquareFirst,
    Fault::NarrowPlus,
    Fault::PushesThrough,
];

/// The first rock after which a faulty solver's tower is not the true one.
fn first_wrong_rock(input: &str, faults: &[Fault]) -> u64 {
    let (mut right, mut wrong) = (Solver::new(input, &[]), Solver::new(input, faults));
    let differs = |_: &u64| {
        right.drop_rock();
        wrong.drop_rock();
        right.picture() != wrong.picture()
    };
    (1..).find(differs).unwrap()
}

#[test]
fn a_fault_in_falling_that_is_in_no_catalogue_is_located() {
    for parts in [&[Part::One][..], &Part::BOTH] {
        for fault in STRAYING {
            let report = described(parts, fault);
            let finding = &report.diagnosis.findings[0];
            let first = first_wrong_rock(&finding.exhibit.as_ref().unwrap().input, &[fault]);
            assert!(first <= finding.divergence.unwrap().step + 5, "{fault:?}");
        }
        for fault in [Fault::WrapsToSecond, Fault::RockLostAtWrap] {
            assert!(words(&described(parts, fault)).contains("how they wrap"), "{fault:?}");
        }
        for fault in [Fault::JetsReversed, Fault::RaisedFloor, Fault::HollowPlus] {
            assert!(words(&described(parts, fault)).contains("every jet pushes left"), "{fault:?}");
        }
    }
    // No height can tell this from a start that is a row lower.
    let report = examine(&generate(1, REAL_JETS), &[Part::One], &[Fault::FallsFirst]);
    assert!(causes(&report).len() == 1 && words(&report).contains("before it first falls"));
}

#[test]
fn a_fault_in_falling_is_not_taken_for_one_in_the_skip() {
    for fault in STRAYING.into_iter().chain([Fault::WrapsToSecond, Fault::JetsReversed]) {
        assert!(words(&described(&[Part::Two], fault)).contains("print part 1 too"), "{fault:?}");
    }
}

#[test]
fn a_fault_in_the_skip_that_is_in_no_catalogue_is_measured() {
    for (fault, says) in [
        (Fault::RiseTooHigh, "53 rows in each period of 35 rocks, yours gains 54.0000"),
        (Fault::PeriodTooLong, "53 rows in each period of 35 rocks, yours gains 51.5278"),
        (Fault::SkipsTwice, "53 rows in each period of 35 rocks, yours gains 106.0000"),
        (Fault::RiseFromFloor, "The slope is wrong"),
        (Fault::TailScaled, "The slope is right"),
        (Fault::TailFromFloor, "The slope is right"),
        (Fault::JetLeftOver, "The slope is right"),
    ] {
        let words = words(&described(&Part::BOTH, fault));
        assert!(words.contains(says), "{fault:?}: {words}");
    }
    // A period's rocks are indeed lost.
    names(&Part::BOTH, &[(&[Fault::LapTooFew], &["remainder"])]);
}

#[test]
fn a_skip_that_part_1_shares_is_named_from_part_2() {
    let faults = [Fault::NoJetInKey(3)];
    let solver = |input: &str, part| match part {
        Part::One => answer(input, Part::Two, &[faults[0], Fault::Count(2022 - 1_000_000_000_000)]),
        Part::Two => answer(input, part, &faults),
    };
    let report =
        examine_program(&generate(1, REAL_JETS), Part::Two, &mut Printing(&Part::BOTH, solver));
    assert_eq!(causes(&report), ["false-period"]);
}

#[test]
fn one_wrong_answer_gets_no_name_and_gives_nothing_away() {
    let jets = generate(1, REAL_JETS);
    // A false period gives this very answer, and could be right on every other input.
    let by_chance = answer(&jets, Part::Two, &[Fault::NoJetInKey(3)]);
    let near = |part| answer(&jets, part, &[]).map(|right| right + 37);
    for (part, given) in
        [(Part::Two, by_chance), (Part::One, near(Part::One)), (Part::Two, near(Part::Two))]
    {
        let solver =
            |input: &str, part| if input == jets { given } else { answer(input, part, &[]) };
        let report = examine_program(&jets, part, &mut Printing(&[part], solver));
        assert_eq!(causes(&report), ["unknown"]);
        assert!(!words(&report).contains(|c: char| ('3'..='9').contains(&c)), "{}", words(&report));
    }
}

#[test]
fn a_part_2_that_never_ends_is_told_why_as_far_as_short_inputs_show() {
    let fills_rows = |input: &str| {
        let mut solver = Solver::new(input, &[]);
        (0..300).for_each(|_| solver.drop_rock());
        solver.picture().matches("|#######|").count() > 3
    };
    type Ends<'a> = &'a dyn Fn(&str) -> bool;
    let ends_on: [(Ends, &str, usize); 3] = [
        (&|_| false, "brute force", 4),
        (&|input| input == EXAMPLE, "finds no repeat in time", 3),
        (&|input| input.len() < 100 && fills_rows(input), "finds no repeat in time", 4),
    ];
    for (ends, says, most_runs) in ends_on {
        let solver = |input: &str, part| {
            answer(input, part, &[]).filter(|_| part == Part::One || ends(input))
        };
        let report =
            examine_program(&generate(1, REAL_JETS), Part::Two, &mut Printing(&Part::BOTH, solver));
        assert!(words(&report).contains(says) && report.runs <= most_runs, "{report:?}");
        assert_eq!(report.verdict, Verdict::Unclear);
    }
}

/// A program that prints one line, or else crashes.
struct Scripted<F>(F);

impl<F: Fn(&str) -> Option<String>> Program for Scripted<F> {
    fn run(&mut self, inputs: &[Vec<u8>], _: Pace) -> std::io::Result<Vec<Output>> {
        let run = |input: &Vec<u8>| match self.0(str::from_utf8(input).unwrap()) {
            Some(line) => Output::new(&line, "", Ending::Finished, Duration::ZERO),
            None => Output::new("", "", Ending::Crashed("it panicked".into()), Duration::ZERO),
        };
        Ok(inputs.iter().map(run).collect())
    }
}

#[test]
fn a_crash_is_put_down_to_size_only_if_the_example_is_answered() {
    for most_jets in [0, 100] {
        let solver = |input: &str| (input.len() < most_jets).then(|| "Part 1: 3068".into());
        let report = examine_program(&generate(1, REAL_JETS), Part::One, &mut Scripted(solver));
        assert_eq!(words(&report).contains("Look for a limit"), most_jets > 0, "{report:?}");
    }
}

#[test]
fn an_answer_with_a_fraction_is_put_down_to_the_division() {
    let solver =
        |input: &str| Some(format!("{}.5", answer(input, Part::Two, &[Fault::TailScaled])?));
    let report = examine_program(&generate(1, REAL_JETS), Part::Two, &mut Scripted(solver));
    assert_eq!(causes(&report), ["float"]);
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
fn a_number_alone_is_put_down_only_to_a_total_that_people_type() {
    let jets = generate(1, REAL_JETS);
    for (more, is_named) in [(-22, true), (-1022, true), (898, false)] {
        let number = answer(&jets, Part::One, &[Fault::Count(more)]).unwrap();
        let causes = causes(&examine_answer(&jets, Part::One, number));
        assert_eq!(causes.contains(&"rock-count"), is_named, "{more}: {causes:?}");
    }
}

#[test]
fn no_answer_and_no_input_is_too_extreme() {
    for part in Part::BOTH {
        for number in [i64::MIN + 1, -1, 0, 1, i64::MAX] {
            assert_eq!(examine_answer(EXAMPLE, part, number).verdict, Verdict::Wrong);
            let trial = |input: &str| Trial {
                input: input.into(),
                right: 7,
                given: number,
                had_fraction: false,
            };
            let mut tower = Tower::new(Jets::parse(EXAMPLE).unwrap());
            tower.diagnose(part, &[trial(EXAMPLE)], &mut Always(trial)).unwrap();
        }
    }
    let report = examine_answer(&generate(1, 600_000), Part::Two, 1);
    assert!(words(&report).contains("too much work"));
}

struct Always<F>(F);

impl<F: Fn(&str) -> Trial> Prober for Always<F> {
    fn ask(&mut self, _: Part, inputs: &[String]) -> Result<Vec<Option<Trial>>, Error> {
        Ok(inputs.iter().map(|input| Some(self.0(input))).collect())
    }
}

#[test]
fn a_line_that_names_part_2_is_no_evidence_about_part_1() {
    let too_few = |input: &str, _| Some(answer(input, Part::One, &[])? + 50);
    let mut program = Printing(&[Part::Two], too_few);
    let words = words(&examine_program(&generate(1, REAL_JETS), Part::Two, &mut program));
    assert!(!words.contains("On part 1") && !words.contains("Part 1 is wrong"), "{words}");
}
