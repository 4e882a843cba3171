use crate::input::RawInput;
use crate::setting::Settings;
use crate::{InputError, Part};

/// A check holds several inputs of this size, and runs a solver on each.
const MOST_BYTES: usize = 8 << 20;

/// What is to be checked.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// The person's own input.
    pub input: &'a RawInput,
    /// The part.
    pub part: Part,
    /// The day's own options.
    pub settings: &'a Settings,
}

impl<'a> Request<'a> {
    /// The input's text, unless it is too large to check.
    pub(super) fn text(self) -> Result<&'a str, InputError> {
        let too_large =
            || InputError::new("`check` takes inputs of up to 8 MiB", "name a smaller input");
        Some(self.input.text()).filter(|text| text.len() <= MOST_BYTES).ok_or_else(too_large)
    }
}
