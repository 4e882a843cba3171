use super::{answer::Answer, part::Part};

/// One of a puzzle's examples, for one part.
///
/// ```
/// use aoc_common::{Example, Part};
///
/// let example = Example::new(Part::One, "...\n.S.\n").option("steps", 6).answer(16);
/// assert_eq!(example.expected, Some(16.into()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// The part that it is for.
    pub part: Part,
    /// Its input.
    pub text: &'static str,
    /// The day's options that it needs, each a name and a value.
    pub options: Vec<[String; 2]>,
    /// The answer that the puzzle gives, once that is filled in.
    pub expected: Option<Answer>,
}

impl Example {
    /// An example with no answer yet.
    pub fn new(part: Part, text: &'static str) -> Self {
        Self { part, text, options: Vec::new(), expected: None }
    }

    /// Gives one of the day's options the value that the example needs.
    pub fn option(mut self, name: &str, value: impl ToString) -> Self {
        self.options.push([name.into(), value.to_string()]);
        self
    }

    /// Gives the expected answer.
    pub fn answer(self, expected: impl Into<Answer>) -> Self {
        Self { expected: Some(expected.into()), ..self }
    }
}
