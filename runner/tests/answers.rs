//! Marks on answers, `--save`, and the table of several days.

mod common;

use common::Folder;

#[test]
fn an_examples_answers_are_marked() {
    let folder = Folder::new();
    assert_eq!(folder.out("22 --example").matches("  right\n").count(), 2);
    assert_eq!(folder.out("17 --example --json").matches(r#""mark":"right""#).count(), 2);
    assert!(!folder.out("17 1 --example --rocks 5").contains("wrong"));
}

const FIRST_LINES: &str = "saved answers, version 2\ninput: 08109607b4cea151\n";

/// With an input for day 17, whose answers are 5256 and 2600000000000.
fn with_input() -> Folder {
    let folder = Folder::new();
    folder.write("data/17.txt", ">");
    folder
}

#[test]
fn saved_answers_are_marked_and_a_change_fails_until_it_is_saved() {
    assert_eq!(Folder::new().run("17 --save").status, 1);
    let (folder, saved) =
        (with_input(), format!("{FIRST_LINES}part 1: 5256\npart 2: 2600000000000\n"));
    folder.out("--save");
    assert_eq!(folder.read("data/17.answers"), saved);
    assert!(!folder.path("data/22.answers").exists());
    assert_eq!(folder.out("17 ./data/17.txt").matches("  same\n").count(), 2);

    folder.write("data/17.answers", saved.replace("part 1: 5256", " part  1 : 9"));
    for words in ["17", "17 1 -q", "--json"] {
        assert_eq!(folder.run(words).status, 1, "{words}");
    }
    folder.write("other.txt", "<");
    folder.out("17 other.txt");
    folder.out("17 --rocks 5");
    assert!(folder.out("17 1 --save").contains("changed from 9"));
    assert_eq!(folder.read("data/17.answers"), saved);
    for words in ["17 --save other.txt", "17 --save --example", "17 --save --rocks 5"] {
        assert_eq!(folder.run(words).status, 2, "{words}");
    }
}

#[test]
fn a_replaced_input_is_no_regression_and_each_input_keeps_its_answers() {
    let folder = with_input();
    folder.out("17 --save");
    folder.write("data/17.txt", "<");
    let ran = folder.run("17");
    assert!(ran.status == 0 && ran.err.contains("17.answers is for another input"), "{ran:?}");
    folder.out("17 --save");
    for input in ["<\r\n", ">\n"] {
        folder.write("data/17.txt", input);
        let ran = folder.run("17");
        assert_eq!((ran.out.matches("  same\n").count(), ran.err.as_str()), (2, ""));
    }
}

#[test]
fn saving_one_part_keeps_the_rest_of_a_version_1_file() {
    let folder = with_input();
    folder.write("data/17.answers", "saved answers, version 1\npart 1: 7\npart 2: 8\n");
    assert!(folder.out("17 1 --save").contains("changed from 7"));
    let saved = FIRST_LINES.replace("input", "part 2: 8\ninput") + "part 1: 5256\n";
    assert_eq!(folder.read("data/17.answers"), saved);
    assert!(folder.run("17 2").out.contains("changed from 8"));
}

#[test]
fn a_line_that_no_run_would_check_is_reported() {
    for question in ["part 3", "part one", "part 1 --steps 6", "part 1 (mine)"] {
        let folder = with_input();
        folder.write("data/17.answers", format!("{FIRST_LINES}{question}: 9\n"));
        assert!(folder.run("17").err.contains(&format!("`{question}`, which is never checked")));
    }
}

#[test]
fn saves_at_once_lose_no_answer_and_leave_no_litter() {
    for _ in 0..20 {
        let folder = with_input();
        folder.run_at_once(&["17 1 --save", "17 2 --save"]);
        assert_eq!(folder.read("data/17.answers").matches("part").count(), 2);
        assert_eq!(folder.path("data").read_dir().unwrap().count(), 2);
    }
}

#[test]
fn a_new_answer_comes_with_the_command_that_submits_it() {
    let folder = with_input();
    folder.write("Cargo.toml", "[workspace.metadata.aoc]\nyear = 2022 # The year.\n");
    folder.write("runner/Cargo.toml", "");
    folder.write("other.txt", ">");
    assert_eq!(folder.run("17 1").err, "To submit: aoc submit --year 2022 --day 17 1 5256\n");
    for words in
        ["17 -q", "17 --json", "17 --example", "17 other.txt", "17 1 --rocks 5", "17 --save", "17"]
    {
        assert!(!folder.run(words).err.contains("submit"), "{words}");
    }
}

#[test]
fn answers_that_cannot_be_read_are_reported_and_never_replaced() {
    for rest in [
        "3\npart 1: 1",
        "1\n5256",
        "1\npart 1: 1\npart 1 : 2",
        "2\ninput: mine",
        "2\nPart 1: 1",
        "",
    ] {
        let (folder, saved) = (with_input(), format!("saved answers, version {rest}"));
        folder.write("data/17.answers", &saved);
        let ran = folder.run("17 1 -q --save");
        assert_eq!((ran.status, ran.out.as_str()), (1, "5256\n"));
        assert!(ran.err.contains("17.answers") && folder.read("data/17.answers") == saved);
    }
}

#[test]
fn several_days_make_one_table_with_a_total_and_one_note() {
    let ran = Folder::new().run("");
    let first_words: Vec<&str> =
        ran.out.lines().filter_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(first_words[..4], ["Day", "17", "part", "part"]);
    assert_eq!((first_words.last(), ran.err.lines().count()), (Some(&"Total"), 1));
}
