//! Inputs that look like real ones.

use std::collections::BTreeSet;
use std::fmt::Write;

use aoc_common::{Direction, Part};
use fastrand::Rng;

use crate::{Event, Layout, Move, Notes, Pose, Turn};

const REAL_SIDE: u32 = 50;
/// Up to this side, the path is steered over every seam.
const SMALL_SIDE: u32 = 20;
const SEAMS: usize = 14;
/// The seams at which a small map's path should meet a wall.
const BLOCKED_SEAMS: usize = 2;
/// The small maps tried, in case walls cut a seam off.
const ATTEMPTS: usize = 200;

/// What input to make. The same recipe gives the same bytes on every platform.
///
/// A tenth of the tiles are walls, and distances run from 1 to the side. Up to side 20, the path
/// crosses all 14 seams of the cube, if it has the moves to, and from side 2 is blocked at some.
///
/// ```
/// use day22_monkey_map::{Notes, Recipe};
///
/// let notes = Notes::parse(&Recipe { seed: 7, ..Recipe::with_side(4) }.generate())?;
/// assert_eq!(notes.net()?.side(), 4);
/// # Ok::<(), aoc_common::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recipe {
    /// Picks one of the many such inputs.
    pub seed: u64,
    /// Where the faces lie.
    pub layout: Layout,
    /// The tiles along an edge of the cube. 0 counts as 1.
    pub side: u32,
    /// The distances in the path. 0 counts as 1.
    pub moves: usize,
}

/// Like a real input.
impl Default for Recipe {
    fn default() -> Self {
        Self::with_side(REAL_SIDE)
    }
}

impl Recipe {
    /// The real layout, with 40 moves for each tile of the side and one more, up to the real 2,001.
    pub fn with_side(side: u32) -> Self {
        Self {
            seed: 0,
            layout: Layout::all()[0].clone(),
            side,
            moves: 40 * side.min(REAL_SIDE) as usize + 1,
        }
    }

    /// The input's text.
    pub fn generate(&self) -> String {
        let mut rng = Rng::with_seed(self.seed);
        let mut best = self.draft(&mut rng);
        for _ in 1..ATTEMPTS {
            if self.side > SMALL_SIDE || best.coverage.complete() {
                break;
            }
            let next = self.draft(&mut rng);
            if next.coverage.score() > best.coverage.score() {
                best = next;
            }
        }
        best.text
    }

    fn draft(&self, rng: &mut Rng) -> Draft {
        let mut text = self.map(rng);
        let small = (self.side <= SMALL_SIDE)
            .then(|| Notes::parse(&format!("{text}0")).expect("a net was written"));
        let mut tour = small.as_ref().map(|notes| Tour {
            notes,
            pose: notes.start(),
            coverage: Coverage::default(),
        });
        let longest = u64::from(self.side.max(1));
        for index in 0..self.moves.max(1) {
            let turns: &[Turn] =
                if index == 0 { &[Turn::None] } else { &[Turn::Left, Turn::Right] };
            let mut pick = || Move {
                turn: turns[rng.u32(..turns.len() as u32) as usize],
                distance: rng.u64(1..=longest),
            };
            let next = match &mut tour {
                // The score says little after a thousand moves, and steering is not free.
                Some(tour) if index < 1000 && !tour.coverage.complete() => {
                    tour.steer(std::array::from_fn(|_| pick()))
                }
                _ => pick(),
            };
            write!(text, "{}{}", next.turn.letters(), next.distance)
                .expect("a string takes any text");
        }
        text.push('\n');
        Draft { text, coverage: tour.map(|tour| tour.coverage).unwrap_or_default() }
    }

    /// The map and the blank line after it.
    fn map(&self, rng: &mut Rng) -> String {
        let (grid, side) = (self.layout.grid(), self.side.max(1) as usize);
        let mut text = String::new();
        for faces in grid.cells().chunks(grid.width()) {
            let indent = side * faces.iter().take_while(|&&face| !face).count();
            let tiles = side * faces.iter().filter(|&&face| face).count();
            for _ in 0..side {
                // As in real inputs, the very first tile is open.
                let first = text.is_empty();
                text.extend(std::iter::repeat_n(' ', indent));
                text.extend(
                    (0..tiles)
                        .map(|x| if rng.u32(..10) == 0 && !(first && x == 0) { '#' } else { '.' }),
                );
                text.push('\n');
            }
        }
        text + "\n"
    }
}

struct Draft {
    text: String,
    coverage: Coverage,
}

/// The seams that a path has met, each by its face and facing.
#[derive(Clone, Default)]
struct Coverage {
    crossed: BTreeSet<(Option<usize>, Direction)>,
    blocked: BTreeSet<(Option<usize>, Direction)>,
}

impl Coverage {
    /// A crossing is worth more than all the walls.
    fn score(&self) -> usize {
        (BLOCKED_SEAMS + 1) * self.crossed.len() + self.blocked.len().min(BLOCKED_SEAMS)
    }

    fn complete(&self) -> bool {
        self.crossed.len() == SEAMS && self.blocked.len() >= BLOCKED_SEAMS
    }
}

/// A walk round a small cube that prefers moves which meet new seams.
#[derive(Clone)]
struct Tour<'a> {
    notes: &'a Notes,
    pose: Pose,
    coverage: Coverage,
}

impl Tour<'_> {
    /// Makes the best of some moves, whose turns come before their distances.
    fn steer(&mut self, options: [Move; 8]) -> Move {
        let outcomes = options.map(|option| (option, self.after(option)));
        let (best, tour) = outcomes
            .into_iter()
            .max_by_key(|(_, tour)| tour.coverage.score())
            .expect("there are options");
        *self = tour;
        best
    }

    fn after(&self, option: Move) -> Self {
        let net = self.notes.net().expect("a net was written");
        let mut coverage = self.coverage.clone();
        let seam = |pose: Pose| (net.face_at(pose.point), pose.facing);
        let pose =
            self.notes.stride(Part::Two, self.pose.turned(option.turn), option.distance, |event| {
                match event {
                    Event::Crossed { from, .. } => _ = coverage.crossed.insert(seam(from)),
                    Event::Blocked { at, wall } if wall != at.ahead(1) => {
                        _ = coverage.blocked.insert(seam(at))
                    }
                    _ => {}
                }
            });
        Self { notes: self.notes, pose, coverage }
    }
}
