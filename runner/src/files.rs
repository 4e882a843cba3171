//! The workspace's folder, and writing a file all or nothing.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The top of the workspace that holds the current folder, as a path from that folder.
pub(crate) fn workspace() -> Option<PathBuf> {
    let is_top = |folder: &Path| {
        folder.join("Cargo.toml").is_file() && folder.join("runner/Cargo.toml").is_file()
    };
    let levels = std::env::current_dir().ok()?.ancestors().position(is_top)?;
    Some(std::iter::repeat_n("..", levels).collect())
}

pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes `path` in one step, so that a failure leaves what was there.
pub(crate) fn replace(path: &Path, mut contents: impl Read) -> io::Result<()> {
    // A link stays a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let mut draft =
        tempfile::Builder::new().make_in(folder_of(&path), |draft| File::create_new(draft))?;
    io::copy(&mut contents, &mut draft)?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(path)?;
    Ok(())
}
