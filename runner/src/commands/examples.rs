//! Tries a day's examples after a run on a real input.
//!
//! Unfinished code may print, never end, overflow its stack, or keep what it learnt of the real
//! input in a static. So the runner starts itself again, and solves the examples apart.

use std::process::{self, Command, Stdio};
use std::{env, thread, time::Duration};

use crate::cli::call::Job;
use crate::failure::tell;

/// The variable that gives the second runner its time, in seconds. Its report starts with this
/// name too.
const PATIENCE: &str = "AOC_EXAMPLES_PATIENCE";

/// What goes wrong on the examples of a job within `seconds`, if anything does.
pub(super) fn faults(job: &Job, seconds: u64) -> Option<String> {
    // A day with tools is past those troubles, and may take less time than starting a program.
    let found = if job.day.has_tools { Some(faults_here(job)) } else { faults_apart(job, seconds) };
    let faults = found.unwrap_or(format!("examples: a crash, or no end in {seconds} s"));
    (!faults.is_empty()).then(|| format!("day {}, {faults}", job.day.about.day))
}

fn faults_apart(job: &Job, seconds: u64) -> Option<String> {
    let mut runner = Command::new(env::current_exe().ok()?);
    runner.arg(job.day.about.day.to_string()).args(job.assignment.part.map(|it| it.to_string()));
    runner.arg("--example").env(PATIENCE, seconds.to_string()).stdout(Stdio::null());
    let printed = runner.output().ok()?.stderr;
    Some(String::from_utf8_lossy(&printed).rsplit_once(PATIENCE)?.1.trim().into())
}

/// If this is the second runner, it reports on the first of the `jobs`, and ends.
pub(super) fn report_if_asked(jobs: &[Job]) {
    let Ok(Ok(seconds)) = env::var(PATIENCE).map(|seconds| seconds.parse()) else { return };
    thread::spawn(move || {
        thread::sleep(Duration::from_secs(seconds));
        process::exit(1)
    });
    tell(&format!("{PATIENCE}{}", faults_here(&jobs[0])));
    process::exit(0)
}

fn faults_here(job: &Job) -> String {
    job.day.example_faults(job.assignment.part, false).join("; ")
}
