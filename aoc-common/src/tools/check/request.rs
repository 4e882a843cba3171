use crate::Part;
use crate::input::RawInput;
use crate::setting::Settings;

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
