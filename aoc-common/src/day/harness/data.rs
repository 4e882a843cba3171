//! Where a person keeps their inputs.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The top of the workspace that holds the current folder, as a path from that folder.
pub fn workspace() -> Option<PathBuf> {
    let is_top = |folder: &Path| {
        folder.join("Cargo.toml").is_file() && folder.join("runner/Cargo.toml").is_file()
    };
    let levels = std::env::current_dir().ok()?.ancestors().position(is_top)?;
    Some(std::iter::repeat_n("..", levels).collect())
}

/// Where a day's input belongs, from the top of the workspace.
pub fn own_file(day: u8) -> String {
    format!("data/{day:02}.txt")
}

/// The person's input for a day, as a path from the current folder, unless there is none.
///
/// One that cannot be read still counts, so that the example never stands in for it unnoticed.
pub fn own_input(day: u8) -> Option<PathBuf> {
    let file = workspace().unwrap_or_default().join(own_file(day));
    let kind = file.symlink_metadata().err().map(|error| error.kind());
    (!matches!(kind, Some(ErrorKind::NotFound | ErrorKind::NotADirectory))).then_some(file)
}
