//! Changes to several files, of which all are made or none.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::files;
use crate::interrupt::Interrupt;

pub(super) enum Change {
    /// A file that must not be there yet.
    Create {
        path: PathBuf,
        text: String,
    },
    Edit {
        path: PathBuf,
        old: String,
        new: String,
    },
}

/// A step that has been taken.
enum Done<'a> {
    Folder(&'a Path),
    File(&'a Path),
    Edit { path: &'a Path, old: &'a str },
}

/// Makes the changes in order. After a failure or Ctrl-C, it undoes those that it has made.
pub(super) fn apply(changes: &[Change], interrupt: &Interrupt) -> io::Result<()> {
    let mut done = Vec::new();
    let outcome = changes
        .iter()
        .try_for_each(|change| make(change, &mut done).and_then(|()| interrupt.check()));
    for step in done.into_iter().rev().filter(|_| outcome.is_err()) {
        // One step that cannot be undone is no reason to leave the others.
        _ = match step {
            Done::Folder(folder) => fs::remove_dir(folder),
            Done::File(path) => fs::remove_file(path),
            Done::Edit { path, old } => files::replace(path, old.as_bytes()),
        };
    }
    outcome
}

fn make<'a>(change: &'a Change, done: &mut Vec<Done<'a>>) -> io::Result<()> {
    match change {
        Change::Create { path, text } => {
            let missing = path
                .ancestors()
                .skip(1)
                .take_while(|it| !it.as_os_str().is_empty() && !it.exists());
            for folder in Vec::from_iter(missing).into_iter().rev() {
                fs::create_dir(folder)?;
                done.push(Done::Folder(folder));
            }
            let mut file = File::create_new(path)?;
            done.push(Done::File(path));
            file.write_all(text.as_bytes())
        }
        Change::Edit { path, old, new } => {
            let named = |error| io::Error::other(format!("{}: {error}", path.display()));
            files::replace(path, new.as_bytes()).map_err(named)?;
            done.push(Done::Edit { path, old });
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_c_undoes_what_was_done() {
        let folder = tempfile::tempdir().unwrap();
        let (path, interrupt) = (folder.path().join("manifest"), Interrupt::catch().unwrap());
        fs::write(&path, "old").unwrap();
        signal_hook::low_level::raise(signal_hook::consts::SIGINT).unwrap();
        let edit = Change::Edit { path: path.clone(), old: "old".into(), new: "new".into() };
        let create = Change::Create { path: folder.path().join("a/b/c"), text: "new".into() };
        for change in [edit, create] {
            assert_eq!(
                apply(&[change], &interrupt).unwrap_err().kind(),
                io::ErrorKind::Interrupted
            );
            assert_eq!(
                (fs::read_to_string(&path).unwrap(), fs::read_dir(&folder).unwrap().count()),
                ("old".into(), 1)
            );
        }
    }
}
