//! Finds the faults in someone's solver from its heights alone.
//!
//! A height says little by itself, so a theory, which is a list of mistakes, must give the solver's
//! answers to many inputs. Part 1 comes first, since it shows how the rocks fall with no skipping
//! in the way. A fault that no theory explains is still located or measured.

pub(super) mod failure;
pub(super) mod interview;
pub(super) mod number;
mod probes;
mod slope;
mod theory;
mod unknown;
