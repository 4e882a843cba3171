//! A whole account of a solver: how its rocks fall, and what it does with their heights.

use aoc_common::check::{Detail, Finding, Trial, Worded};
use aoc_common::{Count, Mistake as _, Part};

use super::arithmetic;
use super::false_period::Search;
use crate::inputs::rocks_in;
use crate::tools::mistake::Mistake;
use crate::tools::model::TowerModel;
use crate::{Jets, Tower};

/// The most jets on which theories are tried. Each theory is a plain simulation, which is costly.
pub(super) const MOST_JETS: usize = 100_000;

/// The mistakes in falling that are tried together with another mistake.
const COMMONEST: usize = 14;

/// A trial, with its jets read.
#[derive(Clone)]
pub(super) struct Observation {
    pub(super) trial: Trial,
    pub(super) jets: Jets,
}

#[derive(Clone, Debug)]
pub(super) struct Theory {
    pub(super) falling: Vec<Mistake>,
    pub(super) arithmetic: Vec<Mistake>,
}

impl Theory {
    /// Those worth trying on these jets, the simplest and sharpest first.
    pub(super) fn all(part: Part, jets: &Jets) -> Vec<Self> {
        let deepest = Tower::new(jets.clone()).deepest_fall(5000).unwrap_or(0) as usize;
        let falling = Mistake::of_falling(deepest + 1);
        let theory = |falling: &[Mistake], arithmetic: &[Mistake]| Self {
            falling: falling.into(),
            arithmetic: arithmetic.into(),
        };
        let mut sharp = arithmetic::exact(part);
        sharp.extend((part == Part::Two).then_some(Mistake::FalsePeriod));
        let loose = arithmetic::loose(part);

        let mut all = Vec::from_iter(sharp.iter().map(|&it| theory(&[], &[it])));
        all.extend(falling.iter().map(|&it| theory(&[it], &[])));
        all.extend(loose.iter().map(|&it| theory(&[], &[it])));
        if part == Part::Two {
            // A false period shows on only some inputs, and a small slip then shows on the rest.
            let small = arithmetic::exact(Part::One).into_iter().chain([Mistake::RocksAroundSkip]);
            all.extend(small.map(|slip| theory(&[], &[Mistake::FalsePeriod, slip])));
        }
        for (index, &first) in falling[..COMMONEST].iter().enumerate() {
            all.extend(sharp.iter().chain(&loose).map(|&it| theory(&[first], &[it])));
            let is_other_kind =
                |other: &&Mistake| std::mem::discriminant(*other) != std::mem::discriminant(&first);
            all.extend(
                falling[index..COMMONEST]
                    .iter()
                    .filter(is_other_kind)
                    .map(|&second| theory(&[first, second], &[])),
            );
        }
        all
    }

    pub(super) fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        self.falling.iter().chain(&self.arithmetic).copied()
    }

    /// Whether it could give this answer, where `model` makes its mistakes in falling.
    pub(super) fn gives(
        &self,
        model: &mut TowerModel,
        part: Part,
        given: i64,
        search: Search,
    ) -> bool {
        let as_it_falls = model.height_after(rocks_in(part)) == given.try_into().ok();
        let gives = |&mistake: &Mistake| match mistake {
            Mistake::FalsePeriod => arithmetic::false_period(model, given, search).is_some(),
            // With many answers to go by, it is enough that each is cut down to 32 bits.
            Mistake::Overflow
                if search.slack > 0 && (1 << 20..1 << 33).contains(&given.unsigned_abs()) =>
            {
                true
            }
            _ => arithmetic::gives(mistake, model, part, given) == Some(true),
        };
        // These do no harm on some inputs.
        let may_be_right = matches!(
            self.arithmetic[..],
            [] | [Mistake::FalsePeriod | Mistake::Overflow | Mistake::Float]
        );
        may_be_right && as_it_falls && given >= 0 || self.arithmetic.iter().any(gives)
    }

    /// The same, with no other mistake of arithmetic than `mistake`.
    pub(super) fn narrowed_to(&self, mistake: Mistake) -> Self {
        let arithmetic = if self.arithmetic.contains(&mistake) {
            vec![mistake]
        } else {
            self.arithmetic.clone()
        };
        Self { falling: self.falling.clone(), arithmetic }
    }

    pub(super) fn fits(&self, part: Part, observation: &Observation, search: Search) -> bool {
        self.gives(
            &mut TowerModel::new(&observation.jets, &self.falling),
            part,
            observation.trial.given,
            search,
        )
    }

    /// One of its mistakes. A false period comes with the rows and rocks behind this answer.
    pub(super) fn finding(
        &self,
        mistake: Mistake,
        jets: &Jets,
        given: i64,
        search: Search,
    ) -> Finding {
        let mut finding = Worded(mistake.id(), mistake.to_string(), Vec::new());
        let used = (mistake == Mistake::FalsePeriod).then(|| {
            arithmetic::false_period(&mut TowerModel::new(jets, &self.falling), given, search)
        });
        if let (Some(Some(used)), Ok(right)) = (used, Tower::new(jets.clone()).period()) {
            finding.1 += &format!(
                ". It took {} and {} for the period, which is really {} and {}",
                Count(used.rocks as u64, "rock"),
                Count(used.rows as u64, "row"),
                Count(right.rocks.length, "rock"),
                Count(right.rows, "row")
            );
            finding.2 = vec![Detail::new("rocks", used.rocks), Detail::new("rows", used.rows)];
        }
        Finding::of(finding)
    }
}
