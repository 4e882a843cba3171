//! The map as cells, each with the time of the walker's last visit. A frame therefore costs the
//! same however long the trail is.

use aoc_common::picture::{Colour, Ink, Palette, Ramp};
use aoc_common::{Direction, Grid, Point};

use super::Scene;
use super::route::Tick;
use crate::Tile;

pub(super) const OPEN: Colour = Colour(0x272d4d);
pub(super) const WALL: Colour = Colour(0x7d86a6);
/// How much of its colour the oldest trail keeps.
const FAINTEST: f32 = 0.25;
const FADE_STEPS: u8 = 16;

#[derive(Clone, Copy)]
pub(super) enum Cell {
    Nothing,
    Tile(Tile),
    Visited { tick: u32, facing: Direction },
}

/// The trail's colour for each facing, from old to new.
#[derive(Clone, Copy)]
pub(super) struct TrailInks(pub(super) [Ramp; 4]);

impl TrailInks {
    pub(super) fn new(palette: &mut Palette, plain: bool) -> Self {
        let mut ramp = |colour| palette.ramp(OPEN.mix(colour, FAINTEST), colour, FADE_STEPS);
        Self(if plain {
            [ramp(Colour::DISTINCT[0]); 4]
        } else {
            std::array::from_fn(|facing| ramp(Colour::DISTINCT[facing]))
        })
    }
}

pub(super) struct Trail<'a> {
    pub(super) cells: Grid<Cell>,
    pub(super) walker: Tick,
    ticks: Box<dyn Iterator<Item = Tick> + 'a>,
    now: u32,
    /// The ticks in which the trail fades. A still spreads it over the whole route.
    fade: Option<u32>,
    shrink: i64,
    inks: TrailInks,
}

impl<'a> Trail<'a> {
    pub(super) fn new(scene: &Scene<'a>, inks: TrailInks) -> Self {
        let (shrink, size) = (scene.route.shrink, scene.cells());
        let tile = |cell: Point| scene.notes.tile(cell * shrink).map_or(Cell::Nothing, Cell::Tile);
        let mut trail = Self {
            cells: Grid::from_fn(size.x as usize, size.y as usize, tile),
            walker: scene.route.start(),
            ticks: Box::new(scene.route.ticks()),
            now: 0,
            fade: scene.schedule.map(|schedule| schedule.fade() as u32),
            shrink,
            inks,
        };
        trail.visit();
        trail
    }

    /// Goes on until this many ticks have passed, or to the end.
    pub(super) fn advance(&mut self, ticks: u64) {
        while u64::from(self.now) < ticks
            && let Some(next) = self.ticks.next()
        {
            (self.walker, self.now) = (next, self.now + 1);
            // A corner keeps the colour of the step into it.
            if !next.turned {
                self.visit();
            }
        }
    }

    fn visit(&mut self) {
        let cell = self.cell_of(self.walker.pose.point);
        self.cells[cell] = Cell::Visited { tick: self.now, facing: self.walker.pose.facing };
    }

    pub(super) fn cell_of(&self, point: Point) -> Point {
        Point::new(point.x / self.shrink, point.y / self.shrink)
    }

    /// A cell's ink, given those of the bare tiles.
    #[inline]
    pub(super) fn ink(&self, cell: Cell, open: Ink, wall: Ink) -> Option<Ink> {
        match cell {
            Cell::Nothing => None,
            Cell::Tile(tile) => Some(if tile == Tile::Open { open } else { wall }),
            Cell::Visited { tick, facing } => {
                let age = (self.now - tick) as f32 / self.fade.unwrap_or(self.now).max(1) as f32;
                Some(self.inks.0[facing as usize].at((1.0 - age).max(0.0)))
            }
        }
    }
}
