//! How results reach standard output: one writer for people, and one for JSON.

mod findings;
mod human;
mod json;
pub(crate) mod results;

use crate::cli::call::{Format, Job};
use results::Writer;

/// `jobs` are those whose answers will be written. Several make one table.
pub(crate) fn writer(format: Format, jobs: &[Job]) -> Box<dyn Writer> {
    match format {
        Format::Json => Box::new(json::Json),
        _ => Box::new(human::Human::new(format == Format::Quiet, jobs.iter().map(|job| job.day))),
    }
}
