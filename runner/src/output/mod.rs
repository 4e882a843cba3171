//! How results reach standard output: one writer for people, and one for JSON.

mod findings;
mod human;
mod json;
pub(crate) mod results;

use crate::cli::call::Format;
use results::Writer;

pub(crate) fn writer(format: Format) -> Box<dyn Writer> {
    match format {
        Format::Json => Box::new(json::Json),
        _ => Box::new(human::Human { quiet: format == Format::Quiet, times_shown: false }),
    }
}
