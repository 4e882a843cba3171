//! Days that are plain functions. `.ci/new-year` checks the compiler's errors for wrong ones.

use aoc_common::harness::{Assignment, Case, Input, Solving};
use aoc_common::{Day, Part};

mod borrowing {
    use aoc_common::{InputError, parse};

    aoc_common::day! {
        option times: u8 = 64, example 6;
        option extra: i64 = -1;
        1, "Borrowing", parse(extra);
        part1(times) { "a: 1" => 0, "a: 1000000000001" => 2_000_000_000_000 if times = 2 }
        part2 { "a: 1\nb: 2" => "b" }
    }

    struct Record<'a>(&'a str, i64);

    fn parse(text: &str, extra: i64) -> Result<Vec<Record<'_>>, InputError> {
        let record = |line| {
            let [name, number] = parse::Section::cut(line, ":")?;
            Ok(Record(name.text(), number.value::<i64>()? + extra))
        };
        parse::lines(text).map(record).collect()
    }

    fn part1(records: &[Record], times: u8) -> i64 {
        records[0].1 * i64::from(times)
    }

    fn part2<'a>(records: &[Record<'a>]) -> Option<&'a str> {
        records.get(1).map(|record| record.0)
    }
}

mod last {
    aoc_common::day! {
        25, "Last";
        part1 { "1\n\n2" => "1,2" }
    }

    fn part1(text: &str) -> Result<String, Box<dyn std::error::Error>> {
        let numbers = text.split("\n\n").map(|number| Ok(number.parse::<u8>()?.to_string()));
        Ok(numbers.collect::<Result<Vec<_>, std::num::ParseIntError>>()?.join(","))
    }
}

mod unfinished {
    aoc_common::day! {
        2, "Unfinished", parse;
        part1 {}
        part2 { "any" }
    }

    fn parse(text: &str) -> usize {
        text.len()
    }

    fn part1(length: &usize) -> String {
        " ".repeat(*length)
    }

    fn part2(_: &usize) {}
}

/// The first line of each answer or error.
fn run(day: fn() -> Day, text: &str, options: &[&str]) -> Vec<String> {
    let day = day();
    let mut assignment = Assignment::new(&day, None).unwrap();
    for (setting, value) in day.settings.iter().zip(options) {
        assignment.settings.set(setting, value).unwrap();
    }
    let case = Case::new(Input::made(String::new(), text.into()), assignment);
    let results = match Solving::start(&day, &case) {
        Ok(solving) => solving.map(|outcome| outcome.answer).collect(),
        Err(error) => vec![Err(error)],
    };
    let texts =
        results.iter().map(|it| it.as_ref().map_or_else(|e| e.to_string(), |a| a.to_string()));
    texts.map(|text| text.lines().next().unwrap().into()).collect()
}

#[test]
fn an_option_has_its_default_unless_it_is_given() {
    assert_eq!(run(borrowing::day, "a: 3\nb: 0", &[]), ["128", "b"]);
    assert_eq!(run(borrowing::day, "a: 3\nb: 0", &["2", "7"]), ["20", "b"]);
    assert_eq!(run(borrowing::day, "a: 3", &["256"]), ["--times is too large"]);
}

#[test]
fn what_is_no_answer_is_an_error() {
    assert_eq!(run(borrowing::day, "a: 1", &[]), ["0", "the part found no answer"]);
    assert!(run(borrowing::day, "a: 1\nb: x", &[])[0].starts_with("line 2, column 4: "));
    assert_eq!(run(last::day, "x", &[]), ["invalid digit found in string"]);
    assert_eq!(run(last::day, "\n", &[]), ["the input is empty"]);
    assert_eq!(run(unfinished::day, "x", &[]), ["the answer is blank", "not solved yet"]);
}

#[test]
fn the_text_is_the_same_however_it_was_saved() {
    for text in ["3\n\n4", "3\n\n4\n", "3\r\r4\r", "\u{feff}3\r\n\r\n4\r\n"] {
        assert_eq!(run(last::day, text, &[]), ["3,4"], "{text:?}");
    }
}

#[test]
fn a_day_with_no_part_2_cannot_be_asked_for_one() {
    let refusal = Assignment::new(&last::day(), Some(Part::Two)).unwrap_err();
    assert_eq!(refusal.to_string(), "day 25 has no part 2");
}
