//! Inputs that look like real ones.

use crate::{Jet, Jets};

/// An input of `jets` jets, in alternating runs of one to four like a real one.
///
/// The same arguments give the same bytes on every platform.
pub fn generate(seed: u64, jets: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let runs = (rng.u32(..2)..)
        .flat_map(|run| std::iter::repeat_n(Jet::from_bit(run.into()), rng.u32(1..=4) as usize));
    let mut text: String = runs.take(jets).map(Jet::sign).chain(['\n']).collect();
    if Jets::parse(&text).is_err() {
        // As one line it looks damaged. In two, it is plainly meant.
        text.insert(jets / 2, '\n');
    }
    text
}
