//! Private copies of a person's project, in which their program finds each input in its usual place.
//!
//! A copy stands at the project's whole path under a scratch folder. The folders on the way there
//! have links to all else that they hold, so a path such as `../library` still leads somewhere.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use crate::files::folder_of;

/// The most that is copied of a project.
pub(super) const LIMIT: Size = Size { files: 20_000, bytes: 256 << 20 };
/// The most that is copied of all that git ignores, such as inputs and compiled classes.
const IGNORED: Size = Size { files: 1000, bytes: 16 << 20 };
/// Cargo writes into its small files, and replaces its large ones whole.
const CARGO_REWRITES: u64 = 64 << 10;

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) files: u64,
    pub(super) bytes: u64,
}

impl Size {
    /// What is left of it after `entry`, if that fits.
    fn less(self, entry: &DirEntry) -> Option<Self> {
        let files = self.files.checked_sub(1)?;
        Some(Self { files, bytes: self.bytes.checked_sub(length(entry))? })
    }
}

fn length(entry: &DirEntry) -> u64 {
    entry.metadata().ok().filter(fs::Metadata::is_file).map_or(0, |file| file.len())
}

/// What a copy is made of. Every path is whole, with no link on the way.
#[derive(Default)]
pub(super) struct Project {
    /// Folders and files, each folder before what it holds.
    copied: Vec<DirEntry>,
    linked: Vec<PathBuf>,
}

impl Project {
    /// The project around `here` and `file`, unless it is over the [`LIMIT`] or a whole home folder.
    pub(super) fn around(here: &Path, file: &Path) -> Option<Self> {
        let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
        let is_private =
            |folder: &&Path| !home.as_ref().is_some_and(|home| home.starts_with(folder));
        let folders =
            || here.ancestors().filter(|folder| folder.parent().is_some()).filter(is_private);
        let work_tree = folders().find(|folder| folder.join(".git").exists());
        Self::survey(work_tree.or_else(|| folders().find(|folder| file.starts_with(folder)))?, here)
    }

    fn survey(top: &Path, here: &Path) -> Option<Self> {
        let (ignored, mut project) = (ignored_by_git(top), Self::default());
        let (mut room, mut room_for_ignored) = (LIMIT, IGNORED);
        let mut walk = WalkDir::new(top).into_iter();
        while let Some(entry) = walk.next() {
            // What we cannot read, the program cannot read either.
            let Ok(entry) = entry else { continue };
            let path = entry.path();
            let is_left_out = !here.starts_with(path)
                && (is_tooling(path)
                    || ignored.contains(path) && !fits(path, &mut room_for_ignored));
            if is_left_out && entry.file_type().is_dir() {
                walk.skip_current_dir();
            }
            if !is_left_out {
                room = room.less(&entry)?;
                project.copied.push(entry);
            } else if path.join(".rustc_info.json").exists() {
                project.add_cargo_target(path);
            } else {
                project.linked.push(entry.into_path());
            }
        }
        Some(project)
    }

    /// Cargo may build each input into the program, which must not happen to the person's own build.
    fn add_cargo_target(&mut self, target: &Path) {
        let walk =
            WalkDir::new(target).into_iter().filter_entry(|it| it.file_name() != "incremental");
        for entry in walk.flatten() {
            match length(&entry) {
                ..=CARGO_REWRITES => self.copied.push(entry),
                _ => self.linked.push(entry.into_path()),
            }
        }
    }
}

/// Whether a folder is the kind that tools fill: large, and needed only as it is.
fn is_tooling(path: &Path) -> bool {
    [".git", "target", "node_modules"].iter().any(|name| path.ends_with(name))
        || path.join("pyvenv.cfg").exists()
}

/// Takes the size of a file or a folder out of `room`, if it fits.
fn fits(path: &Path, room: &mut Size) -> bool {
    let left = WalkDir::new(path).into_iter().flatten().try_fold(*room, |room, it| room.less(&it));
    left.inspect(|&left| *room = left).is_some()
}

fn ignored_by_git(top: &Path) -> HashSet<PathBuf> {
    let words = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
    let Ok(listed) = Command::new("git").args(words).current_dir(top).output() else {
        return HashSet::new();
    };
    String::from_utf8_lossy(&listed.stdout).split_terminator('\0').map(|it| top.join(it)).collect()
}

/// One copy. It is removed when it is dropped.
pub(super) struct Replica(TempDir);

impl Replica {
    pub(super) fn of(project: &Project) -> io::Result<Self> {
        let copy = Self(tempfile::tempdir()?);
        // Other users of the machine may not be meant to read the project.
        #[cfg(unix)]
        fs::set_permissions(&copy.0, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        if let Some(top) = project.copied.first() {
            copy.folder(folder_of(top.path()))?;
            unlink(&copy.place_of(top.path()));
        }
        for entry in &project.copied {
            let (from, to) = (entry.path(), copy.place_of(entry.path()));
            if entry.file_type().is_dir() {
                fs::create_dir(&to)?;
            } else if entry.path_is_symlink() {
                // It leads to the copy of what it led to.
                let within = |end: PathBuf| if cfg!(windows) { end } else { copy.place_of(&end) };
                _ = from.canonicalize().and_then(|end| link(&within(end), &to));
            } else if entry.file_type().is_file() && fs::copy(from, &to).is_ok() {
                // Build tools go by the times of files.
                let file = File::options().read(true).write(cfg!(windows)).open(&to);
                _ = file.and_then(|file| file.set_modified(from.metadata()?.modified()?));
            }
        }
        for path in &project.linked {
            let place = copy.place_of(path);
            link(path, &place).or_else(|_| fs::copy(path, &place).map(drop))?;
        }
        Ok(copy)
    }

    /// Where the copy has one of the person's paths.
    pub(super) fn place_of(&self, path: &Path) -> PathBuf {
        let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
        self.0.path().join("root").join(PathBuf::from_iter(names)).components().collect()
    }

    /// Makes `folder` and those above it the copy's own, with links to what they hold, and gives it.
    pub(super) fn folder(&self, folder: &Path) -> io::Result<PathBuf> {
        for folder in Vec::from_iter(folder.ancestors()).into_iter().rev() {
            let place = self.place_of(folder);
            if !place.symlink_metadata().is_ok_and(|it| it.is_dir()) {
                unlink(&place);
                fs::create_dir(&place)?;
                for entry in folder.read_dir().into_iter().flatten().flatten() {
                    _ = link(&entry.path(), &place.join(entry.file_name()));
                }
            }
        }
        Ok(self.place_of(folder))
    }

    /// Puts `bytes` in the place of one of the person's files, and gives that place.
    pub(super) fn put(&self, file: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
        let (place, _) = (self.place_of(file), self.folder(file.parent().unwrap_or(file))?);
        unlink(&place);
        io::Write::write_all(&mut File::create_new(&place)?, bytes)?;
        Ok(place)
    }
}

fn link(target: &Path, at: &Path) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(target, at);
    // These two, unlike a symbolic link, need no special right.
    #[cfg(windows)]
    return if target.is_dir() { junction::create(target, at) } else { fs::hard_link(target, at) };
}

/// Removes a file or a link, and never what that leads to. Windows takes some links for folders.
fn unlink(path: &Path) {
    _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
}
