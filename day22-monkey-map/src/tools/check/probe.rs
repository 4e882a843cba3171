use aoc_common::check::{Exhibit, Trial};
use aoc_common::{Part, Point};

use crate::tools::mistake::Mistake;
use crate::tools::model::WalkModel;
use crate::{Notes, Pose, Seam, Tile};

/// An input to put to a solver.
#[derive(Clone)]
pub(super) struct Probe {
    pub(super) text: String,
    pub(super) notes: Notes,
    /// What it is, in a few words.
    pub(super) summary: String,
    /// The step off the map that it is about, if any.
    pub(super) edge: Option<Pose>,
}

impl Probe {
    pub(super) fn new(text: String, summary: String) -> Option<Self> {
        Some(Self { notes: Notes::parse_any_map(&text).ok()?, text, summary, edge: None })
    }

    /// The edge of the net that it steps off, named by its seam in part 2.
    pub(super) fn seam(&self) -> Option<Seam> {
        self.notes.net().ok()?.seam_from(self.edge?)
    }

    pub(super) fn model(&self, part: Part, mistakes: &[Mistake]) -> WalkModel<'_> {
        WalkModel::new(&self.notes, part, mistakes)
    }

    /// The steps off the map that a solver with these mistakes takes.
    pub(super) fn wraps(&self, part: Part, mistakes: &[Mistake]) -> usize {
        let mut wraps = 0;
        self.model(part, mistakes).steps(|_, _| wraps += 1).for_each(drop);
        wraps
    }

    /// What a solver with these mistakes may answer, if that can be told.
    pub(super) fn prediction(&self, part: Part, mistakes: &[Mistake]) -> Option<[i64; 2]> {
        let model = self.model(part, mistakes);
        Some(model.passwords(model.end()?))
    }
}

/// A probe, and the solver's answer to it.
pub(super) struct Observation {
    pub(super) probe: Probe,
    pub(super) given: i64,
}

impl Observation {
    /// Whether a solver with these mistakes gives the same, if that can be told.
    pub(super) fn fits(&self, part: Part, mistakes: &[Mistake]) -> Option<bool> {
        self.probe.model(part, mistakes).gives(self.given)
    }

    /// It as evidence, if the answer is wrong.
    pub(super) fn exhibit(&self, part: Part) -> Option<Exhibit> {
        let right = self.probe.notes.end(part).ok()?.password();
        let trial =
            Trial { input: self.probe.text.clone(), right, given: self.given, had_fraction: false };
        trial.is_wrong().then(|| trial.exhibit(&self.probe.summary))
    }
}

/// The map of `notes` and the blank line after it, with a wall wherever `is_wall` says.
pub(super) fn map_text(notes: &Notes, is_wall: impl Fn(Point, Tile) -> bool) -> String {
    let sign =
        |point| notes.tile(point).map_or(' ', |tile| if is_wall(point, tile) { '#' } else { '.' });
    let row = |y| (0..notes.size().x).map(|x| sign(Point::new(x, y))).collect::<String>();
    (0..notes.size().y).map(|y| row(y).trim_end().to_owned() + "\n").collect::<String>() + "\n"
}
