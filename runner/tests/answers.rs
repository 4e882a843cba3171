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

#[test]
fn saved_answers_are_marked_and_a_change_fails_until_it_is_saved() {
    let folder = Folder::new();
    assert_eq!(folder.run("17 --save").status, 1);
    folder.write("data/17.txt", ">");
    folder.out("--save");
    assert_eq!(
        folder.read("data/17.answers"),
        "saved answers, version 1\npart 1: 5256\npart 2: 2600000000000\n"
    );
    assert!(!folder.path("data/22.answers").exists());
    assert_eq!(folder.out("17 ./data/17.txt").matches("  same\n").count(), 2);

    folder.write("data/17.txt", "<");
    for words in ["17", "17 1 -q", "--json"] {
        assert_eq!(folder.run(words).status, 1, "{words}");
    }
    folder.write("other.txt", "<");
    folder.out("17 other.txt");
    folder.out("17 --rocks 5");
    assert!(folder.out("17 1 --save").contains("changed from 5256"));
    assert_eq!(
        folder.read("data/17.answers"),
        "saved answers, version 1\npart 1: 4448\npart 2: 2600000000000\n"
    );
    for words in ["17 --save other.txt", "17 --save --example", "17 --save --rocks 5"] {
        assert_eq!(folder.run(words).status, 2, "{words}");
    }
}

#[test]
fn answers_that_cannot_be_read_are_reported_and_never_replaced() {
    for saved in ["saved answers, version 2\npart 1: 1\n", "saved answers, version 1\n5256\n", ""] {
        let folder = Folder::new();
        folder.write("data/17.txt", ">");
        folder.write("data/17.answers", saved);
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
