//! Drops rocks, and records where each one rests.
//!
//! Read it from the inside out: `fall` moves one rock through eight rows, `rows` holds the rocks at
//! rest, `dropper` takes each rock from its first push to its rest, and `chamber` keeps the record.
//! `surface` makes shallow falls quicker, and `shortcuts` and `swarm` very deep ones.

pub(crate) mod chamber;
pub(crate) mod dropper;
mod fall;
pub(crate) mod rows;
mod shortcuts;
mod surface;
mod swarm;
