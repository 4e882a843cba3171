//! `runner new` and `init` in a mock workspace. `.ci/new-day` and `.ci/new-year` build the results.

mod common;

use common::Folder;

const FILES: [(&str, &str); 3] = [
    ("Cargo.toml", "[workspace.dependencies]\n# Kept.\nnom = \"8\"\n"),
    ("runner/Cargo.toml", "[dependencies]\nclap.workspace = true\n"),
    ("runner/src/days.rs", "[\n    // `runner new` adds rows above this line.\n]\n"),
];

fn workspace() -> Folder {
    let folder = Folder::new();
    FILES.iter().for_each(|(name, text)| folder.write(name, text));
    folder
}

#[test]
fn it_makes_the_crate_and_registers_it() {
    let folder = workspace();
    assert!(folder.out("new 5 supply-stacks").contains("cargo test -p day05-supply-stacks"));
    let local = "day05-supply-stacks = { path = \"day05-supply-stacks\", version = \"0.1.0\" }\n";
    assert_eq!(folder.read(FILES[0].0), FILES[0].1.to_owned() + local);
    assert_eq!(
        folder.read(FILES[1].0),
        FILES[1].1.to_owned() + "day05-supply-stacks.workspace = true\n"
    );
    assert!(
        folder
            .read(FILES[2].0)
            .starts_with("[\n    Day::of::<day05_supply_stacks::Puzzle>,\n    //")
    );
    assert!(folder.read("day05-supply-stacks/src/lib.rs").contains("\"Supply Stacks\""));
}

#[test]
fn a_refusal_leaves_the_workspace_as_it_was() {
    let faults = [
        ("day05-mine/Cargo.toml", "mine"),
        ("runner/src/days.rs", "no table"),
        ("runner/Cargo.toml", "[broken"),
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
    folder.write(FILES[1].0, "[features]\ndays = []\n[dependencies]\n");
    folder.out("new 5 a");
    let expected = "[features]\ndays = [\"dep:day05-a\"]\n[dependencies]\nday05-a = { workspace = true, optional = true }\n";
    assert_eq!(folder.read(FILES[1].0), expected);
}

#[test]
fn init_needs_an_empty_folder_and_a_source() {
    let folder = Folder::new();
    assert_eq!(folder.run("init year").status, 2);
    folder.write("full/mine", "");
    assert_eq!(folder.run("init full --git url").status, 1);
    assert_eq!(
        folder.path("").read_dir().unwrap().count()
            + folder.path("full").read_dir().unwrap().count(),
        2
    );

    folder.out("init deep/year --git a\"b");
    let manifest: toml_edit::DocumentMut = folder.read("deep/year/Cargo.toml").parse().unwrap();
    assert_eq!(manifest["workspace"]["dependencies"]["runner"]["git"].as_str(), Some("a\"b"));
}
