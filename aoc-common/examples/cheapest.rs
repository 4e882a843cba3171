//! The cheapest way across a grid of digits, where entering a cell costs its digit.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use aoc_common::{Grid, InputError, Point};

// Were rows to run into each other, the 1s at their ends would be a short cut.
const COSTS: &str = "\
1119991
1919111
1911191
9999991
1191111
";

fn dijkstra(costs: &Grid<u32>) -> Grid<u32> {
    let mut best = Grid::filled(costs.width(), costs.height(), u32::MAX);
    let mut queue = BinaryHeap::from([Reverse((0, Point::ORIGIN))]);
    while let Some(Reverse((spent, at))) = queue.pop() {
        if spent < best[at] {
            best[at] = spent;
            queue.extend(
                at.neighbours()
                    .into_iter()
                    .filter_map(|next| Some(Reverse((spent + costs.get(next)?, next)))),
            );
        }
    }
    best
}

/// Relaxes every pair of cells that touch, as often as any path could need.
fn brute_force(costs: &Grid<u32>) -> Vec<u32> {
    let (width, cells) = (costs.width(), costs.cells());
    let mut best = vec![u32::MAX / 2; cells.len()];
    best[0] = 0;
    for _ in cells {
        for (from, to) in
            (0..cells.len()).flat_map(|from| (0..cells.len()).map(move |to| (from, to)))
        {
            if (from / width).abs_diff(to / width) + (from % width).abs_diff(to % width) == 1 {
                best[to] = best[to].min(best[from] + cells[to]);
            }
        }
    }
    best
}

fn main() -> Result<(), InputError> {
    let costs = Grid::parse(COSTS, |c| c.to_digit(10))?;
    let best = dijkstra(&costs);
    assert_eq!(best.cells(), brute_force(&costs));
    println!("The far corner costs {}.", best[Point::new(6, 4)]);
    Ok(())
}
