//! Pictures of the tower.

mod falling;
mod inks;
mod request;
mod strips;

use aoc_common::Error;
use aoc_common::picture::{Framing, Medium, Sink};

use crate::Tower;
use request::Request;

pub(crate) fn render(
    tower: &mut Tower,
    last: Option<u64>,
    framing: Framing,
    sink: &mut dyn Sink,
) -> Result<(), Error> {
    if last.is_some_and(|last| framing.skipped.unwrap_or(0) >= last) {
        let rule = "there is no rock to draw: --rocks must be at least 1, and at least --from";
        return Err(Error::Usage(rule.into()));
    }
    match sink.medium() {
        Medium::Still => strips::render(tower, Request { framing, last }, sink),
        Medium::Animation => falling::render(tower, Request { framing, last }, sink),
    }
}
