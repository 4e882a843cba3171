//! Runs the transcripts in `docs/debugging.md`. `UPDATE_DOCS=1` rewrites their output.

mod common;
#[path = "../../day22-monkey-map/tests/oracle/mod.rs"]
mod oracle;
#[path = "../../day22-monkey-map/tests/planted/mod.rs"]
mod planted;

use std::fs;

use common::Folder;
use planted::Fault;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/debugging.md");

/// A plain solver that counts from 0 and reverses a seam, with the page's print line.
fn my_solver(input: &str) -> String {
    let line = |(row, column, facing): oracle::State| {
        format!("Pos {{ row: {}, col: {} }} {facing}\n", row - 1, column - 1)
    };
    planted::run(input, 2, &[Fault::Reversed(3)])
        .unwrap()
        .0
        .into_iter()
        .map(|moved| line(moved.to))
        .collect()
}

fn replay(folder: &Folder, transcript: &str) -> String {
    let mut shown = String::new();
    for line in transcript.lines().filter_map(|line| line.strip_prefix("$ ")) {
        let (command, target) = line.split_once(" > ").unzip();
        let output = match command.unwrap_or(line).split_once(' ').unwrap() {
            ("runner", words) => folder.run(words).out,
            (_, file) => my_solver(&folder.read(file)),
        };
        shown += &format!("$ {line}\n");
        match target {
            Some(file) => folder.write(file, output),
            None => shown += &output,
        }
    }
    shown
}

#[test]
fn the_debugging_page_shows_what_the_runner_prints() {
    let (folder, page) = (Folder::new(), fs::read_to_string(PAGE).unwrap().replace('\r', ""));
    let block = |block: &str| match block.strip_prefix("console\n") {
        Some(transcript) => format!("console\n{}", replay(&folder, transcript)),
        None => block.into(),
    };
    let replayed = page.split("```").map(block).collect::<Vec<_>>().join("```");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(PAGE, &replayed).unwrap();
    }
    assert!(replayed.contains("cause        seam D is reversed"));
    assert_eq!(page, replayed);
}
