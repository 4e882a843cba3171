//! The inputs that the puzzle hands out, and what can happen to one on its way to a file.
//!
//! Any string of `<` and `>` has an answer, so advice to patch the text could turn an error into a
//! wrong number. Where the original cannot be told from what is left, the advice is to copy it again.

use aoc_common::{InputError, Part, input};

/// The puzzle's example, by Eric Wastl.
pub const EXAMPLE: &str = include_str!("../example.txt");
/// The jets in a real input.
pub const REAL_JETS: usize = 10_091;

/// The rocks that fall in a part.
pub const fn rocks_in(part: Part) -> u64 {
    match part {
        Part::One => 2022,
        Part::Two => 1_000_000_000_000,
    }
}

/// What HTML puts in place of a jet, and the tags that it puts round them, after their `<`.
const HTML: [&str; 9] = ["&lt;", "&gt;", "&amp;", "&#", "pre>", "/pre>", "code>", "/code>", "br>"];

/// Refuses a line's `jets`, a slice of `text`, if a terminal has cut them or they are two inputs.
pub(crate) fn check_line(text: &str, jets: &str) -> Result<(), InputError> {
    // A terminal counts the indentation too.
    let start = jets.as_ptr().addr() - text.as_ptr().addr();
    let margin = text[..start].trim_end_matches([' ', '\t']).len();
    input::check_uncut(text, &text[margin..start + jets.len()])?;
    input::check_uncut(text, jets)?;

    let example = EXAMPLE.trim_ascii_end();
    let second_input = match (jets.strip_prefix(example), jets.strip_suffix(example)) {
        (Some(real), _) if real.len() == REAL_JETS => real,
        (_, Some(real)) if real.len() == REAL_JETS => &jets[REAL_JETS..],
        _ => return Ok(()),
    };
    let error = InputError::new(
        "this line seems to hold two inputs: the example's jets are joined to 10,091 more",
        "keep only your own input; only if all the jets are one pattern, break the line elsewhere",
    );
    Err(error.at(text, second_input))
}

/// Refuses the line of jets `below` if it starts a second input. `gap` parts it from the line
/// `above`, and `jets_before` jets come before it.
pub(crate) fn check_one_input(
    text: &str,
    [above, gap, below]: [&str; 3],
    jets_before: usize,
) -> Result<(), InputError> {
    let ends_wrapped_input = jets_before == REAL_JETS && above.len() < below.len();
    let cause = if gap.len() > 1 && gap.matches('\n').count() > 1 {
        "these jets come after a blank line"
    } else if is_whole(above) || ends_wrapped_input {
        "the jets before these are a whole input"
    } else if is_whole(below) {
        "these jets are a whole input"
    } else {
        return Ok(());
    };
    Err(two_inputs(cause).at(text, below))
}

/// Whether these jets are the example's, or as many as a real input's.
fn is_whole(jets: &str) -> bool {
    jets.len() == REAL_JETS || jets == EXAMPLE.trim_ascii_end()
}

fn two_inputs(cause: &str) -> InputError {
    InputError::new(
        format!("the file seems to hold two inputs: {cause}"),
        "keep only your own input; only if all the jets are one pattern, join them into one line",
    )
}

/// The error for `rest`, the end of `text` from the first character that has no place in an input.
#[cold]
pub(crate) fn stray(text: &str, rest: &str) -> InputError {
    let before = &text[..text.len() - rest.len()];
    let line_before = before.rsplit('\n').next().unwrap_or_default().trim_ascii_start();
    let line_after = rest.lines().next().unwrap_or_default().trim_ascii();

    let is_quote_mark = !line_before.is_empty() && line_before.bytes().all(|byte| byte == b'>');
    let stands_apart = line_before.is_empty() || rest.starts_with([' ', '\t']);
    let is_note = line_after.contains(|c: char| c.is_ascii_digit())
        && !line_after.ends_with(['<', '>'])
        && !before.trim_ascii().is_empty();

    let (message, help) = if HTML.iter().any(|html| rest.starts_with(html)) {
        (
            "this is HTML, in which the jets are escaped or stand between tags",
            "download the input, or copy it from the page as it is shown and not from its source",
        )
    } else if is_quote_mark && rest.starts_with([' ', '\t', '\u{a0}']) {
        (
            "this line seems to be quoted, as in Markdown or an email",
            "a quote's `>` would count as a jet, so download the input or copy it again unquoted",
        )
    } else if stands_apart && is_note {
        (
            "this seems to be a note after the jets, such as an answer",
            "remove the whole note, with any `<` or `>` in it",
        )
    } else if line_after.starts_with(['<', '>']) && (is_whole(line_before) || is_whole(line_after))
    {
        return two_inputs("one side of this gap is a whole input").at(text, rest);
    } else {
        return InputError::unexpected(text, rest, "`<` or `>`");
    };
    InputError::new(message, help).at(text, rest)
}
