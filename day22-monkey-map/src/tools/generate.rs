//! Inputs that look like real ones.

use std::collections::BTreeSet;
use std::fmt::Write;

use aoc_common::input::TERMINAL_LINE;
use aoc_common::{Direction, Part, Point};
use fastrand::Rng;

use crate::parse::path::is_whole;
use crate::{Event, Layout, Net, Notes, Pose, Tile, Turn};

const REAL_SIDE: u32 = 50;
/// Up to this side, the path is steered over every seam.
const SMALL_SIDE: u32 = 20;
/// From this side on, a face has room for a wall in each row and column, and for paths between them.
const ROOMY_SIDE: i64 = 16;
const SEAMS: usize = 14;
/// The seams at which a small map's path should meet a wall.
const BLOCKED_SEAMS: usize = 2;
const LONGEST_TOUR: usize = 400;
const ATTEMPTS: usize = 200;

/// What input to make. The same recipe gives the same bytes on every platform.
///
/// A tenth of the tiles are walls, and distances run from 1 to the side, or to 2. Up to side 20,
/// the path crosses all 14 seams of the cube, if it has the moves to, and from side 2 is blocked at
/// some.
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
        let moves = 40 * side.min(REAL_SIDE) as usize + 1;
        Self { seed: 0, layout: Layout::all()[0].clone(), side, moves }
    }

    /// The input's text.
    pub fn generate(&self) -> String {
        let mut rng = Rng::with_seed(self.seed);
        let Draft { mut text, moves, .. } = match self.side {
            ..=SMALL_SIDE => self.best_tour(&mut rng),
            _ => Draft { text: self.map(&mut rng), moves: 0, score: 0 },
        };
        (moves..self.moves.max(1)).for_each(|index| self.leg(index, &mut rng).write(&mut text));
        break_if_cut(&mut text);
        text + "\n"
    }

    fn leg(&self, index: usize, rng: &mut Rng) -> Leg {
        let turn =
            if index == 0 { Turn::None } else { [Turn::Left, Turn::Right][rng.u32(..2) as usize] };
        // With single steps only, a turn after each would miss half of the smallest cube's seams.
        Leg { turn, distance: rng.u64(1..=self.side.max(2).into()) }
    }

    /// A small map and the start of a path that meets its seams. Walls may cut one off, so several
    /// maps are tried.
    fn best_tour(&self, rng: &mut Rng) -> Draft {
        // A wall on a cube of side 1 is a whole face, whose seams then cannot be crossed.
        let goal = Coverage::score_of(SEAMS, if self.side > 1 { BLOCKED_SEAMS } else { 0 });
        let mut best = self.tour(goal, rng);
        for _ in 1..ATTEMPTS {
            if best.score >= goal || self.moves < SEAMS / 2 {
                break;
            }
            best = std::cmp::max_by_key(best, self.tour(goal, rng), |draft| draft.score);
        }
        best
    }

    fn tour(&self, goal: usize, rng: &mut Rng) -> Draft {
        let (mut text, mut moves) = (self.map(rng), 0);
        let notes = Notes::parse(&format!("{text}0")).expect("a net was written");
        let mut tour = Tour { notes: &notes, pose: notes.start(), coverage: Coverage::default() };
        while moves < self.moves.min(LONGEST_TOUR) && tour.coverage.score() < goal {
            tour.steer(std::array::from_fn(|_| self.leg(moves, rng))).write(&mut text);
            moves += 1;
        }
        Draft { text, moves, score: tour.coverage.score() }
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
                let tile = |x| if rng.u32(..10) == 0 && !(first && x == 0) { '#' } else { '.' };
                text.extend((0..tiles).map(tile));
                text.push('\n');
            }
        }
        text + "\n"
    }
}

/// The net, if its faces have room for probes and a hundred maps like it are not too large.
pub(crate) fn net_to_probe(notes: &Notes) -> Option<&Net> {
    notes.net().ok().filter(|net| (4..=500).contains(&net.side()))
}

/// An input like a real one, but for its layout and its side.
pub(crate) fn like(layout: &Layout, side: u32, seed: u64) -> String {
    Recipe { seed, layout: layout.clone(), ..Recipe::with_side(side) }.generate()
}

/// A generated input with no wall in each face's middle row and column. Real maps can have such a row.
pub(crate) fn with_bare_rows(text: &str) -> String {
    let notes = Notes::parse_any_map(text).expect("it was generated");
    let side = notes.net().expect("a net was written").side() as i64;
    let is_bare = |at: Point| at.x % side == side / 2 || at.y % side == side / 2;
    let map = map_text(&notes, |at| notes.tile(at) == Some(Tile::Wall) && !is_bare(at));
    format!("{map}{}", &text[map.len()..])
}

/// The outline of `notes`, with one wall in each row and column of a face. A small face could not
/// be got round like that, so it has just one wall.
pub(crate) fn sparse_map(notes: &Notes, net: &Net) -> String {
    let (side, left) = (net.side() as i64, net.faces()[0].corner.x);
    let within = |at: Point| Point::new((at.x - left).rem_euclid(side), at.y % side);
    if side < ROOMY_SIDE {
        return map_text(notes, |at| within(at) == Point::new(1, side - 1));
    }
    // The corners, the centre and half of the first row stay free.
    let is_outer = |at: i64| at < 3 || at >= side - 3;
    let is_central = |at: i64| (at - side / 2).abs() < 3;
    let is_in_the_way = |(x, y): (i64, i64)| {
        is_outer(x) && is_outer(y) || is_central(x) && is_central(y) || y == 0 && x < side / 2
    };
    let (mut rng, mut columns) = (Rng::with_seed(0), Vec::from_iter(0..side));
    columns.sort_by_cached_key(|_| rng.u32(..));
    while let Some(row) = columns.iter().copied().zip(0..).position(is_in_the_way) {
        columns.swap(row, rng.u32(..side as u32) as usize);
    }
    map_text(notes, |at| within(at).x == columns[within(at).y as usize])
}

/// The outline of `notes` and the blank line after it, with a wall wherever `is_wall` says.
fn map_text(notes: &Notes, is_wall: impl Fn(Point) -> bool) -> String {
    let sign = |point| notes.tile(point).map_or(' ', |_| if is_wall(point) { '#' } else { '.' });
    let row = |y| (0..notes.size().x).map(|x| sign(Point::new(x, y))).collect::<String>();
    (0..notes.size().y).map(|y| row(y).trim_end().to_owned() + "\n").collect::<String>() + "\n"
}

/// Breaks the last line in two, if it is as long as one that a terminal has cut.
fn break_if_cut(text: &mut String) {
    let Some(path) = text.lines().next_back().filter(|path| path.len() == TERMINAL_LINE) else {
        return;
    };
    // A whole path above the break would be refused too.
    let mut turns = path.rmatch_indices(['L', 'R']).map(|(turn, _)| turn);
    let turn = turns.find(|&turn| !is_whole(&path[..turn])).expect("a long path has turns");
    text.insert(text.len() - TERMINAL_LINE + turn, '\n');
}

/// A map, and the first moves of its path.
struct Draft {
    text: String,
    moves: usize,
    score: usize,
}

/// A turn, and the distance after it.
#[derive(Clone, Copy)]
struct Leg {
    turn: Turn,
    distance: u64,
}

impl Leg {
    fn write(self, text: &mut String) {
        write!(text, "{}{}", self.turn.letters(), self.distance).expect("a string takes any text");
    }
}

/// The seams that a path has met, each by its face and facing.
#[derive(Clone, Default)]
struct Coverage {
    crossed: BTreeSet<(Option<usize>, Direction)>,
    blocked: BTreeSet<(Option<usize>, Direction)>,
}

impl Coverage {
    /// A crossing is worth more than all the walls.
    fn score_of(crossed: usize, blocked: usize) -> usize {
        (BLOCKED_SEAMS + 1) * crossed + blocked.min(BLOCKED_SEAMS)
    }

    fn score(&self) -> usize {
        Self::score_of(self.crossed.len(), self.blocked.len())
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
    /// Takes the best of some legs.
    fn steer(&mut self, options: [Leg; 8]) -> Leg {
        let outcomes = options.into_iter().map(|option| (option, self.after(option)));
        let best = outcomes.max_by_key(|(_, tour)| tour.coverage.score());
        let (leg, tour) = best.expect("there are options");
        *self = tour;
        leg
    }

    fn after(&self, option: Leg) -> Self {
        let net = self.notes.net().expect("a net was written");
        let mut coverage = self.coverage.clone();
        let seam = |pose: Pose| (net.face_at(pose.point), pose.facing);
        let note_seam = |event| match event {
            Event::Crossed { from, .. } => _ = coverage.crossed.insert(seam(from)),
            Event::Blocked { at, .. } if event.meets_outline() => {
                coverage.blocked.insert(seam(at));
            }
            _ => {}
        };
        let from = self.pose.turned(option.turn);
        let pose = self.notes.board.advance(Part::Two, from, option.distance, note_seam);
        Self { notes: self.notes, pose, coverage }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hardly any seed gives 2,002 distances in 4,095 characters, so this path is made by hand.
    #[test]
    fn a_break_does_not_leave_a_whole_path() {
        let mut text = format!(".\n\n{}{}1", "10R".repeat(92), "1L".repeat(1909));
        break_if_cut(&mut text);
        assert!(text.ends_with("1\nL1L1"));
        assert_eq!(Notes::parse_any_map(&text).unwrap().moves().len(), 2002);
    }
}
