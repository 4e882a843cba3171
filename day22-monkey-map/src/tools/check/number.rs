//! What one wrong password can tell.

use aoc_common::check::{Detail, Diagnosis, Finding, Worded};
use aoc_common::{Mistake as _, Part};

use super::probe::{Observation, Probe};
use super::theory;
use crate::tools::crossings::Crossings;
use crate::tools::mistake::Mistake;
use crate::tools::model::WalkModel;
use crate::tools::{explain, password};
use crate::{Notes, Pose, Tile};

/// On a longer path, trying every slip at every seam would take too long.
const MOST_MOVES: usize = 20_000;

/// A mistake, with its place if it has one.
pub(super) fn finding(mistake: Mistake) -> Finding {
    let details = match mistake {
        Mistake::BadSeam { seam, .. } => {
            placed(seam.from.at(seam.from.place_of(seam.from.last) / 2))
        }
        Mistake::InnerCorner { from } => placed(from),
        _ => Vec::new(),
    };
    Finding::of(Worded(mistake.id(), mistake.to_string(), details))
}

/// The tile and the facing from which the map is left.
pub(super) fn placed(Pose { point, facing }: Pose) -> Vec<Detail> {
    let facing = Detail::new("facing", facing.to_string());
    vec![Detail::new("row", point.y + 1), Detail::new("column", point.x + 1), facing]
}

pub(crate) fn diagnose_number(notes: &Notes, part: Part, number: i64) -> Diagnosis {
    let mut theories: Vec<Vec<Mistake>> = Vec::new();
    let whole = [Mistake::LastDistanceDropped, Mistake::LastDigitCut, Mistake::InputTrimmed]
        .into_iter()
        .chain(Mistake::OF_COUNTING)
        .chain(Mistake::OF_WRAPPING);
    theories.extend(whole.map(|mistake| vec![mistake]));
    let probe =
        Probe { text: String::new(), notes: notes.clone(), summary: String::new(), edge: None };
    theories.extend(
        theory::scores(part, &[], &[Observation { probe, given: number }]).map(|it| vec![it]),
    );

    let seams = Crossings::of(notes, part).0;
    let reversed = |seam: &crate::Seam| Mistake::BadSeam { seam: *seam, to: seam.to.reversed() };
    if let Ok(net) = notes.net()
        && notes.moves().len() <= MOST_MOVES
    {
        for seam in &seams {
            let ends = [seam.from.at(0), seam.from.reversed().at(0)];
            theories.extend(ends.map(|from| vec![Mistake::InnerCorner { from }]));
            theories.extend(Mistake::at_seam(net, *seam).into_iter().map(|it| vec![it]));
        }
        // Whoever reverses a seam often reverses the way back too.
        let joins =
            (0..seams.len() / 2).map(|join| seams.iter().filter(move |seam| seam.join == join));
        theories.extend(joins.map(|both| both.map(reversed).collect()));
    }

    let mut mistakes: Vec<Mistake> = Vec::new();
    for theory in theories
        .iter()
        .filter(|theory| WalkModel::new(notes, part, theory).gives(number) == Some(true))
    {
        if !theory.iter().any(|mistake| mistakes.contains(mistake)) {
            mistakes.extend(theory);
        }
    }

    let stands = password::decode(number);
    let remarks = vec![match notes.tile(stands.point) {
        _ if notes.size().x >= 250 => {
            "On a map this wide, a password does not give one place.".into()
        }
        Some(Tile::Open) => format!("That password stands at {stands}."),
        Some(Tile::Wall) => format!("That password stands at {stands}, which is a wall."),
        None => format!("That password stands at {stands}, which is off the map."),
    }];
    let findings: Vec<Finding> = mistakes.into_iter().map(finding).collect();
    let at_a_seam = findings.iter().any(|finding| !finding.mistake.details().is_empty());
    let picture = notes.net().ok().filter(|_| at_a_seam).map(explain::picture).unwrap_or_default();
    Diagnosis { findings, remarks, picture, details: Vec::new() }
}
