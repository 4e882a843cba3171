//! Finds the faults in someone's solver from its passwords alone.
//!
//! A password gives a row, a column and a facing, so any solver tells where any path ends. Probes
//! keep the person's layout and side, and have no walls but those that they need.
//!
//! 1. Paths that cross nothing show how the solver reads the input and scores the end.
//! 2. Paths that step over each seam show where it leads.
//! 3. The same steps into a wall show what a blocked wrap does.
//! 4. Each mistake found must then predict the answers to probes that it was not fitted to.
//! 5. If a real input is still unexplained, halving its path finds the move that goes wrong.
//!
//! Each stage allows for the mistakes found before it, so one fault does not hide another.

mod inquiry;
mod number;
mod probe;
mod surveyor;
mod theory;

pub(crate) use inquiry::{diagnose, net_to_probe};
pub(crate) use number::diagnose_number;
