//! Text as cells: a rectangular [`Grid`], and the ragged [`rows`] that it is read from.

mod read;
mod rectangle;
mod rows;

pub use rectangle::Grid;
pub use rows::{Row, rows};
