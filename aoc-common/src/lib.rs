#![doc = include_str!("../README.md")]

mod count;
pub mod cycle;
mod direction;
mod error;
pub mod grid;
pub mod input;
pub mod log;
mod mistake;
pub mod parse;
pub mod picture;
mod point;
pub mod scan;
pub mod setting;
mod solution;

pub use count::Count;
pub use direction::Direction;
pub use error::{Error, InputError, Place};
pub use grid::Grid;
pub use mistake::Mistake;
pub use point::Point;
pub use solution::{About, Answer, Part, Solution, solve_file};
