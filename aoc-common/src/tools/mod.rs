//! What a day needs for more than solving. No solver depends on it.

pub mod check;
pub(crate) mod contract;
pub mod log;
pub(crate) mod mistake;
pub mod picture;
