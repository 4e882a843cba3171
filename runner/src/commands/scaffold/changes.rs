//! Changes to several files, of which all are made or none.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use crate::failure::Failure;
use crate::files;
use crate::interrupt::Interrupt;

/// For each step that has been taken, how to undo it.
pub(super) struct Changes(Vec<Box<dyn FnOnce() -> io::Result<()>>>);

/// From a file's text to its new text, or why there is none.
type Edit<'a> = dyn Fn(&str) -> Result<String, String> + 'a;

/// Makes `what` by some `work`. After a failure or Ctrl-C, it undoes the changes.
pub(super) fn make(
    what: &str,
    work: impl FnOnce(&mut Changes) -> io::Result<()>,
) -> Result<(), Failure> {
    let (interrupt, mut changes) = (Interrupt::catch()?, Changes(Vec::new()));
    let Err(error) = work(&mut changes).and_then(|()| interrupt.check()) else { return Ok(()) };
    // One step that cannot be undone is no reason to leave the others.
    changes.0.into_iter().rev().for_each(|undo| _ = undo());
    Err(match error.kind() {
        ErrorKind::Interrupted => error.into(),
        _ => Failure::new(format!("cannot make {what}: {error}")).help("nothing was changed"),
    })
}

impl Changes {
    /// Writes a file that must not be there yet.
    pub(super) fn create(&mut self, path: PathBuf, text: &str) -> io::Result<()> {
        let folders = Vec::from_iter(path.ancestors().skip(1).map(PathBuf::from));
        for folder in folders.into_iter().rev().filter(|folder| !folder.join(".").exists()) {
            fs::create_dir(&folder)?;
            self.0.push(Box::new(|| fs::remove_dir(folder)));
        }
        let mut file = File::create_new(&path)?;
        self.0.push(Box::new(|| fs::remove_file(path)));
        file.write_all(text.as_bytes())
    }

    /// Gives a file the text that `change` makes of its own.
    pub(super) fn edit(&mut self, path: PathBuf, change: &Edit) -> io::Result<()> {
        let named = |error| io::Error::other(format!("{}: {error}", path.display()));
        let old = fs::read_to_string(&path).map_err(named)?;
        let new = change(&old).map_err(io::Error::other).map_err(named)?;
        files::replace(&path, new.as_bytes()).map_err(named)?;
        self.0.push(Box::new(move || files::replace(&path, old.as_bytes())));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_c_undoes_what_was_done() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("manifest");
        fs::write(&path, "old").unwrap();
        let made = make("it", |changes| {
            changes.edit(path.clone(), &|_| Ok("new".into()))?;
            signal_hook::low_level::raise(signal_hook::consts::SIGINT)?;
            changes.create(folder.path().join("a/b/c"), "new")
        });
        assert_eq!(made.err().map(|failure| failure.brief()), Some("interrupted".into()));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
