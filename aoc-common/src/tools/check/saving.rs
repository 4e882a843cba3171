//! How the person's input is saved. A solver need not cope with any other way.

use crate::input::RawInput;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Saving {
    /// Whether their own file is not plain UTF-8. No other input copies that.
    pub(super) marked: bool,
    crlf: bool,
    final_line_end: bool,
}

/// Another way to save the input.
pub(super) struct Resaving {
    pub(super) saving: Saving,
    /// What is different, to follow "the same input".
    pub(super) change: &'static str,
}

impl Saving {
    pub(super) fn of(input: &RawInput) -> Self {
        let text = input.text();
        let marked = input.bytes() != text.as_bytes();
        Self { marked, crlf: text.contains("\r\n"), final_line_end: text.ends_with('\n') }
    }

    pub(super) fn apply(self, text: &str) -> String {
        let line_end = if self.crlf { "\r\n" } else { "\n" };
        let last = if self.final_line_end { line_end } else { "" };
        Vec::from_iter(text.trim_end_matches(['\r', '\n']).lines()).join(line_end) + last
    }

    /// The ways that undo what an editor may have done, one thing at a time and then both.
    pub(super) fn plainer(self, input: &RawInput) -> Vec<Resaving> {
        let unmarked = match input.bytes() {
            [0xef, ..] => "without its byte-order mark",
            _ => "saved as UTF-8, and not as UTF-16 with a byte-order mark",
        };
        let plain = Self { marked: false, crlf: false, ..self };
        let both = "saved as UTF-8 with no byte-order mark, and with LF in place of CRLF";
        let change = if self.marked { both } else { "with LF in place of CRLF" };
        let unmarked = Resaving { saving: Self { marked: false, ..self }, change: unmarked };
        let ways = [
            self.marked.then_some(unmarked),
            self.crlf.then_some(Resaving { saving: plain, change }),
        ];
        ways.into_iter().flatten().collect()
    }

    pub(super) fn with_other_ending(self) -> Resaving {
        let change = match self.final_line_end {
            true => "without its final line end",
            false => "with a final line end",
        };
        Resaving { saving: Self { final_line_end: !self.final_line_end, ..self }, change }
    }
}
