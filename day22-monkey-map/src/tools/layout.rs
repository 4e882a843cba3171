//! The 64 ways to lay a cube's net on a page.

use std::sync::LazyLock;

use aoc_common::{Grid, Point};

use crate::Net;

/// The 11 nets, with `/` between rows. The first is that of real inputs.
const NETS: [&str; 11] = [
    " XX/ X/XX/X",
    "X/XXXX/X",
    "X/XXXX/ X",
    "X/XXXX/  X",
    "X/XXXX/   X",
    " X/XXXX/ X",
    " X/XXXX/  X",
    "XX/ XXX/  X",
    "XX/ XXX/ X",
    "XX/ XX/  XX",
    "XXX/  XXX",
];

/// Where a net's six faces lie on the page, whatever their side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(Grid<bool>);

impl Layout {
    /// All 64, in a fixed order: each net's turns, then its mirror image's. Real inputs have the
    /// first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Layout>> = LazyLock::new(|| {
            let mut all = Vec::new();
            for net in NETS {
                let upside_down: Vec<_> = net.rsplit('/').collect();
                for picture in [net.replace('/', "\n"), upside_down.join("\n")] {
                    let mut grid = Grid::parse_ragged(&picture, false, |c| Some(c == 'X'))
                        .expect("a net is a grid");
                    for _ in 0..4 {
                        let turned = grid.rotate_right();
                        let layout = Layout(std::mem::replace(&mut grid, turned));
                        if !all.contains(&layout) {
                            all.push(layout);
                        }
                    }
                }
            }
            all
        });
        &ALL
    }

    /// The layout of a map.
    pub fn of(net: &Net) -> Self {
        let side = net.side() as i64;
        let corners = net.faces().map(|face| face.corner);
        let span = |axis: fn(&Point) -> i64| corners.iter().map(axis).max().unwrap_or(0) / side + 1;
        let left = corners.iter().map(|corner| corner.x).min().unwrap_or(0);
        let (width, height) = (span(|corner| corner.x) - left / side, span(|corner| corner.y));
        let has_face = |cell: Point| corners.contains(&(cell * side + Point::new(left, 0)));
        Self(Grid::from_fn(width as usize, height as usize, has_face))
    }

    /// A cell for each place on the page, true where a face is.
    pub fn grid(&self) -> &Grid<bool> {
        &self.0
    }
}
