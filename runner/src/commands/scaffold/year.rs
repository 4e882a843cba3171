//! `runner init FOLDER`

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use aoc_common::harness::{printable, workspace};
use toml_edit::InlineTable;

use super::changes::{Change, apply};
use super::manifest::Manifest;
use crate::failure::{Failure, Status};
use crate::interrupt::Interrupt;
use crate::output::print;

const WORKSPACE: &str = include_str!("../../../template/year/workspace.toml.in");
const FILES: [[&str; 2]; 8] = [
    ["runner/Cargo.toml", include_str!("../../../template/year/manifest.toml.in")],
    ["runner/src/main.rs", include_str!("../../main.rs")],
    ["runner/src/days.rs", include_str!("../../../template/year/days.rs.in")],
    ["README.md", include_str!("../../../template/year/README.md.in")],
    ["data/.gitignore", "*\n!.gitignore\n"],
    [".gitignore", "/target\n"],
    [".gitattributes", "* text=auto eol=lf\n"],
    ["rustfmt.toml", "use_small_heuristics = \"Max\"\n"],
];

pub(crate) fn new_year(folder: &Path, git: Option<&str>) -> Result<Status, Failure> {
    let name = folder.display();
    let refuse = |why: String| {
        Failure::new(format!("cannot make a year in {name}: {why}")).help("nothing was changed")
    };
    match fs::read_dir(Path::new(".").join(folder)).map(|mut entries| entries.next()) {
        Ok(Some(_)) => return Err(refuse("it is not empty".into())),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(refuse(error.to_string())),
        _ => {}
    }

    let mut manifest =
        Manifest::parse(&WORKSPACE.replace("{{rust}}", env!("CARGO_PKG_RUST_VERSION")))
            .map_err(refuse)?;
    for package in ["aoc-common", "runner"] {
        let mut source = source(package, git)?;
        // The runner's default feature is the days of its own workspace.
        source.extend((package == "runner").then_some(("default-features", false)));
        manifest.add_dependency(&["workspace", "dependencies"], package, source).map_err(refuse)?;
    }
    let manifest = manifest.text();
    let files = FILES.into_iter().chain([["Cargo.toml", &manifest]]);
    let changes = Vec::from_iter(
        files.map(|[file, text]| Change::Create { path: folder.join(file), text: text.into() }),
    );
    apply(&changes, &Interrupt::catch()?).map_err(|error| match error.kind() {
        ErrorKind::Interrupted => error.into(),
        _ => refuse(error.to_string()),
    })?;

    let name = printable(&name.to_string());
    print(&format!("Made a year in {name}. Next, in that folder:\n  cargo run -- new 1 NAME\n"))?;
    Ok(Status::Fine)
}

/// Where the new year gets one of our packages from.
fn source(package: &str, git: Option<&str>) -> Result<InlineTable, Failure> {
    if let Some(url) = git {
        return Ok(InlineTable::from_iter([("git", url)]));
    }
    let checkout = workspace().filter(|top| top.join("aoc-common/Cargo.toml").is_file());
    let path = checkout
        .and_then(|top| top.join(package).canonicalize().ok()?.into_os_string().into_string().ok());
    let elsewhere = || {
        Failure::usage("this folder is not in the runner's checkout")
            .help("run it there, or give the repository's URL with --git")
    };
    Ok(InlineTable::from_iter([("path", path.ok_or_else(elsewhere)?)]))
}
