//! `runner init FOLDER`

use std::path::{MAIN_SEPARATOR, Path};
use std::{fs, io};

use aoc_common::harness::{printable, workspace};
use toml_writer::ToTomlValue;

use super::changes::make;
use crate::failure::{Failure, Status};
use crate::output::print;
use crate::year;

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

const SHARING: &str = "It moves with this checkout. A year to share is made with --git URL.\n";

pub(crate) fn init(folder: &Path, year: Option<u16>, git: Option<&str>) -> Result<Status, Failure> {
    let checkout = workspace().filter(|top| year::is_checkout(top));
    if let Some(url) = git.filter(|url| !is_url(url)) {
        let forms = "write https://HOST/PATH, ssh://git@HOST/PATH or file:///ABSOLUTE/PATH";
        return Err(Failure::usage(format!("{url:?} is no URL that Cargo can fetch")).help(forms));
    } else if git.is_none() && checkout.is_none() {
        let failure = Failure::usage("this folder is not in the runner's checkout");
        return Err(failure.help("run it there, or give the repository's URL with --git"));
    }

    let (name, place) = (printable(&folder.to_string_lossy()), Path::new(".").join(folder));
    let year = year.or_else(|| year::in_name(folder));
    make(&format!("a year in {name}"), |changes| {
        if fs::read_dir(&place).is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(io::Error::other("it is not empty"));
        }
        FILES.iter().try_for_each(|[file, text]| changes.create(place.join(file), text))?;
        let source = |package| match git {
            Some(url) => Ok(format!("git = {}", url.to_toml_value())),
            None => path_from(&place, &checkout.clone().unwrap_or_default().join(package)),
        };
        let manifest = format!(
            include_str!("../../../template/year/workspace.toml.in"),
            rust = env!("CARGO_PKG_RUST_VERSION"),
            year = year.map_or("# year = YEAR".into(), |year| format!("year = {year}")),
            common = source("aoc-common")?,
            runner = source("runner")?,
        );
        changes.create(place.join("Cargo.toml"), &manifest)
    })?;

    let sharing = if git.is_none() { SHARING } else { "" };
    let undated = if year.is_none() { "Set `year` in its Cargo.toml.\n" } else { "" };
    print(&format!("Made a year in {name}.\n{sharing}{undated}In it: cargo run -- new 1 NAME\n"))?;
    Ok(Status::Fine)
}

fn is_url(text: &str) -> bool {
    match text.split_once("://") {
        Some(("file", path)) => path.starts_with('/'),
        other => other.is_some_and(|(_, rest)| rest.starts_with(char::is_alphanumeric)),
    }
}

/// How a manifest in `folder` names a `package` by its path.
fn path_from(folder: &Path, package: &Path) -> io::Result<String> {
    let path = pathdiff::diff_paths(package.canonicalize()?, folder.canonicalize()?);
    let path = path.as_deref().and_then(Path::to_str);
    let path = path.ok_or(io::Error::other("a manifest cannot name the path to this checkout"))?;
    Ok(format!("path = {}", path.replace(MAIN_SEPARATOR, "/").to_toml_value()))
}
