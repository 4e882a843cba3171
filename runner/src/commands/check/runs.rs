//! Runs a solver on many inputs, side by side, and hands each over in the way that the call asks.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, thread};

use aoc_common::check::{Output, Pace, Program};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::process;
use super::project::{LIMIT, Project, Replica};
use crate::cli::call::Solver;
use crate::failure::tell;
use crate::interrupt::Interrupt;

pub(super) struct Runs<'a> {
    solver: &'a Solver,
    /// The current folder.
    here: PathBuf,
    /// The file in whose place each input goes, if the solver runs in a copy.
    input_file: Option<PathBuf>,
    project: Project,
    /// One for each worker.
    copies: Vec<Replica>,
    interrupt: Interrupt,
    progress: ProgressBar,
}

impl<'a> Runs<'a> {
    /// `file` is the person's input.
    pub(super) fn new(solver: &'a Solver, file: Option<&Path>) -> io::Result<Self> {
        let here = std::env::current_dir()?.canonicalize()?;
        let own =
            file.filter(|&file| file != Path::new("-") && file.is_file() && !solver.takes_path());
        let mut input_file = solver.input_name.as_deref().or(own).map(|it| resolved(&here, it));
        let project = input_file.as_ref().and_then(|file| Project::around(&here, file));
        if project.is_none() && solver.input_name.is_none() && input_file.take().is_some() {
            tell(&format!(
                "note: the input goes to standard input alone, since a home folder, or a project of \
                 over {} files or {} MiB, is not copied. If the program opens a file, add --as NAME, \
                 have git ignore the bulk, or run it from a smaller project.",
                LIMIT.files,
                LIMIT.bytes >> 20
            ));
        }
        let style = ProgressStyle::with_template("Checking {wide_bar} run {pos} of {len}")
            .map_err(io::Error::other)?;
        let progress = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
        let (project, interrupt) = (project.unwrap_or_default(), Interrupt::catch()?);
        Ok(Self { solver, here, input_file, project, copies: Vec::new(), interrupt, progress })
    }

    /// The command for one input, which is put into a worker's `copy`.
    fn command(&self, copy: &Replica, input: &[u8]) -> io::Result<Command> {
        let (folder, file) = match &self.input_file {
            Some(file) => (copy.folder(&self.here)?, copy.put(file, input)?),
            None => (PathBuf::from("."), copy.put("input.txt".as_ref(), input)?),
        };
        let pieces = |text: &str| Vec::from_iter(text.split("{}").map(OsString::from));
        let with_path = |word: &OsString| match word.to_str() {
            Some(text) => pieces(text).join(file.as_os_str()),
            None => word.clone(),
        };
        let mut words = self.solver.command.iter().map(with_path);
        let mut command = Command::new(process::program(words.next().unwrap_or_default(), &folder));
        // Python would hold back what it has printed, and lose it if it is stopped.
        command.args(words).env("PYTHONUNBUFFERED", "1");
        if self.input_file.is_some() {
            command.current_dir(&folder).env("PWD", &folder).env_remove("CARGO_TARGET_DIR");
        }
        let input = if self.solver.takes_path() { Stdio::null() } else { File::open(file)?.into() };
        command.stdin(input);
        Ok(command)
    }
}

/// The whole path of `file`, which need not exist, with no link on the way.
fn resolved(here: &Path, file: &Path) -> PathBuf {
    let mut path = PathBuf::new();
    for part in here.join(file).components() {
        match part {
            Component::ParentDir => _ = path.pop(),
            _ => path.push(part),
        }
        path = path.canonicalize().unwrap_or(path);
    }
    path
}

impl Program for Runs<'_> {
    fn run(&mut self, inputs: &[Vec<u8>], pace: Pace) -> io::Result<Vec<Output>> {
        let workers = if pace.alone { 1 } else { self.solver.jobs.min(inputs.len()) };
        // No run starts meanwhile, since a file that is being written cannot be started.
        while self.copies.len() < workers {
            self.interrupt.check()?;
            self.copies.push(Replica::of(&self.project)?);
        }
        self.progress.inc_length(inputs.len() as u64);
        let (next, outputs) =
            (AtomicUsize::new(0), Vec::from_iter(inputs.iter().map(|_| OnceLock::new())));
        let work = |copy: &Replica| {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let scratch = copy.place_of("/".as_ref());
            let run = |command| process::run(command, &scratch, pace.patience, &self.interrupt);
            for index in indices.take_while(|&index| index < inputs.len()) {
                _ = outputs[index].set(self.command(copy, &inputs[index]).and_then(run));
                self.progress.inc(1);
            }
        };
        thread::scope(|scope| {
            self.copies[..workers].iter().for_each(|copy| _ = scope.spawn(|| work(copy)))
        });
        outputs.into_iter().filter_map(OnceLock::into_inner).collect()
    }
}
