//! The contract between a day and whatever runs it.

pub(crate) mod answer;
pub(crate) mod count;
pub(crate) mod example;
pub mod harness;
pub(crate) mod part;
pub mod setting;
pub(crate) mod solution;
