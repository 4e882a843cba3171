//! The day's own `main`.

use std::fs;
use std::path::Path;
use std::process::Command;

/// The exit status, and all that was printed.
fn run(folder: &Path, words: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_day22-monkey-map"));
    let output = command.args(words.split_whitespace()).current_dir(folder).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn it_finds_the_input_as_the_runner_does_and_times_each_part() {
    let top = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("alone-{}", std::process::id()));
    let inside = top.join("runner");
    for folder in [&inside, &top.join("data")] {
        fs::create_dir_all(folder).unwrap();
    }
    let expect = |words, status, says: &str| {
        let ran = run(&inside, words);
        assert!(ran.0 == status && ran.1.contains(says), "{words}: {ran:?}");
    };
    for file in ["Cargo.toml", "runner/Cargo.toml"] {
        fs::write(top.join(file), "").unwrap();
    }
    expect("2", 0, "s, right)\nnote: using the example");
    fs::write(top.join("data/22.txt"), "..\n\n1").unwrap();
    expect("1", 1, "--any-map");
    expect("--any-map 1", 0, "part 1: 1008  (");
    expect("--example", 0, "part 2: 5031  (");
    fs::write(top.join("data/22.answers"), "saved answers, version 1\npart 1 --any-map true: 7\n")
        .unwrap();
    expect("1 ../data/22.txt --any-map", 1, "changed from 7");
    expect("--help", 0, "--any-map");
    expect("missing", 1, "cannot read missing");
    for wrong in ["3", "a b", "--nope", "a --example", "--any-map=no"] {
        expect(wrong, 2, "error: ");
    }
    fs::remove_dir_all(top).unwrap();
}
