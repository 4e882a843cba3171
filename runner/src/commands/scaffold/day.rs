//! `runner new DAY NAME`

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use aoc_common::harness::{own_file, workspace};
use toml_edit::InlineTable;

use super::changes::{Change, apply};
use super::manifest::Manifest;
use crate::failure::{Failure, Status};
use crate::interrupt::Interrupt;
use crate::output::print;

const TEMPLATE: [[&str; 2]; 4] = [
    ["Cargo.toml", include_str!("../../../template/day/manifest.toml.in")],
    ["src/lib.rs", include_str!("../../../template/day/lib.rs.in")],
    ["src/main.rs", include_str!("../../../template/day/main.rs.in")],
    ["example.txt", include_str!("../../../template/day/example.txt")],
];
const TABLE_END: &str = "    // `runner new` adds rows above this line.";
const LONGEST_NAME: usize = 40;

/// A day to be made. The name is checked, so it is safe in a path, in TOML and in Rust.
struct NewDay<'a> {
    day: u8,
    name: &'a str,
}

pub(crate) fn new_day(day: u8, name: &str) -> Result<Status, Failure> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    if name.len() > LONGEST_NAME || !name.split('-').all(is_word) {
        let rule = format!(
            "use up to {LONGEST_NAME} lower-case letters, digits and single hyphens, like supply-stacks"
        );
        return Err(Failure::usage(format!("{name:?} is no name for a crate")).help(rule));
    }
    let top = workspace().ok_or_else(|| {
        Failure::new("this folder is in no workspace")
            .help("run it inside one; `runner init` makes one")
    })?;
    let new = NewDay { day, name };
    new.check_free(&top)?;
    let package = new.package();
    apply(&new.changes(&top)?, &Interrupt::catch()?).map_err(|error| match error.kind() {
        ErrorKind::Interrupted => error.into(),
        _ => Failure::new(format!("cannot make {package}: {error}")).help("nothing was changed"),
    })?;

    let own = own_file(day);
    print(&format!(
        "Made {package}, and added it to the runner. Next, from the top of the workspace:
  1. Paste the puzzle's example into {package}/example.txt
  2. Fetch your input: aoc download --year YEAR --day {day} --input-only --input-file {own}
  3. Write the parser and the two parts in {package}/src/lib.rs
  4. cargo test -p {package}
  5. cargo run -- {day}
"
    ))?;
    Ok(Status::Fine)
}

impl NewDay<'_> {
    fn package(&self) -> String {
        format!("day{:02}-{}", self.day, self.name)
    }

    fn fill(&self, template: &str) -> String {
        let words: Vec<String> =
            self.name.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        template
            .replace("{{package}}", &self.package())
            .replace("{{crate}}", &self.package().replace('-', "_"))
            .replace("{{day}}", &self.day.to_string())
            .replace("{{title}}", &words.join(" "))
    }

    /// A day is taken by a crate, and not by notes or an input.
    fn check_free(&self, top: &Path) -> Result<(), Failure> {
        let prefix = format!("day{:02}-", self.day);
        let entries = fs::read_dir(top.join("."))
            .map_err(|error| Failure::new(format!("cannot list the workspace: {error}")))?;
        let mut names =
            entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned());
        let is_crate =
            |name: &String| name.starts_with(&prefix) && top.join(name).join("Cargo.toml").exists();
        match names.find(is_crate) {
            Some(taken) => Err(Failure::new(format!("day {} is taken by {taken}", self.day))
                .help("choose another day")),
            None => Ok(()),
        }
    }

    /// Works out every change before any is made. The workspace builds after each of them.
    fn changes(&self, top: &Path) -> Result<Vec<Change>, Failure> {
        let package = self.package();
        let create = |[file, template]: [&str; 2]| Change::Create {
            path: top.join(&package).join(file),
            text: self.fill(template),
        };
        let edit = |file: &str, change: fn(&Self, &str) -> Result<String, String>| {
            let path = top.join(file);
            let refuse = |why: String| {
                Failure::new(format!("cannot edit {file}: {why}")).help("nothing was changed")
            };
            let old = fs::read_to_string(&path).map_err(|error| refuse(error.to_string()))?;
            Ok::<_, Failure>(Change::Edit { new: change(self, &old).map_err(refuse)?, path, old })
        };
        let edits = [
            edit("Cargo.toml", Self::join_workspace)?,
            edit("runner/Cargo.toml", Self::join_runner)?,
            edit("runner/src/days.rs", Self::join_table)?,
        ];
        Ok(TEMPLATE.map(create).into_iter().chain(edits).collect())
    }

    fn join_workspace(&self, manifest: &str) -> Result<String, String> {
        let (mut manifest, package) = (Manifest::parse(manifest)?, self.package());
        let source = InlineTable::from_iter([("path", package.as_str()), ("version", "0.1.0")]);
        manifest.add_dependency(&["workspace", "dependencies"], &package, source)?;
        if let Some(members) = manifest.array(&["workspace", "members"]) {
            members.push(&package);
        }
        Ok(manifest.text())
    }

    fn join_runner(&self, manifest: &str) -> Result<String, String> {
        let (mut manifest, package) = (Manifest::parse(manifest)?, self.package());
        let mut source = InlineTable::from_iter([("workspace", true)]);
        // Where the runner is also the library, other years must be able to leave its days out.
        match manifest.array(&["features", "days"]) {
            Some(days) => {
                days.push(format!("dep:{package}"));
                source.insert("optional", true.into());
            }
            None => source.set_dotted(true),
        }
        manifest.add_dependency(&["dependencies"], &package, source)?;
        Ok(manifest.text())
    }

    fn join_table(&self, table: &str) -> Result<String, String> {
        let (rows, rest) = table
            .split_once(TABLE_END)
            .ok_or(format!("it lacks the line {:?}", TABLE_END.trim()))?;
        let line_end = if rest.starts_with('\r') { "\r\n" } else { "\n" };
        let row = self.fill("    Day::of::<{{crate}}::Puzzle>,");
        Ok(format!("{rows}{row}{line_end}{TABLE_END}{rest}"))
    }
}
