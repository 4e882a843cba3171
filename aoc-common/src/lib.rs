#![doc = include_str!("../README.md")]

pub mod cycle;
mod day;
mod direction;
mod error;
pub mod grid;
pub mod input;
pub mod parse;
mod point;
pub mod scan;
#[cfg(feature = "tools")]
mod tools;

pub use day::harness::{self, alone::solve_file, test::test_examples};
pub use day::solution::{About, Solution};
pub use day::{answer::Answer, count::Count, example::Example, part::Part, setting};
pub use direction::Direction;
pub use error::{Error, InputError, Place};
pub use grid::Grid;
pub use point::Point;
#[cfg(feature = "tools")]
pub use tools::{check, contract::Tools, log, mistake::Mistake, picture};
