//! Finds the faults in someone's solver from its heights alone.
//!
//! A height says little by itself, so each theory is tried on several inputs. A theory is how the
//! solver's rocks fall, and what it then does with the heights. The first theory that gives every
//! answer must also give the answers to further inputs. It is then shown on a short one.

mod arithmetic;
mod false_period;
mod inquiry;
mod number;
mod probes;
mod theory;
mod unknown;

pub(crate) use inquiry::diagnose;
pub(crate) use number::diagnose_number;
