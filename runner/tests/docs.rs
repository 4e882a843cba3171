//! Runs the transcripts in the README and `docs/debugging.md`. `UPDATE_DOCS=1` rewrites them.
#![cfg(unix)]

mod common;
#[path = "../../day22-monkey-map/tests/oracle/mod.rs"]
mod oracle;
#[path = "../../day22-monkey-map/tests/planted/mod.rs"]
mod planted;
#[path = "../../day17-pyroclastic/tests/planted/mod.rs"]
mod planted17;

use std::fs;
use std::os::unix::fs::PermissionsExt;

use common::Folder;
use planted::Fault;

const TEST: &str = "the_transcripts_show_what_the_runner_prints";

/// A plain solver that counts from 0 in its log, and has two faults.
fn my_solver(input: &str) -> String {
    let faults = [Fault::Reversed(3), Fault::LastDistanceDropped];
    let (moves, password) = planted::run(input, 2, &faults).unwrap();
    let line = |(row, column, facing): oracle::State| {
        format!("Pos {{ row: {}, col: {} }} {facing}\n", row - 1, column - 1)
    };
    moves.into_iter().map(|moved| line(moved.to)).collect::<String>()
        + &format!("Part 2: {password}\n")
}

/// A solver that keeps too few rows, and prints both parts.
fn my_tower(input: &str) -> String {
    let faults = [planted17::Fault::TopRows(20)];
    let answer = |part| planted17::Solver::new(input, &faults).answer(part).unwrap();
    format!("Part 1: {}\nPart 2: {}\n", answer(1), answer(2))
}

/// A transcript that ends with `...` keeps its length.
fn replay(folder: &Folder, transcript: &str) -> String {
    let mut shown = String::new();
    for line in transcript.lines().filter_map(|line| line.strip_prefix("$ ")) {
        let (command, target) = line.split_once(" > ").unzip();
        let output = match command.unwrap_or(line).strip_prefix("runner ") {
            Some(words) => folder.run(words).out,
            None => my_solver(&folder.read("input.txt")),
        };
        shown += &format!("$ {line}\n");
        match target {
            Some(file) => folder.write(file, output),
            None => shown += &output,
        }
    }
    match transcript.strip_suffix("...\n") {
        Some(kept) => {
            String::from_iter(shown.split_inclusive('\n').take(kept.lines().count())) + "...\n"
        }
        None => shown,
    }
}

#[test]
fn the_transcripts_show_what_the_runner_prints() {
    // `check` needs the solver as a program, so a script runs this test again to be it.
    if let Ok(file) = std::env::var("MY_INPUT") {
        let solver = if file == "jets.txt" { my_tower } else { my_solver };
        return print!("\n{}", solver(&fs::read_to_string(file).unwrap()));
    }
    let (folder, this) = (Folder::new(), std::env::current_exe().unwrap());
    for (name, file) in [("my-solver", "input.txt"), ("my-tower", "jets.txt")] {
        let call = format!("MY_INPUT={file} '{}' {TEST} --nocapture", this.display());
        folder.write(name, format!("#!/bin/sh\n{call} | grep ^Part\n"));
        fs::set_permissions(folder.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    folder.write("input.txt", folder.out("generate 22 --seed 1"));

    for page in ["README.md", "docs/debugging.md"] {
        let file = format!("{}/../{page}", env!("CARGO_MANIFEST_DIR"));
        let text = fs::read_to_string(&file).unwrap();
        let block = |block: &str| match block.strip_prefix("console\n") {
            Some(transcript) => format!("console\n{}", replay(&folder, transcript)),
            None => block.into(),
        };
        let replayed = text.split("```").map(block).collect::<Vec<_>>().join("```");
        if std::env::var_os("UPDATE_DOCS").is_some() {
            fs::write(&file, &replayed).unwrap();
        }
        assert!(replayed.contains("Seam D is reversed"), "{replayed}");
        assert_eq!(fs::read_to_string(&file).unwrap(), replayed);
    }
}
