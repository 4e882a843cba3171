#![doc = include_str!("../README.md")]

pub mod cycle;
/// The contract between a day and whatever runs it.
mod day {
    pub(crate) mod answer;
    pub mod functions;
    pub(crate) mod row;
    pub mod setting;
    pub(crate) mod solution;
    pub(crate) mod text;
    pub(crate) mod tools;
}
mod direction;
mod error;
pub mod grid;
pub mod harness;
pub mod input;
pub mod parse;
mod point;
#[cfg(feature = "scan")]
pub mod scan;
/// What a day needs for more than solving. No solver depends on it.
#[cfg(feature = "tools")]
mod tools {
    pub mod check;
    pub(crate) mod diagnosis;
    pub mod log;
    pub mod picture;
    mod token;
}

pub use day::answer::{Answer, Part};
pub use day::row::{Day, Puzzle};
pub use day::solution::{About, Example, Solution};
pub use day::{functions, setting, text::Count, tools::Tools};
pub use direction::Direction;
pub use error::{Error, InputError, Place};
pub use grid::Grid;
pub use harness::{solve_file, test_examples};
pub use nom;
pub use point::Point;
pub use rustc_hash::{FxHashMap, FxHashSet};
#[cfg(feature = "tools")]
pub use tools::{check, diagnosis::Mistake, log, picture};
