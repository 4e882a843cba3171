//! Sections, lines, integers and [nom] grammars, whose errors give a line and a column.
//!
//! ```
//! use aoc_common::parse::{integer_array, integers, lines, section_array};
//!
//! let [header, body] = section_array("seeds: 79 -14\r\n\r\n3-5: a\r\n4: b\r\n")?;
//! assert_eq!(integers::<i64>(header)?, [79, -14]);
//!
//! let ranges: Vec<Result<[u8; 2], _>> = lines(body).map(integer_array).collect();
//! assert_eq!(ranges[0], Ok([3, 5]));
//! assert_eq!(ranges[1].clone().unwrap_err().place.unwrap().line, 4);
//! # Ok::<(), aoc_common::InputError>(())
//! ```

mod grammar;
mod section;

pub use grammar::{Cause, Fault, Parsed, line_break, took, whole};
pub use section::{Section, integer_array, integers, lines, section_array, sections};
