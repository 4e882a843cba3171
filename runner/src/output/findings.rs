//! The report of `check`, for people.

use aoc_common::Count;
use aoc_common::check::{Exhibit, Report};
use aoc_common::harness::printable;
use clap::builder::styling::Style;

use super::results::Checked;

const BOLD: Style = Style::new().bold();
const WIDTH: usize = 96;
/// The most characters shown of a line that someone's program printed.
const LONGEST_LINE: usize = 200;

pub(super) fn describe(Checked { heading, part, report, kept }: &Checked) -> String {
    let Report { verdict, summary, runs, answer_line, excerpt, unanswered, diagnosis } = report;
    let mut text =
        format!("{BOLD}{}{BOLD:#}, part {part} ({})\n\n", heading.title(), heading.label());
    text += &paragraph("", &format!("Verdict: {}. {summary}", verdict.name()));
    if let Some(line) = answer_line {
        text += &paragraph(
            "",
            &format!("It ran {}. Its answer was taken to be {line}", Count(*runs as u64, "time")),
        );
    }
    for line in excerpt {
        text +=
            &format!("  | {}\n", printable(&line.chars().take(LONGEST_LINE).collect::<String>()));
    }

    for (index, finding) in diagnosis.findings.iter().enumerate() {
        text += &format!("\n{BOLD}{}. {}{BOLD:#}\n", index + 1, finding.cause);
        let (first, rest) =
            finding.message.split_at(finding.message.chars().next().map_or(0, char::len_utf8));
        text += &paragraph("   ", &format!("{}{rest}.", first.to_uppercase()));
        if let Some(Exhibit { summary, right, given, .. }) = &finding.exhibit {
            text += &paragraph(
                "   ",
                &format!("Try {summary}: the answer is {right}, and yours gave {given}."),
            );
        }
        if let Some(Some(file)) = kept.get(index) {
            text += &format!("   That input is in {}\n", printable(&file.to_string_lossy()));
        }
    }
    if !diagnosis.picture.is_empty() {
        text += &format!("\n{}", diagnosis.picture);
    }
    let mut remarks = diagnosis.remarks.clone();
    if let Some(Some(file)) = kept.last() {
        remarks.push(format!("The input that got no answer is in {}", file.display()));
    } else if unanswered.is_some() {
        remarks.push("--keep FOLDER saves the input that got no answer.".into());
    } else if diagnosis.findings.iter().any(|it| it.exhibit.is_some())
        && kept.iter().all(Option::is_none)
    {
        remarks.push("--keep FOLDER saves the input for each finding.".into());
    }
    if !remarks.is_empty() {
        text += "\n";
    }
    text + &remarks.iter().map(|remark| paragraph("", remark)).collect::<String>()
}

/// `text` in lines that fit a terminal.
fn paragraph(indent: &str, text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in printable(text).split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(format!("{indent}{word}")),
        }
    }
    lines.join("\n") + "\n"
}
