//! One run of a solver, on a copy of an input in a scratch folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use aoc_common::check::{Ending, Output};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::cli::call::Solver;
use crate::files::folder_of;
use crate::interrupt::Interrupt;

/// A solver that prints more than this is stopped.
const MOST_PRINTED: u64 = 64 << 20;
/// Of a long output, this much is read from each end.
const KEPT: u64 = 128 << 10;
const POLL: Duration = Duration::from_millis(1);

pub(super) fn run(
    solver: &Solver,
    input: &[u8],
    timeout: Duration,
    interrupt: &Interrupt,
) -> io::Result<Output> {
    interrupt.check()?;
    let scratch = tempfile::tempdir()?;
    let name = solver.input_name.as_deref().unwrap_or("input.txt".as_ref());
    // A name such as `../input.txt` must stay inside the scratch folder too.
    let climbs = name.components().filter(|part| *part == Component::ParentDir).count();
    let folder: PathBuf = std::iter::once(scratch.path())
        .chain(std::iter::repeat_n("work".as_ref(), climbs))
        .collect();
    let file = folder.join(name);
    fs::create_dir_all(&folder)?;
    fs::create_dir_all(folder_of(&file))?;
    fs::write(&file, input)?;

    // Files, unlike pipes, never fill up, and no stray child can hold them open against us.
    let printed = [tempfile::tempfile()?, tempfile::tempfile()?];
    let words: Vec<OsString> = solver
        .command
        .iter()
        .enumerate()
        .map(|(index, word)| argument(solver, word, index, &file))
        .collect();
    let has_path = solver.command.iter().any(|word| word.to_string_lossy().contains("{}"));
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdout(printed[0].try_clone()?).stderr(printed[1].try_clone()?);
    command.stdin(if has_path { Stdio::null() } else { File::open(&file)?.into() });
    if solver.input_name.is_some() {
        command.current_dir(&folder);
    }

    let start = Instant::now();
    let ending = match spawn(command) {
        Ok(mut child) => {
            let ending = wait(&mut *child, &printed, timeout, interrupt);
            // Whatever it started ends with it. That fails only if nothing is left.
            _ = child.kill();
            ending?
        }
        Err(error) => {
            Ending::Stopped(format!("{:?} could not be started: {error}", solver.command[0]))
        }
    };
    let [stdout, stderr] = printed.map(both_ends);
    Ok(Output::new(&stdout?, &stderr?, ending, start.elapsed()))
}

/// One word of the command, as the solver gets it.
fn argument(solver: &Solver, word: &OsString, index: usize, input: &Path) -> OsString {
    if let Some(text) = word.to_str().filter(|text| text.contains("{}")) {
        let pieces: Vec<OsString> = text.split("{}").map(OsString::from).collect();
        return pieces.join(input.as_os_str());
    }
    // From the scratch folder, the person's files need their whole paths. A bare command is no file.
    let path = Path::new(word);
    let is_file = path.exists() && (index > 0 || path.components().count() > 1);
    match (std::path::absolute(path), solver.input_name.as_ref().map(std::path::absolute)) {
        (Ok(whole), Some(Ok(input))) if is_file && whole != input => whole.into(),
        _ => word.clone(),
    }
}

/// Starts it in a group of its own, so that it can be ended together with its children.
fn spawn(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

fn wait(
    child: &mut dyn ChildWrapper,
    printed: &[File],
    timeout: Duration,
    interrupt: &Interrupt,
) -> io::Result<Ending> {
    let start = Instant::now();
    loop {
        interrupt.check()?;
        match child.try_wait()? {
            Some(status) if status.success() => return Ok(Ending::Finished),
            Some(status) => return Ok(Ending::Crashed(format!("it failed ({status})"))),
            None if start.elapsed() > timeout => return Ok(Ending::TimedOut),
            None if printed
                .iter()
                .any(|file| file.metadata().is_ok_and(|it| it.len() > MOST_PRINTED)) =>
            {
                return Ok(Ending::Stopped(format!(
                    "it was stopped for printing over {} MiB",
                    MOST_PRINTED >> 20
                )));
            }
            None => std::thread::sleep(POLL),
        }
    }
}

/// What was printed, less the middle if it is long.
fn both_ends(mut file: File) -> io::Result<String> {
    let (length, mut bytes) = (file.metadata()?.len(), Vec::new());
    file.rewind()?;
    (&file).take(KEPT).read_to_end(&mut bytes)?;
    if length > 2 * KEPT {
        file.seek(SeekFrom::Start(length - KEPT))?;
        bytes.extend(b" [cut] ");
    }
    file.take(KEPT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
