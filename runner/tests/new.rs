//! `runner new` in a mock workspace. `.ci/new-day` builds the result in a copy of the real one.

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
        ("day05-mine/notes", "mine"),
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
