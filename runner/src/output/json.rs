//! One JSON object a line.

use std::io;
use std::time::Duration;

use aoc_common::Part;
use aoc_common::check::{Detail, Divergence, Finding, Position, Report};
use aoc_common::harness::with_flags;
use serde_json::{Value, json};

use super::{AnswerRow, Benchmark, Checked, Heading, Stage, Writer, print};
use crate::failure::Failure;

pub(super) struct Json;

fn part_of(heading: &Heading, part: Option<Part>, [key, text]: [&str; 2], time: Duration) -> Value {
    json!({
        "day": heading.about.day,
        "part": part.map(|part| part as u8),
        "input": heading.input,
        "size": heading.size,
        key: text,
        "parse_ns": heading.parse.unwrap_or_default().as_nanos(),
        "solve_ns": time.as_nanos(),
    })
}

fn with_times(mut object: Value, Stage { median, spread: [low, high], .. }: &Stage) -> Value {
    for (key, time) in [("median_ns", median), ("p10_ns", low), ("p90_ns", high)] {
        object[key] = json!(time.as_nanos());
    }
    object
}

impl Writer for Json {
    fn row(&mut self, heading: &Heading, row: &AnswerRow) -> io::Result<()> {
        let mut object = match row.answer {
            Ok(answer) => part_of(heading, row.part, ["answer", &answer.to_string()], row.time),
            Err(failure) => part_of(heading, row.part, ["error", &failure.brief()], row.time),
        };
        if let Some(mark) = &row.mark {
            object["mark"] = json!(mark.name());
            mark.instead().inspect(|expected| object["expected"] = json!(expected));
        }
        print(&format!("{object}\n"))
    }

    fn no_input(&mut self, of: &Heading, parts: &[Option<Part>], why: &Failure) -> io::Result<()> {
        let failed = |&part| part_of(of, part, ["error", &why.brief()], Duration::ZERO);
        parts.iter().map(failed).try_for_each(|object| print(&format!("{object}\n")))
    }

    fn benchmark(&mut self, benchmark: &Benchmark) -> io::Result<()> {
        let Benchmark { about, inputs, stages, total, .. } = benchmark;
        let mut object = with_times(json!({ "day": about.day, "inputs": inputs }), total);
        for stage in stages {
            object["stages"][&stage.name] = with_times(json!({}), stage);
        }
        print(&format!("{object}\n"))
    }

    fn checked(&mut self, Checked { heading, part, report, .. }: &Checked) -> io::Result<()> {
        let Report { verdict, own_answer, diagnosis, .. } = report;
        let object = json!({
            "day": heading.about.day,
            "part": *part as u8,
            "verdict": verdict.name(),
            "own_answer": own_answer.map_or("none", |is_right| if is_right { "right" } else { "wrong" }),
            "runs": report.runs,
            "findings": Vec::from_iter(diagnosis.findings.iter().map(|it| finding(report, it))),
            "summary": report.grounds,
            "answer_line": report.answer_line,
            "output": report.excerpt,
            "remarks": Vec::from_iter(diagnosis.remarks.iter().map(|remark| with_flags(remark))),
        });
        print(&format!("{}\n", with_details(object, &diagnosis.details)))
    }
}

fn finding(report: &Report, finding: &Finding) -> Value {
    let Finding { mistake, exhibit, divergence } = finding;
    let position = |Position { point, facing }| json!({ "row": point.y + 1, "column": point.x + 1, "facing": facing.map(|way| way.to_string()) });
    let mut object = with_details(json!({ "cause": mistake.id() }), &mistake.details());
    if let Some(Divergence { noun, step, expected, seen }) = *divergence {
        object[noun] = json!(step);
        object["expected"] = position(expected);
        object["seen"] = json!(seen.map(position));
    }
    object["message"] = json!(report.sentences(finding).join(" "));
    object["input"] = json!(exhibit.as_ref().map(|exhibit| &exhibit.input));
    object
}

fn with_details(mut object: Value, details: &[Detail]) -> Value {
    for Detail { name, value } in details {
        object[name] = value.to_i64().map_or_else(|| json!(value.to_string()), Value::from);
    }
    object
}
