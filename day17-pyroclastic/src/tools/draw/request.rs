use std::ops::Range;

use aoc_common::picture::Framing;

/// What a picture is asked to show.
#[derive(Clone, Copy)]
pub(super) struct Request {
    pub(super) framing: Framing,
    /// The last rock, unless that is the picture's choice.
    pub(super) last: Option<u64>,
}

impl Request {
    /// The rocks, each counted by those before it: `usual` many if no last one was given, and the
    /// last `most` if no first one was.
    pub(super) fn rocks(self, usual: u64, most: u64) -> Range<u64> {
        let start =
            self.framing.skipped.or(self.last.map(|last| last.saturating_sub(most))).unwrap_or(0);
        start..self.last.unwrap_or(start.saturating_add(usual))
    }
}
