//! `runner new DAY NAME`

use std::path::Path;
use std::{fs, io};

use aoc_common::harness::{own_file, workspace};

use super::changes::make;
use crate::failure::{Failure, Status};
use crate::output::print;
use crate::{files, year};

const TEMPLATE: [[&str; 2]; 4] = [
    ["Cargo.toml", include_str!("../../../template/day/manifest.toml.in")],
    ["src/lib.rs", include_str!("../../../template/day/lib.rs.in")],
    ["src/main.rs", include_str!("../../../template/day/main.rs.in")],
    ["example.txt", include_str!("../../../template/day/example.txt")],
];
const NEXT_STEPS: &str = include_str!("../../../template/day/next.txt.in");
const ROW: &str = "    {{crate}}::day,";
const TABLE_END: &str = "    // `runner new` adds rows above this line.";
const NAME_RULE: &str = "use up to 40 of a-z, 0-9 and single hyphens, like supply-stacks";

pub(crate) fn new(day: u8, name: &str) -> Result<Status, Failure> {
    // This makes the name safe in a path, in TOML and in Rust.
    let is_plain = |c: u8| c.is_ascii_lowercase() || c.is_ascii_digit();
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(is_plain);
    if name.len() > 40 || !name.split('-').all(is_word) {
        return Err(Failure::usage(format!("{name:?} is no name for a crate")).help(NAME_RULE));
    }
    let lost = Failure::new("this folder is in no workspace");
    let top = workspace().ok_or(lost.help("run it inside one; `runner init` makes one"))?;
    let package = format!("day{day:02}-{name}");
    let words = Vec::from_iter(name.split('-').map(|word| word[..1].to_uppercase() + &word[1..]));
    let fill = |template: &str| {
        template
            .replace("{{package}}", &package)
            .replace("{{crate}}", &package.replace('-', "_"))
            .replace("{{day}}", &day.to_string())
            .replace("{{title}}", &words.join(" "))
    };

    let _turn = files::wait_for_turn(&top.join("Cargo.toml"))?;
    make(&package, |changes| {
        check_free(&top, day)?;
        for [file, template] in TEMPLATE {
            changes.create(top.join(&package).join(file), &fill(template))?;
        }
        changes.edit(top.join("runner/Cargo.toml"), &|old| with_dependency(old, &package))?;
        changes.edit(top.join("runner/src/days.rs"), &|old| with_row(old, &fill(ROW)))
    })?;

    let year = year::current().map_or("YEAR".into(), |year| year.to_string());
    print(&fill(NEXT_STEPS).replace("{{year}}", &year).replace("{{input}}", &own_file(day)))?;
    Ok(Status::Fine)
}

/// A day is taken by a crate, and not by notes or an input.
fn check_free(top: &Path, day: u8) -> io::Result<()> {
    for entry in fs::read_dir(top.join("."))?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(&format!("day{day:02}-")) && entry.path().join("Cargo.toml").exists() {
            return Err(io::Error::other(format!("day {day} is taken by {name}")));
        }
    }
    Ok(())
}

/// The runner's manifest, with a day. Cargo makes that a member of the workspace too.
fn with_dependency(manifest: &str, package: &str) -> Result<String, String> {
    let mut lines = Vec::from_iter(manifest.split_inclusive('\n').map(String::from));
    let find = |start: &str| lines.iter().position(|line| year::toml_code(line).starts_with(start));
    if ["=", "."].iter().any(|next| find(&format!("{package}{next}")).is_some()) {
        return Err(format!("it already names {package}"));
    }
    let header = find("[dependencies]").ok_or("it has no [dependencies]")?;
    let mut source = format!("path = \"../{package}\"");
    // Where the runner is also the library, other years must be able to leave its days out.
    if let Some(feature) = find("days=[") {
        lines[feature] = lines[feature].replacen('[', &format!("[\"dep:{package}\", "), 1);
        source += ", optional = true";
    }
    let (opening, end) = (lines[header].trim_end(), line_end(manifest));
    lines[header] = format!("{opening}{end}{package} = {{ {source} }}{end}");
    Ok(lines.concat())
}

fn with_row(table: &str, row: &str) -> Result<String, String> {
    let lacking = format!("it lacks the line {:?}", TABLE_END.trim());
    let (rows, rest) = table.split_once(TABLE_END).ok_or(lacking)?;
    Ok(format!("{rows}{row}{}{TABLE_END}{rest}", line_end(table)))
}

fn line_end(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}
