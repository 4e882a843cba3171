//! From text to the map's rows and the path's moves, or to an error that names the cause.

mod grammar;
pub(crate) mod map;
pub(crate) mod outline;
pub(crate) mod path;
mod short_moves;
