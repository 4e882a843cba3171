//! The reading of logs, on a puzzle of its own: the sums of the first hundred numbers.
#![cfg(feature = "tools")]

use std::fmt;

use aoc_common::log::{Account, Pattern, Run, State, Subject, Values, compare};
use aoc_common::{Error, Mistake, Part};

type Style = fn(u64, i64) -> String;

struct Sums;

/// From the second term, each number is added twice.
#[derive(Clone, Copy, Debug)]
struct Twice;

impl fmt::Display for Twice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("added twice")
    }
}

impl Mistake for Twice {
    fn id(&self) -> &'static str {
        "twice"
    }
}

fn sum(term: u64) -> i64 {
    (1..=term as i64).sum()
}

fn doubled(term: u64) -> i64 {
    sum(term) + (2..=term as i64).sum::<i64>()
}

impl Subject for Sums {
    type Mistake = Twice;

    const FIELDS: &[&str] = &["term", "sum"];
    const ENOUGH: u64 = 5;

    fn steps(&self, _: Part) -> u64 {
        100
    }

    fn run(&self, _: Part, mistakes: &[Twice]) -> Run<'_> {
        let rule = if mistakes.is_empty() { sum } else { doubled };
        let state = move |term| State { values: [Some(rule(term)), None, None], turned: None };
        Box::new(move |term| (term <= 100).then(|| state(term)))
    }

    fn suspects(&self, _: Part, mistakes: &[Twice], _: u64) -> Vec<Twice> {
        Vec::from_iter(mistakes.is_empty().then_some(Twice))
    }

    fn answer_after(&self, _: Part, terms: u64) -> Option<i64> {
        Some(sum(terms))
    }

    fn account(&self, _: Part, _: u64, _: Values) -> Option<Account> {
        None
    }
}

fn log(terms: u64, line: impl Fn(u64, i64) -> String) -> String {
    (1..=terms).map(|term| line(term, sum(term)) + "\n").collect()
}

fn bare(terms: u64) -> String {
    log(terms, |_, sum| sum.to_string())
}

fn report(log: &str, pattern: Option<&str>) -> String {
    let pattern = pattern.map(|text| Pattern::parse(text, Sums::FIELDS).unwrap());
    compare(log, &Sums, &[Part::One], pattern.as_ref()).to_string()
}

#[test]
fn numbers_are_read_however_they_are_printed() {
    let forms: [Style; 9] = [
        |term, sum| format!("{term},{sum}"),
        |term, sum| format!("x-{term}-{sum}"),
        |term, sum| format!("\x1b[1;32m{term}\x1b[0m -> {sum}.0\r"),
        |term, sum| format!("{term} {:e}", sum as f64),
        |term, sum| format!("{term}\t{:E}", sum as f64).replace('E', "E+0"),
        |term, sum| format!("{term}: {}", aoc_common::Count(sum as u64, "unit")),
        |term, sum| format!("{term}: {}", aoc_common::Count(sum as u64, "é")).replace(',', "."),
        |term, sum| format!("# about {term}\n\n  {sum}  "),
        |term, sum| format!("{}\r{sum}", if term == 1 { "sums" } else { "" }),
    ];
    for form in forms {
        let report = report(&log(100, form), None);
        assert!(report.starts_with("all 100 steps agree"), "{}\n{report}", form(99, 4950));
    }
}

#[test]
fn a_step_is_blamed_only_on_evidence() {
    let twice = |terms| log(terms, |term, _| doubled(term).to_string());
    let numbered = |terms| log(terms, |term, sum| format!("{term} {sum}"));
    for (log, opening) in [
        (bare(5) + "7", "first difference: term 6"),
        (bare(5) + "NaN", "first difference: term 6"),
        (bare(5) + "21.5", "first difference: term 6"),
        (numbered(5) + "NaN 21", "first difference: term 6"),
        (bare(4) + "7", "cannot read"),
        (bare(5) + "took 7 ms", "cannot read"),
        (bare(5) + "done\n7", "cannot read"),
        (bare(5) + "7\ndone", "first difference: term 6"),
        (numbered(9) + "9 45", "cannot read"),
        (bare(100) + "1", "cannot read"),
        (twice(6), "first difference: term 2"),
        (twice(5), "cannot read"),
        (twice(100) + &bare(100), "cannot read"),
        ("100 5049".into(), "cannot read"),
        ("".into(), "cannot read"),
    ] {
        assert!(report(&log, None).starts_with(opening), "{log}\n{}", report(&log, None));
    }
}

#[test]
fn a_log_with_only_an_answer_has_no_line_to_quote() {
    assert!(report("Part 1: 5050", None).contains("the log has  no steps\n"));
}

#[test]
fn every_answer_is_checked() {
    for (answers, opening) in [
        ("Part 1: 5,050 (3 ms)\npart two answer = 5050", "all"),
        ("Part 1: 5050\nPart 2: 0", "all"),
        ("Part 1: 0", "the steps are right, but an answer"),
        ("Part 1: NaN", "the steps are right, but an answer"),
        ("Part 1: 5050\nPart 1: 5051", "the steps are right, but an answer"),
        ("Part 1: 12 ms", "cannot read"),
    ] {
        assert!(report(&(bare(100) + answers), None).starts_with(opening), "{answers}");
    }
    let wrong = log(100, |_, sum| format!("sum: {sum}")) + "Part 1: 5051";
    assert!(report(&wrong, Some("{_}: {sum}")).contains("it should be 5050"));
}

#[test]
fn a_pattern_matches_whole_lines_and_counts_the_others() {
    let forms: [(&str, Style); 6] = [
        ("{_}{sum}", |term, sum| format!("{term} a{sum}")),
        ("-{sum}", |_, sum| format!(" -{sum} ")),
        ("{term},{sum},{_}", |term, sum| format!("{term},{sum},100")),
        ("S {x {sum}} {_} n={term}", |term, sum| format!("S {{x {sum}}} é n=0 n={term}")),
        (r"term {term}\nsum {sum}", |term, sum| format!("term {term}\nsum {sum}")),
        ("{term} {sum}", |term, sum| format!("{term} {sum}")),
    ];
    for (pattern, form) in forms {
        let report = report(&format!("term sum\n{}all done\n", log(100, form)), Some(pattern));
        assert!(report.starts_with("all 100 steps agree"), "{pattern}: {report}");
        assert!(report.contains("2 lines, up to line"), "{pattern}: {report}");
    }
    assert!(report(&(bare(9) + "null"), Some("{sum}")).starts_with("first difference: term 10"));
}

#[test]
fn a_pattern_needs_each_value_once() {
    for text in ["", "{term}", "{summ}", "{sum} {sum}", "{term} {sum} {term}"] {
        assert!(matches!(Pattern::parse(text, Sums::FIELDS), Err(Error::Usage(_))), "{text}");
    }
}

/// Backtracking would never finish this.
#[test]
fn a_pattern_is_matched_in_one_pass() {
    for unit in ["1", "1 ", "1,000", "a"] {
        let log = bare(9) + &unit.repeat(50_000);
        let pattern = "{_}1{_} {_}{term}{_}1{_}{sum}!";
        assert!(report(&log, Some(pattern)).starts_with("cannot read"));
    }
}

#[test]
fn a_line_is_quoted_as_text_and_no_offer_takes_a_word_for_a_step() {
    let report = report(&(bare(9) + "done\x07\u{202e}\ndone\n"), None);
    assert!(report.contains(r#"line 10: "done\u{7}\u{202e}""#), "{report}");
    assert!(report.contains("No --pattern was found"), "{report}");
}

#[test]
#[cfg(unix)]
fn the_offer_works_when_a_shell_reads_it() {
    let log = log(100, |term, sum| format!("it's `$a` \\ \x07{sum} after {term}, {}", term % 7));
    let refusal = report(&log, None);
    let script = format!("printf %s {}", refusal.split_once("--pattern ").unwrap().1);
    let shell = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
    let pattern = String::from_utf8(shell.stdout).unwrap();
    assert_eq!(pattern, "it's `$a{_}{sum} after {term}, {_}");
    assert!(report(&log, Some(&pattern)).starts_with("all 100 steps agree"));
}
