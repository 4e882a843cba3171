//! The inputs that a solver is asked about after the real ones.

use aoc_common::Part;

use super::theory::{Reply, gives, is_exact};
use crate::tools::{generate, mistake::Mistake, model::TowerModel};
use crate::{EXAMPLE, Jets, REAL_JETS, Tower, inputs::rocks_in};

/// No rock of a real input is known to fall deeper.
const DEEPEST_REAL_FALL: u64 = 64;

pub(super) fn signs(jets: &Jets) -> String {
    (0..jets.written()).map(|index| jets.get(index).sign()).collect()
}

/// Three new inputs on which a solver should go wrong again. Each `round` gives others.
///
/// An exact theory says which those are. Otherwise they are `wrong` with some jets changed: their
/// rocks fall back into step with its own, and so meet the same trouble at other heights.
pub(super) fn further(theory: &[Mistake], wrong: &Reply, round: u64) -> Vec<String> {
    let (jets, seeds) = (signs(&wrong.jets), 9000 + 50 * round..9050 + 50 * round);
    let (start, length) = (jets.len() / 2, (jets.len() / 8).clamp(1, 200));
    let (before, after) = (&jets[..start], &jets[start + length..]);
    let changed = |seed| format!("{before}{}{after}\n", generate(seed, length).trim());
    let fresh = seeds.clone().filter(|_| is_exact(theory)).map(|seed| generate(seed, REAL_JETS));
    let is_new = |input: &String| input.trim() != jets && may_show(theory, wrong.part, input);
    fresh.chain(seeds.map(changed)).filter(is_new).take(3).collect()
}

/// Short inputs on which a solver may go wrong, the shortest first.
pub(super) fn short(part: Part, theory: &[Mistake]) -> impl Iterator<Item = String> {
    let may_show = move |input: &String| may_show(theory, part, input);
    let of_length = move |jets| (0..20).map(|seed| generate(seed, jets)).find(may_show);
    let generated = [41, 101, 251, 1501].into_iter().filter_map(of_length);
    Some(EXAMPLE.to_owned()).filter(may_show).into_iter().chain(generated)
}

/// Whether an input is worth a run. It is not if it has a well, which few solvers can handle, or
/// if the theory is sure of a right answer. A fault with no name has an empty theory.
fn may_show(theory: &[Mistake], part: Part, input: &str) -> bool {
    let Ok(mut tower) = Jets::parse(input).map(Tower::new) else { return false };
    let is_sure = !theory.is_empty() && is_exact(theory);
    let mut model = TowerModel::new(tower.jets(), theory);
    let mut is_settled = |right| is_sure && gives(theory, &mut model, part, right as i64);
    tower.deepest_fall(2022).is_ok_and(|deepest| deepest <= DEEPEST_REAL_FALL)
        && tower.height_after(rocks_in(part)).is_ok_and(|right| !is_settled(right))
}
