//! `runner new DAY NAME`

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, InlineTable, Item};

use crate::failure::{Failure, Status};
use crate::files;
use crate::input::own_file;
use crate::output::results::print;

const TEMPLATE: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("../../template/manifest.toml.in")),
    ("src/lib.rs", include_str!("../../template/lib.rs.in")),
    ("examples/solve.rs", include_str!("../../template/solve.rs.in")),
    ("example.txt", include_str!("../../template/example.txt")),
];
const TABLE_END: &str = "    // `runner new` adds rows above this line.";
const LONGEST_NAME: usize = 40;

/// A day to be made. The name is checked, so it is safe in a path, in TOML and in Rust.
struct NewDay<'a> {
    day: u8,
    name: &'a str,
}

/// A change to a file that is already there.
struct Edit {
    path: PathBuf,
    old: String,
    new: String,
}

pub(super) fn run(day: u8, name: &str) -> Result<Status, Failure> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    if name.len() > LONGEST_NAME || !name.split('-').all(is_word) {
        let rule = format!(
            "use up to {LONGEST_NAME} lower-case letters, digits and single hyphens, like supply-stacks"
        );
        return Err(Failure::usage(format!("{name:?} is no name for a crate")).help(rule));
    }
    let top = files::workspace().ok_or_else(|| {
        Failure::new("this folder is in no workspace").help("run it inside the checkout")
    })?;
    let new = NewDay { day, name };
    new.check_free(&top)?;
    let (edits, package) = (new.edits(&top)?, new.package());
    new.write(&top, &edits).map_err(|error| {
        Failure::new(format!("cannot make {package}: {error}")).help("nothing was changed")
    })?;

    let own = own_file(day);
    print(&format!(
        "Made {package}, and added it to the runner. Next, from the top of the workspace:
  1. Paste the puzzle's example into {package}/example.txt
  2. Fetch your input: aoc download --year YEAR --day {day} --input-only --input-file {own}
  3. Write the parser and the two parts in {package}/src/lib.rs
  4. cargo test -p {package}
  5. cargo run -p runner -- {day}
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

    fn check_free(&self, top: &Path) -> Result<(), Failure> {
        let prefix = format!("day{:02}-", self.day);
        let entries = fs::read_dir(top.join("."))
            .map_err(|error| Failure::new(format!("cannot list the workspace: {error}")))?;
        match entries
            .flatten()
            .map(|entry| entry.file_name())
            .find(|name| name.to_string_lossy().starts_with(&prefix))
        {
            Some(taken) => {
                Err(Failure::new(format!("day {} is taken by {}", self.day, taken.display()))
                    .help("choose another day"))
            }
            None => Ok(()),
        }
    }

    /// Works out every change before any is made.
    fn edits(&self, top: &Path) -> Result<[Edit; 3], Failure> {
        let edit = |file: &str, change: &dyn Fn(&str) -> Result<String, String>| {
            let path = top.join(file);
            let refuse = |why: String| {
                Failure::new(format!("cannot edit {file}: {why}")).help("nothing was changed")
            };
            let old = fs::read_to_string(&path).map_err(|error| refuse(error.to_string()))?;
            Ok::<_, Failure>(Edit { new: change(&old).map_err(refuse)?, path, old })
        };
        let package = self.package();
        let mut inherited = InlineTable::from_iter([("workspace", true)]);
        inherited.set_dotted(true);
        let local = InlineTable::from_iter([("path", package.as_str()), ("version", "0.1.0")]);
        Ok([
            edit("Cargo.toml", &|old| {
                with_dependency(old, &["workspace", "dependencies"], &package, &local)
            })?,
            edit("runner/Cargo.toml", &|old| {
                with_dependency(old, &["dependencies"], &package, &inherited)
            })?,
            edit("runner/src/days.rs", &|old| {
                let (rows, rest) = old
                    .split_once(TABLE_END)
                    .ok_or(format!("it lacks the line {:?}", TABLE_END.trim()))?;
                let line_end = if rest.starts_with('\r') { "\r\n" } else { "\n" };
                Ok(format!(
                    "{rows}{}{line_end}{TABLE_END}{rest}",
                    self.fill("    Day::of::<{{crate}}::Puzzle>,")
                ))
            })?,
        ])
    }

    /// Makes the crate and the edits, or else undoes whatever it did.
    fn write(&self, top: &Path, edits: &[Edit]) -> io::Result<()> {
        let folder = top.join(self.package());
        fs::create_dir(&folder)?;
        let mut done = Vec::new();
        let mut attempt = || {
            for (file, template) in TEMPLATE {
                fs::create_dir_all(files::folder_of(&folder.join(file)))?;
                fs::write(folder.join(file), self.fill(template))?;
            }
            edits.iter().try_for_each(|edit| {
                files::replace(&edit.path, edit.new.as_bytes()).map(|()| done.push(edit))
            })
        };
        attempt().inspect_err(|_| {
            done.iter().for_each(|edit| _ = files::replace(&edit.path, edit.old.as_bytes()));
            _ = fs::remove_dir_all(&folder);
        })
    }
}

fn with_dependency(
    manifest: &str,
    table: &[&str],
    package: &str,
    source: &InlineTable,
) -> Result<String, String> {
    let mut manifest: DocumentMut =
        manifest.parse().map_err(|error: toml_edit::TomlError| error.message().to_owned())?;
    let found = table
        .iter()
        .try_fold(manifest.as_item_mut(), |item, key| item.get_mut(key))
        .and_then(Item::as_table_like_mut);
    let dependencies = found.ok_or_else(|| format!("it has no [{}]", table.join(".")))?;
    if dependencies.insert(package, toml_edit::value(source.clone())).is_some() {
        return Err(format!("it already names {package}"));
    }
    Ok(manifest.to_string())
}
