//! What kind of thing a file is, and writing one all or nothing.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::failure::Failure;

pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether standard input comes from a file or a pipe, and not from a terminal or from nowhere.
pub(crate) fn input_is_redirected() -> bool {
    let kind = Handle::stdin().and_then(|input| Ok(input.as_file().metadata()?.file_type()));
    #[cfg(unix)]
    return kind.is_ok_and(|kind| kind.is_file() || std::os::unix::fs::FileTypeExt::is_fifo(&kind));
    #[cfg(not(unix))]
    return kind.is_ok_and(|kind| kind.is_file());
}

/// Whether `path` is the input called `name`, by whatever name or link.
pub(crate) fn is_input(path: &Path, name: &str) -> bool {
    // Opening a named pipe would wait for its other end.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if name == "-" { Handle::stdin().ok() } else { open(name.as_ref()) };
    input.is_some() && input == open(path)
}

/// The file that writing to `path` changes, at the end of any links, if that may be replaced.
pub(crate) fn destination(path: &Path) -> io::Result<PathBuf> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    // The links have an end, or the look-up above would have failed.
    let mut path = PathBuf::from(path);
    while let Ok(target) = fs::read_link(&path) {
        path = folder_of(&path).join(target);
    }
    Ok(path)
}

/// Waits until no other runner holds the lock of a `file` that is never replaced, and then holds it.
pub(crate) fn wait_for_turn(file: &Path) -> Result<File, Failure> {
    // Only Unix can open a folder, which unlike a named pipe never waits to be opened.
    let place = if cfg!(unix) { folder_of(file) } else { file };
    let held = File::open(place).and_then(|held| held.lock().map(|()| held));
    held.map_err(|error| Failure::new(format!("cannot lock {}: {error}", place.display())))
}

/// Writes `path` in one step, so that a failure leaves what was there.
pub(crate) fn replace(path: &Path, mut contents: impl Read) -> io::Result<()> {
    let path = destination(path)?;
    let mut draft =
        tempfile::Builder::new().make_in(folder_of(&path), |draft| File::create_new(draft))?;
    io::copy(&mut contents, &mut draft)?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(path)?;
    Ok(())
}
