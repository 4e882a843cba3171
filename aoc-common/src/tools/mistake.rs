use std::fmt::{Debug, Display};

/// A known way to get a puzzle wrong. It is displayed as what is wrong and what to change.
pub trait Mistake: Copy + Debug + Display {
    /// The name of its kind, for scripts.
    fn id(&self) -> &'static str;
}
