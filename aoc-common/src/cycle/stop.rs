//! How a search can end without a cycle.

use std::fmt;

/// Why a search ended without a cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The simulation ended.
    Halted {
        /// The steps that it completed, not counting the one that said so.
        steps: u64,
    },
    /// The budget ran out first.
    OutOfBudget,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Halted { steps } => write!(f, "the simulation ended after {steps} steps"),
            Self::OutOfBudget => f.write_str("no cycle was found within the budget"),
        }
    }
}

impl std::error::Error for Stop {}
