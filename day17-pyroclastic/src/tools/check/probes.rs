//! The inputs that a solver is asked about after the real ones.

use aoc_common::check::{Prober, Trial};
use aoc_common::{Error, Part};

use super::theory::Observation;
use crate::inputs::rocks_in;
use crate::tools::generate;
use crate::tools::model::TowerModel;
use crate::{EXAMPLE, Jets, REAL_JETS, Shape, Tower};

/// No rock of a real input is known to fall deeper.
const DEEPEST_REAL_FALL: u64 = 64;

/// Puts `inputs` to the solver, and keeps those that it answers.
pub(super) fn ask(
    prober: &mut dyn Prober,
    part: Part,
    inputs: Vec<String>,
) -> Result<Vec<Observation>, Error> {
    let observed =
        |trial: Trial| Some(Observation { jets: Jets::parse(&trial.input).ok()?, trial });
    Ok(prober.ask(part, &inputs)?.into_iter().flatten().filter_map(observed).collect())
}

pub(super) fn signs(jets: &Jets) -> String {
    (0..jets.written()).map(|index| jets.get(index).sign()).collect()
}

/// New inputs on which to test a theory. Each `round` gives others.
///
/// A fault may show on few inputs, so most are `wrong` with some jets changed. Their rocks fall
/// back into step with its own, and so meet the same trouble at other heights.
pub(super) fn further(wrong: &Jets, round: u64) -> Vec<String> {
    let (jets, seeds) = (signs(wrong), 100 * round..100 * round + 100);
    let changed = |seed: u64| {
        let length = (jets.len() / 8).clamp(1, 200);
        let start = fastrand::Rng::with_seed(seed).u64(..=(jets.len() - length) as u64) as usize;
        format!("{}{}{}\n", &jets[..start], generate(seed, length).trim(), &jets[start + length..])
    };
    let ending = first_pass_ending(wrong);
    let in_step = |text: &String| {
        text.trim() != jets
            && Jets::parse(text).is_ok_and(|jets| first_pass_ending(&jets) == ending)
    };
    let fresh = seeds.clone().take(2).map(|seed| generate(8001 + seed, REAL_JETS));
    seeds.map(changed).filter(in_step).take(4).chain(fresh).collect()
}

/// Two inputs like real ones that pass a test of their jets and their answer, if they can be found.
pub(super) fn such_that(part: Part, test: impl Fn(&Jets, i64) -> bool) -> Vec<String> {
    let passes = |text: &String| {
        let Ok(jets) = Jets::parse(text) else { return false };
        Tower::new(jets.clone())
            .height_after(rocks_in(part))
            .is_ok_and(|right| test(&jets, right as i64))
    };
    (9001..9200).map(|seed| generate(seed, REAL_JETS)).filter(passes).take(2).collect()
}

/// The next shape and the pushes so far, when the jets first come round.
fn first_pass_ending(jets: &Jets) -> Option<[u64; 2]> {
    let mut model = TowerModel::new(jets, &[]);
    let endings = (0..)
        .map_while(|rocks| Some([rocks % Shape::ALL.len() as u64, model.pushes_after(rocks)?]));
    endings.into_iter().find(|&[_, pushes]| pushes >= jets.written() as u64)
}

/// Short inputs, the shortest first. None has a well, which few solvers can handle.
pub(super) fn short() -> Vec<String> {
    let is_tame = |text: &String| {
        let deepest = Jets::parse(text).and_then(|jets| Tower::new(jets).deepest_fall(2022));
        deepest.is_ok_and(|deepest| deepest <= DEEPEST_REAL_FALL)
    };
    let of_length = |jets| (0..20).map(move |seed| generate(seed, jets)).filter(is_tame).take(2);
    std::iter::once(EXAMPLE.into())
        .chain([41, 61, 101, 251, 601, 1501].into_iter().flat_map(of_length))
        .collect()
}

/// What an input is, in a few words.
pub(super) fn summary(observation: &Observation) -> String {
    match observation.jets.written() {
        _ if observation.trial.input == EXAMPLE => "the puzzle's example".into(),
        ..=101 => format!("the jets {}", signs(&observation.jets)),
        jets => aoc_common::Count(jets as u64, "jet").to_string(),
    }
}
