//! One run of a solver, which ends together with all that it has started.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use aoc_common::check::{Ending, Output};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::interrupt::Interrupt;

/// A solver that prints more than this is stopped.
const MOST_PRINTED: u64 = 64 << 20;
const POLL: Duration = Duration::from_millis(1);

/// The program that a command's first word starts, from `folder`.
pub(super) fn program(word: OsString, #[allow(unused)] folder: &Path) -> OsString {
    // Windows starts `npx` only as `npx.cmd`, and takes a path from our folder, not the solver's.
    #[cfg(windows)]
    let word =
        which::which_in(&word, std::env::var_os("PATH"), folder).map_or(word, OsString::from);
    word
}

/// `scratch` is taken off the paths that it prints, which then read as the person's own.
pub(super) fn run(
    mut command: Command,
    scratch: &Path,
    patience: Duration,
    stop: &Interrupt,
) -> io::Result<Output> {
    stop.check()?;
    // Files, unlike pipes, never fill up, and no stray child can hold them open against us.
    let printed = [tempfile::tempfile()?, tempfile::tempfile()?];
    command.stdout(printed[0].try_clone()?).stderr(printed[1].try_clone()?);
    let (name, mut command) = (command.get_program().to_owned(), CommandWrap::from(command));
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessSession);
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    let mut time = Duration::ZERO;
    let ending = match command.spawn() {
        Err(error) => Ending::Stopped(format!("{name:?} could not be started: {error}")),
        Ok(mut child) => {
            // The wrapper would wait for the children too, or reap one that is not ours to reap.
            let ending = wait(child.inner_mut(), &printed, patience, stop, &mut time);
            if cfg!(unix) && !matches!(ending, Ok(Ending::Finished | Ending::Crashed(_))) {
                // A child in a process group of its own, as under `timeout`, is still in the session.
                _ = Command::new("pkill").args(["-KILL", "-s", &child.id().to_string()]).output();
            }
            // These fail only if nothing is left.
            _ = (child.start_kill(), child.inner_mut().wait());
            ending?
        }
    };
    let [stdout, stderr] = printed.map(text_of);
    let stderr = stderr?.replace(&*scratch.to_string_lossy(), "");
    Ok(Output::new(&stdout?, &stderr, ending, time))
}

/// Waits for its end. `time` becomes when it ended, or else when it last printed.
fn wait(
    child: &mut dyn ChildWrapper,
    printed: &[File],
    patience: Duration,
    stop: &Interrupt,
    time: &mut Duration,
) -> io::Result<Ending> {
    let (start, mut length) = (Instant::now(), 0);
    loop {
        stop.check()?;
        let status = child.try_wait()?;
        let now = printed.iter().flat_map(File::metadata).map(|file| file.len()).sum();
        if std::mem::replace(&mut length, now) < now || status.is_some() {
            *time = start.elapsed();
        }
        match status {
            Some(status) if status.success() => return Ok(Ending::Finished),
            Some(status) => return Ok(Ending::Crashed(format!("it failed ({status})"))),
            None if start.elapsed() > patience => return Ok(Ending::TimedOut),
            None if length > MOST_PRINTED => {
                let how = format!("it was stopped for printing over {} MiB", MOST_PRINTED >> 20);
                return Ok(Ending::Stopped(how));
            }
            None => std::thread::sleep(POLL),
        }
    }
}

fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(2 * MOST_PRINTED).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
