//! Examples, saved answers, and code that panics.

use std::time::{Duration, Instant};

use aoc_common::harness::{Assignment, Case, Input, Mark, SavedAnswers, Solving, attempt};
use aoc_common::setting::{Setting, Settings};
use aoc_common::{About, Answer, Day, Error, Example, InputError, Part, Solution, test_examples};

const STEPS: Setting = Setting::count("steps", "The steps to take");

/// Part 1 is the input plus `--steps`. `CASE` picks the examples.
struct Sum<const CASE: usize>(u64);

impl<const CASE: usize> Solution for Sum<CASE> {
    fn about() -> About {
        About { day: 1, title: "Day", example: "1", settings: &[STEPS] }
    }

    fn examples() -> Vec<Example> {
        let (one, two) = (Example::new(Part::One, "1"), Example::new(Part::Two, "1"));
        match CASE {
            0 => vec![one.clone().option("steps", 6).answer(7), one.answer(65), two],
            1 => vec![one.answer(66)],
            2 => vec![one],
            3 => vec![two.answer(1)],
            4 => vec![Example::new(Part::Two, "x")],
            _ => vec![one.option("stairs", 6).answer(65)],
        }
    }

    fn parse(text: &str) -> Result<Self, InputError> {
        Self::parse_with(text, &Settings::default())
    }

    fn parse_with(text: &str, settings: &Settings) -> Result<Self, InputError> {
        Ok(Self(text.parse::<u64>()? + settings.count(&STEPS).unwrap_or(64)))
    }

    fn solve(&mut self, part: Part) -> Result<Answer, Error> {
        if part == Part::One { Ok(self.0.into()) } else { Err(Error::Unwritten) }
    }
}

fn failure(test: fn()) -> String {
    let outcome = attempt(|| {
        test();
        Ok(())
    });
    outcome.result.err().map(|error| error.to_string()).unwrap_or_default()
}

#[test]
fn a_days_test_fails_on_anything_but_a_right_answer_or_an_unwritten_part() {
    assert_eq!(failure(test_examples::<Sum<0>>), "");
    for (test, why) in [
        (test_examples::<Sum<1>> as fn(), "example, part 1: 65 is wrong: expected 66"),
        (test_examples::<Sum<2>>, "it gives 65"),
        (test_examples::<Sum<3>>, "not solved yet"),
        (test_examples::<Sum<4>>, "invalid digit"),
        (test_examples::<Sum<5>>, "`stairs`"),
    ] {
        assert!(failure(test).contains(why), "{}", failure(test));
    }
}

#[test]
fn an_option_that_is_given_voids_the_answer_of_an_example_with_another_value() {
    let marks = |steps: &str| {
        let (day, mut assignment) =
            (Day::of::<Sum<0>>(), Assignment { part: Some(Part::One), ..Assignment::default() });
        assignment.settings.set(&STEPS, steps).unwrap();
        let mark = |case| Solving::start(&day, case).unwrap().next().unwrap().mark;
        Vec::from_iter(day.example_cases(&assignment).unwrap().iter().map(mark))
    };
    assert_eq!((marks("6e0"), marks("9")), (vec![Some(Mark::Right), None], vec![None, None]));
}

#[test]
fn a_panic_is_an_error_with_its_place_and_message() {
    let expected = format!("panicked at {}:{}:", file!(), line!() + 1);
    let report = failure(|| panic!("{} went wrong", 1 + 1));
    assert!(report.starts_with(&expected) && report.ends_with(": 2 went wrong"), "{report}");
}

fn case(text: &str, steps: Option<&str>) -> Case {
    let mut assignment = Assignment::default();
    steps.inspect(|steps| assignment.settings.set(&STEPS, steps).unwrap());
    Case::new(Input::made(String::new(), text.into()), assignment)
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let file =
        "saved answers, version 1\npart 1: 3068\npart 1 --steps 6: 16\npart 2: #\\s.\\n\\\\:\\t\n";
    let (plain, six) = (case("any input", None), case("another", Some("6")));
    for text in [file.into(), format!("\u{feff}{}", file.replace('\n', " \r\n"))] {
        let saved = SavedAnswers::parse(&text).unwrap();
        let answers = Part::BOTH.map(|part| [saved.get(&plain, part), saved.get(&six, part)]);
        assert_eq!(answers, [[Some("3068"), Some("16")], [Some("# .\n\\:\t"), None]]);
        assert_eq!(saved.to_string(), file.replace("version 1", "version 2"));
    }
}

#[test]
fn a_file_of_version_2_ties_each_answer_to_its_input_however_that_is_saved() {
    let file = "saved answers, version 2\ninput: 78ed6781f136a14e\npart 1: \\\\n\\n\n";
    let saved = SavedAnswers::parse(file).unwrap();
    for same in ["a\nb", "a\nb\n", "\u{feff}a\r\nb\r\n\r\n"] {
        assert_eq!(saved.get(&case(same, None), Part::One), Some("\\n\n"), "{same:?}");
    }
    for other in ["ab", "a\nb ", "a\n\nb"] {
        assert_eq!(saved.get(&case(other, None), Part::One), None, "{other:?}");
    }
    let mut written = SavedAnswers::default();
    written.set(&case("a\nb", None), Part::One, &"\\n\n".into());
    assert_eq!(written.to_string(), file);
}

/// Parsing and each part sleep for their own number of milliseconds.
struct Sleeper;

const NAPS: [u64; 3] = [20, 30, 10];

impl Solution for Sleeper {
    fn about() -> About {
        About { day: 1, title: "Sleeper", example: "", settings: &[] }
    }

    fn parse(_: &str) -> Result<Self, InputError> {
        std::thread::sleep(Duration::from_millis(NAPS[0]));
        Ok(Self)
    }

    fn solve(&mut self, part: Part) -> Result<Answer, Error> {
        std::thread::sleep(Duration::from_millis(NAPS[part as usize]));
        Ok(1.into())
    }
}

#[test]
fn each_part_has_its_own_time() {
    let case = Case::new(Input::made(String::new(), String::new()), Assignment::default());
    let (day, start) = (Day::of::<Sleeper>(), Instant::now());
    let solving = Solving::start(&day, &case).unwrap();
    let times = Vec::from_iter([solving.parse_time].into_iter().chain(solving.map(|it| it.time)));
    // No time leaves out its own work, and none counts another's too.
    assert!(times.iter().zip(NAPS).all(|(time, nap)| time.as_millis() >= nap.into()), "{times:?}");
    assert!(times.len() == 3 && times.iter().sum::<Duration>() <= start.elapsed());
}
