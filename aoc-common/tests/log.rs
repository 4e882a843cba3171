//! The comparison of logs, on a puzzle of its own: the sums of the first hundred numbers.
#![cfg(feature = "tools")]

use std::fmt;

use aoc_common::log::{Doubt, Fact, Notation, Outcome, Run, Seen, Subject, Terms, Value, compare};
use aoc_common::{Mistake, Part};

struct Sums;

/// It is both the only notation and the only mistake: from step 20, each number is added twice.
#[derive(Clone, Copy, Debug)]
struct Plain;

impl fmt::Display for Plain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the sum")
    }
}

impl Mistake for Plain {
    fn id(&self) -> &'static str {
        "twice"
    }
}

impl Notation<i64> for Plain {
    fn read(self, values: &[Value]) -> Option<i64> {
        values.first()?.number()
    }

    fn expected(self, sum: &i64) -> i64 {
        *sum
    }
}

fn sum(step: u64) -> i64 {
    (1..=step as i64).sum()
}

fn doubled(step: u64) -> i64 {
    sum(step) + (20..=step as i64).sum::<i64>()
}

impl Subject for Sums {
    type Step = i64;
    type Notation = Plain;
    type Mistake = Plain;

    const TERMS: Terms = Terms { step: "term", advice: "the sum", answer_words: &["sum"] };
    const ENOUGH: u64 = 5;

    fn part(&self) -> Part {
        Part::One
    }

    fn steps(&self) -> u64 {
        100
    }

    fn facts(&self) -> Vec<Fact<Plain>> {
        vec![Fact { usual: vec![Plain], rare: vec![] }]
    }

    fn run(&self, mistakes: &[Plain]) -> Run<'_, i64> {
        let rule = if mistakes.is_empty() { sum } else { doubled };
        Box::new(move |step| (step <= 100).then(|| rule(step)))
    }

    fn suspects(&self, mistakes: &[Plain], _: u64) -> Vec<Plain> {
        vec![Plain; 1 - mistakes.len()]
    }

    fn could_follow(&self, earlier: &Seen, later: &Seen) -> bool {
        later.facts >= earlier.facts
    }

    fn answer(&self, part: Part) -> Option<i64> {
        (part == Part::One).then_some(5050)
    }

    fn resembles_answer(&self, _: Part, number: i64) -> bool {
        (4000..6000).contains(&number)
    }
}

/// The outcome in a few words, for a log of these steps.
fn outcome(steps: impl IntoIterator<Item = u64>, line: impl Fn(u64) -> String) -> String {
    let log: String = steps.into_iter().map(|step| line(step) + "\n").collect();
    match compare(&log, &[Sums], None).outcome {
        Outcome::Differs(wrong) => {
            format!("step {}, {} causes", wrong.seen.step, wrong.mistakes.len())
        }
        Outcome::Unreadable { doubt, .. } => format!("{doubt:?}"),
        Outcome::WrongAnswer { closing, .. } => format!("answer {}", closing.number),
        other => format!("{other:?}"),
    }
}

fn bare(step: u64) -> String {
    sum(step).to_string()
}

/// Right up to `first`, and too high from there.
fn wrong_from(first: u64) -> impl Fn(u64) -> String {
    move |step| (sum(step) + i64::from(step >= first)).to_string()
}

#[test]
fn a_difference_needs_enough_right_steps_before_it() {
    assert_eq!(outcome(1..=50, wrong_from(6)), "step 6, 0 causes");
    assert_eq!(outcome(1..=50, wrong_from(5)), "TooFew");
}

#[test]
fn a_cause_must_give_enough_later_steps_and_all_of_them() {
    assert_eq!(outcome(1..=24, |step| doubled(step).to_string()), "step 20, 1 causes");
    assert_eq!(outcome(1..=23, |step| doubled(step).to_string()), "step 20, 0 causes");
    assert_eq!(
        outcome(1..=90, |step| (doubled(step) + i64::from(step > 80)).to_string()),
        "step 20, 0 causes"
    );
}

#[test]
fn each_doubt_spares_a_right_log() {
    let now_and_then = |step: u64| (sum(step) + i64::from(step.is_multiple_of(10))).to_string();
    for (found, doubt) in [
        (outcome((1..=20).chain((30..=90).step_by(10)), bare), Doubt::MissingLines),
        (outcome((1..=20).chain(20..=60), bare), Doubt::ExtraLines),
        (outcome((1..=10).chain([99; 120]), wrong_from(11)), Doubt::ExtraLines),
        (outcome(1..=60, now_and_then), Doubt::ComesBack),
        (outcome(1..=30, |step| (sum(step) % 100).to_string()), Doubt::NoStep),
        (outcome((1..=20).chain([7, 8]), |step| format!("{step} {}", bare(step))), Doubt::NoStep),
        (outcome(0..=99, bare), Doubt::EndsEarly),
    ] {
        assert_eq!(found, format!("{doubt:?}"));
    }
}

#[test]
fn a_wrong_step_is_not_passed_over_for_its_words_but_chatter_is() {
    let odd_one = |line: &'static str| {
        move |step| if step == 30 { line.into() } else { format!("at {step}: {}", bare(step)) }
    };
    assert_eq!(outcome(1..=60, odd_one("wrapped 30: 466")), "step 30, 0 causes");
    assert_eq!(outcome(1..=30, odd_one("(30 of 999)")), "Agrees");
}

#[test]
fn a_few_right_lines_among_many_others_are_chance() {
    assert_eq!(outcome(1..=2, bare), "Agrees");
    assert_eq!(
        outcome(1..=9, |step| if step < 3 { bare(step) } else { format!("[{}]", 7 * step) }),
        "TooFew"
    );
    assert_eq!(outcome([1], |_| "1 of 7".into()), "TooFew");
}

#[test]
fn the_ending_is_checked() {
    let ending = |last: u64, line: &'static str| {
        outcome(1..=last + 1, move |step| if step > last { line.into() } else { bare(step) })
    };
    assert_eq!(ending(100, "5050"), "Agrees");
    assert_eq!(ending(100, "5051"), "answer 5051");
    assert_eq!(ending(50, "Part 1: 17"), "answer 17");
    assert_eq!(ending(50, "part 1 has 17 lines"), "Agrees");
    assert_eq!(ending(99, ""), "LastStepMissing");
    assert_eq!(ending(99, "answer: 5050"), "Agrees");
}
