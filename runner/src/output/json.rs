use std::io;
use std::time::Duration;

use aoc_common::Part;
use aoc_common::check::{Detail, Finding};
use serde_json::{Value, json};

use super::results::{Benchmark, Checked, Heading, Row, Stage, Writer, print};
use crate::failure::Failure;

/// One object a line.
pub(super) struct Json;

impl Writer for Json {
    fn heading(&mut self, _: &Heading) -> io::Result<()> {
        Ok(())
    }

    fn row(&mut self, heading: &Heading, row: &Row) -> io::Result<()> {
        let (outcome, text) = match &row.answer {
            Ok(answer) => ("answer", answer.to_string()),
            Err(failure) => ("error", failure.brief()),
        };
        let mut object = json!({
            "day": heading.day.about.day,
            "part": row.part.map(|part| part as u8),
            "input": heading.input,
            outcome: text,
            "parse_ns": heading.parse.as_nanos(),
            "solve_ns": row.time.as_nanos(),
        });
        if let Some(mark) = &row.mark {
            object["mark"] = json!(mark.name());
            mark.instead().inspect(|expected| object["expected"] = json!(expected));
        }
        print(&format!("{object}\n"))
    }

    fn no_input(
        &mut self,
        heading: &Heading,
        parts: &[Option<Part>],
        failure: &Failure,
    ) -> io::Result<()> {
        let row = |part| Row {
            part,
            label: String::new(),
            answer: Err(failure),
            mark: None,
            time: Duration::ZERO,
        };
        parts.iter().try_for_each(|&part| self.row(heading, &row(part)))
    }

    fn benchmark(
        &mut self,
        Benchmark { day, inputs, stages, total, .. }: &Benchmark,
    ) -> io::Result<()> {
        let with_times = |mut object: Value, Stage { median, spread: [low, high], .. }: &Stage| {
            for (key, time) in [("median_ns", median), ("p10_ns", low), ("p90_ns", high)] {
                object[key] = json!(time.as_nanos());
            }
            object
        };
        let mut object = with_times(json!({ "day": day.about.day, "inputs": inputs }), total);
        for stage in stages {
            object["stages"][&stage.name] = with_times(json!({}), stage);
        }
        print(&format!("{object}\n"))
    }

    fn checked(&mut self, Checked { heading, part, report, .. }: &Checked) -> io::Result<()> {
        let finding = |finding: &Finding| {
            let mut object = json!({ "cause": finding.cause });
            for Detail { name, value } in &finding.details {
                object[name] = value.to_i64().map_or_else(|| json!(value.to_string()), Value::from);
            }
            object["message"] = json!(finding.message);
            object
        };
        let object = json!({
            "day": heading.day.about.day,
            "part": *part as u8,
            "verdict": report.verdict.name(),
            "runs": report.runs,
            "findings": Vec::from_iter(report.diagnosis.findings.iter().map(finding)),
            "summary": report.summary,
            "answer_line": report.answer_line,
            "output": report.excerpt,
            "remarks": report.diagnosis.remarks,
        });
        print(&format!("{object}\n"))
    }

    fn finish(&mut self) -> io::Result<()> {
        Ok(())
    }
}
