//! `runner new` and `init` in a mock workspace. `.ci/new-day` and `.ci/new-year` build the results.

mod common;

use common::Folder;

const FILES: [(&str, &str); 3] = [
    ("Cargo.toml", "[workspace.metadata.aoc]\nyear = 2023\n"),
    ("runner/Cargo.toml", "[ dependencies ] # Kept.\nclap.workspace = true\n"),
    ("runner/src/days.rs", "[\n    // `runner new` adds rows above this line.\n]\n"),
];

fn workspace() -> Folder {
    let folder = Folder::new();
    FILES.iter().for_each(|(name, text)| folder.write(name, text));
    folder
}

#[test]
fn it_makes_the_crate_and_registers_it_with_the_files_own_line_ends() {
    for end in ["\n", "\r\n"] {
        let folder = Folder::new();
        FILES.iter().for_each(|(name, text)| folder.write(name, text.replace('\n', end)));
        let steps = folder.out("new 5 supply-stacks");
        assert!(steps.contains("--year 2023 --day 5 --input-only --input-file data/05.txt\n"));
        let entry = "\nday05-supply-stacks = { path = \"../day05-supply-stacks\" }\nclap";
        assert_eq!(folder.read(FILES[1].0), FILES[1].1.replace("\nclap", entry).replace('\n', end));
        let table = FILES[2].1.replace("[\n", "[\n    day05_supply_stacks::day,\n");
        assert_eq!(folder.read(FILES[2].0), table.replace('\n', end));
        let day = folder.read("day05-supply-stacks/src/lib.rs");
        assert!(day.contains("5, \"Supply Stacks\"") && day.lines().count() <= 25);
    }
}

#[test]
fn days_that_are_made_at_once_are_all_kept() {
    for _ in 0..10 {
        let folder = workspace();
        folder.run_at_once(&["new 1 a", "new 2 b", "new 3 c", "new 4 d"]);
        assert_eq!(folder.read(FILES[1].0).matches("\nday0").count(), 4);
        assert_eq!(folder.read(FILES[2].0).matches("::day,").count(), 4);
    }
}

#[test]
fn our_runner_points_to_cargo_run_in_another_year() {
    let folder = workspace();
    folder.write("data/17.txt", ">");
    for (words, status) in [("", 2), ("17", 2), ("5", 2), ("bench 17", 2), ("17 data/17.txt", 0)] {
        let ran = folder.run(words);
        assert!(ran.status == status && ran.err.contains("`cargo run --`"), "{words}: {ran:?}");
    }
    // In a workspace for our own year, the input is one that our day can read.
    folder.write("Cargo.toml", "year = 2022");
    assert!(folder.out("17").contains("5256"));
    folder.write("Cargo.toml", "");
    folder.write("aoc-common/Cargo.toml", "");
    assert_eq!(folder.run("17").err, "");
}

#[test]
fn a_refusal_leaves_the_workspace_as_it_was() {
    let faults = [
        ("day05-mine/Cargo.toml", "mine"),
        ("runner/src/days.rs", "no table"),
        ("runner/Cargo.toml", "[broken"),
        ("runner/Cargo.toml", "[dependencies]\nday05-other.workspace = true\n"),
    ];
    for (file, text) in faults {
        let folder = workspace();
        folder.write(file, text);
        assert_eq!(folder.run("new 5 other").status, 1, "{file}");
        assert!(!folder.path("day05-other").exists());
        assert_eq!(folder.read(file), text);
        assert!(FILES.iter().all(|(name, text)| *name == file || folder.read(name) == *text));
    }
    assert_eq!(workspace().run("new 5 ../up").status, 2);
    assert_eq!(Folder::new().run("new 5 lost").status, 1);
}

#[test]
fn notes_and_inputs_do_not_take_a_day() {
    let folder = workspace();
    folder.write("day05-input.txt", "1");
    folder.write("day05-notes/plan.md", "1");
    folder.out("new 5 stacks");
}

#[test]
fn a_failure_part_way_undoes_the_earlier_edits() {
    let folder = workspace();
    let mut permissions = folder.path(FILES[2].0).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path(FILES[2].0), permissions).unwrap();
    let ran = folder.run("new 5 stacks");
    assert!(ran.status == 1 && ran.err.contains("days.rs: it is read-only"), "{ran:?}");
    assert!(FILES.iter().all(|(name, text)| folder.read(name) == *text));
    assert!(!folder.path("day05-stacks").exists());
}

#[test]
fn a_day_in_the_runners_own_workspace_stays_out_of_other_years() {
    let folder = workspace();
    folder.write(FILES[1].0, "[features]\ndays = []\n[dependencies]");
    folder.out("new 5 a");
    let expected = "[features]\ndays = [\"dep:day05-a\", ]\n[dependencies]\nday05-a = { path = \"../day05-a\", optional = true }\n";
    assert_eq!(folder.read(FILES[1].0), expected);
}

#[test]
fn init_needs_an_empty_folder_and_a_source() {
    let folder = Folder::new();
    assert_eq!(folder.run("init year").status, 2);
    folder.write("full/mine", "");
    assert_eq!(folder.run("init full --git https://example.com/aoc").status, 1);
    assert_eq!(
        folder.path("").read_dir().unwrap().count()
            + folder.path("full").read_dir().unwrap().count(),
        2
    );

    folder.out("init deep/year --git file:///a\"b");
    let manifest: toml_edit::DocumentMut = folder.read("deep/year/Cargo.toml").parse().unwrap();
    assert_eq!(
        manifest["workspace"]["dependencies"]["runner"]["git"].as_str(),
        Some("file:///a\"b")
    );
}

#[test]
fn init_refuses_what_cargo_cannot_fetch() {
    let folder = Folder::new();
    for url in ["../aoc", "/home/aoc", "git@example.com:me/aoc", "file://../aoc", "https://"] {
        assert_eq!(folder.run(&format!("init year --git {url}")).status, 2, "{url}");
    }
    assert!(!folder.path("year").exists());
}

#[test]
fn a_year_knows_its_number_and_the_way_back_to_the_checkout() {
    let folder = workspace();
    folder.write("aoc-common/Cargo.toml", "");
    for (name, option, year, way) in [
        ("aoc-2024", "", Some(2024), "../runner"),
        ("2016/v2-2017", " --year 2019", Some(2019), "../../runner"),
        ("2016/missing/../12345", "", None, "../../runner"),
    ] {
        folder.out(&format!("init {name}{option}"));
        let manifest = folder.read(&format!("{name}/Cargo.toml"));
        let workspace = &manifest.parse::<toml_edit::DocumentMut>().unwrap()["workspace"];
        assert_eq!(workspace["metadata"]["aoc"].get("year").and_then(|it| it.as_integer()), year);
        assert_eq!(workspace["dependencies"]["runner"]["path"].as_str(), Some(way));
    }
}
