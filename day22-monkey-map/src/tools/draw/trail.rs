//! The map as cells, each with the time at which the walker last passed each of its sides. A frame
//! therefore costs the same however long the trail is.

use aoc_common::picture::{Canvas, Colour, Ink, Palette, Ramp};
use aoc_common::{Direction, Grid, Point};

use super::Scene;
use super::route::Tick;
use crate::Tile;

pub(super) const OPEN: Colour = Colour(0x272d4d);
pub(super) const LINE: Colour = Colour(0x1e233e);
pub(super) const WALL: Colour = Colour(0x7d86a6);
/// How much of its colour the oldest trail keeps.
const FAINTEST: f32 = 0.35;
const FADE_STEPS: u8 = 16;

#[derive(Clone, Copy)]
struct Cell {
    tile: Option<Tile>,
    /// The last pass through each side.
    passes: [Pass; 4],
}

/// A tick and the walker's facing in it, as 4 × tick + facing. 0 is never.
type Pass = u32;

/// The inks of the bare map.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    pub(super) open: Ink,
    pub(super) wall: Ink,
    /// Between the tiles, where they are large.
    pub(super) line: Ink,
}

pub(super) struct Trail<'a> {
    cells: Grid<Cell>,
    pub(super) walker: Tick,
    ticks: Box<dyn Iterator<Item = Tick> + 'a>,
    now: u32,
    /// The ticks in which the trail fades. A still spreads it over the whole route.
    fade: Option<u32>,
    pub(super) shrink: i64,
    /// The colour for each facing, from old to new.
    pub(super) inks: [Ramp; 4],
}

impl<'a> Trail<'a> {
    pub(super) fn new(scene: &Scene<'a>, palette: &mut Palette) -> Self {
        let mut ramp = |colour| palette.ramp(OPEN.mix(colour, FAINTEST), colour, FADE_STEPS);
        let inks = match scene.plain {
            true => [ramp(Colour::DISTINCT[0]); 4],
            false => std::array::from_fn(|facing| ramp(Colour::DISTINCT[facing])),
        };
        let (shrink, size) = (scene.route.shrink, scene.cells());
        let cell = |cell: Point| Cell { tile: scene.notes.tile(cell * shrink), passes: [0; 4] };
        Self {
            cells: Grid::from_fn(size.x as usize, size.y as usize, cell),
            walker: scene.route.start(),
            ticks: Box::new(scene.route.ticks()),
            now: 0,
            fade: scene.schedule.map(|schedule| schedule.fade() as u32),
            shrink,
            inks,
        }
    }

    /// Goes on until this many ticks have passed, or to the end.
    pub(super) fn advance(&mut self, ticks: u64) {
        while u64::from(self.now) < ticks
            && let Some(next) = self.ticks.next()
        {
            let (from, to) = (std::mem::replace(&mut self.walker, next).pose, next.pose);
            self.now += 1;
            if !next.turned {
                for (pose, side) in [(from, from.facing), (to, to.facing.reverse())] {
                    let cell = pose.point / self.shrink;
                    self.cells[cell].passes[side as usize] = 4 * self.now + pose.facing as Pass;
                }
            }
        }
    }

    /// Paints `count` cells from `first`, each `size` pixels wide, from `corner` of the canvas.
    pub(super) fn paint(
        &self,
        canvas: &mut Canvas,
        corner: Point,
        first: Point,
        count: Point,
        size: i64,
        ground: Ground,
    ) {
        let square = |side| Point::new(side, side);
        // The trail is a line down the middle of a cell, or all of one too small for that.
        let inset = if size < 6 { 0 } else { (size - 1) / 3 };
        let lined = i64::from(size >= 12);
        for at in Point::rectangle(count) {
            let (corner, cell) = (corner + at * size, &self.cells[first + at]);
            if let Some(tile) = cell.tile {
                canvas.fill(corner, square(size * lined), ground.line);
                let ink = if tile == Tile::Open { ground.open } else { ground.wall };
                canvas.fill(corner + square(lined), square(size - 2 * lined), ink);
            }
            if cell.passes == [0; 4] {
                continue;
            }
            let mut sides = Direction::ALL;
            sides.sort_by_key(|&side| cell.passes[side as usize]);
            for side in sides.into_iter().filter(|&side| cell.passes[side as usize] > 0) {
                let (ink, middle) = (self.ink(cell.passes[side as usize]), corner + square(inset));
                canvas.fill(middle, square(size - 2 * inset), ink);
                canvas.fill(middle + side.step() * inset, square(size - 2 * inset), ink);
            }
        }
    }

    fn ink(&self, pass: Pass) -> Ink {
        let age = (self.now - pass / 4) as f32 / self.fade.unwrap_or(self.now) as f32;
        self.inks[pass as usize % 4].at((1.0 - age).max(0.0))
    }
}
