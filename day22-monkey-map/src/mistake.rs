//! The known ways to get a wrap wrong, and where each would take the walker.

use std::fmt;

use aoc_common::Part;

use crate::{Event, Net, Notes, Pose, Seam, Step, Tile};

/// A solver that walks every step could not get through more in one move.
const MOST_WRAPS: usize = 10_000;

/// A known way to get this puzzle wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The walker came out at the wrong end of a seam.
    SeamReversed,
    /// It stepped across a seam onto a wall.
    WallAcrossSeamIgnored,
    /// A wall across a seam stopped it, but it took the new facing.
    FacingChangedByBlockedWrap,
    /// It crossed a seam, but kept the old facing.
    FacingNotChangedByWrap,
    /// It wrapped as in part 1, in part 2.
    FlatWrap,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::SeamReversed => {
                "a seam is reversed: the walker came out at the wrong end of the edge"
            }
            Self::WallAcrossSeamIgnored => {
                "a wall across a seam was ignored: look at the tile before wrapping onto it"
            }
            Self::FacingChangedByBlockedWrap => {
                "the facing was changed by a blocked wrap: a wall leaves it as it was"
            }
            Self::FacingNotChangedByWrap => {
                "the facing was not changed by a wrap: going round the cube turns it"
            }
            Self::FlatWrap => {
                "a flat wrap in part 2: the walker wrapped as in part 1, not round the cube"
            }
        })
    }
}

/// What a solver does at the map's outline.
enum Wrap {
    /// It spends a step, and goes on from here.
    Onward(Pose),
    /// The move ends here.
    Stop(Pose),
}

/// The mistakes that would end `step` at a pose for which `logged` holds.
pub(crate) fn diagnose(
    notes: &Notes,
    part: Part,
    step: Step,
    logged: impl Fn(Pose) -> bool,
) -> Vec<Mistake> {
    let is_wall = |pose: Pose| notes.tile(pose.point) == Some(Tile::Wall);
    let careful = |edge, entry| if is_wall(entry) { Wrap::Stop(edge) } else { Wrap::Onward(entry) };
    let gives =
        |wrap: &dyn Fn(Pose, Pose) -> Wrap| replay(notes, part, step, wrap).is_some_and(&logged);
    let turned = |edge: Pose, entry: Pose| Pose { facing: entry.facing, ..edge };

    let net = notes.net().ok().filter(|_| part == Part::Two);
    let seams = net.map(Net::seams).unwrap_or_default();
    // Either one seam is reversed, or all are.
    let reversed = |only: Option<Seam>, edge: Pose, entry: Pose| {
        let seam = net.and_then(|net| net.seam_from(edge));
        let to = seam.filter(|&seam| only.is_none_or(|only| only == seam)).map(|seam| seam.to);
        careful(
            edge,
            to.map_or(entry, |to| Pose { point: to.first + to.last - entry.point, ..entry }),
        )
    };
    let found = [
        (
            Mistake::SeamReversed,
            seams
                .into_iter()
                .map(Some)
                .chain([None])
                .any(|only| gives(&|a, b| reversed(only, a, b))),
        ),
        (Mistake::WallAcrossSeamIgnored, gives(&|_, entry| Wrap::Onward(entry))),
        (
            Mistake::FacingChangedByBlockedWrap,
            // Some solvers then give up the move, and some try its other steps.
            [Wrap::Stop, Wrap::Onward].iter().any(|then| {
                gives(&|edge, entry| {
                    if is_wall(entry) { then(turned(edge, entry)) } else { Wrap::Onward(entry) }
                })
            }),
        ),
        (
            Mistake::FacingNotChangedByWrap,
            // Some walk on with the old facing, and some only fail to keep the new one.
            gives(&|edge, entry| careful(edge, turned(entry, edge)))
                || logged(turned(step.to, step.from)),
        ),
        (
            Mistake::FlatWrap,
            logged(notes.advance(Part::One, step.from, step.asked.distance, |_| {})),
        ),
    ];
    found.into_iter().filter_map(|(mistake, fits)| fits.then_some(mistake)).collect()
}

/// Makes the move again, with `wrap` deciding each step from an edge to its true entry.
fn replay(
    notes: &Notes,
    part: Part,
    step: Step,
    wrap: &dyn Fn(Pose, Pose) -> Wrap,
) -> Option<Pose> {
    let (mut pose, mut left) = (step.from, step.asked.distance);
    for _ in 0..MOST_WRAPS {
        let mut outline = None;
        let end = notes.advance(part, pose, left, |event| match event {
            _ if outline.is_some() => {}
            Event::Crossed { from, to } | Event::Blocked { at: from, wall: to }
                if event.meets_outline() =>
            {
                outline = Some(wrap(from, to));
            }
            _ => left -= event.steps(),
        });
        match outline {
            None => return Some(end),
            Some(Wrap::Stop(end)) => return Some(end),
            Some(Wrap::Onward(next)) => (pose, left) = (next, left - 1),
        }
    }
    None
}
